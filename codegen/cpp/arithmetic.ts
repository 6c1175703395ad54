// C++ that gives the sandbox's results. The sandbox calculates in 32 bits and wraps; C++ calculates
// in `int`, and a signed overflow is undefined. So a step is widened, or made unsigned, wherever its
// operands' ranges say that the two could differ, and nowhere else.
import { atom, binary, call, prefix, type Code } from "./code";
import {
  bitsOf,
  fits,
  isSigned,
  typeRanges,
  wrap,
  type NumberType,
  type Range,
} from "../numbers/number-types";
import { around, includes, joined, only, rangeOf, stored, within } from "../numbers/ranges";
import { commonType, cppType, promoted, RANKED, type Chip } from "../targets/chip";

/** A C++ expression with the type and the values that it has in C++. */
export interface Num extends Code {
  readonly type: NumberType;
  readonly range: Range;
  /** For a literal, its digits, which take a suffix in place of a cast. */
  readonly digits?: string;
  /** For `left op right`, the operands as they were written. */
  readonly operands?: readonly [Num, Num];
}

/** How many of a result's low bits must be right. One more than 32 asks for the sign as well. */
export type Bits = number;
export const EXACT: Bits = 33;

export function num(code: Code, type: NumberType, range: Range = typeRanges[type]): Num {
  return { text: code.text, rank: code.rank, type, range };
}

function floatText(value: number): string {
  if (!Number.isFinite(value)) return value < 0 ? "-INFINITY" : "INFINITY";
  let precision = 1;
  while (Math.fround(Number(value.toPrecision(precision))) !== value) precision++;
  const text = String(Number(value.toPrecision(precision)));
  return /[.e]/.test(text) ? `${text}f` : `${text}.0f`;
}

export class Arithmetic {
  constructor(
    private readonly chip: Chip,
    private readonly helper: (name: string) => string,
  ) {}

  float(value: number): Num {
    const rounded = Math.fround(value);
    return num(atom(floatText(rounded)), "float32", stored(only(rounded), "float32"));
  }

  /** `digits` keeps a number in hexadecimal or binary. */
  whole(value: number, digits: string = String(value)): Num {
    const range = only(value);
    if (value === typeRanges.int32.min) return num(atom("(-2147483647 - 1)"), "int32", range);
    const isDecimal = !/^0[xb]/.test(digits);
    const type = RANKED.slice(RANKED.indexOf(this.chip.int)).find(
      (each) => fits(only(Math.abs(value)), each) && !(isDecimal && each === "uint16"),
    )!;
    const ending = type === "uint32" ? this.ending(type) : "";
    return { ...num(atom(digits + ending), type, range), digits };
  }

  private ending(type: NumberType): string {
    return (isSigned(type) ? "" : "U") + (bitsOf(type) > bitsOf(this.chip.int) ? "L" : "");
  }

  cast(value: Num, type: NumberType): Num {
    if (value.type === type) return value;
    if (value.digits !== undefined) {
      if (type === "float32") return this.float(value.range.min);
      const wrapped = wrap(value.range.min, type);
      const literal = wrapped === value.range.min ? value : this.whole(wrapped);
      if (literal.type === promoted(type, this.chip)) return literal;
      if (RANKED.indexOf(literal.type) < RANKED.indexOf(type)) {
        return num(atom(literal.digits + this.ending(type)), type, literal.range);
      }
    }
    return num(prefix(`(${cppType(type)})`, value), type, stored(value.range, type));
  }

  /** The number as a variable of this type would hold it. */
  fitted(value: Num, type: NumberType): Num {
    return fits(value.range, type) ? value : this.cast(value, type);
  }

  /** A float without its fraction; 0 for one that no whole type holds. */
  truncated(value: Num): Num {
    const type = RANKED.find((each) => fits(value.range, each))!;
    if (type !== "float32") return this.cast(value, type);
    return num(call(this.helper("wholePart"), value), "int32");
  }

  private common(a: Num, b: Num): NumberType {
    return commonType(a.type, b.type, this.chip);
  }

  /** Makes the type in which C++ combines two numbers one that changes neither, and holds `also`. */
  alike(a: Num, b: Num, also: Range = a.range): [Num, Num, NumberType] {
    const all = joined(joined(a.range, b.range), also);
    if (fits(all, this.common(a, b))) return [a, b, this.common(a, b)];
    const type = ([this.chip.int, "int32"] as const).find((each) => fits(all, each)) ?? "uint32";
    const [left, right] = [a, b].map((each) =>
      RANKED.indexOf(each.type) > RANKED.indexOf(type) ? this.cast(each, type) : each,
    );
    return [...this.raised(left, right, type), type];
  }

