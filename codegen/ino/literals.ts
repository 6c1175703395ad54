import type { Node } from "web-tree-sitter";
import { RANKED } from "../targets/chip";
import { atom } from "../cpp/code";
import { bitsOf, fits, isSigned } from "../numbers/number-types";
import { only } from "../numbers/ranges";
import { wholeDigits } from "./conditions";
import { parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { builtInType, TEXT, type NumberCType } from "./types";
import { literal, valueOf, type Num, type Value } from "./values";

export function numberOf(r: Reader, node: Node): Num {
  const text = node.text.replace(/^[-+]/, "");
  const value = magnitude(r, text, node);
  return node.text.startsWith("-") ? r.maths.unary("-", value) : value;
}

/** A literal has the first type that holds it, of those that its base and its suffix allow. */
function magnitude(r: Reader, text: string, at: Node): Num {
  const digits = wholeDigits(text);
  if (digits === undefined) {
    const value = /[.e]/i.test(text) ? Number(text.replace(/[fl]$/i, "")) : NaN;
    return Number.isFinite(value) ? literal(value, "float32") : refuse(at, "syntax");
  }
  const value = Number(digits);
  const ending = /[ul]*$/i.exec(text)![0].toLowerCase();
  const isDecimal = !/^0./.test(digits);
  const type = RANKED.slice(RANKED.indexOf(r.chip.int), -1).find(
    (each) =>
      fits(only(value), each) &&
      (!ending.includes("l") || bitsOf(each) === 32) &&
      (ending.includes("u") ? !isSigned(each) : isSigned(each) || !isDecimal),
  );
  if (!type || ending.includes("ll")) refuse(at, "tooWide");
  return literal(value, type, /^0[xb]/i.test(digits) ? digits : undefined);
}

const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
};

/** What stands between a literal's quotes. */
function unescaped(node: Node): string {
  if (!/^["']/.test(node.text)) refuse(node, "construct");
  return node.text
    .slice(1, -1)
    .replace(/\\([0-7]{1,3}|x[\da-fA-F]+|u[\da-fA-F]{4}|.)/g, (_, code: string) => {
      if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8));
      return code.length > 1
        ? String.fromCharCode(parseInt(code.slice(1), 16))
        : (ESCAPES[code] ?? code);
    });
}

export function characterOf(r: Reader, node: Node): Num {
  const letter = unescaped(node);
  if (letter.length !== 1 || letter.charCodeAt(0) > 0x7f) refuse(node, "construct");
  return {
    ...literal(letter.charCodeAt(0), "int8"),
    type: builtInType("char", r.chip) as NumberCType,
  };
}

export function quoted(text: string): Value {
  const code = JSON.stringify(text).replace(
    /[\u2028\u2029]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16)}`,
  );
  return { ...valueOf(atom(code), TEXT), characters: text };
}

/** Escapes give bytes, which a serial monitor reads as UTF-8: `\xC2\xB0` is one degree sign. */
function decoded(text: string): string {
  return text.replace(/[\xc2-\xf4][\x80-\xbf]+/g, (run) => {
    const letters = new TextDecoder().decode(Uint8Array.from(run, (each) => each.charCodeAt(0)));
    return letters.includes("\ufffd") ? run : letters;
  });
}

export function textOf(node: Node): Value {
  const pieces = node.type === "concatenated_string" ? parts(node) : [node];
  const text = pieces.map(unescaped).join("");
  const whole = /\\[x0-7]/.test(node.text) ? decoded(text) : text;
  const size = new TextEncoder().encode(whole).length + 1;
  // Whatever takes a text stops at its first NUL.
  return { ...quoted(whole.split("\0")[0]), type: { kind: "text", size } };
}
