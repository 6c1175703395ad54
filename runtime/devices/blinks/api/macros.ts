// The macros of Arduino.h. The Maths drawer has blocks that do the same, so these only come from text.
import type { Declaration, Param } from "../../../api/declaration";
import { blocksIn, num, param } from "../../../api/declare";
import { words } from "../../../words";
import type { Tile } from "../tile";
import { byte, drawers, fn, numberConstant } from "./common";

const block = blocksIn(drawers.tile, "hidden");

const DEG_TO_RAD = Math.fround(Math.PI / 180);
const RAD_TO_DEG = Math.fround(180 / Math.PI);

const bitNumber = byte("bit", 0, 31);
const whole: Param = param("value", "uint32", "0");
const fraction: Param = param("value", "float32", "0");

export const macrosApi: readonly Declaration<Tile>[] = [
  fn("min", {
    params: [num("a"), num("b")],
    returns: "number",
    help: words("The smaller of two numbers.", "Die kleinere von zwei Zahlen."),
    block: block("smaller of {a} and {b}", "kleinere von {a} und {b}"),
    run: (_, a: number, b: number) => (a < b ? a : b),
  }),
  fn("max", {
    params: [num("a"), num("b")],
    returns: "number",
    help: words("The larger of two numbers.", "Die größere von zwei Zahlen."),
    block: block("larger of {a} and {b}", "größere von {a} und {b}"),
    run: (_, a: number, b: number) => (a > b ? a : b),
  }),
  fn("abs", {
    params: [num("value")],
    returns: "number",
    help: words("A number without its minus sign.", "Eine Zahl ohne ihr Minuszeichen."),
    block: block("{value} without its sign", "{value} ohne Vorzeichen"),
    run: (_, value: number) => Math.abs(value),
  }),
  fn("constrain", {
    params: [num("value"), num("low"), num("high", 255)],
    returns: "number",
    help: words("A number, kept between two others.", "Eine Zahl, gehalten zwischen zwei anderen."),
    block: block(
      "{value} kept between {low} and {high}",
      "{value} gehalten zwischen {low} und {high}",
    ),
    run: (_, value: number, low: number, high: number) =>
      value < low ? low : Math.min(value, high),
  }),
  fn("sq", {
    params: [num("value")],
    returns: "number",
    help: words("A number times itself.", "Eine Zahl mal sich selbst."),
    block: block("{value} squared", "{value} zum Quadrat"),
    run: (_, value: number) => value * value,
  }),
  fn("round", {
    params: [fraction],
    returns: "int32",
    help: words(
      "The nearest whole number; halves go away from 0.",
      "Die nächste ganze Zahl; Halbe gehen von der 0 weg.",
    ),
    block: block("{value} rounded", "{value} gerundet"),
    run: (_, value: number) => Math.fround(value + (value >= 0 ? 0.5 : -0.5)) | 0,
  }),
  fn("radians", {
    params: [fraction],
    returns: "float32",
    help: words("Turns degrees into radians.", "Rechnet Grad in Bogenmaß um."),
    block: block("{value} degrees in radians", "{value} Grad im Bogenmaß"),
    run: (_, value: number) => Math.fround(value * DEG_TO_RAD),
  }),
  fn("degrees", {
    params: [fraction],
    returns: "float32",
    help: words("Turns radians into degrees.", "Rechnet Bogenmaß in Grad um."),
    block: block("{value} radians in degrees", "{value} Bogenmaß in Grad"),
    run: (_, value: number) => Math.fround(value * RAD_TO_DEG),
  }),
  fn("bit", {
    params: [bitNumber],
    returns: "uint32",
    help: words(
      "The number that has only this bit set.",
      "Die Zahl, bei der nur dieses Bit gesetzt ist.",
    ),
    block: block("value of bit {bit}", "Wert von Bit {bit}"),
    run: (_, bit: number) => (bit < 32 ? (1 << bit) >>> 0 : 0),
  }),
  fn("bitRead", {
    params: [whole, bitNumber],
    returns: "uint8",
    help: words(
      "One bit of a number, counted from 0 on the right.",
      "Ein Bit einer Zahl, von rechts ab 0 gezählt.",
    ),
    block: block("bit {bit} of {value}", "Bit {bit} von {value}"),
    run: (_, value: number, bit: number) => (bit < 32 ? (value >>> bit) & 1 : 0),
  }),
  fn("lowByte", {
    params: [whole],
    returns: "uint8",
    help: words("Bits 0 to 7 of a number.", "Die Bits 0 bis 7 einer Zahl."),
    block: block("low byte of {value}", "unteres Byte von {value}"),
    run: (_, value: number) => value & 0xff,
  }),
  fn("highByte", {
    params: [whole],
    returns: "uint8",
    help: words("Bits 8 to 15 of a number.", "Die Bits 8 bis 15 einer Zahl."),
    block: block("high byte of {value}", "oberes Byte von {value}"),
    run: (_, value: number) => (value >> 8) & 0xff,
  }),
  numberConstant("HIGH", "uint8", 1, words("Arduino's name for 1.", "Arduinos Name für 1.")),
  numberConstant("LOW", "uint8", 0, words("Arduino's name for 0.", "Arduinos Name für 0.")),
  ...(
    [
      ["PI", Math.PI, words("Half a turn, in radians.", "Eine halbe Drehung im Bogenmaß.")],
      [
        "HALF_PI",
        Math.PI / 2,
        words("A quarter turn, in radians.", "Eine Vierteldrehung im Bogenmaß."),
      ],
      [
        "TWO_PI",
        Math.PI * 2,
        words("A whole turn, in radians.", "Eine ganze Drehung im Bogenmaß."),
      ],
      ["DEG_TO_RAD", DEG_TO_RAD, words("One degree, in radians.", "Ein Grad im Bogenmaß.")],
      ["RAD_TO_DEG", RAD_TO_DEG, words("One radian, in degrees.", "Das Bogenmaß 1 in Grad.")],
      ["EULER", Math.E, words("Euler's number, about 2.718.", "Die eulersche Zahl, etwa 2,718.")],
    ] as const
  ).map(([name, value, help]) => numberConstant(name, "float32", Math.fround(value), help)),
];
