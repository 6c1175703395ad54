// `Serial.print` builds a line in pieces, and `console.log` takes it whole.
import type { Node } from "web-tree-sitter";
import { words } from "../../runtime/words";
import { binary, call, type Code } from "../cpp/code";
import { asNumber, expression } from "./expressions";
import { quoted } from "./literals";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { constantOf, settled, type Value } from "./values";

const UNFINISHED = words(
  "On the bench this print ends its line, because no println comes right after it.",
  "Auf der Werkbank beendet dieses print seine Zeile, weil nicht gleich danach ein println kommt.",
);

const UNFORMATTED = words(
  "On the bench a number is always printed in decimal, with at most three places.",
  "Auf der Werkbank wird eine Zahl immer dezimal ausgegeben, mit höchstens drei Nachkommastellen.",
);

/** The calls in our own sketches that keep the helpers going. The bench does that itself. */
const HOUSEKEEPING =
  /^(startPanel|seedFromNoise|poll(Panel|Clicked|DoubleClicked|LongPressed|Neighbour(Arrived|Left)|ValueChanged))$/;

/** What a statement does with the serial port, if it is such a statement. */
export function serialStep(
  r: Reader,
  statement: Node | null | undefined,
): "print" | "println" | "nothing" | undefined {
  const [node] = statement?.type === "expression_statement" ? parts(statement) : [];
  if (node?.type !== "call_expression") return undefined;
  const callee = field(node, "function");
  if (callee.type === "identifier" && !r.functions.has(callee.text)) {
    if (callee.text === "printFloat") return "print";
    return HOUSEKEEPING.test(callee.text) || /^(yield\(\)|analogWriteRange\(255\))$/.test(node.text)
      ? "nothing"
      : undefined;
  }
  if (callee.type !== "field_expression") return undefined;
  const [owner, method] = [field(callee, "argument").text, field(callee, "field").text];
  const own = r.lookUp(owner);
  if (own ? own.type.kind !== "serial" : owner !== "Serial") return undefined;
  return method === "print" || method === "println"
    ? method
    : ["begin", "flush"].includes(method)
      ? "nothing"
      : undefined;
}

function printedBy(r: Reader, statement: Node): Value[] {
  const [node, format] = parts(field(parts(statement)[0], "arguments"));
  if (!node) return [];
  if (format && format.text !== "DEC") r.warn(format, UNFORMATTED);
  const value = expression(r, node);
  if (value.type.kind === "text") return [value];
  const number = settled(asNumber(value, node));
  if (!number.type.isChar || format) return [number];
  return [
    quoted(String.fromCharCode(constantOf(number) ?? refuse(node, "construct", statement.text))),
  ];
}

/** Gathers the prints that follow each other in one block. */
export class Printer {
  private pieces: Value[] = [];

  constructor(private readonly r: Reader) {}

  /** The `console.log`, once the line is complete. */
  add(statement: Node, next: Node | undefined): string | undefined {
    const { r } = this;
    const step = serialStep(r, statement);
    if (step === "nothing") return undefined;
    this.pieces.push(...printedBy(r, statement));
    const goesOn = serialStep(r, next)?.startsWith("print");
    const last = this.pieces.at(-1)?.characters ?? "";
    const endsItself = last.endsWith("\n");
    if (step === "print" && goesOn && !endsItself) return undefined;
    if (step === "print" && !endsItself) r.warn(statement, UNFINISHED);
    const pieces = this.pieces.splice(0);
    if (step === "print" && endsItself) pieces.splice(-1, 1, quoted(last.replace(/\r?\n$/, "")));
    const isText =
      pieces.length === 1 || pieces.slice(0, 2).some(({ type }) => type.kind === "text");
    const all: Code[] = isText ? pieces : [quoted(""), ...pieces];
    return call(
      "console.log",
      all.reduce((text, piece) => binary(text, "+", piece)),
    ).text;
  }
}
