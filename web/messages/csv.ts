import { stringify } from "csv-stringify/browser/esm/sync";
import type { Message } from "../../runtime/kernel/records";
import { asText, heardBy, troublesOf } from "./wording";

const COLUMNS = [
  "time_ms",
  "via",
  "from",
  "heard_by",
  "name",
  "value",
  "text",
  "bytes",
  "face",
  "trouble",
];

/** One row a message. No cell can pass for a formula. */
export function messagesCsv(messages: readonly Message[]): string {
  const rows = messages.map((message) => {
    const { name, topic, event, value, text, payload, bytes, face } = message.data;
    return [
      message.time,
      message.via,
      message.from,
      heardBy(message).join(" "),
      asText(name ?? topic ?? event),
      value,
      asText(text ?? payload),
      Array.isArray(bytes) ? bytes.join(" ") : "",
      face,
      troublesOf(message).join("; "),
    ];
  });
  return stringify([COLUMNS, ...rows], { bom: true, escape_formulas: true });
}
