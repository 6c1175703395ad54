// Runs a bench for the CLI. It lives inside the sandbox, so all that it takes and gives is data.
import type { Json } from "../../runtime/json";
import { logTableOf, type LogTable } from "../../runtime/kernel/data-log";
import type { Device } from "../../runtime/kernel/device";
import type { PartView } from "../../runtime/kernel/part";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import type { Message } from "../../runtime/kernel/records";
import type { Problem } from "../../runtime/problem";
import { Session } from "../../runtime/session";
import type { Spot } from "../../runtime/world/spots";
import { Examiner, type Verdict } from "../checks/examiner";
import type { Check } from "../project/project";

export interface Look {
  readonly leds: Json;
  /** Only where the eye sees something other than `leds`. */
  readonly seen?: Json;
  readonly brightness?: number;
}

export interface Frame extends Look {
  readonly time: number;
}

export interface DeviceReport extends Look {
  readonly id: string;
  readonly kind: string;
  readonly name?: string;
  /** Only for those on the floor. */
  readonly at?: Spot;
  readonly heading?: number;
  readonly isOnDesk?: boolean;
  /** Only of a kind whose pins take parts. */
  readonly parts?: readonly PartView[];
  readonly serial: readonly string[];
  readonly log?: LogTable;
  readonly error?: Problem;
  readonly frames?: readonly Frame[];
}

/** What a run gave beyond the limits of its logs. */
export interface LeftOut {
  readonly serialLines: number;
  /** Lines that are there, but without their ends. */
  readonly lineEnds: number;
  readonly messages: number;
}

export interface RunReport {
  readonly time: number;
  readonly devices: readonly DeviceReport[];
  /** Without what became of each at each device, which would be most of a large bench's report. */
  readonly messages: readonly Message[];
  readonly leftOut: LeftOut;
  readonly warnings: readonly Problem[];
}

/** A copy, because a device may hand out the very list that it goes on drawing in. */
function lookOf(device: Device): Look {
  const brightness = device.brightness();
  const drawn = JSON.stringify(device.leds());
  const leds = JSON.parse(drawn) as Json;
  if (brightness === undefined) return { leds };
  const seen = device.ledsAsSeen();
  return JSON.stringify(seen) === drawn ? { leds, brightness } : { leds, seen, brightness };
}

function standOf({ id, setup }: Device): Pick<DeviceReport, "at" | "heading" | "isOnDesk"> {
  const { floor } = setup.bench.world;
  const at = floor.spotOf(id);
  return at ? { at, heading: floor.headingOf(id), isOnDesk: floor.isOnDesk(id) } : {};
}

export class Runner {
  private readonly examiner: Examiner = new Examiner();
  private session!: Session;
  /** Milliseconds between frames, or 0 for none. */
  private every: number = 0;
  private framesTaken: number = 0;
  private messagesTaken: number = 0;
  private frames: Map<string, Frame[]> = new Map();

  start(plan: BenchPlan, inputs: readonly Input[], every: number): void {
    this.session = new Session(plan, inputs);
    this.every = every;
    this.framesTaken = this.messagesTaken = 0;
    this.frames = new Map(every > 0 ? plan.devices.map(({ id }) => [id, []]) : []);
  }

  runUntil(ms: number): void {
    while (this.every > 0 && (this.framesTaken + 1) * this.every <= ms) {
      const time = ++this.framesTaken * this.every;
      this.session.runUntil(time);
      for (const [id, device] of this.session.bench.devices) {
        this.frames.get(id)!.push({ time, ...lookOf(device) });
      }
    }
    this.session.runUntil(ms);
  }

  examine(plan: BenchPlan | null, check: Check, seed: number): Verdict {
    return this.examiner.examine(plan, check, seed);
  }

  goOnExamining(): Verdict {
    return this.examiner.goOn();
  }

  /** Records an input at the present moment. */
  act(device: string, action: string, args: readonly string[]): void {
    this.session.act(device, action, args);
  }

  /** Those that are new since the last call. */
  takeMessages(): readonly Message[] {
    const { messages } = this.session.bench;
    const fresh = messages.since(this.messagesTaken);
    this.messagesTaken = messages.count;
    return fresh;
  }

  report(): RunReport {
    const { bench } = this.session;
    const serial = new Map([...bench.devices.keys()].map((id): [string, string[]] => [id, []]));
    for (const line of bench.serial.since()) serial.get(line.device)!.push(line.text);
    return {
      time: bench.time,
      devices: [...bench.devices.values()].map((device) => ({
        id: device.id,
        kind: device.setup.kind.id,
        name: device.setup.plan.name,
        ...standOf(device),
        serial: serial.get(device.id)!.concat(device.unfinishedLine || []),
        ...lookOf(device),
        parts: device.setup.kind.partsOf?.(device),
        log: logTableOf(device),
        error: device.error,
        frames: this.frames.get(device.id),
      })),
      messages: bench.messages
        .since()
        .map(({ time, via, from, to, data }) => ({ time, via, from, to, data })),
      leftOut: {
        serialLines: bench.serial.dropped,
        lineEnds: bench.linesCut,
        messages: bench.messages.dropped,
      },
      warnings: [...bench.warnings.values()],
    };
  }
}
