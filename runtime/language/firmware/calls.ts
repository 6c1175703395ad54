// The language's calls that give something else on a board. Each takes the place of the `run` or
// the `get` of the declaration with its name, and so must be a generator if that is one.
import type { Native } from "../../api/declaration";
import { byteAt, setByte } from "../../kernel/buffer-access";
import type { Device } from "../../kernel/device";
import { boardRoundWithPrecision, byteSine, randomRange } from "../arithmetic";
import { listCalls } from "./lists";
import { boardPower, boardRound, isSmallWhole } from "./maths";
import { equals } from "./operators";
import { textCalls } from "./texts";

/** An end that is too large for 31 bits counts as a fraction. */
function randomNumber(device: Device, from: number, to: number): number {
  return randomRange(device, from, to, (end) => isSmallWhole(end + 0));
}

export const boardCalls: Readonly<Record<string, Native<Device>>> = {
  ...listCalls,
  ...textCalls,
  "Buffer.get": (_, bytes: Uint8Array, at: number) => byteAt(bytes, at),
  "Buffer.set": (_, bytes: Uint8Array, at: number, value: number) => setByte(bytes, at, value),
  randint: randomNumber,
  "Math.randomRange": randomNumber,
  "Math.pow": (_, base: number, exponent: number) => boardPower(base, exponent),
  "Math.round": (_, x: number) => boardRound(x),
  "Math.roundWithPrecision": (_, x: number, digits: number) => boardRoundWithPrecision(x, digits),
  "Math.sign": (_, x: number) => (equals(x, 0) ? 0 : x > 0 ? 1 : -1),
  "Math.icos": (_, theta: number) => byteSine(theta + 2 ** 14),
};
