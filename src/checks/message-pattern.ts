// The message that an expectation waits for.
import * as z from "zod/mini";
import { readTopic } from "../../runtime/links/cloud-topics";
import type { Json } from "../../runtime/json";
import type { Message } from "../../runtime/kernel/records";
import { joined, words, type Words } from "../../runtime/words";
import { listedNameOf, type Named } from "../project/device-names";
import type { Expectation } from "../project/project";
import { isSameData } from "../project/same-data";
import { shortText } from "../project/short-text";

const text = z.optional(z.string());

export const messagePatternSchema = z.object({
  from: text,
  to: text,
  name: text,
  value: z.optional(z.json()),
  text,
});

export type MessagePattern = z.infer<typeof messagePatternSchema>;

/** A cloud event has its name in its topic, and its value in its payload. */
function contentOf({ via, data }: Message): Readonly<Record<string, Json | undefined>> {
  if (via !== "cloud") return data;
  const { topic, payload } = data as { topic: string; payload: { d: Json } };
  return { name: readTopic(topic)?.name, value: payload.d };
}

export function matches(message: Message, { from, to, ...wanted }: MessagePattern): boolean {
  if (message.via === "i2c") return false;
  if (from !== undefined && message.from !== from) return false;
  if (to !== undefined && !message.to.includes(to)) return false;
  const content = contentOf(message);
  return Object.entries(wanted).every(([key, value]) => isSameData(content[key], value));
}

/** "a message “ball” with 3 from device 1" */
export function describePattern(pattern: MessagePattern, devices: readonly Named[]): Words {
  const { name, text, value } = pattern;
  const [from, to] = [pattern.from, pattern.to].map((id) => id && listedNameOf(devices, id));
  const title = name ?? text;
  return joined([
    title === undefined ? words("a message") : words("a message “{title}”", { title }),
    ...(value === undefined ? [] : [words("with the value {shown}", { shown: shortText(value) })]),
    ...(from === undefined ? [] : [words("from device {from}", { from })]),
    ...(to === undefined ? [] : [words("to device {to}", { to })]),
  ]);
}

export function devicesLookedAt({ device, message }: Expectation): string[] {
  const { from, to } = messagePatternSchema.safeParse(message).data ?? {};
  return [device, from, to].filter((id) => id !== undefined);
}
