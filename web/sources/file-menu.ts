// Adding, renaming and removing a program's own further files.
import { say } from "../../speech/reader";
import { addFile, asFileName, objectionToFileName } from "../../src/project/file-edits";
import { removeFile, renameFile } from "../../src/project/file-edits";
import { editWithUndoToast } from "../storage/undo-toast";
import { askForName } from "../widgets/dialog";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "../workbench/workbench";

/** What MakeCode calls a program's second file. */
const USUAL_NAME = "custom.ts";

async function askForFileName(
  { program }: Workbench,
  title: string,
  renamed?: string,
): Promise<string | undefined> {
  const offer = renamed ?? (objectionToFileName(program, USUAL_NAME) ? "" : USUAL_NAME);
  const typed = await askForName(title, offer, (name) => {
    const objection = objectionToFileName(program, asFileName(name), renamed);
    return objection ? say(objection) : "";
  });
  return typed && asFileName(typed);
}

export async function askForNewFile(workbench: Workbench): Promise<void> {
  const name = await askForFileName(workbench, say("Add a file"));
  if (!name) return;
  workbench.store.edit((project) => addFile(project, workbench.program.id, name, ""));
  workbench.arrange({ file: name, highlight: [] });
}

export function fileItems(workbench: Workbench, name: string): MenuItem[] {
  const { store, program } = workbench;
  const rename = async (): Promise<void> => {
    const to = await askForFileName(workbench, say("Rename the file"), name);
    if (!to) return;
    store.edit((project) => renameFile(project, program.id, name, to));
    workbench.arrange({ file: to });
  };
  const remove = (): void =>
    editWithUndoToast(store, say("“{id}” is removed.", { id: name }), (project) =>
      removeFile(project, program.id, name),
    );
  return [
    { label: say("Rename"), icon: "edit", action: rename },
    { label: say("Remove"), icon: "bin", action: remove },
  ];
}
