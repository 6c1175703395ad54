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
import { words, type Words } from "../words";
import { clamp, max, min, power } from "./arithmetic";
import { maths } from "./categories";

const { fn, constant } = declarersFor<Device>();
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
  const wording = symbol === undefined ? undefined : more(symbol, symbol);
  return constant(name, { type: "number", help, block: wording, get: () => value });
}

/** The part of Math that also has a C++ form. */
export const portableMaths: readonly Declaration<Device>[] = [
  calculation(
    "Math.idiv",
    [num("x", 7), num("y", 2)],
    words("Divides, and drops what is left over.", "Teilt und lässt den Rest weg."),
    (a, b) => ((a | 0) / (b | 0)) | 0,
    block("{x} ÷ {y} without remainder", "{x} ÷ {y} ohne Rest"),
  ),
  calculation(
    "Math.min",
    [num("a"), num("b")],
    words("The smaller of two numbers.", "Die kleinere von zwei Zahlen."),
    min,
    block("smaller of {a} and {b}", "kleinere von {a} und {b}"),
  ),
  calculation(
    "Math.max",
    [num("a"), num("b")],
    words("The larger of two numbers.", "Die größere von zwei Zahlen."),
    max,
    block("larger of {a} and {b}", "größere von {a} und {b}"),
  ),
  calculation(
    "Math.abs",
    x,
    words("A number without its minus sign.", "Eine Zahl ohne ihr Minuszeichen."),
    (a) => (a < 0 ? -a : a),
    block("absolute of {x}", "Betrag von {x}"),
  ),
  calculation(
    "Math.round",
    x,
    words("The nearest whole number.", "Die nächste ganze Zahl."),
    Math.round,
    block("round {x}", "runde {x}"),
  ),
  calculation(
    "Math.floor",
    x,
    words("Rounds down to a whole number.", "Rundet auf eine ganze Zahl ab."),
    Math.floor,
    block("round {x} down", "runde {x} ab"),
  ),
  calculation(
    "Math.ceil",
    x,
    words("Rounds up to a whole number.", "Rundet auf eine ganze Zahl auf."),
    Math.ceil,
    block("round {x} up", "runde {x} auf"),
  ),
  calculation(
    "Math.trunc",
    x,
    words("Drops the digits after the point.", "Lässt die Nachkommastellen weg."),
    Math.trunc,
    more("whole part of {x}", "ganzer Teil von {x}"),
  ),
  calculation(
    "Math.constrain",
    [num("value"), num("low"), num("high", 4)],
    words("Keeps a number between two limits.", "Hält eine Zahl zwischen zwei Grenzen."),
    (value, low, high) => (value < low ? low : value > high ? high : value),
    block("keep {value} between {low} and {high}", "halte {value} zwischen {low} und {high}"),
  ),
  calculation(
    "Math.clamp",
    [num("min"), num("max", 4), num("value")],
    words(
      "Keeps the last number between the first two.",
      "Hält die letzte Zahl zwischen den ersten beiden.",
    ),
    clamp,
    block("between {min} and {max} keep {value}", "zwischen {min} und {max} halte {value}", {
      listing: "hidden",
    }),
  ),
  calculation(
    "Math.map",
    [num("value"), num("fromLow"), num("fromHigh", 1023), num("toLow"), num("toHigh", 4)],
    words(
      "Moves a number from one range to the same place in another.",
      "Überträgt eine Zahl von einem Bereich an dieselbe Stelle in einem anderen.",
    ),
    (value, a, b, c, d) => ((value - a) * (d - c)) / (b - a) + c,
    block(
      "map {value} from {fromLow} … {fromHigh} to {toLow} … {toHigh}",
      "übertrage {value} von {fromLow} … {fromHigh} auf {toLow} … {toHigh}",
    ),
  ),
  calculation(
    "Math.sign",
    x,
    words("1 above zero, −1 below it, and 0 for zero.", "1 über null, −1 darunter und 0 für null."),
    (a) => (+a === 0 ? 0 : a > 0 ? 1 : -1),
    more("sign of {x}", "Vorzeichen von {x}"),
  ),
  calculation(
    "Math.sqrt",
    [num("x", 9)],
    words("The square root.", "Die Quadratwurzel."),
    Math.sqrt,
    block("square root of {x}", "Wurzel aus {x}"),
  ),
  calculation(
    "Math.pow",
    [num("x", 2), num("y", 3)],
    words("One number to the power of another.", "Eine Zahl hoch eine andere."),
    power,
    more("{x} to the power of {y}", "{x} hoch {y}"),
  ),
  calculation(
    "Math.imul",
    [num("x"), num("y")],
    words("Multiplies as 32-bit whole numbers do.", "Multipliziert wie ganze Zahlen mit 32 Bit."),
    Math.imul,
    more("{x} × {y} in 32 bits", "{x} × {y} in 32 Bit"),
  ),
  calculation(
    "Math.sin",
    x,
    words("The sine of an angle in radians.", "Der Sinus eines Winkels im Bogenmaß."),
    (a) => sin(+a),
    more("sin {x}", "sin {x}"),
  ),
  calculation(
    "Math.cos",
    x,
    words("The cosine of an angle in radians.", "Der Kosinus eines Winkels im Bogenmaß."),
    (a) => cos(+a),
    more("cos {x}", "cos {x}"),
  ),
  calculation(
    "Math.tan",
    x,
    words("The tangent of an angle in radians.", "Der Tangens eines Winkels im Bogenmaß."),
    (a) => tan(+a),
    more("tan {x}", "tan {x}"),
  ),
  calculation(
    "Math.asin",
    x,
    words(
      "The angle, in radians, that has this sine.",
      "Der Winkel im Bogenmaß, der diesen Sinus hat.",
    ),
    (a) => asin(+a),
    more("asin {x}", "asin {x}"),
  ),
  calculation(
    "Math.acos",
    x,
    words(
      "The angle, in radians, that has this cosine.",
      "Der Winkel im Bogenmaß, der diesen Kosinus hat.",
    ),
    (a) => acos(+a),
    more("acos {x}", "acos {x}"),
  ),
  calculation(
    "Math.atan",
    x,
    words(
      "The angle, in radians, that has this tangent.",
      "Der Winkel im Bogenmaß, der diesen Tangens hat.",
    ),
    (a) => atan(+a),
    more("atan {x}", "atan {x}"),
  ),
  calculation(
    "Math.atan2",
    [num("y"), num("x")],
    words(
      "The angle, in radians, from the x axis to a point.",
      "Der Winkel im Bogenmaß von der x-Achse zu einem Punkt.",
    ),
    (a, b) => atan2(+a, +b),
    more("atan2 of y {y} x {x}", "atan2 von y {y} x {x}"),
  ),
  calculation(
    "Math.log",
    [num("x", 1)],
    words("The natural logarithm.", "Der natürliche Logarithmus."),
    (a) => ln(+a),
    more("ln {x}", "ln {x}"),
  ),
  calculation(
    "Math.exp",
    x,
    words("e to the power of a number.", "e hoch eine Zahl."),
    (a) => exp(+a),
    more("e to the power of {x}", "e hoch {x}"),
  ),
  namedNumber(
    "Math.PI",
    Math.PI,
    words("Half a turn in radians, about 3.14.", "Eine halbe Drehung im Bogenmaß, etwa 3,14."),
    "π",
  ),
  namedNumber(
    "Math.E",
    Math.E,
    words("Euler's number, about 2.72.", "Die eulersche Zahl, etwa 2,72."),
    "e",
  ),
];
