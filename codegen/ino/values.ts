// TypeScript that gives C++'s results. The bench calculates in 32 bits, so a value may stand in
// TypeScript with bits that C++ would have lost. They are cut off, by a cast, only where it matters.
import { commonType, promoted, type Chip } from "../targets/chip";
import { atom, binary, call, choice, prefix, type Code } from "../cpp/code";
import {
  bitsOf,
  fits,
  typeRanges,
  wrap,
  type NumberType,
  type Range,
} from "../numbers/number-types";
import { around, joined, only, rangeOf, stored, within } from "../numbers/ranges";
import type { Touched } from "./effects";
import { MAYBE_PLUS } from "./lines";
import { BOOL, sized, type CType, type NumberCType } from "./types";

/** Some of the bits of `holder`. Without `shift` it holds nothing else. */
export interface Bits {
  readonly holder: Value;
  readonly type: CType;
  readonly width: number;
  readonly shift?: number;
}

export interface Value extends Code, Touched {
  readonly type: CType;
  /** For a number: the values that the TypeScript can have, and the type that it has on the bench. */
  readonly range: Range;
  readonly benchType: NumberType;
  /** Whether working it out may change something. */
  readonly acts?: boolean;
  /** Whether it is a variable, or a part of one. */
  readonly isPlace?: boolean;
  /** An object is written alike whether it is pointed to or not, but means something else. */
  readonly isPointer?: boolean;
  /** For an item or a field, what it is in. */
  readonly home?: { readonly whole: Value } & (
    | { readonly index: Value; readonly way?: never }
    | { readonly index?: never; readonly way: string }
  );
  /** For a variable or a field, what the findings about it go by, and those about it as a pointer. */
  readonly key?: string | number;
  readonly pointerKey?: number;
  /** For a pointer, the text is its list's. This is how far in it points, if not at the start. */
  readonly offset?: Value;
  /** A name that stands for the same list or place for as long as this one is in reach. */
  readonly origin?: string;
  readonly bits?: Bits;
  /** For a text that is written out, what it says. */
  readonly characters?: string;
  /** For `left op right`, the operands as they were written. */
  readonly operands?: readonly [Code, Code];
}

export type Num = Value & { readonly type: NumberCType };

/** Up to here a float holds every whole number. */
const EXACT_IN_FLOAT = 2 ** 24;

function benchTypeOf(type: NumberType): NumberType {
  return type === "float32" || type === "uint32" ? type : "int32";
}

/** Any value of its type. */
export function valueOf({ text, rank }: Code, type: CType, ...from: readonly Value[]): Value {
  const number = type.kind === "number" ? type.type : "uint8";
  const range = type.kind === "bool" ? around(0, 1) : typeRanges[number];
  const isEnum = type.kind === "number" && type.enumName !== undefined;
  const acts = from.some((each) => each.acts);
  return { text, rank, type, range, benchType: isEnum ? "int32" : benchTypeOf(number), acts };
}

export function constantOf({ range }: Value): number | undefined {
  return range.min === range.max ? range.min : undefined;
}

export function literal(value: number, type: NumberType, text: string = String(value)): Num {
  const range = only(value);
  const isWhole = Number.isInteger(value);
  const benchType =
    isWhole && fits(range, "int32")
      ? "int32"
      : isWhole && fits(range, "uint32")
        ? "uint32"
        : "float32";
  return { ...atom(text), type: sized(type), range, benchType };
}

export function boolean(value: boolean): Value {
  return { ...valueOf(atom(String(value)), BOOL), range: only(Number(value)) };
}

export function cast(value: Value, type: NumberType): Num {
  const fixed = constantOf(value);
  const range = fixed === undefined ? stored(value.range, type) : only(wrap(fixed, type));
  return { ...valueOf(call(type, value), sized(type), value), range } as Num;
}

/** A number or a bool as a number. */
export function numeric(value: Value): Num {
  // In a calculation, a bit field that any `int` can hold is one.
  if (value.type.kind === "number" && value.bits && value.bits.width < 16)
    return { ...value, type: sized("int16") };
  if (value.type.kind === "number") return value as Num;
  if (/^(true|false)$/.test(value.text)) return literal(value.range.min, "uint8");
  const number = valueOf(choice(value, atom("1"), atom("0")), sized("uint8"), value);
  return { ...number, range: value.range } as Num;
}

/** With exactly the value that it has in C++. */
export function settled(value: Num): Num {
  return fits(value.range, value.type.type) ? value : cast(value, value.type.type);
}

/** C++'s conversion, for a place that wraps what is stored in it. */
export function storable(value: Num, type: NumberType): Num {
  return type === "float32" || bitsOf(type) > bitsOf(value.type.type) ? settled(value) : value;
}

/** C++'s conversion, done in full. */
export function converted(value: Num, type: NumberType): Num {
  const ready = storable(value, type);
  const isFloat = ready.benchType === "float32";
  const isThere =
    type === "float32"
      ? isFloat ||
        (ready.benchType === "int32" && within(ready.range, -EXACT_IN_FLOAT, EXACT_IN_FLOAT))
      : !isFloat && fits(ready.range, type) && (ready.benchType === "int32" || type === "uint32");
  return isThere ? { ...ready, type: sized(type) } : cast(ready, type);
}

