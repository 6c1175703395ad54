import { devicesNamedBy } from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import { REMOVE } from "../../runtime/kernel/inputs";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { MARKINGS, markingsOf, type Markings } from "../../runtime/world/strokes";
import type { Project, ProjectDevice } from "../../src/project/project";

export interface Replay {
  readonly seed: number;
  readonly inputs: readonly Input[];
  readonly devices: readonly ProjectDevice[];
  readonly faults: Faults;
  /** Absent if the moves have drawn nothing, so that they are tried on the floor as it is now. */
  readonly markings?: Markings;
}

/** Each device's kind, by the device's id. */
function kindsOf({ programs, devices }: BenchPlan | Project): Map<string, string | undefined> {
  const kinds = new Map(programs.map((program) => [program.id, program.device]));
  return new Map(devices.map((device) => [device.id, kinds.get(device.program)]));
}

/** An earlier run's moves, fitted to the project as it is now. */
export function replayOf(plan: BenchPlan, moves: readonly Input[], project: Project): Replay {
  const [then, now] = [kindsOf(plan), kindsOf(project)];
  const survives = (device: string): boolean => then.get(device) === now.get(device);
  // Moving a tile is saved, so the project has the places where play ended, not where it began.
  const began = new Map(
    plan.devices.map(({ id, at, turn, heading, wanders }) => [id, { at, turn, heading, wanders }]),
  );
  const devices = project.devices.every(({ id }) => survives(id))
    ? project.devices.map((device) => ({ ...device, ...began.get(device.id) }))
    : project.devices;
  // A device that was removed and is there now has been brought back.
  const inputs = moves.filter(
    (move) => devicesNamedBy(move).every(survives) && move.action !== REMOVE,
  );
  const hasDrawn = inputs.some(({ action }) => MARKINGS.some((marking) => marking === action));
  return {
    seed: plan.seed,
    inputs,
    devices,
    faults: plan.faults ?? {},
    ...(hasDrawn && { markings: markingsOf(plan.floor) }),
  };
}
