import { currentLanguage } from "../../speech/reader";

const formats = new Map<string, Intl.NumberFormat>();

/** Short enough for an axis or a legend, with the reader's decimal mark. */
export function numberText(value: number): string {
  const size = Math.abs(value);
  const notation = size >= 1e10 || (size > 0 && size < 1e-5) ? "scientific" : "standard";
  const maximumSignificantDigits = Number.isInteger(value) && size < 1e10 ? 10 : 7;
  const key = `${currentLanguage()} ${notation} ${maximumSignificantDigits}`;
  if (!formats.has(key)) {
    const options = { notation, maximumSignificantDigits, useGrouping: false } as const;
    formats.set(key, new Intl.NumberFormat(currentLanguage(), options));
  }
  // Adding 0 turns a negative zero into a plain one.
  return formats.get(key)!.format(value + 0);
}

/** For a value that changes before one's eyes: two decimals, unless it is smaller than they show. */
export function roundedText(value: number): string {
  return numberText(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));
}
