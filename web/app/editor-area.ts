import { html, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import type { ExtensionsRequest } from "../../blocks/base/extension-wish";
import type { HelpRequest } from "../../blocks/help/menu";
import "../../blocks/help/menu";
import type { Place } from "../../runtime/problem";
import { say } from "../../speech/reader";
import { replaceProgram } from "../../src/project/edits";
import type { ProgramChange, ProgramEditor } from "../editor/program-editor";
import "../editor/program-editor";
import { attempt } from "../widgets/failures";
import { icon, type IconName } from "../widgets/icons";
import { watch } from "../widgets/signal";
import { applicable, type Pane } from "../workbench/parts";
import { tellOfLostEdit } from "./lost-edit";
import { makeBlockAt } from "./own-blocks-menu";
import { plugged } from "../workbench/plugged-pane";
import { programTabs, programViews } from "./program-tabs";
import { editorPanes } from "./registry";
import type { EditorView, Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./editor-area.css";

const FILES: Pane = {
  id: "files",
  appliesTo: ({ programs, packages }) => !!packages || programs.some((p) => p.files ?? p.uses),
  load: () => import("../sources/file-pane"),
};

/** The open program's editor, with its tabs. It brings Blockly, so the bench doesn't wait for it. */
@customElement("editor-area")
export class EditorArea extends WorkbenchElement {
  @query("program-editor") private editor!: ProgramEditor | null;

  constructor() {
    super();
    watch(this, () => this.workbench.debugging.changed);
    watch(
      this,
      () => this.workbench.store.settling,
      () => this.editor?.flush(),
    );
    watch(
      this,
      () => this.workbench.extensionsAdded,
      (wish) => void this.updateComplete.then(() => this.editor?.welcome(wish)),
    );
  }

  /** Building the first blocks holds up the page, so a bench that is about to run goes first. */
  protected override async scheduleUpdate(): Promise<void> {
    const { bench } = this.workbench;
    if (!this.hasUpdated) {
      while (bench.run && bench.state === "starting") await bench.changed.next();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    await super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    const { workbench } = this;
    const { program, project, layout, bench, store } = workbench;
    const edit = ({ detail }: CustomEvent<ProgramChange>): void => {
      if (layout.highlight.length > 0) workbench.arrange({ highlight: [] });
      store.edit((before) => replaceProgram(before, detail.program), { group: detail.group });
    };
    const [undo, redo] = [(): void => store.undo(), (): void => store.redo()];
    const help = ({ detail }: HelpRequest): unknown =>
      attempt(async () => (await import("../help/open-help")).openHelp(detail, bench));
    const extend = ({ detail }: ExtensionsRequest): unknown =>
      attempt(async () =>
        (await import("../extensions/extensions-dialog")).open(workbench, detail ?? undefined),
      );
    return html`<div class="editor-bar">
        ${programTabs(workbench)} ${historyButton("undo", say("Undo"), store.steps.canUndo, undo)}
        ${historyButton("redo", say("Redo"), store.steps.canRedo, redo)} ${programViews(workbench)}
      </div>
      ${plugged(applicable(editorPanes, project), workbench)}
      ${plugged(applicable([FILES], project), workbench)}
      <program-editor
        ?hidden=${workbench.file !== undefined}
        .program=${program}
        .extensions=${workbench.extensions}
        .identity=${workbench.identities.of(program.id)}
        .problems=${bench.problems.filter((problem) => problem.program === program.id)}
        .view=${workbench.view}
        .offered=${layout.allBlocks ? undefined : project.lesson?.toolbox}
        .highlight=${layout.highlight.filter(({ file }) => file === undefined)}
        .canOpen=${(file: string): boolean => workbench.canOpen(file)}
        .debug=${workbench.debugging.marksFor(program)}
        @program-change=${edit}
        @extensions-request=${extend}
        @help-request=${help}
        @place-request=${({ detail }: CustomEvent<Place>): void => workbench.markSpans(program.id, [detail])}
        @block-request=${({ detail }: CustomEvent<number>): unknown => attempt(() => makeBlockAt(workbench, detail))}
        @undo-request=${undo}
        @redo-request=${redo}
        @edit-failure=${({ detail }: CustomEvent<unknown>): unknown => tellOfLostEdit(store, detail)}
        @view-request=${({ detail }: CustomEvent<EditorView>): void => workbench.arrange({ view: detail })}
      ></program-editor>`;
  }
}

function historyButton(
  name: IconName,
  label: string,
  enabled: boolean,
  onClick: () => void,
): TemplateResult {
  return html`<button
    type="button"
    class="button square quiet"
    title=${label}
    aria-label=${label}
    ?disabled=${!enabled}
    @click=${onClick}
  >
    ${icon(name)}
  </button>`;
}

export function render(workbench: Workbench): TemplateResult {
  return html`<editor-area .workbench=${workbench}></editor-area>`;
}
