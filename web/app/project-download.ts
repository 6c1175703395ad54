import { say } from "../../speech/reader";
import { projectFileItems } from "../storage/project-files";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "../workbench/workbench";

export function menuItems({ project }: Workbench): MenuItem[] {
  return projectFileItems(project, say("Project file"));
}
