import { deviceKind } from "../../runtime/devices";
import { devicesNamedBy } from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import { objectionTo } from "../../runtime/kernel/inputs";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import type { Markings } from "../../runtime/world/strokes";
import type { ProjectDevice } from "../../src/project/project";
import type { Run } from "./run";
import type { Traffic } from "./traffic";

export interface RestartOptions {
  /** A new one each time unless given, so that dice don't always fall alike. */
  readonly seed?: number;
  /** In order of time. */
  readonly inputs?: readonly Input[];
  /** How far the run has been played before. Up to there, nothing is sent out of the page. */
  readonly length?: number;
  /** The devices as the run begins, if not as the project has them. */
  readonly devices?: readonly ProjectDevice[];
  /** The faults as the run begins, if not as the project has them. */
  readonly faults?: Faults;
  /** The lines and walls as the run begins, if not as the project has them. */
  readonly markings?: Markings;
  /** With the devices that are set aside, as a check needs it. */
  readonly isWhole?: boolean;
  /** The messages of an earlier run, if this one is sure to go just as that did. */
  readonly traffic?: Traffic;
  /** Opens the run at this moment, paused. */
  readonly at?: number;
  /** Plays on from `at` instead. */
  readonly playOn?: boolean;
  /** Has the debugger halt at the first statement of this device. */
  readonly stepping?: string;
}

export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

export function againFrom({ plan, moves, length }: Run): RestartOptions {
  return { seed: plan.seed, inputs: moves, length };
}

/** Without the inputs for a device that is gone, or is now of a kind that can't take them. */
export function playable(inputs: readonly Input[], { programs, devices }: BenchPlan): Input[] {
  const kinds = new Map(programs.map(({ id, device }) => [id, deviceKind(device)]));
  const kindOf = new Map(devices.map(({ id, program }) => [id, kinds.get(program)]));
  return inputs.filter((input) => {
    const isThere = devicesNamedBy(input).every((id) => kindOf.get(id));
    return isThere && !objectionTo(input, kindOf.get(input.device));
  });
}
