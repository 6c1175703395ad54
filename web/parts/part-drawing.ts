import { html, type TemplateResult } from "lit";
import type { PartView } from "../../runtime/kernel/part";
import "./part-drawing.css";
import type { Act, PartPicture } from "./picture";

export function partDrawing(picture: PartPicture, view: PartView, act?: Act): TemplateResult {
  return html`<div class="part-drawing">${picture.draw(view, act)}</div>`;
}
