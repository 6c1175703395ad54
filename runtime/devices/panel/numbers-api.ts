// Arduino's calls for chance, ranges and bits.
import type { Declaration, Param } from "../../api/declaration";
import { blocksIn, declarersFor, optional, param } from "../../api/declare";
import { UserError, words } from "../../words";
import { arduino } from "./categories";
import type { Panel } from "./panel";

const { fn } = declarersFor<Panel>();
const block = blocksIn(arduino);
const more = blocksIn(arduino, "more");
const long = (name: string, starter: number): Param => param(name, "int32", String(starter));
const bitNumber: Param = { ...param("n", "uint8", "0"), range: [0, 31] };

function mapRange(value: number, from: [number, number], to: [number, number]): number {
  if (from[0] === from[1]) {
    throw new UserError(words("The range to map from starts and ends with the same number."));
  }
  const scaled = Math.imul(value - from[0], to[1] - to[0]);
  return (Math.trunc(scaled / ((from[1] - from[0]) | 0)) + to[0]) | 0;
}

export const numbersApi: readonly Declaration<Panel>[] = [
  fn("random", {
    effect: "chance",
    help: words(
      "A random whole number from the first up to but not including the second; given only one, from 0 up to that.",
    ),
    params: [long("first", 10), optional(long("second", 20))],
    returns: "int32",
    block: block(words("Arduino random {first} {second}")),
    run: (panel, first: number, second?: number): number =>
      second === undefined ? panel.dice.below(first) : panel.dice.between(first, second),
  }),
  fn("randomSeed", {
    effect: "chance",
    help: words("Picks the row of numbers that random gives: the same seed, the same row."),
    params: [param("seed", "uint32", "1")],
    block: more(words("set random seed to {seed}")),
    run: (panel, seed: number): void => panel.dice.seed(seed),
  }),
  fn("map", {
    effect: "none",
    help: words("Carries a whole number over from one range to another."),
    params: [
      long("value", 0),
      long("fromLow", 0),
      long("fromHigh", 1023),
      long("toLow", 0),
      long("toHigh", 255),
    ],
    returns: "int32",
    block: more(words("map {value} from {fromLow} – {fromHigh} to {toLow} – {toHigh}")),
    run: (_panel, value: number, a: number, b: number, c: number, d: number): number =>
      mapRange(value, [a, b], [c, d]),
  }),
  fn("constrain", {
    effect: "none",
    help: words("Keeps a whole number between two others."),
    params: [long("value", 0), long("low", 0), long("high", 255)],
    returns: "int32",
    block: more(words("keep {value} between {low} and {high}")),
    run: (_panel, value: number, low: number, high: number): number =>
      value < low ? low : Math.min(value, high),
  }),
  fn("bitRead", {
    effect: "none",
    help: words("One bit of a number, 0 or 1; bit 0 is the one on the right."),
    params: [param("value", "uint32", "0b00000101"), bitNumber],
    returns: "uint8",
    block: block(words("bit {n} of {value}")),
    run: (_panel, value: number, n: number): number => (value >>> n) & 1,
  }),
  fn("bit", {
    effect: "none",
    help: words("The number in which only this bit is 1."),
    params: [bitNumber],
    returns: "uint32",
    block: more(words("value of bit {n}")),
    run: (_panel, n: number): number => (1 << n) >>> 0,
  }),
  fn("lowByte", {
    effect: "none",
    help: words("Bits 0 to 7 of a number."),
    params: [param("value", "uint16", "0")],
    returns: "uint8",
    block: more(words("low byte of {value}")),
    run: (_panel, value: number): number => value & 255,
  }),
  fn("highByte", {
    effect: "none",
    help: words("Bits 8 to 15 of a number."),
    params: [param("value", "uint16", "0")],
    returns: "uint8",
    block: more(words("high byte of {value}")),
    run: (_panel, value: number): number => (value >> 8) & 255,
  }),
];
