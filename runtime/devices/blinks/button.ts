import { press } from "./firmware";

/** One bit for each thing that can happen to the button. */
export const buttonEvents = {
  pressed: 1,
  released: 2,
  singleClicked: 4,
  doubleClicked: 8,
  multiClicked: 16,
  longPressed: 32,
  longLongPressed: 64,
} as const;

/** A tile's button. It needs no timers: time catches up with it whenever it is looked at. */
export class Button {
  /** After debouncing. */
  down: boolean = false;
  /** What the program sees of `down` during a pass. */
  seenDown: boolean = false;
  /** Of the latest multi click. */
  clickCount: number = 0;

  private changedAt: number = -Infinity;
  private pressedAt: number = 0;
  private presses: number = 0;
  private longPressTold: boolean = false;
  private raised: number = 0;
  private unread: number = 0;

  /** An edge that follows the last too closely is lost, so a very short tap sticks down. */
  set(down: boolean, time: number): void {
    this.catchUp(time);
    if (down === this.down || time - this.changedAt < press.debounce) return;
    this.down = down;
    this.changedAt = time;
    this.longPressTold = false;
    this.raised |= down ? buttonEvents.pressed : buttonEvents.released;
    if (down) {
      this.presses++;
      this.pressedAt = time;
    }
  }

  heldFor(time: number): number {
    return this.down ? time - this.pressedAt : 0;
  }

  /** Whether it has been pressed since the last pass began. */
  get freshlyPressed(): boolean {
    return (this.raised & buttonEvents.pressed) !== 0;
  }

  /** Hands the program what has happened since its last pass. */
  latch(time: number): void {
    this.catchUp(time);
    this.seenDown = this.down;
    this.unread |= this.raised;
    this.raised = 0;
  }

  /** An event waits until it is read, and reading clears it. */
  take(event: number): boolean {
    const happened = (this.unread & event) !== 0;
    this.unread &= ~event;
    return happened;
  }

  /** Drops what the program has not been handed yet. */
  forget(time: number): void {
    this.catchUp(time);
    this.raised = 0;
  }

  private catchUp(time: number): void {
    if (this.presses > 0 && time - this.pressedAt >= press.clickWindow) this.countClicks();
    const held = this.heldFor(time);
    if (held >= press.long && !this.longPressTold) {
      this.longPressTold = true;
      this.raised |= buttonEvents.longPressed;
    }
    if (held >= press.longLong) this.raised |= buttonEvents.longLongPressed;
  }

  private countClicks(): void {
    const presses = this.presses;
    this.presses = 0;
    if (this.down) return;
    if (presses === 1) this.raised |= buttonEvents.singleClicked;
    else if (presses === 2) this.raised |= buttonEvents.doubleClicked;
    else {
      this.raised |= buttonEvents.multiClicked;
      this.clickCount = presses & 0xff;
    }
  }
}
