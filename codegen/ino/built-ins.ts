// The macros of Arduino.h, math.h's functions, FastLED's timer and the helpers of our own sketches.
import type { Node } from "web-tree-sitter";
import { FLOAT_MATH } from "../numbers/calls";
import { promoted } from "../targets/chip";
import { atom, call } from "../cpp/code";
import { bitsOf } from "../numbers/number-types";
import { around, rangeOf } from "../numbers/ranges";
import { asNumber, chosen } from "./expressions";
import { line } from "./lines";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { lengthOf, sizeValue } from "./sizes";
import { apiType, BOOL, sized } from "./types";
import {
  cast,
  constantOf,
  converted,
  literal,
  settled,
  storable,
  valueOf,
  type Num,
  type Value,
} from "./values";
import { warnings } from "./warnings";

type BuiltIn = (r: Reader, at: Node, ...args: Num[]) => Value;

const FLOAT = sized("float32");

function floating(name: string, ...args: readonly Num[]): Num {
  return valueOf(
    call(`Math.${name}`, ...args.map((each) => converted(each, "float32"))),
    FLOAT,
    ...args,
  ) as Num;
}

/** The macros that name an argument more than once. */
export function repeatsArguments(name: string): boolean {
  return /^(min|max|abs|constrain|sq|round)$/.test(name);
}

/** A macro works an argument out again each time it names it, which shows if that does something or is a bit field. */
function repeats(r: Reader, ...args: readonly Value[]): boolean {
  return !r.chip.hasMathsFunctions && args.some((each) => each.acts || each.bits);
}

function picked(r: Reader, name: "min" | "max", a: Num, b: Num): Num {
  return r.maths.either(a, b, (left, right) => call(`Math.${name}`, left, right));
}

function absolute(r: Reader, value: Num): Num {
  const operand = settled(r.maths.unary("+", value));
  const range = rangeOf("abs", operand.range);
  const isSafe = operand.benchType !== "int32" || range.max < 2 ** 31;
  return { ...operand, ...call("Math.abs", operand), range: isSafe ? range : operand.range };
}

/** These give whole numbers on the bench, so they go back into a float. */
function rounding(name: string): BuiltIn {
  return (_r, _at, x) => cast(floating(name, x), "float32");
}

/** The call of the device's that one of our helpers stands in for. */
function deviceCall(r: Reader, at: Node, name: string, ...args: readonly Num[]): Value {
  if (!r.api(name)) refuse(at, "unknown");
  return valueOf(call(name, ...args.map(settled)), sized("int32"), ...args);
}

/** FastLED starts counting when the line is first reached, and never catches up. */
function every(r: Reader, at: Node, period: Num): Value {
  const [isDue, started, since, kept] = [
    "isTimeUp",
    "clockStarted",
    "clockStartedAt",
    "clockPeriod",
  ].map((name) => r.fresh(name));
  const varies = constantOf(period) === undefined;
  const text = [
    `let ${started} = false`,
    `let ${since}: uint32 = 0`,
    ...(varies ? [`let ${kept}: uint32 = 0`] : []),
    "",
    "// True once in each period, like FastLED's EVERY_N_MILLISECONDS.",
    `function ${isDue}(period: uint32): boolean {`,
    `    if (!${started}) {`,
    `        ${started} = true`,
    `        ${since} = millis()`,
    ...(varies ? [`        ${kept} = period`] : []),
    "    }",
    `    if (millis() - ${since} < ${varies ? kept : "period"}) {`,
    "        return false",
    "    }",
    `    ${since} = millis()`,
    "    return true",
    "}",
    "",
  ];
  r.hoisted.push(line(at, ""), ...text.map((each) => line(at, each)));
  return { ...valueOf(call(isDue, storable(period, "uint32")), BOOL), acts: true };
}

