// A message, and what became of it, in a person's words.
import { msg, str } from "@lit/localize";
import type { Json } from "../../runtime/json";
import type { Message, MissReason, Reception } from "../../runtime/kernel/records";
import { signalPartIn } from "../../runtime/signals/radio-transport";
import { seconds } from "../../runtime/words";
import { say } from "../language";

const reasons: Readonly<Record<MissReason | "replaced", () => string>> = {
  "other-group": () => msg("in another group"),
  lost: () => msg("lost on the way"),
  "out-of-range": () => msg("out of range"),
  "switched-off": () => msg("not listening"),
  "no-handler": () => msg("has no block for it"),
  "queue-full": () => msg("too many were waiting"),
  "too-long": () => msg("too long to send"),
  "dead-link": () => msg("the link is dead"),
  replaced: () => msg("replaced by a newer one"),
};

export function reasonText(reason: string): string {
  return Object.hasOwn(reasons, reason) ? reasons[reason as MissReason]() : reason;
}

export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

export function contentOf({ data }: Message): string {
  const { name, value, text, bytes, face, topic, payload, event } = data;
  if (topic !== undefined) return `${asText(topic)} ${asText(payload)}`;
  if (text !== undefined) return `“${asText(text)}”`;
  if (name !== undefined) return `“${asText(name)}” = ${asText(value)}`;
  if (event !== undefined) return msg(str`event ${asText(event)}: ${asText(value)}`);
  const signal = face === undefined && Array.isArray(bytes) && signalPartIn(bytes);
  if (signal) return msg(str`signal, part ${signal[0]} of ${signal[1]}`);
  const content = asText(bytes ?? value);
  return face === undefined ? content : msg(str`face ${asText(face)}: ${content}`);
}

/** What became of it at each device. A link that can't go wrong names only those that it reached. */
export function receptionsOf({ receptions, to }: Message): readonly Reception[] {
  return receptions ?? to.map((device) => ({ device }));
}

export function heardBy(message: Message): string[] {
  return receptionsOf(message).flatMap(({ device, missed }) => (missed ? [] : device));
}

/** All that went wrong with it, each reason once. */
export function troublesOf(message: Message): string[] {
  const missers = new Map<MissReason, string[]>();
  for (const { device, missed } of receptionsOf(message)) {
    if (!missed) continue;
    if (!missers.has(missed)) missers.set(missed, []);
    missers.get(missed)!.push(device);
  }
  const troubles = [...missers].map(([reason, ids]) => `${ids.join(", ")}: ${reasonText(reason)}`);
  const { cutFrom, data } = message;
  if (troubles.length === 0 && data.dropped) troubles.push(reasonText(asText(data.dropped)));
  if (cutFrom !== undefined) troubles.unshift(msg(str`cut short from “${cutFrom}”`));
  return troubles;
}

export function momentOf({ time }: Message): string {
  return say(seconds(time, 3));
}

export function summaryOf(message: Message): string {
  const heard = heardBy(message).join(", ") || msg("nobody");
  const sentence = msg(
    str`${momentOf(message)}: ${message.from} sent ${contentOf(message)}, heard by ${heard}`,
  );
  return [sentence, ...troublesOf(message)].join("; ");
}
