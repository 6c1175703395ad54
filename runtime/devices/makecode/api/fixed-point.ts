// Numbers with eight bits after the point, kept as whole numbers.
import { alias, param } from "../../../api/declare";
import { words } from "../../../words";
import { constant, fn, type BoardApi } from "./common";

const HELP = words("Fixed-point arithmetic, in 256ths.");
const FX = "Fx8";
const ONE = 256;

type Operation = readonly [
  params: readonly string[],
  returns: string,
  calculate: (a: number, b: number) => number,
];

const operations: Readonly<Record<string, Operation>> = {
  neg: [[FX], FX, (a): number => -a],
  abs: [[FX], FX, Math.abs],
  floor: [[FX], FX, (a): number => a & -ONE],
  ceil: [[FX], FX, (a): number => (a + ONE - 1) & -ONE],
  add: [[FX, FX], FX, (a, b): number => a + b],
  sub: [[FX, FX], FX, (a, b): number => a - b],
  mul: [[FX, FX], FX, (a, b): number => Math.imul(a, b) >> 8],
  div: [[FX, FX], FX, (a, b): number => ((a << 8) / b) | 0],
  min: [[FX, FX], FX, Math.min],
  max: [[FX, FX], FX, Math.max],
  compare: [[FX, FX], "number", (a, b): number => a - b],
  iadd: [["number", FX], FX, (a, b): number => (a << 8) + b],
  imul: [[FX, "number"], FX, Math.imul],
  idiv: [[FX, "number"], FX, (a, b): number => (a / (b | 0)) | 0],
  leftShift: [[FX, "number"], FX, (a, b): number => a << b],
  rightShift: [[FX, "number"], FX, (a, b): number => a >> b],
  toIntShifted: [[FX, "number"], "number", (a, b): number => a >> (b + 8)],
  toInt: [[FX], "number", (a): number => (a + ONE / 2) >> 8],
  toFloat: [[FX], "number", (a): number => a / ONE],
};

const constants = { zeroFx8: 0, oneHalfFx8: ONE / 2, oneFx8: ONE, twoFx8: 2 * ONE };

const declarations: BoardApi = [
  alias(FX, "{ _dummyFx8: string }", HELP),
  fn(FX, {
    help: HELP,
    params: [param("value", "number")],
    returns: FX,
    run: (_, value: number) => (value * ONE) | 0,
  }),
  ...Object.entries(constants).map(([name, value]) =>
    constant(`Fx.${name}`, { help: HELP, type: FX, get: () => value }),
  ),
  ...Object.entries(operations).map(([name, [types, returns, calculate]]) =>
    fn(`Fx.${name}`, {
      help: HELP,
      params: types.map((type, i) => param("ab"[i], type)),
      returns,
      run: (_, a: number, b: number) => calculate(a, b),
    }),
  ),
];

export const fixedPointApi: BoardApi = declarations.map((each) => ({ ...each, hidden: true }));
