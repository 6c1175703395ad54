import type { Micros } from "../../kernel/clock";
import type { DataLog, KeepsLog } from "../../kernel/data-log";
import { Device, type DeviceSetup } from "../../kernel/device";
import { EventBus, type Surprise, type WhenBusy } from "../../kernel/events";
import type { ProgramFactory } from "../../kernel/program";
import { Random } from "../../kernel/random";
import { invoke, type Callback, type Task } from "../../kernel/task";
import { HeapWatch } from "./heap/heap-watch";
import { words, type Words } from "../../words";
import { actionReaders, controlName } from "./actions";
import { Controls } from "./controls";
import { Display } from "./display";
import { sources } from "./event-sources";
import { Game } from "./game/game";
import { Logger } from "./logger/logger";
import type { BoardModel } from "./models";
import { Motion } from "./motion";
import { Pins } from "./pins";
import { Radio } from "./radio/radio";
import { SerialInput } from "./serial-input";
import { Musician } from "./sound/musician";
import { Speaker } from "./sound/speaker";
import { Surroundings } from "./surroundings";
import { gestures, type BoardView, type GestureName } from "./view";

/** A forever loop rests this long between its rounds. */
const FOREVER_REST_MS = 20;

/** How long a board that resets itself takes to come back. */
const RESTART_MS = 20;

/** The firmware's clock has 32 bits, and shows this much when the program starts. */
const STARTUP_MS = 102;
const CLOCK_SPAN_MS = 2 ** 32;

const FORGIVEN = 0.9;

const NEGATIVE_PAUSE = words(
  "This pause is far below 0, so the board waits here for weeks. Keep it at 0 or more.",
);

const surprises: Readonly<Record<Surprise, Words>> = {
  "runs at once": words(
    "This runs at once, for the very event that is being handled. To have it wait for the next one, put a short pause before it.",
  ),
  "replaces others": words(
    "With 0 for “any”, this takes the place of the handlers that were set before it for those events. Set it first to keep them all.",
  ),
  "freed twice": words(
    "A real board stops here with error 840: the same event gets new code twice before its old code is done. Set its code once, and let a variable choose what that does.",
  ),
};

type Feature = BoardView["uses"][number];

/** A micro:bit, and all of a Calliope mini that is like one. */
export class Board extends Device implements KeepsLog {
  readonly events: EventBus = new EventBus(this.scheduler);
  readonly display: Display = new Display(this);
  readonly radio: Radio = new Radio(this);
  readonly speaker: Speaker = new Speaker(this);
  readonly musician: Musician = new Musician(this);
  readonly game: Game = new Game(this);
  readonly serialInput: SerialInput = new SerialInput(this);
  readonly controls: Controls;
  readonly logger: Logger;
  readonly motion: Motion;
  readonly surroundings: Surroundings;
  readonly pins: Pins;
  /** As 0xRRGGBB. */
  readonly rgbLeds: number[];
  /** In per cent. Empty until the program drives one. */
  readonly motors: number[] = [];
  /** Printed on the board, as it were: the same with every seed. */
  readonly serialNumber: number = serialNumberOf(this.id);

  private readonly heapWatch: HeapWatch = new HeapWatch(this);
  private readonly features: Set<Feature> = new Set();
  private readonly gesturesHeard: Set<GestureName> = new Set();
  private readonly states: Map<new () => object, object> = new Map();

  constructor(
    setup: DeviceSetup,
    readonly model: BoardModel,
    before?: Board,
  ) {
    super(setup);
    this.controls = new Controls(this, before?.controls);
    this.logger = new Logger(this, before?.logger);
    this.motion = new Motion(this, before?.motion);
    this.surroundings = new Surroundings(this, before?.surroundings);
    this.pins = new Pins(this, before?.pins);
    if (!before) this.pins.addParts();
    this.rgbLeds = new Array<number>(model.rgbLeds).fill(0);
  }

  /** Whole milliseconds since power-on. */
  get millis(): number {
    return Math.floor(this.uptime);
  }

  get micros(): number {
    return this.uptimeAt(this.scheduler.now);
  }

  /**
   * What to yield for a pause of `ms`. A board wakes its sleepers on whole milliseconds, and on the
   * next one at the soonest, so the time that the code between pauses takes does not add up.
   */
  ticks(ms: number): number {
    return this.timeUntil(this.millis + Math.max(1, ms | 0));
  }

  /** What to yield for a pause whose length the program chose. */
  pause(ms: number): number {
    const end = STARTUP_MS + this.millis + (ms | 0);
    if (end >= 0) return this.ticks(ms);
    this.warn("pause", NEGATIVE_PAUSE);
    return CLOCK_SPAN_MS + (ms | 0);
  }

