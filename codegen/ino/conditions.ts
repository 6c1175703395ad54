// The value of an `#if`. The preprocessor calculates in 64 bits, with a sign unless a number has none.
import { limits } from "../../runtime/limits";
import { DIVIDED_BY_ZERO, refuseWith } from "./file-refusals";
import { refuse } from "./refusals";
import type { Token } from "./tokens";

interface Whole {
  readonly value: bigint;
  readonly isUnsigned: boolean;
}

type Operators = Readonly<Record<string, (a: bigint, b: bigint) => bigint | boolean>>;

function shifted(a: bigint, left: bigint): bigint {
  return a << (left > 64n ? 64n : left < -64n ? -64n : left);
}

/** From the loosest to the tightest. */
const LEVELS: readonly Operators[] = [
  { "||": (a, b) => a !== 0n || b !== 0n },
  { "&&": (a, b) => a !== 0n && b !== 0n },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b },
  { "<<": shifted, ">>": (a, b) => shifted(a, -b) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => b && a / b, "%": (a, b) => b && a % b },
];

const UNARY: Operators = { "!": (a) => a === 0n, "-": (a) => -a, "+": (a) => a, "~": (a) => ~a };

const ESCAPES = "abtnvfr";
const FIRST_ESCAPE = 7;

/** The digits of a whole literal as `BigInt` and `Number` read them, if it is one. */
export function wholeDigits(text: string): string | undefined {
  const digits = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)[ul]*$/i.exec(text)?.[1];
  return digits?.replace(/^0(?=\d)/, "0o");
}

function whole(value: bigint | boolean, isUnsigned: boolean = false): Whole {
  if (typeof value === "boolean") return { value: BigInt(value), isUnsigned: false };
  return { value: isUnsigned ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value), isUnsigned };
}

function characterCode(literal: string): number | undefined {
  const [, plain, octal, hex, letter] =
    /^'(?:([ -[\]-~])|\\(?:([0-7]{1,3})|x([\da-fA-F]+)|(.)))'$/.exec(literal) ?? [];
  if (octal ?? hex) return octal ? parseInt(octal, 8) : parseInt(hex.slice(-2), 16);
  if (letter && ESCAPES.includes(letter)) return FIRST_ESCAPE + ESCAPES.indexOf(letter);
  return (plain ?? letter)?.charCodeAt(0);
}

/** Each part is told whether it `counts`: in one that `&&`, `||` or `?:` skips, `1 / 0` is no fault. */
class Condition {
  private readonly waiting: Token[];
  private depth: number = 0;

  constructor(
    tokens: readonly Token[],
    private readonly at: Token,
    private readonly isCharUnsigned: boolean,
  ) {
    this.waiting = [...tokens].reverse();
  }

  holds(): boolean {
    const { value } = this.list(true);
    const extra = this.waiting.at(-1);
    return extra ? refuse(this.at, "syntax", extra.text) : value !== 0n;
  }

  private takes(sign: string): boolean {
    return this.waiting.at(-1)?.text === sign && !!this.waiting.pop();
  }

  private nested(read: () => Whole): Whole {
    if (++this.depth > limits.nesting) refuse(this.at, "nesting");
    const result = read();
    this.depth--;
    return result;
  }

  private list(counts: boolean): Whole {
    let last = this.choice(counts);
    while (this.takes(",")) last = this.choice(counts);
    return last;
  }

  private choice(counts: boolean): Whole {
    const test = this.level(0, counts);
    if (!this.takes("?")) return test;
    const isYes = test.value !== 0n;
    const yes = this.nested(() => this.list(counts && isYes));
    if (!this.takes(":")) refuse(this.at, "missing", ":");
    const no = this.nested(() => this.choice(counts && !isYes));
    return whole((isYes ? yes : no).value, yes.isUnsigned || no.isUnsigned);
  }

  private level(rank: number, counts: boolean): Whole {
    if (rank === LEVELS.length) return this.operand(counts);
    let left = this.level(rank + 1, counts);
    while (Object.hasOwn(LEVELS[rank], this.waiting.at(-1)?.text ?? "")) {
      const { text: sign } = this.waiting.pop()!;
      const isDecided = sign === (left.value === 0n ? "&&" : "||");
      const right = this.level(rank + 1, counts && !isDecided);
      if (counts && right.value === 0n && /[/%]/.test(sign)) refuseWith(this.at, DIVIDED_BY_ZERO);
      const isShift = sign === "<<" || sign === ">>";
      const isUnsigned = left.isUnsigned || (right.isUnsigned && !isShift);
      const b = isShift ? right : whole(right.value, isUnsigned);
      left = whole(LEVELS[rank][sign](whole(left.value, isUnsigned).value, b.value), isUnsigned);
    }
    return left;
  }

  private operand(counts: boolean): Whole {
    const { kind, text } = this.waiting.pop() ?? refuse(this.at, "syntax", "#if");
    if (kind === "name") return whole(text === "true");
    if (kind === "quoted") {
      const code = BigInt(characterCode(text) ?? refuse(this.at, "syntax", text));
      return whole(this.isCharUnsigned ? code & 255n : BigInt.asIntN(8, code), this.isCharUnsigned);
    }
    if (Object.hasOwn(UNARY, text)) {
      const { value, isUnsigned } = this.nested(() => this.operand(counts));
      return whole(UNARY[text](value, 0n), isUnsigned);
    }
    if (text === "(") {
      const inner = this.nested(() => this.list(counts));
      return this.takes(")") ? inner : refuse(this.at, "missing", ")");
    }
    const value = BigInt(wholeDigits(text) ?? refuse(this.at, "syntax", text));
    return whole(value, /u/i.test(text) || value >= 2n ** 63n);
  }
}

/** `tokens` have their macros filled in. */
export function holds(tokens: readonly Token[], at: Token, isCharUnsigned: boolean): boolean {
  return new Condition(tokens, at, isCharUnsigned).holds();
}
