import { html, type TemplateResult } from "lit";
import { icon } from "../widgets/icons";
import "./bench-note.css";

/** A line or two above the devices. */
export function benchNote(
  kind: "hint" | "trouble",
  text: string | TemplateResult,
  button?: TemplateResult,
): TemplateResult {
  return html`<div class="bench-note ${kind}" role="status">
    ${icon(kind === "hint" ? "help" : "warning")}<span>${text}</span>${button}
  </div>`;
}
