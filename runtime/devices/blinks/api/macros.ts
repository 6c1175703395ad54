// The macros of Arduino.h. The Maths drawer has blocks that do the same, so these only come from text.
import { FULL_CIRCLE } from "../../../api/controls";
import type { Declaration, Param } from "../../../api/declaration";
import { blocksIn, num, param } from "../../../api/declare";
import { words } from "../../../words";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { byte, fn, numberConstant } from "./common";

const block = blocksIn(drawers.tile, "hidden");

const DEG_TO_RAD = Math.fround(Math.PI / 180);
const RAD_TO_DEG = Math.fround(180 / Math.PI);

const bitNumber = byte("bit", 0, 31);
const whole: Param = param("value", "uint32", "0");
const fraction: Param = param("value", "float32", "0");

export const macrosApi: readonly Declaration<Tile>[] = [
  fn("min", {
    effect: "none",
    params: [num("a"), num("b")],
    returns: "number",
    help: words("The smaller of two numbers."),
    block: block(words("smaller of {a} and {b}")),
    run: (_, a: number, b: number) => (a < b ? a : b),
  }),
  fn("max", {
    effect: "none",
    params: [num("a"), num("b")],
    returns: "number",
    help: words("The larger of two numbers."),
    block: block(words("larger of {a} and {b}")),
    run: (_, a: number, b: number) => (a > b ? a : b),
  }),
  fn("abs", {
    effect: "none",
    params: [num("value")],
    returns: "number",
    help: words("A number without its minus sign."),
    block: block(words("{value} without its sign")),
    run: (_, value: number) => Math.abs(value),
  }),
  fn("constrain", {
    effect: "none",
    params: [num("value"), num("low"), num("high", 255)],
    returns: "number",
    help: words("A number, kept between two others."),
    block: block(words("{value} kept between {low} and {high}")),
    run: (_, value: number, low: number, high: number) =>
      value < low ? low : Math.min(value, high),
  }),
  fn("sq", {
    effect: "none",
    params: [num("value")],
    returns: "number",
    help: words("A number times itself."),
    block: block(words("{value} squared")),
    run: (_, value: number) => value * value,
  }),
  fn("round", {
    effect: "none",
    params: [fraction],
    returns: "int32",
    help: words("The nearest whole number; halves go away from 0."),
    block: block(words("{value} rounded")),
    run: (_, value: number) => Math.fround(value + (value >= 0 ? 0.5 : -0.5)) | 0,
  }),
  fn("radians", {
    effect: "none",
    params: [{ ...fraction, control: { kind: "dial", dial: FULL_CIRCLE } }],
    returns: "float32",
    help: words("Turns degrees into radians."),
    block: block(words("{value} degrees in radians")),
    run: (_, value: number) => Math.fround(value * DEG_TO_RAD),
  }),
  fn("degrees", {
    effect: "none",
    params: [fraction],
    returns: "float32",
    help: words("Turns radians into degrees."),
    block: block(words("{value} radians in degrees")),
    run: (_, value: number) => Math.fround(value * RAD_TO_DEG),
  }),
  fn("bit", {
    effect: "none",
    params: [bitNumber],
    returns: "uint32",
    help: words("The number that has only this bit set."),
    block: block(words("value of bit {bit}")),
    run: (_, bit: number) => (bit < 32 ? (1 << bit) >>> 0 : 0),
  }),
  fn("bitRead", {
    effect: "none",
    params: [whole, bitNumber],
    returns: "uint8",
    help: words("One bit of a number, counted from 0 on the right."),
    block: block(words("bit {bit} of {value}")),
    run: (_, value: number, bit: number) => (bit < 32 ? (value >>> bit) & 1 : 0),
  }),
  fn("lowByte", {
    effect: "none",
    params: [whole],
    returns: "uint8",
    help: words("Bits 0 to 7 of a number."),
    block: block(words("low byte of {value}")),
    run: (_, value: number) => value & 0xff,
  }),
  fn("highByte", {
    effect: "none",
    params: [whole],
    returns: "uint8",
    help: words("Bits 8 to 15 of a number."),
    block: block(words("high byte of {value}")),
    run: (_, value: number) => (value >> 8) & 0xff,
  }),
  numberConstant("HIGH", "uint8", 1, words("Arduino's name for 1.")),
  numberConstant("LOW", "uint8", 0, words("Arduino's name for 0.")),
  ...(
    [
      ["PI", Math.PI, words("Half a turn, in radians.")],
      ["HALF_PI", Math.PI / 2, words("A quarter turn, in radians.")],
      ["TWO_PI", Math.PI * 2, words("A whole turn, in radians.")],
      ["DEG_TO_RAD", DEG_TO_RAD, words("One degree, in radians.")],
      ["RAD_TO_DEG", RAD_TO_DEG, words("One radian, in degrees.")],
      ["EULER", Math.E, words("Euler's number, about 2.718.")],
    ] as const
  ).map(([name, value, help]) => numberConstant(name, "float32", Math.fround(value), help)),
];
