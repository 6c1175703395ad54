import { html, type TemplateResult } from "lit";
import type { Drawings, Guide } from "../devices/guide";
import { detours, guides } from "../devices/guides";
import { dropOnDrive, openIn, plugIn, saveAs, sendTo } from "./drawings";
import "./guide.css";

export function guide(device: string, board?: string): TemplateResult {
  return drawn(guides[device], device, board);
}

export function detourGuide(device: string): TemplateResult {
  return drawn(detours[device], device);
}

function drawn(stepsFor: Guide | undefined, device: string, board?: string): TemplateResult {
  const drawings: Drawings = {
    plugIn: () => plugIn(device),
    saveAs,
    dropOnDrive,
    openIn,
    sendTo: (button) => sendTo(device, button),
  };
  const steps = stepsFor?.(drawings, board) ?? [];
  return html`<ol class="guide">
    ${steps.map(([picture, text]) => html`<li>${picture}<span>${text}</span></li>`)}
  </ol>`;
}
