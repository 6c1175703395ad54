// The chosen message: who sent it and who took it, each with a way to the block that did so.
import { html, type TemplateResult } from "lit";
import type { Message } from "../../runtime/kernel/records";
import type { Place } from "../../runtime/problem";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { textButton } from "../widgets/buttons";
import { icon, type IconName } from "../widgets/icons";
import { contentOf, reasonText, receptionsOf } from "./wording";
import "./details.css";

const MOST_LISTED = 32;

function programOf({ project }: Workbench, device: string): string | undefined {
  return project.devices.find(({ id }) => id === device)?.program;
}

/** Opens one device's program, and marks every block in it that had a part in the message. */
export function markBlocks(workbench: Workbench, message: Message, device: string): void {
  const program = programOf(workbench, device);
  if (program === undefined) return;
  const parts = [{ device: message.from, handler: message.sender }, ...receptionsOf(message)];
  const places = parts.flatMap(
    ({ device, handler }) => (programOf(workbench, device) === program && handler) || [],
  );
  workbench.markSpans(program, places);
}

/** Pauses the bench just after the message was sent. */
export function goTo({ bench }: Workbench, { time }: Message): void {
  bench.seek(Math.ceil(time));
}

export function details(workbench: Workbench, message: Message): TemplateResult {
  const line = (sign: IconName, text: string, device: string, place?: Place): TemplateResult => {
    const show = (): void => markBlocks(workbench, message, device);
    return html`<li>
      ${place ? html`<button type="button" class="button small" title=${say("Show its block")} @click=${show}>${icon(sign)}${text}</button>` : html`<span>${icon(sign)}${text}</span>`}
    </li>`;
  };
  const showMoment = (): void => {
    goTo(workbench, message);
    workbench.arrange({ panel: "time" });
  };
  return html`<ul class="message-details" aria-label=${say("The chosen message")}>
    <li class="content">${contentOf(message)}</li>
    ${line("radio", say("{from} sent it", { from: message.from }), message.from, message.sender)}
    ${receptionsOf(message)
      .slice(0, MOST_LISTED)
      .map(({ device, missed, handler }) =>
        missed
          ? line("close", `${device}: ${reasonText(missed)}`, device)
          : line("check", say("{device} heard it", { device }), device, handler),
      )}
    <li>${textButton("clock", say("On the timeline"), showMoment, "small")}</li>
  </ul>`;
}
