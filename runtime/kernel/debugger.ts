// Stops the whole bench before a statement. Only programs compiled for it ever ask it.
import type { Json } from "../json";
import { packageOf, type Place } from "../problem";
import type { Device } from "./device";
import type { Fiber } from "./fiber";

/** What the user wants of the debugger. */
export interface DebugOrders {
  /** The lines to stop at, for each program and each of its files, named as in a `Place`. */
  readonly breakpoints: readonly (readonly [
    program: string,
    lines: readonly number[],
    file?: string,
  ])[];
  /** The keys of packages in which it never stops, and whose calls it shows in their place. */
  readonly stepsOver?: readonly string[];
  /** The device whose running statements and variables are shown. */
  readonly watched?: string;
}

export interface Halt {
  readonly device: string;
  readonly program: string;
  /** The statement that is next. */
  readonly place: Place;
  /** In an extension: the program's statement that has led there. */
  readonly call?: Place;
  readonly locals: Readonly<Record<string, Json>>;
}

export interface DebugView {
  readonly halt?: Halt;
  readonly watched: string;
  /** Of the watched device. */
  readonly running: readonly Place[];
  readonly variables: Readonly<Record<string, Json>>;
}

function fileKey(program: string, file: string = ""): string {
  return `${program}\n${file}`;
}

export class Debugger {
  halt: Halt | undefined;
  /** Stops at the next statement of this device. */
  stepping: string | undefined;
  /** While the bench is taken to a moment on the timeline. */
  muted: boolean = false;

  private breakpoints: ReadonlyMap<string, ReadonlySet<number>> = new Map();
  private stepsOver: readonly string[] = [];
  private watched: string | undefined;
  /** The statement that each fiber of the watched device last reached. */
  private readonly reached: Map<Fiber, Place> = new Map();

  obey({ breakpoints, stepsOver = [], watched }: DebugOrders): void {
    this.breakpoints = new Map(
      breakpoints.map(([program, lines, file]) => [fileKey(program, file), new Set(lines)]),
    );
    this.stepsOver = stepsOver;
    if (watched !== this.watched) this.reached.clear();
    this.watched = watched;
  }

  stopsAt(device: Device): boolean {
    const { inside } = device;
    const isHidden = !!inside && this.stepsOver.includes(packageOf(inside));
    const place = isHidden ? device.place : (inside ?? device.place);
    if (!place) return false;
    if (device.id === this.watched) this.reached.set(device.scheduler.fiber!, place);
    if (this.muted || isHidden) return false;
    return (
      device.id === this.stepping ||
      !!this.breakpoints.get(fileKey(device.setup.program.id, place.file))?.has(place.line)
    );
  }

  stop(device: Device, locals: Halt["locals"]): void {
    this.stepping = undefined;
    this.halt = {
      device: device.id,
      program: device.setup.program.id,
      place: device.inside ?? device.place!,
      ...(device.inside && device.place && { call: device.place }),
      locals,
    };
  }

  /** A fiber that has ended is shown once more, so that even a short handler is seen to run. */
  view(devices: ReadonlyMap<string, Device>): DebugView | undefined {
    if (this.watched === undefined) return undefined;
    const device = devices.get(this.watched);
    const running = [...new Set(this.reached.values())];
    for (const fiber of this.reached.keys()) {
      if (!device?.scheduler.fibers.has(fiber)) this.reached.delete(fiber);
    }
    const variables = device?.instance?.variables() ?? {};
    return { halt: this.halt, watched: this.watched, running, variables };
  }
}
