// `console.log` and `Serial.print` as calls of the chip's serial port, one for each piece.
import ts from "typescript";
import { operatorOf, unwrap } from "../frontend/syntax";
import { includes } from "../numbers/ranges";
import { EXACT, type Num } from "./arithmetic";
import { atom, call, choice, prefix, type Code } from "./code";
import { expression, quoted } from "./expressions";
import { converted } from "./numbers";
import type { Writer } from "./writer";

type Part = string | ts.Expression;

/** C++ takes a NUL for a text's end, so each is a part of its own. */
function literalParts(text: string): Part[] {
  return text.split(/(\0)/).filter((part) => part !== "");
}

function textParts(w: Writer, wrapped: ts.Expression): Part[] {
  const node = unwrap(wrapped);
  if (ts.isStringLiteralLike(node)) return literalParts(node.text);
  if (ts.isTemplateExpression(node)) {
    const rest = node.templateSpans.flatMap((span) => [
      ...textParts(w, span.expression),
      ...literalParts(span.literal.text),
    ]);
    return [...literalParts(node.head.text), ...rest];
  }
  const joins = ts.isBinaryExpression(node) && operatorOf(node) === "+" && !w.facts.termOf(node);
  return joins ? [...textParts(w, node.left), ...textParts(w, node.right)] : [wrapped];
}

export function writtenByte(w: Writer, byte: Num): Code {
  // A bare 0 could also be a pointer to a text.
  const typed = byte.type === "uint8" ? byte : prefix("(uint8_t)", byte);
  return call(`${w.library.use("Serial")}.write`, typed);
}

/** The calls that do the work of a `console.log`, a `Serial.print` or a `Serial.println`. */
export function printed(w: Writer, node: ts.CallExpression): Code[] {
  const serial = w.library.use("Serial");
  const endsLine = w.facts.checked.declarationOf(node)!.name !== "Serial.print";
  const [value] = node.arguments;
  const isBare = w.facts.serialValues.has(value) && w.facts.shapeOf(value).kind !== "text";
  const calls = isBare ? numberCalls(w, node) : textCalls(w, value ? textParts(w, value) : []);
  const ended = (codes: readonly Code[]): Code[] => {
    const written = calls.write(codes);
    if (!endsLine) return written.length > 0 ? written : [call(`${serial}.print`, quoted(""))];
    const last = written.at(-1)?.text;
    if (!last?.startsWith(`${serial}.print(`)) return [...written, call(`${serial}.println`)];
    return [...written.slice(0, -1), atom(last.replace("print(", "println("))];
  };
  if (!calls.needsOrder) return ended(calls.values);
  const names = calls.values.map(() => w.names.fresh("value"));
  const statements = [
    ...calls.values.map((each, i) => `auto ${names[i]} = (${each.text});`),
    ...ended(names.map(atom)).map(({ text }) => `${text};`),
  ];
  return [w.inPlace(statements, atom(""))];
}

interface Calls {
  readonly values: readonly Code[];
  /** Whether the values must all be worked out first, from the left. */
  readonly needsOrder: boolean;
  write(values: readonly Code[]): Code[];
}

function textCalls(w: Writer, parts: readonly Part[]): Calls {
  const print = `${w.library.use("Serial")}.print`;
  const nodes = parts.filter((part) => typeof part !== "string");
  return {
    values: nodes.map((each) => expression(w, each)),
    // A part that does something may print too, which must come first.
    needsOrder: parts.length > 1 && nodes.some((each) => w.effects.of(each).writes.size > 0),
    write: (values) =>
      parts.map((part): Code => {
        if (part === "\0") return writtenByte(w, w.maths.whole(0));
        if (typeof part === "string") return call(print, call("F", quoted(part)));
        const code = values[nodes.indexOf(part)];
        if (w.facts.termOf(part)?.type === "float32")
          return call(w.library.use("printFloat"), code);
        const isBoolean = w.facts.shapeOf(part).kind === "boolean";
        return call(print, isBoolean ? choice(code, quoted("true"), quoted("false")) : code);
      }),
  };
}

/** Arduino's own way with a number. The bench follows an Uno, and a chip that differs has helpers. */
function numberCalls(w: Writer, node: ts.CallExpression): Calls {
  const [value, format] = node.arguments;
  const how = format && converted(w, format, "int16", EXACT);
  const isFloat = w.facts.termOf(value)?.type === "float32";
  const helper = isFloat ? "printDecimals" : "printInBase";
  const isOdd = w.library.find(helper) && (isFloat || (how && includes(how.range, 0)));
  const callee = isOdd ? w.library.use(helper) : `${w.library.use("Serial")}.print`;
  return {
    values: [expression(w, value), ...(how ? [how] : [])],
    needsOrder: w.effects.clash(node.arguments),
    write: (values) => [call(callee, ...values)],
  };
}
