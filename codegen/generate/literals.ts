// Writes what users type into fields, so that it stays a value and never becomes code.
import { indented, joined, newLine, type Doc } from "./doc";

const NUMBER = /^-?(0x[\da-f_]+|0b[01_]+|0o[0-7_]+|(\d[\d_]*(\.[\d_]*)?|\.\d[\d_]*)(e[+-]?\d+)?)$/i;
const TYPE = /^(?:[\p{ID_Continue}$ .,<>[\]()|&:;?{}"']|=>)*$/u;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };
const UNPRINTABLE = /[\\\p{Cc}\p{Cs}\u2028\u2029\ufeff]/gu;

/** Zeros in front would make it an octal number. */
export function numberText(typed: string): string | undefined {
  const text = typed.trim().replace(/^(-?)0+(?=\d)/, "$1");
  return NUMBER.test(text) ? text : undefined;
}

export function isTypeText(text: string): boolean {
  return TYPE.test(text);
}

function escaped(character: string): string {
  return ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text between backticks, where a line break stands for itself. */
export function templateText(text: string, inOneLine: boolean = false): string {
  const plain = text.replace(UNPRINTABLE, (each) =>
    each === "\n" && !inOneLine ? each : escaped(each),
  );
  return plain.replace(/`|\$(?=\{)/g, "\\$&");
}

export function quoted(text: string, quote: string = '"', inOneLine?: boolean): string {
  if (quote === "`") return `\`${templateText(text, inOneLine)}\``;
  return quote + text.replace(UNPRINTABLE, escaped).replaceAll(quote, `\\${quote}`) + quote;
}

/** Laid out as MakeCode does, unless the text had no spaces or its last backtick further left. */
export function pictureText(rows: string, isCompact?: boolean, isFlush?: boolean): Doc {
  const lines = rows.split("\n").map((row) => templateText([...row].join(isCompact ? "" : " ")));
  const close: Doc = [newLine, "`"];
  return ["`", indented([newLine, joined(lines, newLine)]), isFlush ? close : indented(close)];
}

/** Indenting would change a text that runs over several lines, so code that may have one stays. */
export function keepsItsIndentation(code: string): boolean {
  return code.includes("`") || code.includes("\\\n");
}

export function codeText(code: string): Doc {
  return keepsItsIndentation(code) ? code : joined(code.split("\n"), newLine);
}
