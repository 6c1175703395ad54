import { Device, type DeviceSetup } from "../../kernel/device";
import type { Code } from "../../kernel/program";
import { invoke, type Callback, type Task } from "../../kernel/task";
import { words } from "../../words";
import { ArduinoRandom } from "./arduino-random";
import { isMoving, LED_MODES, LED_TICK_MS, levelOf } from "./led-modes";
import { Pins } from "./pins";
import type { PanelView } from "./view";
import { wiringOf, type Wiring } from "./wiring";

/** Between passes of `loop`. A chip takes less, but a sketch that only waits would cost dearly. */
const PASS_GAP_MS = 0.1;

/** The numbers of the buttons, and of the LEDs beside them. */
const SIDES = [0, 1];

/** An Arduino with two buttons and two LEDs. */
export class Panel extends Device {
  override readonly hasAfterglow: boolean = true;
  readonly held: boolean[];
  /** The buttons that went down before this pass of `loop` and after the start of the last. */
  pressed: readonly boolean[] = [false, false];
  readonly pressHandlers: (Callback | undefined)[] = [];
  readonly board: string | undefined = this.setup.program.board;
  readonly pins: Pins;
  readonly dice: ArduinoRandom = new ArduinoRandom(this.random);

  private readonly wiring: Wiring = wiringOf(this.board);
  private newlyPressed: boolean[] = [false, false];
  private readonly ledModes: number[] = [LED_MODES.Off, LED_MODES.Off];
  private animating: boolean = false;
  private wakeOnPress: (() => void) | undefined;

  constructor(setup: DeviceSetup, before?: Panel) {
    super(setup);
    this.held = before?.held ?? [false, false];
    this.pins = new Pins(this, this.wiring, this.held);
  }

  leds(): number[] {
    return this.wiring.ledPins.map((pin) => this.pins.brightness(pin));
  }

  view(): PanelView {
    const builtInLed = this.pins.brightness(this.wiring.builtInPin);
    return { leds: this.leds(), builtInLed, held: [...this.held] };
  }

  act(action: string, [button]: readonly string[]): void {
    const side = Number(button);
    this.hold(side, action !== "up");
    if (action === "click") this.afterClick((panel) => panel.hold(side, false));
  }

  /** A sketch is alone on its chip, so a loop that never pauses keeps nothing waiting. */
  override starve(): void {}

  /** Whether there is a button and an LED with this number. If not, the user is told. */
  has(side: number): boolean {
    if (SIDES.includes(side)) return true;
    this.warn(
      "no-side",
      words("The buttons and LEDs are called 0 and 1. There is no {side}.", { side }),
    );
    return false;
  }

  setLedMode(side: number, mode: number): void {
    if (isMoving(mode) && mode === this.ledModes[side]) return;
    this.ledModes[side] = mode;
    this.showMode(side);
    if (isMoving(mode) && !this.animating) this.awaitTick();
  }

  setLedBrightness(side: number, level: number): void {
    this.ledModes[side] = LED_MODES.On;
    this.pins.writeDuty(this.wiring.ledPins[side], 255 - level);
  }

  protected override *run(program: Code): Task {
    const { setup, loop } = program.entryPoints;
    yield* invoke(program.main);
    if (setup) yield* invoke(setup);
    for (;;) {
      this.pressed = this.newlyPressed;
      this.newlyPressed = [false, false];
      for (const side of SIDES) {
        const handler = this.pressHandlers[side];
        if (handler && this.pressed[side]) yield* invoke(handler);
      }
      if (loop) yield* invoke(loop);
      if (loop || this.newlyPressed.includes(true)) yield PASS_GAP_MS;
      else yield (wake): void => void (this.wakeOnPress = wake);
    }
  }

  private hold(side: number, down: boolean): void {
    if (down && !this.held[side]) {
      this.newlyPressed[side] = true;
      this.wakeOnPress?.();
      this.wakeOnPress = undefined;
    }
    this.held[side] = down;
    this.changed();
  }

  private showMode(side: number): void {
    const tick = Math.floor(this.uptime / LED_TICK_MS);
    this.pins.writeDuty(
      this.wiring.ledPins[side],
      255 - levelOf(this.ledModes[side], tick, this.random),
    );
  }

  private awaitTick(): void {
    this.animating = true;
    this.after(LED_TICK_MS - (this.uptime % LED_TICK_MS), () => {
      const moving = SIDES.filter((side) => isMoving(this.ledModes[side]));
      for (const side of moving) this.showMode(side);
      this.animating = false;
      if (moving.length > 0 && !this.error) this.awaitTick();
    });
  }
}
