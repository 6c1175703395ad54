// The script inside an exported flow's function node: a bench with one Sense HAT, which keeps to
// the wall clock and is joined to the real one.
import { senseHat } from "../../../runtime/devices/sensehat";
import type { SenseHat } from "../../../runtime/devices/sensehat/sense-hat";
import { readTopic } from "../../../runtime/links/cloud-topics";
import { Bench } from "../../../runtime/kernel/bench";
import type { CompiledProgram } from "../../../runtime/kernel/plan";
import { loadProgram } from "../../../runtime/language/load-program";
import { commandArgs } from "../../cloud/commands";
import { Echoes } from "../../cloud/echoes";
import type { FlowMessage, FlowNode } from "./node";
import { Painter } from "./painter";
import { RealSensors } from "./real-sensors";
import { describe, Sidebar } from "./sidebar";

const STEP_MS = 10;

/** A Raspberry Pi's clock jumps when it finds the network. The program's must not. */
const LONGEST_STEP_MS = 250;

class Game {
  private readonly bench: Bench;
  private readonly hat: SenseHat;
  private readonly sensors: RealSensors;
  private readonly sidebar: Sidebar;
  private readonly echoes: Echoes = new Echoes(Date.now);
  private readonly timer: ReturnType<typeof setInterval>;
  /** Absent while the real Sense HAT is away. It comes back dark, and needs the whole picture. */
  private painter: Painter | undefined;
  private sentMessages: number = 0;
  private status: string = "";
  private steppedAt: number = Date.now();
  /** Milliseconds since the flow started. */
  private now: number = 0;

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
    this.sensors = new RealSensors(this.hat);
    this.sidebar = new Sidebar(node, this.bench.serial);
    this.timer = setInterval(() => this.step(), STEP_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  receive(message: FlowMessage): void {
    if (this.sensors.take(message, this.now)) return;
    const { topic = "", payload } = message;
    const text = typeof payload === "string" ? payload : JSON.stringify(payload ?? {});
    const name = readTopic(topic)?.name;
    if (name === undefined || this.echoes.take(topic, text)) return;
    const args = commandArgs(name, text);
    if (args) this.hat.act("command", args);
  }

  private step(): void {
    const { bench, hat } = this;
    const wallClock = Date.now();
    const passed = Math.min(Math.max(wallClock - this.steppedAt, 0), LONGEST_STEP_MS);
    this.steppedAt = wallClock;
    this.now += passed;
    // Without readings the program would go by made-up values, and its pictures would be lost.
    if (this.sensors.areLive(this.now)) this.play(passed);
    else this.wait();
    this.sidebar.step([...bench.warnings.values(), ...(hat.error ? [hat.error] : [])]);
    if (hat.error) this.showStatus("red", describe(hat.error));
    else if (this.painter) this.showStatus("green", "running");
    else this.showStatus("yellow", "waiting for the Sense HAT's readings");
  }

  private play(ms: number): void {
    this.bench.runUntil(this.bench.time + ms);
    this.painter ??= new Painter();
    const payload = this.painter.command(this.hat.display, this.now);
    const events = this.events();
    if (payload || events.length > 0) this.node.send([payload ? { payload } : null, events]);
  }

  private wait(): void {
    if (this.painter) this.sensors.releaseKeys();
    this.painter = undefined;
  }

  private showStatus(fill: "green" | "yellow" | "red", text: string): void {
    if (text === this.status) return;
    this.status = text;
    this.node.status({ fill, shape: fill === "green" ? "dot" : "ring", text });
  }

  private events(): FlowMessage[] {
    const messages = this.bench.messages.since(this.sentMessages);
    this.sentMessages = this.bench.messages.count;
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
