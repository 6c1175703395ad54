// A message, and what became of it, in a person's words.
import type { Json } from "../../runtime/json";
import type { Message, MissReason, Reception } from "../../runtime/kernel/records";
import { playersPacketIn, type PlayersPacket } from "../../runtime/players/radio-packets";
import { signalPartIn } from "../../runtime/signals/radio-packets";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";

const reasons: Readonly<Record<MissReason | "replaced", () => string>> = {
  "other-group": () => say("in another group"),
  lost: () => say("lost on the way"),
  "out-of-range": () => say("out of range"),
  "not-yet-on": () => say("not yet switched on"),
  collision: () => say("heard two at once"),
  sending: () => say("was sending just then"),
  "switched-off": () => say("not listening"),
  "no-handler": () => say("has no block for it"),
  "queue-full": () => say("too many were waiting"),
  "too-long": () => say("too long to send"),
  "dead-link": () => say("the link is dead"),
  replaced: () => say("replaced by a newer one"),
};

export function reasonText(reason: string): string {
  return Object.hasOwn(reasons, reason) ? reasons[reason as MissReason]() : reason;
}

export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function playersPacketOf({ data: { bytes, face } }: Message): PlayersPacket | undefined {
  return face === undefined && Array.isArray(bytes) ? playersPacketIn(bytes) : undefined;
}

/** Sent many a second by the Players blocks themselves, so it would bury the program's own. */
export function isRoutine(message: Message): boolean {
  const kind = playersPacketOf(message)?.kind;
  return kind === "hello" || kind === "answer";
}

function playersText(packet: PlayersPacket): string {
  switch (packet.kind) {
    case "hello":
      return packet.from ? say("player {from} is here", { from: packet.from }) : say("joining");
    case "answer":
      return say("got it, player {to}", { to: packet.to });
    case "part":
      return say("part of a message to player {to}", { to: packet.to });
    case "whole":
      return say("“{name}” = {value} to player {to}", { ...packet, value: asText(packet.value) });
  }
}

export function contentOf(message: Message): string {
  const { data } = message;
  const packet = playersPacketOf(message);
  if (packet) return playersText(packet);
  const { name, value, text, bytes, face, topic, payload, event } = data;
  if (topic !== undefined) return `${asText(topic)} ${asText(payload)}`;
  if (text !== undefined) return `“${asText(text)}”`;
  if (name !== undefined) return `“${asText(name)}” = ${asText(value)}`;
  if (event !== undefined)
    return say("event {asText}: {asText2}", { asText: asText(event), asText2: asText(value) });
  const signal = face === undefined && Array.isArray(bytes) && signalPartIn(bytes);
  if (signal)
    return say("signal, part {signal} of {signal2}", { signal: signal[0], signal2: signal[1] });
  const content = asText(bytes ?? value);
  return face === undefined
    ? content
    : say("face {asText}: {content}", { asText: asText(face), content });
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
  if (cutFrom !== undefined) troubles.unshift(say("cut short from “{cutFrom}”", { cutFrom }));
  return troubles;
}

export function momentOf({ time }: Message): string {
  return say(seconds(time, 3));
}

export function summaryOf(message: Message): string {
  const heard = heardBy(message).join(", ") || say("nobody");
  const sentence = say("{moment}: {from} sent {content}, heard by {heard}", {
    moment: momentOf(message),
    from: message.from,
    content: contentOf(message),
    heard,
  });
  return [sentence, ...troublesOf(message)].join("; ");
}