  /** This board's one instance of a class that holds a few calls' variables. */
  state<T extends object>(State: new () => T): T {
    if (!this.states.has(State)) this.states.set(State, new State());
    return this.states.get(State) as T;
  }

  /** Notes that the program needs something, so that the picture offers a control for it. */
  use(feature: Feature): void {
    if (!this.features.has(feature)) this.changed();
    this.features.add(feature);
  }

  useGesture(event: number): void {
    for (const [name, gesture] of Object.entries(gestures)) {
      if (gesture.event === event || event === 0) this.gesturesHeard.add(name as GestureName);
    }
    this.changed();
  }

  listen(source: number, value: number, handler: Callback, whenBusy?: WhenBusy): void {
    if (source === sources.AB) {
      this.controls.paired = true;
      this.use("AB");
    }
    if (source === sources.logo) this.use("logo");
    if (source === sources.microphone) this.use("sound");
    if (source === sources.gesture) this.useGesture(value);
    const surprise = this.events.listen(source, value, handler, whenBusy);
    if (surprise) this.warn(surprise, surprises[surprise]);
  }

  raise(source: number, value: number): void {
    this.events.raise(source, value);
  }

  inBackground(body: Callback): void {
    this.scheduler.spawn(invoke(body));
  }

  forever(body: Callback): void {
    this.scheduler.spawn(this.repeat(body));
  }

  /** Ends every fiber, this one too, and starts the program again. */
  *restart(): Task {
    this.after(RESTART_MS, () => this.bench.reset(this));
    this.scheduler.stop();
    yield undefined;
  }

  /**
   * A transfer on a bus keeps the processor. Most of that time is not held against the loop that it
   * is in, since drawing one picture on a display can take longer than a loop may.
   */
  transfer(micros: Micros): void {
    this.scheduler.fuel -= micros;
    this.scheduler.turnLength -= Math.floor(micros * FORGIVEN);
  }

  override leaveOff(factory?: ProgramFactory): void {
    super.leaveOff(factory);
    this.pins.switchPartsOff();
  }

  override weigh(): number {
    return this.heapWatch.weigh();
  }

  override holdings(): readonly unknown[] {
    return [[...this.game.sprites], this.musician.stopHandlers];
  }

  /** A line ends in spaces and CR LF on the wire; the log keeps just its text. */
  override writeSerial(text: string): void {
    const before = this.unfinishedLine;
    // Some of the ending may have come with an earlier write.
    if (/^ *\r\n/.test(text)) this.unfinishedLine = withoutPadding(before);
    else if (text.startsWith("\n") && before.endsWith("\r")) {
      this.unfinishedLine = withoutPadding(before.slice(0, -1));
    }
    const lines = text.split("\r\n");
    const unfinished = lines.pop()!;
    super.writeSerial([...lines.map(withoutPadding), unfinished].join("\n"));
  }

  /** What the program has drawn: `setBrightness` is not applied. */
  leds(): number[][] {
    return this.display.screenshot().rows();
  }

  override ledsAsSeen(): number[][] {
    return this.display.levels();
  }

  override brightness(): number {
    return this.display.brightness;
  }

  get dataLog(): DataLog | undefined {
    return this.logger.file;
  }

  view(): BoardView {
    return {
      ...(this.isYetToStart && { isYetToStart: true }),
      leds: this.display.levels(),
      held: this.controls.held().map((source) => controlName(this.model, source)),
      tilt: { roll: this.motion.roll, pitch: this.motion.pitch },
      ...this.radio.view(),
      sensors: { ...this.surroundings.values },
      uses: [...this.features],
      gestures: [...this.gesturesHeard],
      ...this.pins.view(),
      rgbLeds: [...this.rgbLeds],
      motors: [...this.motors],
      sound: this.speaker.view(),
      ...(this.logger.file && { log: this.logger.file.summary() }),
    };
  }

  act(action: string, args: readonly string[]): void {
    actionReaders[action](this.model, args)(this);
    this.changed();
  }

  private *repeat(body: Callback): Task {
    for (;;) {
      yield* invoke(body);
      yield this.ticks(FOREVER_REST_MS);
    }
  }
}

function serialNumberOf(id: string): number {
  return new Random(0, `serial number ${id}`).uint32() | 0;
}

function withoutPadding(line: string): string {
  let end = line.length;
  while (line[end - 1] === " ") end--;
  return line.slice(0, end);
}
