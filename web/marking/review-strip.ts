import { html, nothing, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { textButton } from "../widgets/buttons";
import { open } from "./marking-dialog";
import { underReview } from "./under-review";
import "./review-strip.css";

/** Under a pupil's project: what failed, and the way back. */
export function render({ project, store }: Workbench): TemplateResult {
  const failure = underReview.get(project);
  return html`<div class="review-strip on-bench">
    ${failure && html`<p class="note error">${say(failure)}</p>`}
    ${store.saveState === "untouched" ? html`<p>${say("This is a pupil's work. If you change it, you get a copy under “My projects”.")}</p>` : nothing}
    ${textButton("back", say("Back to the marking table"), () => void open(), "glowing small")}
  </div>`;
}
