import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { textButton } from "../widgets/buttons";
import { open } from "./marking-dialog";

/** The way back from a pupil's project. */
export function render(): TemplateResult {
  return html`<div class="review-strip on-bench">
    ${textButton("back", msg("Back to the marking table"), () => void open(), "glowing small")}
  </div>`;
}
