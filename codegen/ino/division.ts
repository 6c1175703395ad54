// The bench gives 0 for a whole division by 0. An AVR sets every bit of the quotient, and then gives
// it the sign of the dividend, so a division whose divisor may be 0 goes through a function that does too.
import type { Node } from "web-tree-sitter";
import { call } from "../cpp/code";
import { isSigned, typeRanges, type NumberType } from "../numbers/number-types";
import { around, includes, joined } from "../numbers/ranges";
import { line } from "./lines";
import type { Reader } from "./reader";
import { sized } from "./types";
import { valueOf, type Num } from "./values";

function helperFor(r: Reader, type: NumberType, at: Node): string {
  const wish = `divide${type[0].toUpperCase()}${type.slice(1)}`;
  if (!r.helpers.has(wish)) {
    const name = r.fresh(wish);
    const text = [
      "// A whole division that gives what the chip gives, even by 0.",
      `function ${name}(dividend: ${type}, divisor: ${type}): ${type} {`,
      "    if (divisor == 0) {",
      `        return ${isSigned(type) ? "dividend < 0 ? 1 : -1" : typeRanges[type].max}`,
      "    }",
      "    return Math.idiv(dividend, divisor)",
      "}",
    ];
    r.helpers.set(wish, { name, lines: text.map((each) => line(at, each)) });
  }
  return r.helpers.get(wish)!.name;
}

export function quotient(r: Reader, a: Num, b: Num, at: Node): Num {
  const plain = r.maths.arithmetic(a, "/", b);
  const [left, right, common] = r.maths.alike(a, b);
  if (common === "float32" || r.chip.int !== "int16" || !includes(right.range, 0)) return plain;
  // The compiler divides one byte by another in 8 bits.
  const type = a.type.type === "uint8" && b.type.type === "uint8" ? "uint8" : common;
  const value = valueOf(call(helperFor(r, type, at), left, right), sized(type), a, b);
  const range = isSigned(type) ? joined(plain.range, around(-1, 1)) : value.range;
  return { ...value, type: plain.type, range };
}