  private raised(a: Num, b: Num, type: NumberType, right: boolean = false): [Num, Num] {
    if (this.common(a, b) === type) return [a, b];
    return right || b.digits !== undefined ? [a, this.cast(b, type)] : [this.cast(a, type), b];
  }

  /** The type for a step whose low bits depend only on the low bits of its operands. */
  private typeFor(natural: NumberType, range: Range, bits: Bits): NumberType {
    if (fits(range, natural)) return natural;
    if (bitsOf(natural) === 16 && bits <= 16) return "uint16";
    const wider = RANKED.slice(RANKED.indexOf(natural), -1);
    return wider.find((type) => fits(range, type)) ?? "uint32";
  }

  private step(left: Num, operator: string, right: Num, type: NumberType, range: Range): Num {
    const result = num(binary(left, operator, right), type, stored(range, type));
    return { ...result, operands: [left, right] };
  }

  /** `+`, `-`, `*`, `&`, `|` and `^`. With `keepLeft`, any cast goes on the right, as in `x += y`. */
  modular(a: Num, operator: string, b: Num, bits: Bits, keepLeft: boolean = false): Num {
    const range = rangeOf(operator, a.range, b.range);
    const type = this.typeFor(this.common(a, b), range, bits);
    const [left, right] = this.raised(a, b, type, keepLeft);
    return this.step(left, operator, right, type, range);
  }

  unary(operation: "negate" | "~", value: Num, bits: Bits): Num {
    const range = rangeOf(operation, value.range);
    const natural = promoted(value.type, this.chip);
    const type = this.typeFor(natural, range, bits);
    const operand = type === natural ? value : this.cast(value, type);
    return num(prefix(operation === "~" ? "~" : "-", operand), type, stored(range, type));
  }

  /** Only the low five bits of the count matter. */
  shift(value: Num, operator: "<<" | ">>", by: Num, bits: Bits): Num {
    const count = within(by.range, 0, 31)
      ? by
      : by.digits === undefined
        ? this.modular(by, "&", this.whole(31), 8)
        : this.whole(by.range.min & 31);
    const range = rangeOf(operator, value.range, count.range);
    const natural = promoted(value.type, this.chip);
    const roomy =
      count.range.max < bitsOf(natural) ? natural : commonType(natural, "int32", this.chip);
    const isNegative = operator === "<<" && value.range.min < 0;
    const unsigned = bitsOf(roomy) === 16 && bits <= 16 ? "uint16" : "uint32";
    const type = isNegative ? unsigned : this.typeFor(roomy, range, bits);
    return this.step(
      type === natural ? value : this.cast(value, type),
      operator,
      count,
      type,
      range,
    );
  }

  divide(a: Num, operation: "idiv" | "%", b: Num, bits: Bits): Num {
    const range = rangeOf(operation, a.range, b.range);
    const needsRoom = bits > 16 && fits(range, "int32");
    const [left, right, type] = this.alike(a, b, needsRoom ? range : a.range);
    const mayOverflow = includes(b.range, -1) && includes(a.range, typeRanges[type].min);
    if (!includes(b.range, 0) && !mayOverflow) {
      return this.step(left, operation === "%" ? "%" : "/", right, type, range);
    }
    return this.generic(operation === "%" ? "remainderOf" : "quotientOf", [a, b], type, range);
  }

  /** `min` or `max`. */
  pick(operation: "min" | "max", a: Num, b: Num): Num {
    const type = this.alike(a, b)[2];
    const range =
      type === "float32" ? joined(a.range, b.range) : rangeOf(operation, a.range, b.range);
    return this.generic(operation === "min" ? "smallerOf" : "largerOf", [a, b], type, range);
  }

  absolute(value: Num): Num {
    const range = rangeOf("abs", value.range);
    if (value.type === "float32") return num(call("fabsf", value), "float32", range);
    if (value.range.min >= 0) return value;
    const type = fits(around(value.range.min, range.max), this.chip.int) ? this.chip.int : "int32";
    return this.generic("absoluteOf", [value], type, range);
  }

  private generic(name: string, args: readonly Num[], type: NumberType, range: Range): Num {
    return num(call(`${this.helper(name)}<${cppType(type)}>`, ...args), type, stored(range, type));
  }

  /** `+`, `-`, `*`, `/`, `%` and `**` on floats. */
  floating(a: Num, operator: string, b: Num): Num {
    if (operator === "%") return num(call("fmodf", a, b), "float32");
    if (operator === "**") return num(call(this.helper("powerOf"), a, b), "float32");
    const [left, right] = this.raised(a, b, "float32");
    const range = rangeOf(operator, stored(a.range, "float32"), stored(b.range, "float32"));
    return this.step(left, operator, right, "float32", range);
  }
}
