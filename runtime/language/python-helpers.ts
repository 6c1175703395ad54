// `_py`: what the TypeScript of a project that was written in MakeCode's Python calls.
import type { Declaration, Param } from "../api/declaration";
import { declarersFor } from "../api/declare";
import type { Device } from "../kernel/device";
import { Thrown } from "../kernel/crash";
import { words } from "../words";
import { lower, upper } from "./texts";
import { allocate, joinTexts, newList, newText, sizes, spend } from "./values";

const { fn, constant } = declarersFor<Device>();

const ERRORS = {
  ATTRIBUTE_ERROR: "AttributeError",
  INDEX_ERROR: "IndexError",
  VALUE_ERROR: "ValueError",
  TYPE_ERROR: "TypeError",
};

function raise(error: string): never {
  throw new Thrown(error, error);
}

function paramsFrom(list: string): Param[] {
  return list.split(", ").map((each) => {
    const [name, type] = each.split(": ");
    return { name: name.replace("?", ""), type, optional: name.endsWith("?") };
  });
}

function helper(
  name: string,
  params: string,
  returns: string,
  run: (device: Device, ...args: never[]) => unknown,
): Declaration<Device> {
  const own = name.replace(/^py_[a-z]+_/, "");
  const help = words("Python's {own}.", { own });
  const typeParameters = params.includes("T[]") ? ["T"] : undefined;
  return fn(`_py.${name}`, {
    typeParameters,
    params: paramsFrom(params),
    returns,
    help,
    hidden: true,
    run,
  });
}

function method(
  name: string,
  params: string,
  returns: string,
  run: (text: string, ...args: never[]) => unknown,
): Declaration<Device> {
  const all = ["str: string", params].filter(Boolean).join(", ");
  return helper(`py_string_${name}`, all, returns, (device, text: string, ...args) => {
    if (text === null || text === undefined) raise(ERRORS.ATTRIBUTE_ERROR);
    // A width comes first, and says how long the result will be.
    if (params.startsWith("width")) allocate(device, Math.max(0, args[0] | 0));
    spend(device, text.length);
    const result = run(text, ...args);
    if (Array.isArray(result)) return newList<unknown>(device, result);
    return typeof result === "string" ? newText(device, result) : result;
  });
}

const capital = (text: string): string => upper(text.slice(0, 1)) + lower(text.slice(1));
const title = (text: string): string => text.replace(/[a-z]+/gi, capital);
const backwards = (text: string): string => text.split("").reverse().join("");

const CHANGES: Readonly<Record<string, (text: string) => string>> = {
  upper,
  lower,
  title,
  capitalize: capital,
  casefold: lower,
  swapcase: (text) => text.replace(/[a-z]/gi, (letter) => (letter < "a" ? lower : upper)(letter)),
};

const TESTS: Readonly<Record<string, RegExp>> = {
  isalnum: /^[a-z\d]+$/i,
  isalpha: /^[a-z]+$/i,
  isascii: /^\p{ASCII}*$/u,
  isdigit: /^\d+$/,
  isnumeric: /^\d+$/,
  isdecimal: /^\d+$/,
  isspace: /^\s+$/,
  isidentifier: /^[a-z_]\w*$/i,
  islower: /^[^a-zA-Z]*[a-z][^A-Z]*$/,
  isupper: /^[^a-zA-Z]*[A-Z][^a-z]*$/,
  isprintable: /^[ -\uffff]*$/,
};

function found(index: number): number {
  return index < 0 ? raise(ERRORS.VALUE_ERROR) : index;
}

function search(
  text: string,
  by: "indexOf" | "lastIndexOf",
  part: string,
  start?: number,
  end?: number,
): number {
  const index = text.slice(start, end ?? undefined)[by](part);
  return index < 0 ? -1 : index + text.length - text.slice(start).length;
}

function strip(text: string, characters?: string): string {
  let start = 0;
  while (
    start < text.length &&
    (characters ? characters.includes(text[start]) : /\s/.test(text[start]))
  )
    start++;
  return text.slice(start);
}

function split(text: string, separator?: string, most?: number): string[] {
  if (separator === "") raise(ERRORS.VALUE_ERROR);
  const pieces: string[] = [];
  let rest = separator ? text : text.trimStart();
  while (pieces.length !== most) {
    const at = separator ? rest.indexOf(separator) : rest.search(/\s/);
    if (at < 0) break;
    pieces.push(rest.slice(0, at));
    rest = separator ? rest.slice(at + separator.length) : rest.slice(at).trimStart();
  }
  return separator || rest ? [...pieces, rest] : pieces;
}

function range(device: Device, start: number, stop: number, step: number): number[] {
  if (step === 0) raise(ERRORS.VALUE_ERROR);
  const length = Math.max(0, Math.ceil((stop - start) / step)) || 0;
  allocate(device, sizes.object + sizes.slot * length);
  spend(device, length);
  return Array.from({ length }, (_, i) => start + i * step);
}

