import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { editWithUndoToast } from "../storage/undo-toast";
import type { Workbench } from "../workbench/workbench";
import { textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { deviceFaults, radioFaults } from "./fault-list";
import "./faults-strip.css";

const MOST_NAMED = 3;

/** Under the bench, so that nobody hunts for a bug that they put there on purpose. */
export function render({ project, store }: Workbench): TemplateResult {
  const { faults = {} } = project;
  const all = [...radioFaults(faults), ...deviceFaults(faults).map(({ text }) => text)];
  const named = all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), "…"] : all;
  const mend = (): void =>
    editWithUndoToast(store, say("All faults are mended."), (before) => ({
      ...before,
      faults: undefined,
    }));
  return html`<div class="faults-strip on-bench" ?hidden=${all.length === 0}>
    ${icon("bolt")}<span>${named.join(" · ")}</span>
    ${textButton("check", say("Mend"), mend, "small")}
  </div>`;
}
