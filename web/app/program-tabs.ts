// The row over the editor: one tab a program, and the switch between blocks and text.
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { deviceKind } from "../../runtime/devices";
import { say } from "../../speech/reader";
import * as edits from "../../src/project/edits";
import type { Program } from "../../src/project/project";
import { deviceIcon } from "../devices/device-icon";
import { iconButton } from "../widgets/buttons";
import { askForName } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import { editWithUndoToast } from "../storage/undo-toast";
import { addProgram, newProgramItems } from "../workbench/new-program";
import type { EditorView, Workbench } from "../workbench/workbench";
import { viewSwitch, type ViewChoice } from "../widgets/view-switch";
import "./program-tabs.css";

function programItems(workbench: Workbench): MenuItem[] {
  const { program, project, store } = workbench;
  const rename = async (): Promise<void> => {
    const isTaken = (name: string): boolean =>
      name !== program.id && project.programs.some(({ id }) => id === name);
    const name = await askForName(say("Rename the program"), program.id, (typed) =>
      isTaken(typed) ? say("Another program has this name.") : "",
    );
    if (!name) return;
    store.edit((before) => edits.renameProgram(before, program.id, name));
  };
  const remove = (): void =>
    editWithUndoToast(store, say("“{id}” is removed.", { id: program.id }), (before) =>
      edits.removeProgram(before, program.id),
    );
  const items: MenuItem[] = [
    { label: say("Rename"), icon: "edit", action: rename },
    { label: say("Make a copy"), icon: "copy", action: () => addProgram(workbench, program) },
  ];
  // Those who keep to blocks find the first in the Extensions drawer, and have no use for the second.
  if (workbench.view !== "blocks" || program.files) {
    const makeBlocks = async (): Promise<void> =>
      (await import("../own-blocks/open")).makeOwnBlocks(workbench);
    const addFile = async (): Promise<void> =>
      (await import("../sources/file-menu")).askForNewFile(workbench);
    items.push(
      { label: say("Make your own blocks"), icon: "blocks", action: makeBlocks },
      { label: say("Add a file"), icon: "file", action: addFile },
    );
  }
  if (project.programs.length > 1) {
    items.push({ label: say("Remove, with its devices"), icon: "bin", action: remove });
  }
  return items;
}

/** With many programs the rows of tabs scroll. */
function reveal(tab?: Element): void {
  requestAnimationFrame(() => tab?.scrollIntoView({ block: "nearest" }));
}

function tab(workbench: Workbench, { id, device }: Program): TemplateResult {
  const isOpen = id === workbench.program.id;
  const hasError = workbench.bench.problems.some(
    ({ program, severity }) => program === id && severity === "error",
  );
  const showActions = (event: Event): unknown => showMenu(event, programItems(workbench));
  return html`<li class="program-tab ${isOpen ? "open" : ""}">
    <button
      type="button"
      class="button quiet"
      aria-current=${isOpen}
      title="${id} (${say(deviceKind(device).name)})"
      ${ref(isOpen ? reveal : undefined)}
      @click=${(): void => workbench.markSpans(id, [])}
    >
      ${deviceIcon(device)}<span class="name">${id}</span>
      ${hasError ? html`<span class="flag" role="img" aria-label=${say("has an error")}>${icon("error")}</span>` : ""}
    </button>
    ${isOpen ? iconButton("down", say("More for “{id}”", { id }), showActions, "quiet small") : ""}
  </li>`;
}

export function programTabs(workbench: Workbench): TemplateResult {
  const showKinds = (event: Event): unknown => showMenu(event, newProgramItems(workbench));
  return html`<nav class="program-tabs" aria-label=${say("Programs")}>
    <ul>
      ${workbench.project.programs.map((program) => tab(workbench, program))}
    </ul>
    ${iconButton("add", say("Add a program"), showKinds)}
  </nav>`;
}

export function programViews(workbench: Workbench): TemplateResult {
  const choices: ViewChoice<EditorView>[] = [
    { view: "blocks", icon: "blocks", label: say("Blocks") },
    { view: "both", icon: "both", label: say("Both") },
    { view: "text", icon: "code", label: "TypeScript" },
  ];
  if (deviceKind(workbench.program.device).dialect === "cpp") {
    choices.push({ view: "cpp", icon: "chip", label: "C++" });
  }
  const shown = workbench.file === undefined ? workbench.view : "text";
  return viewSwitch(choices, shown, (view) => {
    if (view !== shown) workbench.arrange({ view, file: undefined });
  });
}