function slice<T>(
  device: Device,
  items: ArrayLike<T>,
  start?: number,
  stop?: number,
  by?: number,
): T[] {
  const step = by ?? 1;
  const [low, high] = step < 0 ? [-1, items.length - 1] : [0, items.length];
  const place = (index: number | undefined, otherwise: number): number =>
    index === undefined || index === null
      ? otherwise
      : Math.min(high, Math.max(low, index < 0 ? index + items.length : index));
  const [from, to] = step < 0 ? [high, low] : [low, high];
  return range(device, place(start, from), place(stop, to), step).map((index) => items[index]);
}

const PART = "sub: string, start?: number, end?: number";
const WIDTH = "width: number, fillChar?: string";
const SPLIT = "sep?: string, maxsplit?: number";
const SLICE = "start?: number, stop?: number, step?: number";

type Part = [part: string, start?: number, end?: number];

export const pythonHelpersApi: readonly Declaration<Device>[] = [
  ...Object.entries(ERRORS).map(([name, text]) =>
    constant(`_py.${name}`, {
      type: "string",
      help: words("Python's {text}.", { text }),
      hidden: true,
      get: () => text,
    }),
  ),
  ...Object.entries(CHANGES).map(([name, change]) => method(name, "", "string", change)),
  ...Object.entries(TESTS).map(([name, pattern]) =>
    method(name, "", "boolean", (text) => pattern.test(text)),
  ),
  method("istitle", "", "boolean", (text) => /[A-Z]/.test(text) && title(text) === text),
  method("find", PART, "number", (text, ...part: Part) => search(text, "indexOf", ...part)),
  method("rfind", PART, "number", (text, ...part: Part) => search(text, "lastIndexOf", ...part)),
  method("index", PART, "number", (text, ...part: Part) => found(search(text, "indexOf", ...part))),
  method("rindex", PART, "number", (text, ...part: Part) =>
    found(search(text, "lastIndexOf", ...part)),
  ),
  method(
    "count",
    PART,
    "number",
    (text, ...[part, start, end]: Part) => text.slice(start, end).split(part).length - 1,
  ),
  method("startswith", PART, "boolean", (text, ...[part, start, end]: Part) =>
    text.slice(start, end).startsWith(part),
  ),
  method("endswith", PART, "boolean", (text, ...[part, start, end]: Part) =>
    text.slice(start, end).endsWith(part),
  ),
  method("ljust", WIDTH, "string", (text, width: number, fill?: string) =>
    text.padEnd(width, fill),
  ),
  method("rjust", WIDTH, "string", (text, width: number, fill?: string) =>
    text.padStart(width, fill),
  ),
  method("center", WIDTH, "string", (text, width: number, fill?: string) =>
    text.padStart((width + text.length) >> 1, fill).padEnd(width, fill),
  ),
  method("zfill", "width: number", "string", (text, width: number) =>
    text.replace(/^[-+]?/, (sign) => sign + "0".repeat(Math.max(0, width - text.length))),
  ),
  method("lstrip", "chars?: string", "string", strip),
  method("rstrip", "chars?: string", "string", (text, chars?: string) =>
    backwards(strip(backwards(text), chars)),
  ),
  method("strip", "chars?: string", "string", (text, chars?: string) =>
    backwards(strip(backwards(strip(text, chars)), chars)),
  ),
  method("split", SPLIT, "string[]", split),
  method("rsplit", SPLIT, "string[]", (text, separator?: string, most?: number) =>
    split(backwards(text), separator && backwards(separator), most)
      .map(backwards)
      .reverse(),
  ),
  method("splitlines", "keepends?: boolean", "string[]", (text, keepsEnds?: boolean) =>
    (text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? []).map((line) =>
      keepsEnds ? line : line.replace(/[\r\n]/g, ""),
    ),
  ),
  helper(
    "py_string_join",
    "str: string, iterable: any[]",
    "string",
    (device, text: string, items: unknown[]) =>
      items.every((item) => typeof item === "string")
        ? joinTexts(device, items, text)
        : raise(ERRORS.TYPE_ERROR),
  ),
  helper(
    "py_array_pop",
    "arr: any[], index?: number",
    "any",
    (device, list: unknown[], index?: number) => {
      spend(device, list.length);
      const at = index ?? list.length - 1;
      return at >= 0 && at < list.length ? list.splice(at, 1)[0] : raise(ERRORS.INDEX_ERROR);
    },
  ),
  helper("py_array_clear", "arr: any[]", "void", (_, list: unknown[]) => void list.splice(0)),
  helper(
    "py_array_index",
    "arr: any[], value: any, start?: number, end?: number",
    "number",
    (device, list: unknown[], value: unknown, start?: number, end?: number) =>
      found(newList(device, list.slice(0, end)).indexOf(value, start)),
  ),
  helper(
    "py_array_count",
    "arr: any[], value: any",
    "number",
    (device, list: unknown[], value: unknown) => {
      spend(device, list.length);
      return list.filter((item) => item === value).length;
    },
  ),
  helper(
    "range",
    "first: number, stop?: number, step?: number",
    "number[]",
    (device, first: number, stop?: number, step?: number) =>
      stop === undefined ? range(device, 0, first, 1) : range(device, first, stop, step ?? 1),
  ),
  helper("slice", `value: T[], ${SLICE}`, "T[]", slice),
  helper(
    "stringSlice",
    `value: string, ${SLICE}`,
    "string",
    (device, text: string, ...ends: number[]) => slice(device, text, ...ends).join(""),
  ),
];
