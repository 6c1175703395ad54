// A message, and what became of it, in a person's words.
import type { Json } from "../../runtime/json";
import { addressText } from "../../runtime/kernel/records";
import type { Message, MissReason, Reception, Transfer } from "../../runtime/kernel/records";
import { playersPacketIn, type PlayersPacket } from "../../runtime/players/radio-packets";
import { isRepeatedSignal, signalPartIn } from "../../runtime/signals/radio-packets";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import { listedNameOf, type Named } from "../../src/project/device-names";

/** More devices than this are counted, not named. */
const MOST_NAMED = 4;

const reasons: Readonly<Record<MissReason | "replaced", () => string>> = {
  "other-group": () => say("in another group"),
  lost: () => say("lost on the way"),
  "out-of-range": () => say("out of range"),
  "not-yet-on": () => say("not yet on"),
  collision: () => say("heard two at once"),
  sending: () => say("was sending just then"),
  "switched-off": () => say("not listening"),
  "no-handler": () => say("has no block for it"),
  "queue-full": () => say("too many were waiting"),
  "too-long": () => say("too long to send"),
  "dead-link": () => say("the link is dead"),
  replaced: () => say("replaced by a newer one"),
};

const explanations: Readonly<Partial<Record<MissReason, () => string>>> = {
  "not-yet-on": () => say("Boards are never all switched on at once. Send it again later."),
  "out-of-range": () => say("Move closer, or send with more power."),
  collision: () => say("Two packets overlapped in the air. Wait a random time before sending."),
  sending: () => say("A radio can't listen while it sends."),
};

/** What lies behind a reason that is a matter of the room, and not of the program. */
export function explanationOf(reason: MissReason): string | undefined {
  return Object.hasOwn(explanations, reason) ? explanations[reason]!() : undefined;
}

export function reasonText(reason: string): string {
  return Object.hasOwn(reasons, reason) ? reasons[reason as MissReason]() : reason;
}

export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function playersPacketOf({ via, data: { bytes } }: Message): PlayersPacket | undefined {
  return via === "radio" && Array.isArray(bytes) ? playersPacketIn(bytes) : undefined;
}

/** Sent over and over by the Players or Signals blocks themselves, so it would bury the program's own. */
export function isRoutine(message: Message): boolean {
  const { bytes } = message.data;
  if (message.via === "radio" && Array.isArray(bytes) && isRepeatedSignal(bytes)) return true;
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

function transferText({ address, direction, length, bytes, repeats, varied }: Transfer): string {
  const listed = (bytes ?? []).map((byte) => addressText(byte).slice(2)).join(" ");
  const values = { address: addressText(address), length, repeats: repeats ?? 0 };
  if (varied) return say("I²C: {repeats} more, too many to list", values);
  const once =
    direction === "read"
      ? say("I²C read from {address}: {length, plural, one {# byte} other {# bytes}}", values)
      : say("I²C write to {address}: {bytes}", {
          ...values,
          bytes: length > (bytes?.length ?? 0) ? `${listed} …` : listed || "–",
        });
  return repeats
    ? say("{repeats, plural, one {once more} other {# more times}}: {once}", { once, repeats })
    : once;
}

export function contentOf(message: Message): string {
  const { data } = message;
  if (message.via === "i2c") return transferText(data as Transfer);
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

/** Those that missed it for one reason. On a large bench, `count` has some that are not in `ids`. */
export interface Miss {
  readonly reason: MissReason;
  readonly ids: string[];
  count: number;
}

export function missesOf(message: Message): Miss[] {
  const misses = new Map<MissReason, Miss>();
  const missFor = (reason: MissReason): Miss => {
    if (!misses.has(reason)) misses.set(reason, { reason, ids: [], count: 0 });
    return misses.get(reason)!;
  };
  for (const { device, missed } of receptionsOf(message)) {
    if (!missed) continue;
    missFor(missed).ids.push(device);
    missFor(missed).count++;
  }
  if (message.tooFar) missFor("out-of-range").count += message.tooFar;
  // On a floor, there are nearly always some out of range, so they come last.
  const isUsual = ({ reason }: Miss): number => Number(reason === "out-of-range");
  return [...misses.values()].sort((a, b) => isUsual(a) - isUsual(b));
}

/** Puts some devices into words. `count` may be more than there are ids. */
export type Naming = (ids: readonly string[], count?: number) => string;

function countText(count: number): string {
  return say("{count, plural, one {# device} other {# devices}}", { count });
}

/** Every one of them that is known. */
export function inFull(nameOf: (id: string) => string): Naming {
  return (ids, count = ids.length) => {
    const names = ids.map(nameOf).join(", ");
    if (count === ids.length) return names;
    return names
      ? say("{names} and {more} more", { names, more: count - ids.length })
      : countText(count);
  };
}

/** A few by name, and many by their number. */
export function inShort(devices: readonly Named[]): Naming {
  const named = inFull((id) => listedNameOf(devices, id));
  return (ids, count = ids.length) => (count > MOST_NAMED ? countText(count) : named(ids, count));
}

/** All that went wrong with it, each reason once. */
export function troublesOf(message: Message, naming: Naming): string[] {
  const troubles = missesOf(message).map(
    ({ reason, ids, count }) => `${naming(ids, count)}: ${reasonText(reason)}`,
  );
  const { cutFrom, data } = message;
  if (troubles.length === 0 && data.dropped) troubles.push(reasonText(asText(data.dropped)));
  if (message.via === "i2c") troubles.push(say("no part answers"));
  if (cutFrom !== undefined) troubles.unshift(say("cut short from “{cutFrom}”", { cutFrom }));
  return troubles;
}

/** How strong it was for these, from the weakest to the strongest. Only radio has a strength. */
export function strengthOf(receptions: readonly Reception[]): string | undefined {
  const signals = receptions.flatMap(({ signal }) => signal ?? []);
  if (signals.length === 0) return undefined;
  const [weakest, strongest] = [Math.min(...signals), Math.max(...signals)];
  return weakest === strongest
    ? say("{strongest} dBm", { strongest })
    : say("{weakest} to {strongest} dBm", { weakest, strongest });
}

/** What became of it at one device, if that was there to receive it. */
export function fateAt(message: Message, id: string | undefined): Reception | undefined {
  return receptionsOf(message).find(({ device }) => device === id);
}

/** The message as one receiver had it, or else as it is. */
export function asSeenBy(message: Message, id: string | undefined): Message {
  const fate = fateAt(message, id);
  return fate ? { ...message, receptions: [fate], tooFar: undefined } : message;
}

export function momentOf({ time }: Message): string {
  return say(seconds(time, 3));
}

export function summaryOf(message: Message, naming: Naming): string {
  const sentence = say("{moment}: {from} sent {content}, heard by {heard}", {
    moment: momentOf(message),
    from: naming([message.from]),
    content: contentOf(message),
    heard: naming(heardBy(message)) || say("nobody"),
  });
  return [sentence, ...troublesOf(message, naming)].join("; ");
}
