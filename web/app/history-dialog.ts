import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { say } from "../../speech/reader";
import { isEditable } from "../../src/lessons/handed-out";
import type { Program, Project } from "../../src/project/project";
import { localized } from "../language";
import type { Version } from "../storage/database";
import { historyOf } from "../storage/library";
import { showDialog, showMessage } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { when } from "../widgets/when";
import { viewSwitch } from "../widgets/view-switch";
import "./history-dialog.css";
import { editWithUndoToast } from "../storage/undo-toast";
import { versionBlocks } from "./version-blocks";
import type { Workbench } from "../workbench/workbench";

function markedText(text: string, present: string | undefined): TemplateResult {
  const kept = new Set(present?.split("\n"));
  const lines = text
    .split("\n")
    .map((line) => (kept.has(line) ? `${line}\n` : html`<mark>${line}</mark>${"\n"}`));
  return html`<pre>${lines}</pre>`;
}

/** What the user can have written in further files and in packages, by path. */
function textsBesideMain(project: Project): Map<string, string> {
  const packages = Object.entries(project.packages ?? {}).filter(([key]) =>
    isEditable(project, key),
  );
  const holders = [...project.programs.map((each) => [each.id, each] as const), ...packages];
  return new Map(
    holders.flatMap(([owner, { files = {} }]) =>
      Object.entries(files)
        .filter(([name]) => name.endsWith(".ts"))
        .map(([name, text]) => [`${owner}/${name}`, text] as const),
    ),
  );
}

/** Earlier states of a project on the left, and the chosen one's programs on the right. */
@localized
@customElement("history-browser")
export class HistoryBrowser extends LightElement {
  @property({ attribute: false }) versions!: readonly Version[];
  @property({ attribute: false }) present!: Project;
  @property({ attribute: false }) restore!: (version: Version) => void;
  @property({ attribute: false }) showsText: boolean = false;
  @state() private index: number = 0;

  protected override render(): TemplateResult {
    const chosen = this.versions[this.index];
    const entry = ({ savedAt }: Version, index: number): TemplateResult =>
      html`<button
        class="button quiet"
        aria-pressed=${index === this.index}
        @click=${(): number => (this.index = index)}
      >
        ${when(savedAt, "medium")}
      </button>`;
    return html`<div class="history-list" role="group" aria-label=${say("Earlier versions")}>
        ${this.versions.map(entry)}
      </div>
      <div class="history-preview" role="group" tabindex="0" aria-label=${say("This version")}>
        ${guard([chosen, this.showsText], () => this.preview(chosen.project))}
      </div>
      <div class="actions">
        ${this.renderViews()}
        <p>${say("What is marked is not in your project now.")}</p>
        <button class="button primary" @click=${(): void => this.restore(chosen)}>
          ${say("Go back to this version")}
        </button>
      </div>`;
  }

  private renderViews(): TemplateResult {
    const choices = [
      { view: false, label: say("Blocks") },
      { view: true, label: "TypeScript" },
    ];
    return viewSwitch(choices, this.showsText, (showsText) => (this.showsText = showsText));
  }

  private preview(version: Project): TemplateResult {
    const { programs, devices, checks = [] } = version;
    const missing = this.present.programs.filter(({ id }) => !programs.some((p) => p.id === id));
    const names = missing.map(({ id }) => id).join(", ");
    const facts = [
      say("Devices: {count}", { count: devices.length }),
      ...(checks.length > 0 ? [say("Checks: {count}", { count: checks.length })] : []),
      ...(missing.length > 0 ? [say("Not in this version: {names}", { names })] : []),
    ];
    const presentTexts = textsBesideMain(this.present);
    const otherTexts = [...textsBesideMain(version)].filter(
      ([path, text]) => presentTexts.get(path) !== text,
    );
    return html`<p class="history-summary">${facts.join(" · ")}</p>
      ${programs.map(
        (program) =>
          html`<h3>${program.id}</h3>
            ${this.previewProgram(program, version)}`,
      )}
      ${otherTexts.map(
        ([path, text]) =>
          html`<h3><bdi>${path}</bdi></h3>
            ${markedText(text, presentTexts.get(path))}`,
      )}`;
  }

  private previewProgram(program: Program, version: Project): unknown {
    const present = this.present.programs.find(({ id }) => id === program.id);
    const text = markedText(program.source, present?.source);
    if (this.showsText) return text;
    const blocks = versionBlocks(program, version, this.present).then((stacks) =>
      stacks ? html`<div class="history-stacks">${stacks}</div>` : text,
    );
    return until(blocks, html`<p>${say("Building the blocks…")}</p>`);
  }
}

export async function open({ store, view }: Workbench): Promise<void> {
  const versions = await historyOf(store.id);
  if (versions.length === 0) {
    const text = say("There is no earlier version yet. As you work, one is kept every minute.");
    return showMessage(say("History"), text);
  }
  const chosen = await showDialog<Version>(
    say("History"),
    (close) =>
      html`<history-browser
        .versions=${versions}
        .present=${store.project}
        .showsText=${view === "text"}
        .restore=${close}
      ></history-browser>`,
    "wide",
  );
  if (!chosen) return;
  const text = say("Back at {when}. What you had before is in the history.", {
    when: when(chosen.savedAt),
  });
  editWithUndoToast(store, text, ({ name }) => ({ ...chosen.project, name }));
}