export function truth(value: Value, wanted: boolean = true): Value {
  const fixed = value.type.kind === "number" && /^\d+$/.test(value.text);
  if (fixed) return boolean((value.range.min !== 0) === wanted);
  if (value.type.kind === "bool") return wanted ? value : valueOf(prefix("!", value), BOOL, value);
  return valueOf(binary(settled(value as Num), wanted ? "!=" : "==", atom("0")), BOOL, value);
}

function guarded(left: Code, operator: string, right: Code): Code {
  const code = binary(left, operator, right);
  const head = binary(left, operator, atom("")).text;
  const isDoubtful = /^>>?$/.test(operator) && code.text[head.length] === "(";
  return isDoubtful ? { ...code, text: head + MAYBE_PLUS + code.text.slice(head.length) } : code;
}

const FOLDS: Readonly<Partial<Record<string, (a: number, b: number) => number>>> = {
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "*": Math.imul,
  "%": (a, b) => (b === 0 ? a : a % b),
};

export class Calculator {
  constructor(private readonly chip: Chip) {}

  /** C++'s usual arithmetic conversions. */
  alike(a: Num, b: Num): [Num, Num, NumberType] {
    const type = commonType(a.type.type, b.type.type, this.chip);
    return [converted(a, type), converted(b, type), type];
  }

  private step(left: Num, operator: string, right: Num, type: NumberType): Num {
    const types = [left.benchType, ...(/^(<<|>>)$/.test(operator) ? [] : [right.benchType])];
    const benchType =
      operator === "/" || types.includes("float32")
        ? "float32"
        : types.includes("uint32")
          ? "uint32"
          : "int32";
    const [a, b] = [constantOf(left), constantOf(right)];
    const fold =
      a === undefined || b === undefined || type === "float32"
        ? undefined
        : FOLDS[operator]?.(a, b);
    const exact = fold === undefined ? rangeOf(operator, left.range, right.range) : only(fold);
    const range =
      exact.min === exact.max ? only(wrap(exact.min, benchType)) : stored(exact, benchType);
    const code =
      operator === "idiv" ? call("Math.idiv", left, right) : guarded(left, operator, right);
    const operands = operator === "idiv" ? undefined : ([left, right] as const);
    return { ...valueOf(code, sized(type), left, right), range, benchType, operands } as Num;
  }

  arithmetic(a: Num, operator: string, b: Num): Num {
    if (operator === "<<" || operator === ">>") {
      const type = promoted(a.type.type, this.chip);
      return this.step(
        operator === "<<" ? storable(a, type) : converted(a, type),
        operator,
        settled(b),
        type,
      );
    }
    const [left, right, type] = this.alike(a, b);
    if (type === "float32") {
      const plain = this.step(left, operator, right, type);
      const staysExact = within(
        rangeOf(operator, left.range, right.range),
        -EXACT_IN_FLOAT,
        EXACT_IN_FLOAT,
      );
      return plain.benchType === "float32" || staysExact
        ? plain
        : this.step(cast(left, type), operator, right, type);
    }
    if (operator === "/" || operator === "%")
      return this.step(left, operator === "/" ? "idiv" : "%", right, type);
    return this.step(storable(a, type), operator, storable(b, type), type);
  }

  unary(operator: string, value: Num): Num {
    const type = promoted(value.type.type, this.chip);
    const operand = {
      ...storable(value, type),
      type: sized(type),
      isPlace: false,
      bits: undefined,
      operands: undefined,
    };
    if (operator === "+") return operand;
    const exact = rangeOf(operator === "-" ? "negate" : "~", operand.range);
    if (operator === "-" && /^\d[\w.]*$/.test(operand.text)) {
      const wraps = type === "uint32" && !fits(exact, "int32");
      return wraps
        ? literal(wrap(exact.min, type), type)
        : literal(exact.min || 0, type, `-${operand.text}`);
    }
    const range =
      exact.min === exact.max
        ? only(wrap(exact.min, operand.benchType))
        : stored(exact, operand.benchType);
    return { ...operand, ...prefix(operator, operand), range };
  }

  comparison(a: Num, operator: string, b: Num): Value {
    const [left, right] = this.alike(a, b);
    return valueOf(guarded(left, operator, right), BOOL, a, b);
  }

  /** The type and the range of what is one of two numbers. */
  either(one: Num, other: Num, write: (a: Num, b: Num) => Code, ...also: readonly Value[]): Num {
    // Here the compiler goes by the type that a bit field is declared with.
    const [a, b] = [one, other].map((each) =>
      each.bits?.type.kind === "number" ? { ...each, type: sized(each.bits.type.type) } : each,
    );
    const isSame = a.type.type === b.type.type && a.type.enumName === b.type.enumName;
    const [left, right, type] = this.alike(a, b);
    const benchType = commonType(left.benchType, right.benchType, this.chip);
    const value = valueOf(write(left, right), isSame ? a.type : sized(type), a, b, ...also);
    return { ...value, range: joined(left.range, right.range), benchType } as Num;
  }
}