const onNumbers: Readonly<Record<string, BuiltIn>> = {
  min: (r, at, a, b) =>
    repeats(r, a, b) ? chosen(r, r.maths.comparison(a, "<", b), a, b, at) : picked(r, "min", a, b),
  max: (r, at, a, b) =>
    repeats(r, a, b) ? chosen(r, r.maths.comparison(a, ">", b), a, b, at) : picked(r, "max", a, b),
  abs: (r, at, x) =>
    repeats(r, x)
      ? chosen(r, r.maths.comparison(x, ">", literal(0, "uint8")), x, r.maths.unary("-", x), at)
      : absolute(r, x),
  constrain: (r, at, x, low, high) => {
    const isPlain =
      ![x, low, high].some((each) => each.acts || each.bits) &&
      low.range.max <= high.range.min &&
      low.range.min >= 0;
    if (isPlain && x.type.type !== "float32")
      return picked(r, "min", picked(r, "max", x, low), high);
    const { maths } = r;
    return chosen(
      r,
      maths.comparison(x, "<", low),
      low,
      chosen(r, maths.comparison(x, ">", high), high, x, at),
      at,
    );
  },
  sq: (r, _, x) => r.maths.arithmetic(x, "*", x),
  round: (r, at, x) => {
    const half = (sign: string): Num =>
      converted(r.maths.arithmetic(x, sign, literal(0.5, "float32")), "int32");
    return chosen(r, r.maths.comparison(x, ">=", literal(0, "uint8")), half("+"), half("-"), at);
  },
  bitRead: (r, _, x, n) => {
    const code = call("bitRead", storable(x, "uint32"), storable(n, "uint8"));
    return {
      ...valueOf(code, sized(promoted(x.type.type, r.chip)), x, n),
      range: around(0, 1),
      benchType: "int32",
    };
  },
  ...Object.fromEntries(
    FLOAT_MATH.map((name): [string, BuiltIn] => [name, (_r, _at, x): Value => floating(name, x)]),
  ),
  atan2: (_r, _at, y, x) => floating("atan2", y, x),
  pow: (r, at, x, y) => {
    // The compiler works out constants exactly, and the chip goes by logarithms.
    const isWorkedOut =
      r.chip.int === "int16" && [x, y].some((each) => constantOf(each) === undefined);
    const isWhole = [x, y].every((each) => each.type.type !== "float32") && constantOf(y) !== 2;
    if (isWorkedOut && isWhole && !/^l?round\b/.test(at.parent?.parent?.text ?? ""))
      r.warnHere(at, warnings.power);
    return floating("pow", x, y);
  },
  fabs: (r, _, x) => absolute(r, converted(x, "float32")),
  fmod: (r, _, a, b) => ({
    ...r.maths.arithmetic(cast(settled(a), "float32"), "%", b),
    range: valueOf(a, FLOAT).range,
  }),
  floor: rounding("floor"),
  ceil: rounding("ceil"),
  trunc: rounding("trunc"),
  __every: every,
  // `pgm_read_word` of a byte would take in the one after it.
  __bytesOf: (_r, at, x, count) =>
    x.type.type !== "float32" && bitsOf(x.type.type) >= count.range.min * 8
      ? x
      : refuse(at, "types", x.text),

  quotientOf: (r, _, a, b) => r.maths.arithmetic(a, "/", b),
  remainderOf: (r, _, a, b) => r.maths.arithmetic(a, "%", b),
  smallerOf: (r, _, a, b) => picked(r, "min", a, b),
  largerOf: (r, _, a, b) => picked(r, "max", a, b),
  absoluteOf: (r, _, x) => absolute(r, x),
  squareOf: (_r, _at, x) =>
    x.type.type === "float32"
      ? floating("pow", x, literal(2, "uint8"))
      : valueOf(call("sq", cast(x, "uint32")), sized("uint32"), x),
  rescaled: (_r, _at, x, fromLow, fromHigh, low, high) =>
    floating("map", x, fromLow, fromHigh, low, high),
  wholePart: (_r, _at, x) => converted(x, "int32"),
  powerOf: (_r, _at, x, y) => floating("pow", x, y),
  signOf: (_r, _at, x) => valueOf(call("Math.sign", settled(x)), sized("int8"), x),
  bitReadChecked: (_r, _at, x, n) =>
    valueOf(call("bitRead", storable(x, "uint32"), n), sized("uint8"), x, n),
  bitChecked: (_r, _at, n) => valueOf(call("bit", n), sized("uint32"), n),
  constrained: (r, at, x, low, high) => deviceCall(r, at, "constrain", x, low, high),
  mapped: (r, at, x, fromLow, fromHigh, low, high) =>
    deviceCall(r, at, "map", x, fromLow, fromHigh, low, high),
  roundAway: (r, at, x) => deviceCall(r, at, "round", x),
  newTimer: (_r, _at) => valueOf(atom("new Timer()"), apiType("Timer")),
};

export function builtInCall(
  r: Reader,
  name: string,
  args: readonly Value[],
  at: Node,
): Value | undefined {
  if (args.length === 1 && name === "__sizeof") return sizeValue(r, args[0], at);
  if (args.length === 1 && name === "COUNT_OF") return lengthOf(r, args[0], at);
  if (args.length === 1 && name === "passing") return args[0];
  const key = [name, name.replace(/f$/, "")].find((each) => Object.hasOwn(onNumbers, each));
  if (!key) return undefined;
  if (args.length !== onNumbers[key].length - 2) refuse(at, "arguments");
  return onNumbers[key](r, at, ...args.map((each) => asNumber(each, at)));
}
