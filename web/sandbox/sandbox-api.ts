// What the page may ask of the sandbox, and the shape that it demands of the answers.
import * as z from "zod/mini";
import type { CensusReport } from "../../runtime/census";
import type { Json } from "../../runtime/json";
import type { LogPage } from "../../runtime/kernel/data-log";
import type { DebugOrders } from "../../runtime/kernel/debugger";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import type { Snapshot, Update } from "../../runtime/session";
import type { Verdict } from "../../src/checks/examiner";
import type { Check } from "../../src/project/project";
import { wordsSchema } from "../../src/project/words-schema";

export interface SandboxApi {
  /** Replaces the bench by a new one, at time 0. */
  start(plan: BenchPlan, inputs: readonly Input[]): void;
  /** Runs towards a time. It stops short when it has done enough for one frame. */
  advance(until: number, pastBreakpoints?: boolean): Update;
  debug(orders: DebugOrders): void;
  /** Goes on from a halt, if there is one, and halts again at the next statement of `stepping`. */
  resume(stepping?: string): void;
  snapshotOf(device: string): Snapshot;
  /** Gives the moment that the input is recorded for. */
  act(device: string, action: string, args: readonly string[], delay?: number): number;
  /** Forgets the inputs that are booked ahead. */
  dropFuture(): void;
  variablesOf(device: string): Record<string, Json>;
  /** The rows of its data logger from one of them on. */
  logOf(device: string, from: number): LogPage | undefined;
  /** Runs a check on a bench of its own. See `Examiner`. */
  examine(plan: BenchPlan | null, check: Check, seed: number): Verdict;
  goOnExamining(): Verdict;
  /** Begins to count variables, on a bench of its own. See `Census`. */
  startCensus(plan: BenchPlan): void;
  /** Is given the inputs that it hasn't had yet. It stops short when it has worked for a while. */
  advanceCensus(until: number, inputs: readonly Input[]): CensusReport;
}

const time = z.number();
const texts = z.array(z.string());
const data = z.record(z.string(), z.unknown());
const span = z.object({
  start: z.int(),
  end: z.int(),
  line: z.int(),
  column: z.int(),
  file: z.optional(z.string()),
});
const place = z.optional(span);
const halt = z.object({ device: z.string(), program: z.string(), place: span, locals: data });

const updateSchema = z.looseObject({
  time,
  views: z.array(z.tuple([z.string(), z.unknown()])),
  spots: z.array(z.tuple([z.string(), z.tuple([z.number(), z.number()]), z.optional(z.number())])),
  serial: z.array(z.object({ time, device: z.string(), text: z.string() })),
  messages: z.array(
    z.looseObject({ time, via: z.string(), from: z.string(), to: texts, data, sender: place }),
  ),
  effects: z.array(z.object({ time, device: z.string(), type: z.string(), data })),
  inputs: z.array(z.object({ time, device: z.string(), action: z.string(), args: texts })),
  debug: z.optional(
    z.object({
      halt: z.optional(halt),
      watched: z.string(),
      running: z.array(span),
      variables: data,
    }),
  ),
  problems: z.array(
    z.object({
      severity: z.enum(["error", "warning"]),
      message: wordsSchema,
      program: z.optional(z.string()),
      device: z.optional(z.string()),
      place,
      inside: place,
      tooLargeFor: z.optional(texts),
    }),
  ),
});

/** Throws unless the answer is an update. What a view or a `data` holds stays unchecked. */
export function checkUpdate(answer: unknown): Update {
  return updateSchema.parse(answer) as unknown as Update;
}

const verdictSchema = z.object({
  done: z.boolean(),
  failure: z.optional(
    z.object({
      cause: z.enum(["check", "crash", "starved", "expectation"]),
      message: wordsSchema,
      at: time,
      devices: texts,
      expectation: z.optional(z.int()),
      found: z.optional(z.unknown()),
      program: z.optional(z.string()),
      place,
    }),
  ),
});

export function checkVerdict(answer: unknown): Verdict {
  return verdictSchema.parse(answer) as Verdict;
}

const censusSchema = z.object({
  time,
  variables: z.array(
    z.object({
      name: z.string(),
      values: z.array(z.object({ value: z.json(), name: z.optional(z.string()) })),
      changes: z.array(z.object({ time, counts: z.array(z.int()), others: z.int() })),
    }),
  ),
});

export function checkCensus(answer: unknown): CensusReport {
  return censusSchema.parse(answer);
}

export function checkSnapshot(answer: unknown): Snapshot {
  return z.object({ time, leds: z.json(), variables: data }).parse(answer) as Snapshot;
}

const logPageSchema = z.object({
  deletions: z.int(),
  columns: texts,
  timeColumns: texts,
  rows: z.array(texts),
  times: z.array(time),
});

export function checkLogPage(answer: unknown): LogPage | undefined {
  return logPageSchema.safeParse(answer).data;
}

export function checkTime(answer: unknown): number {
  return time.parse(answer);
}

export function checkVariables(answer: unknown): Record<string, Json> {
  return data.parse(answer) as Record<string, Json>;
}
