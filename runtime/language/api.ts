// The language's own library. Each kind of device spreads one of these into its `api`.
import type { Declaration } from "../api/declaration";
import { alias, blocksIn, classType, declarersFor, num, param } from "../api/declare";
import type { Device } from "../kernel/device";
import { words } from "../words";
import { maths } from "./categories";
import { consoleApi, plainLog } from "./console";
import { jsonApi } from "./json-text";
import { listCallbacksApi } from "./list-callbacks";
import { fixedListsApi, listsApi } from "./lists";
import { makeCodeMaths } from "./makecode-maths";
import { portableMaths } from "./maths";
import { fieldsOf, isLiteral } from "./objects";
import { pickersApi } from "./pickers";
import { pythonHelpersApi } from "./python-helpers";
import { textsApi } from "./texts";
import { newList } from "./values";

const { fn } = declarersFor<Device>();
const block = blocksIn(maths);

const WHOLE_NUMBERS = {
  uint8: ["0", "255"],
  int8: ["−128", "127"],
  uint16: ["0", "65535"],
  int16: ["−32768", "32767"],
  uint32: ["0", "4294967295"],
  int32: ["−2147483648", "2147483647"],
};

const sizedTypes = Object.entries(WHOLE_NUMBERS).map(([name, [low, high]]) =>
  alias(name, "number", words("A whole number from {low} to {high}.", { low, high })),
);

const float32 = alias(
  "float32",
  "number",
  words("A number with a fraction, good for about seven digits."),
);

/** The compiler writes these out in place. */
const casts = [...sizedTypes, float32].map(({ name }) =>
  fn(name, {
    params: [num("value")],
    returns: name,
    help: words("Makes a number fit the type {name}.", { name }),
    block: block(words("{value} as {name}", { name }), { listing: "more" }),
    run: (_, value: number) => value,
  }),
);

const notANumber = words("Whether this is NaN, the result of a sum that has none.");

export const staticTypeScriptApi: readonly Declaration[] = [
  ...makeCodeMaths,
  ...listsApi,
  ...listCallbacksApi,
  ...textsApi,
  ...consoleApi,
  ...jsonApi,
  ...pickersApi,
  ...pythonHelpersApi,
  ...sizedTypes,
  alias("Action", "() => void", words("A function that takes nothing and gives nothing.")),
  alias("StringMap", "{ [name: string]: string }", words("Texts, each under a name.")),
  classType("Object", {
    help: words("Anything with named parts."),
    hidden: true,
  }),
  fn("Object.keys", {
    params: [param("object", "any", "{}")],
    returns: "string[]",
    help: words("The names of an object's parts."),
    run: (device, object: unknown) =>
      newList(device, isLiteral(object) ? fieldsOf(object).map(([name]) => name) : []),
  }),
  fn("isNaN", {
    params: [num("x")],
    returns: "boolean",
    help: notANumber,
    block: block(words("{x} is not a number"), { listing: "more" }),
    run: (_, x: number) => Number.isNaN(+x),
  }),
  fn("Number.isNaN", {
    params: [param("x", "any", "0")],
    returns: "boolean",
    help: notANumber,
    run: (_, x: unknown) => Number.isNaN(x),
  }),
];

/** The part that has a C++ form. */
export const cppApi: readonly Declaration[] = [
  ...portableMaths,
  ...fixedListsApi,
  plainLog,
  ...sizedTypes,
  float32,
  ...casts,
];
