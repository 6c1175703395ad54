import type { Message } from "../../runtime/kernel/records";
import { csvStyleFor, toCsv } from "../../src/project/csv";
import type { Named } from "../../src/project/device-names";
import { asText, contentOf, heardBy, inFull, receptionsOf, troublesOf } from "./wording";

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
  "from_name",
  "signal_dbm",
];

/** One row a message. */
export function messagesCsv(messages: readonly Message[], devices: readonly Named[]): string {
  const names = new Map(devices.map(({ id, name }) => [id, name]));
  const byId = inFull((id) => id);
  const rows = messages.map((message) => {
    const { name, topic, event, value, text, payload, bytes, face } = message.data;
    const transfer = message.via === "i2c" ? contentOf(message) : undefined;
    return [
      message.time,
      message.via,
      message.from,
      heardBy(message).join(" "),
      asText(name ?? topic ?? event),
      value,
      asText(transfer ?? text ?? payload),
      Array.isArray(bytes) ? bytes.join(" ") : "",
      face,
      troublesOf(message, byId).join("; "),
      names.get(message.from),
      receptionsOf(message)
        .flatMap(({ device, signal }) => (signal === undefined ? [] : `${device}=${signal}`))
        .join(" "),
    ];
  });
  return toCsv([COLUMNS, ...rows], csvStyleFor(navigator.language));
}
