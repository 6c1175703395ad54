// One message as a line of the log.
import { html, nothing, type TemplateResult } from "lit";
import type { Message } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import { icon } from "../widgets/icons";
import {
  asSeenBy,
  contentOf,
  heardBy,
  momentOf,
  receptionsOf,
  strengthOf,
  troublesOf,
  type Naming,
} from "./wording";
import "./rows.css";

export const LOG_ROW_HEIGHT: number = matchMedia("(pointer: coarse)").matches ? 36 : 28;

export function logHeading(): TemplateResult {
  return html`<span>${say("Time")}</span><span>${say("From")}</span><span>${say("Message")}</span
    ><span>${say("Heard by")}</span>`;
}

/** Of a message to the device that is `followed`, it tells only what became of it there. */
export function logRow(message: Message, naming: Naming, followed?: string): TemplateResult {
  const told = asSeenBy(message, followed);
  const troubles = troublesOf(told, naming).join("; ");
  const strength = strengthOf(receptionsOf(told));
  return html`<span>${momentOf(message)}</span>
    <strong><bdi>${naming([message.from])}</bdi></strong>
    <span class="message-content">${contentOf(message)}</span>
    <span>
      <strong>${naming(heardBy(told)) || "–"}</strong>
      ${strength ? html`<bdi class="message-strength">${strength}</bdi>` : nothing}
      ${troubles ? html`<span class="message-trouble">${icon("warning")}${troubles}</span>` : nothing}
    </span>`;
}
