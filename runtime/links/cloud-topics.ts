// The cloud's MQTT topics and payloads, in the form that IBM Watson IoT devices used.
import type { Json } from "../json";

export const cloudLimits = {
  nameLength: 100,
  /** Of a payload, as JSON text. */
  payloadLength: 4096,
  nesting: 16,
} as const;

/** Who a message is from when it comes from outside the bench. */
export const OUTSIDE = "cloud";

/** Devices publish events (`evt`); other programs send them commands (`cmd`). */
export type Stream = "evt" | "cmd";

/** What would be a wildcard or a new level, or is not allowed in a topic or an input. */
const UNSAFE = /[%/+#\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** A name as one level of a topic. Letters of any script stay as they are. */
export function levelFor(name: string): string {
  return name.replace(UNSAFE, (char) => encodeURIComponent(/\p{Cs}/u.test(char) ? "\uFFFD" : char));
}

export function nameOf(level: string): string {
  try {
    return decodeURIComponent(level);
  } catch {
    // Other senders need not escape a per cent sign.
    return level;
  }
}

export function topicFor(stream: Stream, name: string): string {
  return `iot-2/${stream}/${levelFor(name)}/fmt/json`;
}

export const ALL_TOPICS: readonly string[] = ["iot-2/cmd/+/fmt/json", "iot-2/evt/+/fmt/json"];

export function readTopic(topic: string): { stream: Stream; name: string } | undefined {
  const match = /^iot-2\/(evt|cmd)\/([^/+#\0]+)\/fmt\/json$/.exec(topic);
  return match ? { stream: match[1] as Stream, name: nameOf(match[2]) } : undefined;
}

/** The data in a payload: what is under `d`, else all of the JSON, else the bare text. */
export function dataIn(payload: string): Json {
  if (payload.trim() === "") return {};
  try {
    const json = JSON.parse(payload) as Json;
    if (isTooDeep(json, cloudLimits.nesting + 1)) return payload;
    return json !== null && typeof json === "object" && "d" in json ? json.d! : json;
  } catch {
    return payload;
  }
}

export function isTooDeep(json: Json | undefined, levels: number): boolean {
  if (json === null || typeof json !== "object") return false;
  return (
    levels === 0 ||
    Object.values(json).some((inner: Json | undefined) => isTooDeep(inner, levels - 1))
  );
}
