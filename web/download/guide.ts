import { html, type TemplateResult } from "lit";
import type { Drawings } from "../devices/guide";
import { guides } from "../devices/guides";
import { dropOnDrive, openIn, plugIn, saveAs, sendTo } from "./drawings";
import "./guide.css";

export function guide(device: string, board?: string): TemplateResult {
  const drawings: Drawings = {
    plugIn: () => plugIn(device),
    saveAs,
    dropOnDrive,
    openIn,
    sendTo: (button) => sendTo(device, button),
  };
  const steps = guides[device]?.(drawings, board) ?? [];
  return html`<ol class="guide">
    ${steps.map(([picture, text]) => html`<li>${picture}<span>${text}</span></li>`)}
  </ol>`;
}
