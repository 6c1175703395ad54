import type { Json } from "../../runtime/json";

const LONGEST = 60;

/** A value as it stands in a sentence. */
export function shortText(value: Json | undefined): string {
  const text = JSON.stringify(value ?? null);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
