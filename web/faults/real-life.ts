// The switches for what goes on between real boards even when nothing is broken.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { REAL_LIFE } from "../../runtime/kernel/conditions";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import "./real-life.css";

function renderSwitch(
  { project, store }: Workbench,
  key: keyof typeof REAL_LIFE,
  title: string,
  explanation: string,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const value = (target as HTMLInputElement).checked ? REAL_LIFE[key] : undefined;
    store.edit((before) => ({ ...before, [key]: value }));
  };
  return html`<label>
    <input type="checkbox" .checked=${live(!!project[key])} @change=${change} />
    <span><strong>${title}</strong> <small>${explanation}</small></span>
  </label>`;
}

export function realLife(workbench: Workbench): TemplateResult {
  const time = seconds(workbench.project.startSpread || REAL_LIFE.startSpread);
  return html`<fieldset class="real-life">
    <legend>${say("Like real boards")}</legend>
    ${renderSwitch(workbench, "startSpread", say("Boards start one after another"), say("Each comes on up to {time} after the first.", { time }))}
    ${renderSwitch(workbench, "clockDrift", say("Clocks run a little fast or slow"), say("Boards slowly get out of step."))}
    ${renderSwitch(workbench, "collisions", say("Messages can bump into each other"), say("Two at the same moment are both lost."))}
  </fieldset>`;
}
