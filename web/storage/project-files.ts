import { say } from "../../speech/reader";
import { forPupils, onlyForm } from "../../src/lessons/edits";
import { safeFileName } from "../../src/project/file-names";
import type { Project } from "../../src/project/project";
import { PROJECT_ENDING, serializeProject } from "../../src/project/project-file";
import type { MenuItem } from "../widgets/menu";
import { saveFile } from "../widgets/save-file";

export function downloadProject(project: Project, name: string = project.name): void {
  saveFile(safeFileName(name) + PROJECT_ENDING, serializeProject(project));
}

/** Under a name of its own, so that it can't be taken for the file with the work, or replace it. */
export function downloadLessonStart(project: Project): void {
  downloadProject(forPupils(project), say("{name} (for pupils)", { name: project.name }));
}

/** A lesson that has been worked on comes in two forms, and each says whether it has the solution. */
export function projectFileItems(project: Project, label: string): MenuItem[] {
  const only = onlyForm(project);
  const whole: MenuItem = { label, icon: "file", action: () => downloadProject(only ?? project) };
  if (only) {
    return [{ ...whole, detail: say("To keep, to hand in, or to open on another computer") }];
  }
  return [
    { ...whole, detail: say("To hand in or to keep: it shows your solution") },
    {
      label: say("Only the lesson"),
      detail: say("For pupils: from its start, without your solution"),
      icon: "lesson",
      action: () => downloadLessonStart(project),
    },
  ];
}
