// Menu items that work on devices of any kind. A `detail` says which devices are meant.
import { say } from "../../speech/reader";
import type { Program, ProjectDevice } from "../../src/project/project";
import type { MenuItem } from "../widgets/menu";
import { deviceIcon } from "./device-icon";

type Targets = readonly Pick<ProjectDevice, "id" | "program">[];

/** One for each of the programs, unless all the devices run it already. */
export function programItems(
  targets: Targets,
  programs: readonly Program[],
  give: (program: string) => void,
  detail?: string,
): MenuItem[] {
  return programs
    .filter(({ id }) => targets.some(({ program }) => program !== id))
    .map(({ id, device }) => ({
      label: detail ? say("Run the program “{id}”", { id }) : say("Run “{id}” on it", { id }),
      detail,
      icon: deviceIcon(device),
      action: () => give(id),
    }));
}

export function resetItem(reset: () => void, detail: string): MenuItem {
  return { label: say("Switch off and on"), detail, icon: "power", action: reset };
}
