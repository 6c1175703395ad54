import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import type { Workbench } from "../app/workbench";
import { say } from "../language";
import { textButton } from "../widgets/buttons";
import { open } from "./marking-dialog";
import { underReview } from "./under-review";

/** Under a pupil's project: what failed, and the way back. */
export function render({ project }: Workbench): TemplateResult {
  const failure = underReview.get(project);
  return html`<div class="review-strip on-bench">
    ${failure && html`<p class="note error">${say(failure)}</p>`}
    ${textButton("back", msg("Back to the marking table"), () => void open(), "glowing small")}
  </div>`;
}
