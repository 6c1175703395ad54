// The script inside an exported flow's function node: a bench with one Sense HAT, which keeps to
// the wall clock and is joined to the real one.
import { senseHat } from "../../runtime/devices/sensehat";
import { toRgb } from "../../runtime/devices/sensehat/colours";
import { KEY_STATES, type SenseHat } from "../../runtime/devices/sensehat/sense-hat";
import { setReading, type Sensor } from "../../runtime/devices/sensehat/sensors";
import { readTopic } from "../../runtime/devices/sensehat/topics";
import { JOYSTICK_KEYS, SIZE } from "../../runtime/devices/sensehat/view";
import { Bench } from "../../runtime/kernel/bench";
import type { CompiledProgram } from "../../runtime/kernel/plan";
import { loadProgram } from "../../runtime/language/load-program";
import type { Problem } from "../../runtime/problem";
import { commandArgs } from "../cloud/commands";
import { Echoes } from "../cloud/echoes";

const STEP_MS = 10;

/** A Raspberry Pi's clock jumps when it finds the network. The program's must not. */
const LONGEST_STEP_MS = 250;

/** A program that prints without a pause must not fill the Pi's log. */
const LINES_PER_STEP = 100;

interface FlowMessage {
  readonly topic?: string;
  readonly payload?: unknown;
}

/** The `node` of a function node. */
interface FlowNode {
  send(outputs: [display: FlowMessage | null, events: FlowMessage[]]): void;
  warn(text: string): void;
  error(text: string): void;
  status(status: { fill: string; shape: string; text: string }): void;
}

type Fields = Readonly<Record<string, unknown>>;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function describe({ message, place }: Problem): string {
  return place ? `Line ${place.line}: ${message.en}` : message.en;
}

class Game {
  private readonly bench: Bench;
  private readonly hat: SenseHat;
  private readonly echoes: Echoes = new Echoes(Date.now);
  private readonly timer: ReturnType<typeof setInterval>;
  private readonly told: Set<Problem> = new Set();
  private readonly sent: { serial: number; messages: number } = { serial: 0, messages: 0 };
  private drawn: readonly number[] = [];
  private lowLight: boolean | undefined;
  private steppedAt: number = Date.now();

  constructor(
    program: CompiledProgram,
    private readonly node: FlowNode,
  ) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const plan = { seed, programs: [program], devices: [{ id: "1", program: program.id }] };
    this.bench = new Bench(plan, () => ({
      kind: senseHat,
      factory: loadProgram(program, senseHat),
    }));
    this.hat = this.bench.devices.get("1") as SenseHat;
    this.timer = setInterval(() => this.step(), STEP_MS);
    node.status({ fill: "green", shape: "dot", text: "running" });
  }

  stop(): void {
    clearInterval(this.timer);
  }

  receive({ topic = "", payload }: FlowMessage): void {
    const fields = fieldsOf(payload);
    if (topic === "joystick") this.joystick(fields);
    else if (topic === "environment") this.read(fields, ["temperature", "humidity", "pressure"]);
    else if (topic === "motion") this.motion(fields);
    else this.command(topic, typeof payload === "string" ? payload : JSON.stringify(payload ?? {}));
  }

  private read(fields: Fields, names: readonly string[], sensor: string = ""): void {
    for (const name of names) {
      const value = fields[name];
      const reading = (sensor ? sensor + name.toUpperCase() : name) as Sensor;
      if (Number.isFinite(value)) setReading(this.hat.readings, reading, value as number);
    }
  }

  private motion(fields: Fields): void {
    this.read(fieldsOf(fields.orientation), ["roll", "pitch", "yaw"]);
    for (const sensor of ["acceleration", "gyroscope"])
      this.read(fieldsOf(fields[sensor]), ["x", "y", "z"], sensor);
  }

  /** The bench repeats a key that is held by itself. */
  private joystick({ key, state }: Fields): void {
    const name = JOYSTICK_KEYS.find((each) => each.toUpperCase() === key);
    if (name) this.hat.act(state === KEY_STATES.Released ? "up" : "down", [name]);
  }

  private command(topic: string, payload: string): void {
    const name = readTopic(topic)?.name;
    if (name === undefined || this.echoes.take(topic, payload)) return;
    const args = commandArgs(name, payload);
    if (args) this.hat.act("command", args);
  }

  private step(): void {
    const { bench, node } = this;
    const now = Date.now();
    bench.runUntil(bench.time + Math.min(Math.max(now - this.steppedAt, 0), LONGEST_STEP_MS));
    this.steppedAt = now;
    const drawing = this.drawing();
    const events = this.events();
    if (drawing || events.length > 0) node.send([drawing ? { payload: drawing } : null, events]);
    // A warning is what Node-RED shows in its debug sidebar.
    for (const { text } of bench.serial.since(this.sent.serial).slice(-LINES_PER_STEP))
      node.warn(text);
    this.sent.serial = bench.serial.count;
    for (const problem of [
      ...bench.warnings.values(),
      ...(this.hat.error ? [this.hat.error] : []),
    ]) {
      if (!this.told.has(problem)) this.tell(problem);
    }
  }

  private tell(problem: Problem): void {
    this.told.add(problem);
    if (problem.severity === "warning") return this.node.warn(describe(problem));
    this.node.error(describe(problem));
    this.node.status({ fill: "red", shape: "ring", text: describe(problem) });
  }

  /** The commands for the pixels that have changed. */
  private drawing(): string {
    if (!this.bench.changedDevices.delete(this.hat.id)) return "";
    const { display } = this.hat;
    const pixels = display.shown();
    const changes = pixels.flatMap((colour, i) =>
      colour === this.drawn[i] ? [] : [i % SIZE, Math.floor(i / SIZE), ...toRgb(colour)],
    );
    const light = display.lowLight === this.lowLight ? "" : display.lowLight ? "D0" : "D1";
    this.drawn = pixels;
    this.lowLight = display.lowLight;
    return [light, changes.join(",")].filter(Boolean).join("\n");
  }

  private events(): FlowMessage[] {
    const messages = this.bench.messages.since(this.sent.messages);
    this.sent.messages = this.bench.messages.count;
    return messages
      .filter(({ from }) => from === this.hat.id)
      .map(({ data }) => {
        const [topic, payload] = [data.topic as string, JSON.stringify(data.payload)];
        this.echoes.expect(topic, payload);
        return { topic, payload };
      });
  }
}

export function start(program: CompiledProgram, node: FlowNode): Game {
  return new Game(program, node);
}
