// The ways into making one's own blocks, and into an extension's text.
import { html } from "lit";
import { respelledNames } from "../../codegen/generate/generate";
import { environmentOf } from "../../runtime/environment";
import { say } from "../../speech/reader";
import { isEditable } from "../../src/lessons/handed-out";
import { isMadeHere } from "../../src/own-blocks/keys";
import { isHiddenIn } from "../../src/project/lesson";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { showDialog, showMessage } from "../widgets/dialog";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "../workbench/workbench";
import { downloadFolder, showSource, takeFunctionBack } from "./actions";
import { editableKeys, type Opening } from "./own-blocks-form";

async function showForm(workbench: Workbench, opening: Opening): Promise<void> {
  await showDialog(
    say("Make your own blocks"),
    (close) =>
      html`<own-blocks-form
        .workbench=${workbench}
        .opening=${opening}
        .close=${(): void => close()}
      ></own-blocks-form>`,
    "widest",
  );
}

async function functionsOf(workbench: Workbench): Promise<Opening["candidates"]> {
  workbench.store.settling.emit();
  const { source, device } = workbench.program;
  return compiler.ask((remote) => remote.candidatesIn({ source, device }));
}

/** `first` is a function to begin with: its name in the blocks, or an offset in the text. */
export async function makeOwnBlocks(workbench: Workbench, first?: string | number): Promise<void> {
  const candidates = await functionsOf(workbench);
  const { project, program } = workbench;
  const keys = editableKeys(project).filter(isMadeHere);
  if (candidates.length === 0 && keys.length === 0) {
    return showMessage(
      say("Make your own blocks"),
      say(
        "A block of your own begins as a function. Make one in the “Functions” drawer and try it out. Then choose “Make a block of this function” in its menu.",
      ),
    );
  }
  const environment = environmentOf(program, await loadExtensions(project, program));
  const inBlocks = respelledNames(program.blocks ?? {}, environment);
  const picked = candidates.filter(({ name, start, end }) =>
    typeof first === "number"
      ? start <= first && first <= end
      : first === name || (first !== undefined && first === inBlocks.get(name)),
  );
  const key = keys.find((each) => program.uses?.includes(each)) ?? keys.at(0);
  await showForm(workbench, { key, candidates, picked: picked.map(({ name }) => name) });
}

function lastPartOf(call: string): string {
  return call.slice(call.indexOf(".") + 1);
}

export async function changeBlocks(workbench: Workbench, key: string, call = ""): Promise<void> {
  const candidates = await functionsOf(workbench);
  await showForm(workbench, { key, candidates, picked: [], focus: lastPartOf(call) });
}

export function takeCallBack(workbench: Workbench, key: string, call: string): Promise<void> {
  return takeFunctionBack(workbench, key, lastPartOf(call));
}

export async function showDefinition(workbench: Workbench, call: string): Promise<void> {
  const { project, program } = workbench;
  const extensions = (await loadExtensions(project, program))!;
  const place = await compiler.ask((remote) =>
    remote.definitionOf(call, program.device, extensions),
  );
  if (place) workbench.markSpans(program.id, [place]);
}

/** What can be done with one of the project's or the library's packages. */
export function packageItems(workbench: Workbench, key: string): MenuItem[] {
  const { project } = workbench;
  if (isHiddenIn(project, key)) return [];
  const open = (): unknown => showSource(workbench, key);
  if (!isEditable(project, key)) return [{ label: say("Look inside"), icon: "code", action: open }];
  return [
    { label: say("Change its blocks"), icon: "edit", action: () => changeBlocks(workbench, key) },
    { label: say("Edit its text"), icon: "code", action: open },
    {
      label: say("Download as a folder"),
      detail: say("for MakeCode, or for another project"),
      icon: "download",
      action: () => downloadFolder(workbench, key),
    },
  ];
}
