// The part of Math that every device has. The transcendental functions come from @stdlib, because
// engines differ in the last bits.
import acos from "@stdlib/math-base-special-acos";
import asin from "@stdlib/math-base-special-asin";
import atan from "@stdlib/math-base-special-atan";
import atan2 from "@stdlib/math-base-special-atan2";
import cos from "@stdlib/math-base-special-cos";
import exp from "@stdlib/math-base-special-exp";
import ln from "@stdlib/math-base-special-ln";
import sin from "@stdlib/math-base-special-sin";
import tan from "@stdlib/math-base-special-tan";
import type { BlockWording, Declaration, Param } from "../api/declaration";
import { blocksIn, declarersFor, num } from "../api/declare";
import type { Device } from "../kernel/device";
import { verbatim, words, type Words } from "../words";
import { clamp, max, min, power } from "./arithmetic";
import { maths } from "./categories";

const { fn, constant } = declarersFor<Device>({ isOperator: true });
const block = blocksIn(maths);
const more = blocksIn(maths, "more");

/** A function of up to five numbers that needs no device. */
export function calculation(
  name: string,
  params: readonly Param[],
  help: Words,
  calculate: (...args: number[]) => number,
  wording?: BlockWording,
): Declaration<Device> {
  const run = (_: Device, a: number, b: number, c: number, d: number, e: number): number =>
    calculate(a, b, c, d, e);
  return fn(name, { params, returns: "number", help, block: wording, run });
}

const x = [num("x")];

export function namedNumber(
  name: string,
  value: number,
  help: Words,
  symbol?: string,
): Declaration<Device> {
  const wording = symbol === undefined ? undefined : more(verbatim(symbol));
  return constant(name, { type: "number", help, block: wording, get: () => value });
}

/** The part of Math that also has a C++ form. */
export const portableMaths: readonly Declaration<Device>[] = [
  calculation(
    "Math.idiv",
    [num("x", 7), num("y", 2)],
    words("Divides, and drops what is left over."),
    (a, b) => ((a | 0) / (b | 0)) | 0,
    block(words("{x} ÷ {y} without remainder")),
  ),
  calculation(
    "Math.min",
    [num("a"), num("b")],
    words("The smaller of two numbers."),
    min,
    block(words("smaller of {a} and {b}")),
  ),
  calculation(
    "Math.max",
    [num("a"), num("b")],
    words("The larger of two numbers."),
    max,
    block(words("larger of {a} and {b}")),
  ),
  calculation(
    "Math.abs",
    x,
    words("A number without its minus sign."),
    (a) => (a < 0 ? -a : a),
    block(words("absolute of {x}")),
  ),
  calculation(
    "Math.round",
    x,
    words("The nearest whole number."),
    Math.round,
    block(words("round {x}")),
  ),
  calculation(
    "Math.floor",
    x,
    words("Rounds down to a whole number."),
    Math.floor,
    block(words("round {x} down")),
  ),
  calculation(
    "Math.ceil",
    x,
    words("Rounds up to a whole number."),
    Math.ceil,
    block(words("round {x} up")),
  ),
  calculation(
    "Math.trunc",
    x,
    words("Drops the digits after the point."),
    Math.trunc,
    more(words("whole part of {x}")),
  ),
  calculation(
    "Math.constrain",
    [num("value"), num("low"), num("high", 4)],
    words("Keeps a number between two limits."),
    (value, low, high) => (value < low ? low : value > high ? high : value),
    block(words("keep {value} between {low} and {high}")),
  ),
  calculation(
    "Math.clamp",
    [num("min"), num("max", 4), num("value")],
    words("Keeps the last number between the first two."),
    clamp,
    block(words("between {min} and {max} keep {value}"), {
      listing: "hidden",
    }),
  ),
  calculation(
    "Math.map",
    [num("value"), num("fromLow"), num("fromHigh", 1023), num("toLow"), num("toHigh", 4)],
    words("Moves a number from one range to the same place in another."),
    (value, a, b, c, d) => ((value - a) * (d - c)) / (b - a) + c,
    block(words("map {value} from {fromLow} … {fromHigh} to {toLow} … {toHigh}")),
  ),
  calculation(
    "Math.sign",
    x,
    words("1 above zero, −1 below it, and 0 for zero."),
    (a) => (+a === 0 ? 0 : a > 0 ? 1 : -1),
    more(words("sign of {x}")),
  ),
  calculation(
    "Math.sqrt",
    [num("x", 9)],
    words("The square root."),
    Math.sqrt,
    block(words("square root of {x}")),
  ),
  calculation(
    "Math.pow",
    [num("x", 2), num("y", 3)],
    words("One number to the power of another."),
    power,
    more(words("{x} to the power of {y}")),
  ),
  calculation(
    "Math.imul",
    [num("x"), num("y")],
    words("Multiplies as 32-bit whole numbers do."),
    Math.imul,
    more(words("{x} × {y} in 32 bits")),
  ),
  calculation(
    "Math.sin",
    x,
    words("The sine of an angle in radians."),
    (a) => sin(+a),
    more(words("sin {x}")),
  ),
  calculation(
    "Math.cos",
    x,
    words("The cosine of an angle in radians."),
    (a) => cos(+a),
    more(words("cos {x}")),
  ),
  calculation(
    "Math.tan",
    x,
    words("The tangent of an angle in radians."),
    (a) => tan(+a),
    more(words("tan {x}")),
  ),
  calculation(
    "Math.asin",
    x,
    words("The angle, in radians, that has this sine."),
    (a) => asin(+a),
    more(words("asin {x}")),
  ),
  calculation(
    "Math.acos",
    x,
    words("The angle, in radians, that has this cosine."),
    (a) => acos(+a),
    more(words("acos {x}")),
  ),
  calculation(
    "Math.atan",
    x,
    words("The angle, in radians, that has this tangent."),
    (a) => atan(+a),
    more(words("atan {x}")),
  ),
  calculation(
    "Math.atan2",
    [num("y"), num("x")],
    words("The angle, in radians, from the x axis to a point."),
    (a, b) => atan2(+a, +b),
    more(words("atan2 of y {y} x {x}")),
  ),
  calculation(
    "Math.log",
    [num("x", 1)],
    words("The natural logarithm."),
    (a) => ln(+a),
    more(words("ln {x}")),
  ),
  calculation(
    "Math.exp",
    x,
    words("e to the power of a number."),
    (a) => exp(+a),
    more(words("e to the power of {x}")),
  ),
  namedNumber("Math.PI", Math.PI, words("Half a turn in radians, about 3.14."), "π"),
  namedNumber("Math.E", Math.E, words("Euler's number, about 2.72."), "e"),
];
