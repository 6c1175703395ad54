import { localized, msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Project } from "../../src/project/project";
import type { Version } from "../storage/database";
import { historyOf } from "../storage/library";
import { showDialog, showMessage } from "../widgets/dialog";
import { LightElement } from "../widgets/light-element";
import { showToast } from "../widgets/toast";
import { when } from "../widgets/when";
import "./history.css";
import type { Workbench } from "./workbench";

/** Earlier states of a project on the left, and the chosen one's programs on the right. */
@localized()
@customElement("history-browser")
export class HistoryBrowser extends LightElement {
  @property({ attribute: false }) versions!: readonly Version[];
  @property({ attribute: false }) present!: Project;
  @property({ attribute: false }) restore!: (version: Version) => void;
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
    return html`<div class="history-list" role="group" aria-label=${msg("Earlier versions")}>
        ${this.versions.map(entry)}
      </div>
      <div class="history-preview" role="group" tabindex="0" aria-label=${msg("This version")}>
        ${chosen.project.programs.map(({ id, source }) => this.preview(id, source))}
      </div>
      <div class="actions">
        <p>${msg("Marked lines are not in your project now.")}</p>
        <button class="button primary" @click=${(): void => this.restore(chosen)}>
          ${msg("Go back to this version")}
        </button>
      </div>`;
  }

  private preview(id: string, source: string): TemplateResult {
    const now = this.present.programs.find((program) => program.id === id)?.source ?? "";
    const kept = new Set(now.split("\n"));
    const lines = source
      .split("\n")
      .map((line) => (kept.has(line) ? `${line}\n` : html`<mark>${line}</mark>${"\n"}`));
    return html`<h3>${id}</h3>
      <pre>${lines}</pre>`;
  }
}

export async function open({ store }: Workbench): Promise<void> {
  const versions = await historyOf(store.id);
  if (versions.length === 0) {
    const text = msg("There is no earlier version yet. As you work, one is kept every minute.");
    return showMessage(msg("History"), text);
  }
  const chosen = await showDialog<Version>(
    msg("History"),
    (close) =>
      html`<history-browser
        .versions=${versions}
        .present=${store.project}
        .restore=${close}
      ></history-browser>`,
    "wide",
  );
  if (!chosen) return;
  store.edit(() => chosen.project, { checkpoint: true });
  showToast(msg(str`Back at ${when(chosen.savedAt)}. What you had before is in the history.`));
}
