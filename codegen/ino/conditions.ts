// The value of an `#if`.
import { limits } from "../../runtime/limits";
import type { Macros } from "./macros";
import { refuse } from "./refusals";
import { counts, type Token } from "./tokens";

type Operators = Readonly<Record<string, (a: bigint, b: bigint) => bigint | boolean>>;

/** From the loosest to the tightest. */
const LEVELS: readonly Operators[] = [
  { "||": (a, b) => a !== 0n || b !== 0n },
  { "&&": (a, b) => a !== 0n && b !== 0n },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b },
  { "<<": (a, b) => a << (b & 63n), ">>": (a, b) => a >> (b & 63n) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => b && a / b, "%": (a, b) => b && a % b },
];

const UNARY: Operators = { "!": (a) => a === 0n, "-": (a) => -a, "+": (a) => a, "~": (a) => ~a };

/** The digits of a whole literal as `BigInt` and `Number` read them, if it is one. */
export function wholeDigits(text: string): string | undefined {
  const digits = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)[ul]*$/i.exec(text)?.[1];
  return digits?.replace(/^0(?=\d)/, "0o");
}

export function holds(condition: readonly Token[], at: Token, macros: Macros): boolean {
  const written = condition.filter(counts);
  const answered: Token[] = [];
  for (let i = 0; i < written.length; i++) {
    if (written[i].text !== "defined") answered.push(written[i]);
    else {
      const isBracketed = written[i + 1]?.text === "(";
      const name = written[i + (isBracketed ? 2 : 1)]?.text;
      answered.push({ ...at, kind: "number", text: macros.has(name) ? "1" : "0" });
      i += isBracketed ? 3 : 1;
    }
  }
  const tokens = macros.expand(answered, true).reverse();
  if (tokens.length > limits.nesting) refuse(at, "involved", "#if");

  const operand = (): bigint => {
    const { kind, text } = tokens.pop() ?? refuse(at, "syntax", "#if");
    if (kind === "name") return BigInt(text === "true");
    if (kind === "sign" && text in UNARY) return BigInt(UNARY[text](operand(), 0n));
    if (text !== "(") return BigInt(wholeDigits(text) ?? refuse(at, "syntax", text));
    const inner = level(0);
    return tokens.pop()?.text === ")" ? inner : refuse(at, "missing", ")");
  };
  const level = (rank: number): bigint => {
    if (rank === LEVELS.length) return operand();
    let value = level(rank + 1);
    while (Object.hasOwn(LEVELS[rank], tokens.at(-1)?.text ?? "")) {
      value = BigInt.asIntN(64, BigInt(LEVELS[rank][tokens.pop()!.text](value, level(rank + 1))));
    }
    return value;
  };
  const value = level(0);
  return tokens.length === 0 ? value !== 0n : refuse(at, "syntax", tokens.at(-1)!.text);
}
