import type { Json } from "../../json";
import { toMicros, type Micros } from "../../kernel/clock";
import { CLICK_MS, Device, type DeviceSetup } from "../../kernel/device";
import type { Code } from "../../kernel/program";
import { invoke, isTask, type Callback, type Task } from "../../kernel/task";
import { words } from "../../words";
import { FACE_COUNT } from "../../world/grid";
import type { Face } from "../../world/table";
import { Dice } from "./arithmetic";
import { Button } from "./button";
import type { Color } from "./color";
import { Faces, numberOf } from "./faces";
import { pace, press, startStates } from "./firmware";
import { packets, receive, transmit } from "./infrared";
import { Power } from "./power";
import { tileFlags, unpackFace, type TileView } from "./view";

/** One list for all tiles without event blocks, so that it stays in the cache. */
const NO_POLLS: readonly Callback[] = [];

/** A Blinks tile: the firmware's main loop, round the program's `setup` and `loop`. */
export class Tile extends Device {
  /** Those of the whole bench. This tile's go from `firstFace` to `lastFace`. */
  readonly faces: Faces;
  readonly firstFace: Face;
  readonly button: Button = new Button();
  readonly power: Power = new Power(this);
  readonly dice: Dice = new Dice();
  /** How much longer than it should this tile takes over everything: about 1. */
  readonly slowness: number;
  readonly startState: number;
  /** The event blocks' polls, which run before `loop`, by the name of their event. */
  readonly polls: Map<string, Callback> = new Map();
  /** Whether the program's top level is still running. */
  starting: boolean = true;
  /** `millis()`, as it was when the pass began. */
  now: number = 1;

  private readonly frameLength: Micros;
  private nextFrame: Micros;
  private sharedGame: boolean = false;

  constructor(setup: DeviceSetup, before?: Tile) {
    super(setup);
    this.slowness = 1 + pace.spread * (2 * this.random.fraction() - 1);
    this.frameLength = toMicros(pace.frame * this.slowness);
    this.nextFrame = this.poweredAt + this.random.between(1, this.frameLength);
    this.faces = this.bench.shared(Faces);
    this.firstFace = this.bench.world.table.firstFaceOf(this.id);
    this.faces.attach(this, before);
    this.startState = before?.sharedGame ? startStates.sharedGame : startStates.powerUp;
    this.scheduler.whenStopped(() => this.setAlert(false));
  }

  get lastFace(): Face {
    return this.firstFace + FACE_COUNT - 1;
  }

  setAlert(isAlert: boolean): void {
    this.faces.isAlert.fill(Number(isAlert), this.firstFace, this.lastFace + 1);
  }

  leds(): Json {
    return this.shownFaces().map((shown) => {
      const { r, g, b } = unpackFace(shown).color;
      return [r, g, b];
    });
  }

  view(): TileView {
    const { cell, turn } = this.position;
    const flags =
      (this.button.down ? tileFlags.down : 0) |
      (this.power.asleep ? tileFlags.asleep : 0) |
      (this.error ? tileFlags.crashed : 0);
    return [cell[0], cell[1], turn, flags, ...this.shownFaces()];
  }

  act(action: string): void {
    this.push(action !== "up");
    if (action === "click") this.after(CLICK_MS, () => this.push(false));
  }

  override starve(): void {
    this.warn(
      "starved",
      words(
        "This loop goes on and on. A tile shows colours and talks to its neighbours only when its main loop comes to an end.",
      ),
    );
  }

  /** The tile's own clock. It starts at 1, so that timers and faces start out expired. */
  millis(): number {
    return (1 + this.uptime - this.power.slept) >>> 0;
  }

  isAlone(): boolean {
    for (let face = this.firstFace; face <= this.lastFace; face++) {
      if (!this.faces.isExpired(face, this.now)) return false;
    }
    return true;
  }

  /** Shows the firmware's own colours, and keeps the program's for later. */
  showInstead(colorOf: (face: number) => Color): void {
    for (let face = this.firstFace; face <= this.lastFace; face++) {
      this.faces.show(face, colorOf(numberOf(face)).bits, this.now);
    }
    this.changed();
  }

  protected override *run(program: Code): Task {
    const { setup, loop } = program.entryPoints;
    yield* invoke(program.main);
    this.starting = false;
    if (setup) yield* invoke(setup);
    const polls = this.polls.size > 0 ? [...this.polls.values()] : NO_POLLS;
    for (;;) {
      if (this.button.heldFor(this.time) >= press.longLong) yield* this.obeyHold();
      if (this.beginPass() === "sleep") {
        yield* this.power.sleep();
        continue;
      }
      for (let i = 0; i < polls.length; i++) {
        const polling = polls[i]();
        if (isTask(polling)) yield* polling;
      }
      const looping = loop?.();
      if (isTask(looping)) yield* looping;
      yield this.endPass();
    }
  }

  /** Freezes the world for the program: the time, what the faces heard, and the button. */
  private beginPass(): "run" | "sleep" {
    const time = this.scheduler.now;
    this.now = this.millis();
    if (this.button.freshlyPressed) this.power.stayAwake(this.now);
    let drowsy = this.power.isDrowsy(this.now);
    for (let face = this.firstFace; face <= this.lastFace; face++) {
      if (receive(this, face, time) === packets.sleep) drowsy = true;
    }
    if (drowsy) return "sleep";
    this.button.latch(this.time);
    return "run";
  }

  /**
   * Shows the colours, waits for the display's next frame, and lets the faces transmit in turn.
   * The packets leave at once, stamped with their times of arrival, so that a pass is a single
   * appointment on the bench's clock. Returns the milliseconds that all this takes.
   */
  private endPass(): number {
    const time = this.scheduler.now;
    while (this.nextFrame <= time) this.nextFrame += this.frameLength;
    let free = this.nextFrame;
    for (let face = this.firstFace; face <= this.lastFace; face++) {
      if (this.faces.show(face, this.faces.color[face], this.now)) this.changed();
      free = transmit(this, face, free);
    }
    return (free - time) / 1000;
  }

  private shownFaces(): number[] {
    const shown: number[] = [];
    for (let face = this.firstFace; face <= this.lastFace; face++)
      shown.push(this.faces.shown[face]);
    return shown;
  }

  private *obeyHold(): Task {
    if (this.isAlone() && !(yield* this.power.offerGame())) {
      // A real tile would now teach its game to others. Ours skips to what follows: a fresh start.
      this.sharedGame = true;
      this.after(0, () => this.bench.reset(this));
      yield pace.frame;
    } else if (this.button.heldFor(this.time) >= press.sleep) {
      yield* this.power.sleep();
    }
  }

  private push(down: boolean): void {
    this.button.set(down, this.time);
    if (this.button.freshlyPressed) this.power.rouse();
    this.changed();
  }
}
