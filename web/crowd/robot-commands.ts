// What can be done with robots from a menu, a bar or a key.
import type { RobotModel } from "../../runtime/world/robot-models";
import type { Spot } from "../../runtime/world/spots";
import { say } from "../../speech/reader";
import { usePackage } from "../../src/project/package-edits";
import type { Project } from "../../src/project/project";
import { addRobot, withRobots } from "../../src/project/robot-edits";
import { showToast } from "../widgets/toast";
import type { Workbench } from "../workbench/workbench";
import { modelDrivenBy, needsDriver, OWN_DRIVER } from "../../src/project/robot-drivers";

const TURN_DEGREES = 15;

/** Makes an edit that brings robots, and shows them. A program that can't drive gets blocks for it. */
export function bringRobots(workbench: Workbench, edit: (project: Project) => Project): void {
  const known = new Set(workbench.project.devices.filter(({ robot }) => robot).map(({ id }) => id));
  let hasNewBlocks = false;
  workbench.store.edit((before) => {
    const project = edit(before);
    const fresh = project.devices.filter(({ id, robot }) => robot && !known.has(id));
    const needy = project.programs.filter(
      (program) =>
        fresh.some((each) => each.program === program.id) && needsDriver(project, program),
    );
    hasNewBlocks = needy.length > 0;
    return needy.reduce((now, { id }) => usePackage(now, id, OWN_DRIVER), project);
  });
  workbench.arrange({ benchView: undefined });
  if (hasNewBlocks) showToast(say("The blocks that drive it are in the new drawer “Robot”."));
}

/** With no model, they are taken out. */
export function seat(workbench: Workbench, ids: ReadonlySet<string>, model?: RobotModel): void {
  const edit = (project: Project): Project => withRobots(project, ids, model);
  if (model) bringRobots(workbench, edit);
  else workbench.store.edit(edit);
}

/** Of the model that the program is for, or that the others are. */
export function addOne(workbench: Workbench, id: string): void {
  const { project } = workbench;
  const program = project.programs.find((each) => each.id === id)!;
  const model =
    modelDrivenBy(project, program) ?? project.devices.find(({ robot }) => robot)?.robot;
  bringRobots(workbench, (before) => addRobot(before, id, model ?? "maqueen"));
}

/** Where they are now. Turns in a row are one step to undo. Says whether any of them is a robot. */
export function turnRobots(
  { bench }: Workbench,
  ids: readonly string[],
  way: "left" | "right",
): boolean {
  const spots = new Map<string, Spot>();
  const headings = new Map<string, number>();
  for (const id of ids) {
    const pose = bench.floor.poseOf(id);
    if (!pose) continue;
    const steps = Math.round(pose.heading / TURN_DEGREES) + (way === "left" ? -1 : 1);
    spots.set(id, pose.spot);
    headings.set(id, steps * TURN_DEGREES);
  }
  if (spots.size > 0) bench.floor.place(spots, `turn ${[...spots.keys()].join()}`, headings);
  return spots.size > 0;
}
