import { msg } from "@lit/localize";
import { safeFileName } from "../../src/project/file-names";
import type { Project } from "../../src/project/project";
import { PROJECT_ENDING, serializeProject } from "../../src/project/project-file";
import type { MenuItem } from "../widgets/menu";
import { saveFile } from "../widgets/save-file";
import type { Workbench } from "./workbench";

export function downloadProject(project: Project): void {
  saveFile(safeFileName(project.name) + PROJECT_ENDING, serializeProject(project));
}

export function menuItems(workbench: Workbench): MenuItem[] {
  return [
    {
      label: msg("Project file"),
      detail: msg("To keep, to hand in, or to open on another computer"),
      icon: "file",
      action: () => downloadProject(workbench.project),
    },
  ];
}
