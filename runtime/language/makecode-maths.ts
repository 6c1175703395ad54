// All of MakeCode's Math.
import type { Declaration } from "../api/declaration";
import { blocksIn, declarersFor, enumeration, member, num, param } from "../api/declare";
import type { Device } from "../kernel/device";
import { words } from "../words";
import { byteSine, randomRange, roundWithPrecision } from "./arithmetic";
import { maths } from "./categories";
import { calculation, namedNumber, portableMaths } from "./maths";

const { fn } = declarersFor<Device>({ isOperator: true });
const block = blocksIn(maths);
const more = blocksIn(maths, "more");

const conversions = [
  (degrees: number): number => degrees * (Math.PI / 180),
  (radians: number): number => radians * (180 / Math.PI),
  (celsius: number): number => celsius * 1.8 + 32,
  (fahrenheit: number): number => (fahrenheit - 32) * (5 / 9),
];

const randomNumber = {
  params: [num("min"), num("max", 10)],
  returns: "number",
  help: words("A random number from min to max, both included."),
  run: randomRange,
};

export const makeCodeMaths: readonly Declaration<Device>[] = [
  fn("randint", {
    isOperator: false,
    ...randomNumber,
    block: block(words("pick random {min} to {max}")),
  }),
  fn("Math.randomBoolean", {
    returns: "boolean",
    help: words("True or false, by chance."),
    block: block(words("pick random true or false")),
    run: (device) => device.random.chance(0.5),
  }),
  ...portableMaths,
  fn("Math.randomRange", {
    ...randomNumber,
    hidden: true,
    block: block(words("random number {min} to {max}"), {
      listing: "hidden",
    }),
  }),
  fn("Math.random", {
    returns: "number",
    help: words("A random fraction from 0 up to 1."),
    block: more(words("random fraction")),
    run: (device) => device.random.fraction(),
  }),
  calculation(
    "Math.roundWithPrecision",
    [num("x"), num("digits", 2)],
    words("Rounds to some digits after the point."),
    roundWithPrecision,
    more(words("round {x} to {digits} digits")),
  ),
  enumeration("UnitConversion", words("From one unit to another."), [
    member("DegreesToRadians", 0, words("degrees to radians")),
    member("RadiansToDegrees", 1, words("radians to degrees")),
    member("CelsiusToFahrenheit", 2, words("Celsius to Fahrenheit")),
    member("FahrenheitToCelsius", 3, words("Fahrenheit to Celsius")),
  ]),
  calculation(
    "Math.convert",
    [num("value"), param("type", "UnitConversion", "UnitConversion.DegreesToRadians")],
    words("Converts an angle or a temperature."),
    (value, type) => conversions[+type]?.(value) ?? value,
    block(words("convert {value} from {type}")),
  ),
  calculation(
    "Math.isin",
    [num("theta")],
    words("A quick sine: a turn is 0 to 255, and so is the result."),
    byteSine,
  ),
  // MakeCode shifts by a quarter of a 16-bit turn, which a byte's turn does not notice.
  calculation(
    "Math.icos",
    [num("theta")],
    words("MakeCode's quick cosine, which gives the same as Math.isin."),
    byteSine,
  ),
  {
    ...calculation("Math._constant", [num("MEMBER")], words("The number itself."), (a) => a),
    hidden: true,
  },
  namedNumber("Math.LN2", Math.LN2, words("The natural logarithm of 2."), "ln 2"),
  namedNumber("Math.LN10", Math.LN10, words("The natural logarithm of 10."), "ln 10"),
  namedNumber("Math.LOG2E", Math.LOG2E, words("The logarithm of e to base 2."), "log₂ e"),
  namedNumber("Math.LOG10E", Math.LOG10E, words("The logarithm of e to base 10."), "log₁₀ e"),
  namedNumber("Math.SQRT1_2", Math.SQRT1_2, words("The square root of a half."), "√½"),
  namedNumber("Math.SQRT2", Math.SQRT2, words("The square root of 2."), "√2"),
  namedNumber("Number.EPSILON", Number.EPSILON, words("The gap between 1 and the next number.")),
  namedNumber("NaN", NaN, words("Not a number: the result of a sum that has none."), "NaN"),
  namedNumber("Infinity", Infinity, words("Larger than every number."), "∞"),
];
