// Compares the lines and walls of a run with those of the project.
import { strokeArg } from "../../runtime/kernel/floor-actions";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import type { Act } from "../../runtime/world/positions";
import { MARKINGS, markingsOf } from "../../runtime/world/strokes";
import type { Marking, Markings, Stroke } from "../../runtime/world/strokes";
import { isSameData } from "../../src/project/same-data";

/** A replay is painted in every frame. */
const read: WeakMap<Input, readonly Stroke[]> = new WeakMap();

export function markingsAfter({ floor }: BenchPlan, inputs: readonly Input[]): Markings {
  const latest = (marking: Marking): readonly Stroke[] | undefined => {
    const input = inputs.findLast(({ action }) => action === marking);
    if (!input) return floor?.[marking];
    if (!read.has(input)) read.set(input, input.args.map(strokeArg));
    return read.get(input);
  };
  return markingsOf({ lines: latest("lines"), walls: latest("walls") });
}

/** The inputs that give a run these markings. One with no robot needs none. */
export function drawingActs(plan: BenchPlan, moves: readonly Input[], wanted: Markings): Act[] {
  const robot = plan.devices.find((device) => device.robot);
  if (!robot) return [];
  const now = markingsAfter(plan, moves);
  return MARKINGS.filter((marking) => !isSameData(now[marking], wanted[marking])).map((action) => ({
    device: robot.id,
    action,
    args: wanted[action].map((stroke) => stroke.join()),
  }));
}
