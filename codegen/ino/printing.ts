// A sketch's `Serial`. Prints that make up a plain line become one `console.log`; the rest stay
// the calls that they are.
import type { Node } from "web-tree-sitter";
import { atom, binary, call, type Code } from "../cpp/code";
import { chips } from "../devices/chips";
import { asNumber, expression, number } from "./expressions";
import { line, type Line } from "./lines";
import { quoted } from "./literals";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { VOID } from "./types";
import { cast, constantOf, settled, storable, valueOf, type Num, type Value } from "./values";

/** The calls in our own sketches that keep the helpers going. The bench does that itself. */
const HOUSEKEEPING: ReadonlySet<string | undefined> = new Set([
  "yield();",
  ...chips.flatMap(({ giveWay, tending, helpers }) => [
    giveWay,
    tending?.statement,
    ...Object.values(helpers).flatMap(({ setup, loop }) => [setup, loop]),
  ]),
]);

/** Our own sketches' helpers that print. */
const PRINT_HELPERS = ["printFloat", "printDecimals", "printInBase"] as const;
const METHODS = ["print", "println", "write", "begin"] as const;

type Step = (typeof PRINT_HELPERS)[number] | (typeof METHODS)[number] | "nothing";

function stepOfMethod(r: Reader, method: string): Step | undefined {
  // Where a port has only one speed, the sketch starts it unasked.
  const isIdle = method === "flush" || (method === "begin" && !r.chip.usualBaud);
  return isIdle ? "nothing" : METHODS.find((each) => each === method);
}

/** What a statement does with the serial port, if it is such a statement. */
export function serialStep(r: Reader, statement: Node | null | undefined): Step | undefined {
  const [node] = statement?.type === "expression_statement" ? parts(statement) : [];
  if (node?.type !== "call_expression") return undefined;
  const callee = field(node, "function");
  if (callee.type === "identifier" && !r.functions.has(callee.text)) {
    const isIdle = HOUSEKEEPING.has(`${node.text.replace(/\s/g, "")};`);
    return isIdle ? "nothing" : PRINT_HELPERS.find((each) => each === callee.text);
  }
  if (callee.type !== "field_expression") return undefined;
  const owner = field(callee, "argument").text;
  const own = r.lookUp(owner);
  if (own ? own.type.kind !== "serial" : owner !== "Serial") return undefined;
  return stepOfMethod(r, field(callee, "field").text);
}

/** What one call prints. */
interface Piece {
  /** Absent if `console.log` would print it otherwise. */
  readonly plain?: Value;
  /** For a call of `Serial`'s. */
  readonly args: readonly Code[];
  readonly isByte?: boolean;
}

function textPiece(text: Value): Piece {
  const shown = text.characters?.includes("\0") ? quoted(text.characters.split("\0")[0]) : text;
  // The bench's lines end in LF alone, and only `Serial` knows to drop a CR.
  const isPlain = !shown.isPlace && !shown.acts && !/\\[rn]/.test(shown.text);
  return { plain: isPlain ? shown : undefined, args: [shown] };
}

function bytePiece(byte: Num): Piece {
  const code = constantOf(byte);
  if (byte.acts || code === undefined || code < 0 || code > 0x7f)
    return { args: [storable(byte, "uint8")], isByte: true };
  const letter = quoted(String.fromCharCode(code));
  return code === 0 ? { plain: letter, args: [letter] } : textPiece(letter);
}

function pieceOf(r: Reader, step: Step, nodes: readonly Node[], at: Node): Piece {
  const [node, format] = nodes;
  if (nodes.length > (step === "write" ? 1 : 2)) refuse(at, "arguments");
  if (!node) return step === "println" ? { plain: quoted(""), args: [] } : refuse(at, "arguments");
  const value = expression(r, node);
  if (value.type.kind === "text") return format ? refuse(at, "arguments") : textPiece(value);
  const shown = settled(asNumber(value, node));
  if (step === "write" || (shown.type.isChar && !format)) return bytePiece(shown);
  if (step === "printFloat") return { plain: shown, args: [binary(quoted(""), "+", shown)] };
  const isFloat = shown.type.type === "float32" || step === "printDecimals";
  const typed = isFloat && shown.benchType !== "float32" ? cast(shown, "float32") : shown;
  if (!isFloat && (!format || format.text === "DEC")) return { plain: shown, args: [shown] };
  return { args: [typed, ...(format ? [storable(number(r, format), "int16")] : [])] };
}

function callsFor({ args, isByte }: Piece, endsLine: boolean): Code[] {
  if (!isByte) return [call(endsLine ? "Serial.println" : "Serial.print", ...args)];
  return [call("Serial.write", ...args), ...(endsLine ? [call("Serial.println")] : [])];
}

function beginCall(r: Reader, [baud, frame]: readonly Node[], at: Node): Code {
  if (!baud || (frame && frame.text !== "SERIAL_8N1")) refuse(at, "arguments");
  return call("Serial.begin", storable(number(r, baud), "uint32"));
}

/** A call of `Serial`'s inside an expression. */
export function serialCall(r: Reader, method: string, nodes: readonly Node[], at: Node): Value {
  const step = stepOfMethod(r, method);
  if (!step || step === "nothing") return refuse(at, "construct");
  const [first, second] =
    step === "begin"
      ? [beginCall(r, nodes, at)]
      : callsFor(pieceOf(r, step, nodes, at), step === "println");
  return { ...valueOf(second ? atom(`(${first.text}, ${second.text})`) : first, VOID), acts: true };
}

function logged(pieces: readonly Piece[]): Code {
  const values = pieces.filter(({ args }) => args.length > 0).map(({ plain }) => plain!);
  const isText = values.length === 1 || values.slice(0, 2).some(({ type }) => type.kind === "text");
  const all: Code[] = isText ? values : [quoted(""), ...values];
  return call(
    "console.log",
    all.reduce((text, value) => binary(text, "+", value)),
  );
}

/** Gathers the prints that follow each other in one block. */
export class Printer {
  private pieces: Piece[] = [];

  constructor(private readonly r: Reader) {}

  /** None while a line is being gathered. */
  lines(statement: Node, next: Node | undefined): Line[] {
    return this.calls(statement, next).map(({ text }) => line(statement, text));
  }

  private calls(statement: Node, next: Node | undefined): Code[] {
    const { r } = this;
    const step = serialStep(r, statement)!;
    const nodes = parts(field(parts(statement)[0], "arguments"));
    if (step === "nothing") return [];
    if (step === "begin") return [beginCall(r, nodes, statement)];
    const piece = pieceOf(r, step, nodes, statement);
    const endsLine = step === "println";
    // A value that does something may print too, and that comes after the pieces before it.
    if (!piece.plain || (piece.plain.acts && this.pieces.length > 0))
      return [...this.release(), ...callsFor(piece, endsLine)];
    if (this.pieces.length === 0 && piece.args.length === 0) return callsFor(piece, true);
    this.pieces.push(piece);
    if (endsLine) return [logged(this.pieces.splice(0))];
    return /^(print|write)/.test(serialStep(r, next) ?? "") ? [] : this.release();
  }

  private release(): Code[] {
    return this.pieces.splice(0).flatMap((piece) => callsFor(piece, false));
  }
}
