// The chosen message: who sent it and who took it, each with a way to the block that did so.
import { html, nothing, type TemplateResult } from "lit";
import type { Message, Reception } from "../../runtime/kernel/records";
import type { Place } from "../../runtime/problem";
import { say } from "../../speech/reader";
import { listedNameOf } from "../../src/project/device-names";
import type { Workbench } from "../workbench/workbench";
import { textButton } from "../widgets/buttons";
import { icon, type IconName } from "../widgets/icons";
import {
  contentOf,
  explanationOf,
  fateAt,
  inFull,
  missesOf,
  reasonText,
  receptionsOf,
  strengthOf,
  type Miss,
} from "./wording";
import "./details.css";

const MOST_LISTED = 40;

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
  const nameOf = (id: string): string => listedNameOf(workbench.project.devices, id);
  const part = (sign: IconName, text: string, device: string, place?: Place): TemplateResult => {
    const show = (): void => markBlocks(workbench, message, device);
    return place
      ? html`<button
          type="button"
          class="button small"
          title=${say("Show its block")}
          @click=${show}
        >
          ${icon(sign)}${text}
        </button>`
      : html`<span>${icon(sign)}${text}</span>`;
  };
  const hearer = (reception: Reception): TemplateResult => {
    const { device, handler } = reception;
    return html`<li>
      ${part("check", say("{device} heard it", { device: nameOf(device) }), device, handler)}
      <small>${strengthOf([reception])}</small>
    </li>`;
  };
  const missers = ({ reason, ids, count }: Miss): TemplateResult => {
    const listed = ids.slice(0, MOST_LISTED);
    const withStrength = (id: string): string => {
      const strength = strengthOf([fateAt(message, id)!]);
      return strength ? `${nameOf(id)} (${strength})` : nameOf(id);
    };
    return html`<li>
      <span>${icon("close")}<b>${reasonText(reason)}</b></span>
      <span>${inFull(withStrength)(listed, count)}</span>
      <small>${explanationOf(reason)}</small>
    </li>`;
  };
  const showMoment = (): void => {
    goTo(workbench, message);
    workbench.arrange({ panel: "time" });
  };
  const heard = receptionsOf(message)
    .filter(({ missed }) => !missed)
    .sort((a, b) => (b.signal ?? 0) - (a.signal ?? 0));
  const unlisted = heard.length - MOST_LISTED;
  const sent = say("{from} sent it", { from: nameOf(message.from) });
  // What went wrong comes first, where a long list of hearers can't push it out of sight.
  return html`<ul class="message-details" aria-label=${say("The chosen message")}>
    <li class="content">${contentOf(message)}</li>
    <li>${part(message.via === "i2c" ? "chip" : "radio", sent, message.from, message.sender)}</li>
    ${missesOf(message).map(missers)} ${heard.slice(0, MOST_LISTED).map(hearer)}
    ${unlisted > 0 ? html`<li>${say("{more} more heard it", { more: unlisted })}</li>` : nothing}
    <li>${textButton("clock", say("On the timeline"), showMoment, "small")}</li>
  </ul>`;
}
