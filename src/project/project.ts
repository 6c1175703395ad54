// The project, as it is stored.
import * as z from "zod/mini";
import type { ExtensionRequest } from "../../runtime/api/package";
import type { Json } from "../../runtime/json";
import type { Conditions } from "../../runtime/kernel/conditions";
import type { DevicePlan } from "../../runtime/kernel/plan";
import { limits } from "../../runtime/limits";
import { lessonSchema, type Lesson } from "./lesson";
import { deviceSchema, faultsSchema, id } from "./bench-schema";
import { looseObject } from "./loose-object";

export const FORMAT_VERSION = 2;

export const programSchema = looseObject({
  id,
  device: z.string(),
  /** The truth. A file may leave it out if it has blocks. */
  source: z.optional(z.string()),
  /** Blockly's JSON: a view of the source. */
  blocks: z.optional(z.record(z.string(), z.unknown())),
  /** A hash of the source that the blocks stand for. */
  blocksFor: z.optional(z.string()),
  /**
   * For a panel: the Arduino that its sketch was written for, `uno` or `d1-mini`. For a Calliope
   * mini: `mini-1`, `mini-2` or `mini-3`.
   */
  board: z.optional(z.string()),
});

const moment = z.number().check(z.minimum(0));

const expectationSchema = looseObject({
  at: moment,
  from: z.optional(moment),
  sameLeds: z.optional(z.boolean()),
  device: z.optional(z.string()),
  leds: z.optional(z.json()),
  serialIncludes: z.optional(z.string()),
  variable: z.optional(z.string()),
  equals: z.optional(z.json()),
  // Earlier files may hold anything under these, so their form is left to the check.
  message: z.optional(z.json()),
  not: z.optional(z.json()),
  translations: z.optional(z.json()),
});

const checkSchema = looseObject({
  name: z.string(),
  for: moment,
  inputs: z.optional(z.array(z.string())),
  expect: z.optional(z.array(expectationSchema)),
});

/** What a file of any version must keep to. `fingerprintOf` depends on the order of its keys. */
export const projectSchema = looseObject({
  format: z.literal("glowbench"),
  version: z.literal([1, FORMAT_VERSION]),
  name: z.string(),
  /** A text, or one for each language. Earlier files may hold anything here: see `howToPlayIn`. */
  howToPlay: z.optional(z.json()),
  programs: z.array(programSchema).check(z.minLength(1)),
  devices: z.array(deviceSchema).check(z.maxLength(limits.devices)),
  checks: z.optional(z.array(checkSchema)),
  faults: z.optional(faultsSchema),
  lesson: z.optional(lessonSchema),
  /** The address that the cloud panel suggests. It never holds a user name or a password. */
  broker: z.optional(z.string()),
});

export type Program = Readonly<z.infer<typeof programSchema>> & {
  readonly source: string;
} & Partial<Pick<ExtensionRequest, "uses" | "files">>;
export type Expectation = Readonly<z.infer<typeof expectationSchema>> & {
  readonly between?: Json;
  readonly count?: Json;
  readonly part?: Json;
  readonly logged?: Json;
  readonly near?: Json;
  readonly within?: Json;
};
export type ProjectDevice = DevicePlan;

export type Check = Omit<Readonly<z.infer<typeof checkSchema>>, "expect"> & {
  readonly expect?: readonly Expectation[];
};

type Narrowed = "version" | "programs" | "devices" | "checks" | "faults" | "lesson";

export interface Project
  extends Omit<Readonly<z.infer<typeof projectSchema>>, Narrowed>, Conditions {
  readonly version: typeof FORMAT_VERSION;
  readonly programs: readonly Program[];
  readonly devices: readonly ProjectDevice[];
  readonly checks?: readonly Check[];
  readonly lesson?: Lesson;
  readonly packages?: ExtensionRequest["packages"];
}
