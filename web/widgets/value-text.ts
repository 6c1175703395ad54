import type { Json } from "../../runtime/json";
import { say } from "../../speech/reader";

const LONGEST = 200;

function inFull(value: Json | undefined): string {
  if (value === null || value === undefined) return say("nothing");
  if (typeof value === "boolean") return value ? say("true") : say("false");
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inFull).join(", ")}]`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${inFull(field)}`);
  return `{ ${fields.join(", ")} }`;
}

/** A program's value, as people read it. */
export function valueText(value: Json | undefined): string {
  const text = inFull(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
