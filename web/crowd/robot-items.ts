// The menu items that put boards into robots. What they do is fetched when one is chosen.
import {
  fitsRobots,
  ROBOT_MODELS,
  ROBOT_NAMES,
  type RobotModel,
} from "../../runtime/world/robot-models";
import { deviceKind } from "../../runtime/devices";
import { say } from "../../speech/reader";
import { kindsIn } from "../../src/project/device-kinds";
import type { ProjectDevice } from "../../src/project/project";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "../workbench/workbench";

export function seatItems(
  workbench: Workbench,
  devices: readonly ProjectDevice[],
  detail?: string,
): MenuItem[] {
  const kindOf = kindsIn(workbench.project);
  const boards = devices.filter(({ id }) => fitsRobots(kindOf(id)));
  const count = boards.length;
  const item = (model: RobotModel | undefined): MenuItem => ({
    label: model
      ? say("{count, plural, one {Put it in a {model}} other {Put each in a {model}}}", {
          count,
          model: ROBOT_NAMES[model],
        })
      : say(
          "{count, plural, one {Take it out of its robot} other {Take them out of their robots}}",
          { count },
        ),
    detail: detail ?? (model && say("a robot that drives on the floor")),
    icon: "robot",
    action: async (): Promise<void> => {
      const { seat } = await import("./robot-commands");
      seat(workbench, new Set(boards.map(({ id }) => id)), model);
    },
  });
  const changes = [...ROBOT_MODELS, undefined];
  return changes.filter((model) => boards.some(({ robot }) => robot !== model)).map(item);
}

/** For the open program, or else for the first whose board fits. */
export function newRobotItems(workbench: Workbench): MenuItem[] {
  const programs = [workbench.program, ...workbench.project.programs];
  const { id } = programs.find(({ device }) => fitsRobots(deviceKind(device))) ?? {};
  if (id === undefined) return [];
  const action = async (): Promise<void> =>
    (await import("./robot-commands")).addOne(workbench, id);
  return [{ label: say("Robot"), detail: say("that runs “{id}”", { id }), icon: "robot", action }];
}
