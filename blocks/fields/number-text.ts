const DIGITS = String.raw`\d+(_\d+)*`;
const DECIMAL = String.raw`((0|[1-9]\d*(_\d+)*)(\.(${DIGITS})?)?|\.${DIGITS})(e[+-]?${DIGITS})?`;
const RADIX = String.raw`0x[\da-f]+(_[\da-f]+)*|0b[01]+(_[01]+)*|0o[0-7]+(_[0-7]+)*`;
const LITERAL = new RegExp(`^-?(${DECIMAL}|${RADIX})$`, "i");

const IN_THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

function groupsByComma(language: string): boolean {
  return (1_000_000).toLocaleString(language).includes(",");
}

/** What was typed as a number that TypeScript reads, spelt as nearly the same as can be. */
export function asNumberLiteral(typed: string, language: string): string | undefined {
  const signed = typed.trim().replace("−", "-").replace(/^\+/, "");
  const commaMeans = groupsByComma(language) && IN_THOUSANDS.test(signed) ? "" : ".";
  const tidied = signed.replaceAll(",", commaMeans).replace(/^(-?)0+(?=\d)/, "$1");
  return LITERAL.test(tidied) ? tidied : undefined;
}

export function numberFrom(literal: string): number {
  const size = Number(literal.replace(/^-|_/g, ""));
  return literal.startsWith("-") ? -size : size;
}
