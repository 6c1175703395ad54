// Strings, and turning them into numbers and back.
import type { Declaration, Param } from "../api/declaration";
import { blocksIn, classType, declarersFor, num, optional, param, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { invoke, type Callback, type Task } from "../kernel/task";
import { words } from "../words";
import { text as textCategory } from "./categories";
import { joinTexts, newList, newText, spend, textOn } from "./values";

const { fn, method, property } = declarersFor<Device>({ isOperator: true });
const block = blocksIn(textCategory);
const more = blocksIn(textCategory, "more");
const hidden = blocksIn(textCategory, "hidden");

export type Replacer = string | Callback<[found: string], string>;

const replacing: Param[] = [
  text("old", "a"),
  param("replacement", "string | ((found: string) => string)", '"b"'),
];

// MakeCode changes the case of A to Z only.
export const upper = (whole: string): string =>
  whole.replace(/[a-z]+/g, (run) => run.toUpperCase());
export const lower = (whole: string): string =>
  whole.replace(/[A-Z]+/g, (run) => run.toLowerCase());

function indexOf(device: Device, whole: string, part: string, start?: number): number {
  spend(device, whole.length);
  return whole.indexOf(textOn(device, part), start);
}

function substr(device: Device, whole: string, start: number, length?: number): string {
  const from = start < 0 ? Math.max(whole.length + Math.trunc(start), 0) : Math.trunc(start) || 0;
  const count = length === undefined ? whole.length : Math.max(Math.trunc(length) || 0, 0);
  return newText(device, whole.slice(from, from + count));
}

export function* fillGaps(
  device: Device,
  pieces: readonly string[],
  old: string,
  by: Replacer,
): Task<string> {
  if (typeof by !== "function") return joinTexts(device, pieces, textOn(device, by));
  const parts = [pieces[0]];
  for (const piece of pieces.slice(1)) {
    if (--device.scheduler.fuel < 0) yield;
    parts.push(textOn(device, yield* invoke(by, old)), piece);
  }
  return joinTexts(device, parts, "");
}

function classWithToString(name: string): Declaration<Device>[] {
  const help = words("The value as text.");
  return [
    classType(name, { help: words("A plain value."), hidden: true }),
    method(`${name}.toString`, {
      isOperator: false,
      returns: "string",
      help,
      block: hidden(words("{this} as text")),
      run: (device, value: unknown) => newText(device, textOn(device, value)),
    }),
  ];
}

export const textsApi: readonly Declaration<Device>[] = [
  classType("String", { help: words("A text."), variable: "text" }),
  property("String.length", {
    type: "number",
    help: words("How many characters the text has."),
    block: block(words("length of {this}")),
    get: (_, whole: string) => whole.length,
  }),
  method("String.charAt", {
    params: [num("index")],
    returns: "string",
    help: words("The character at a place, counted from 0."),
    block: block(words("character {index} of {this}")),
    run: (_, whole: string, index: number) => whole.charAt(index),
  }),
  method("String.substr", {
    params: [num("start"), optional(num("length", 3))],
    returns: "string",
    help: words("So many characters from a place on."),
    block: block(words("part of {this} from {start} of length {length}")),
    run: substr,
  }),
  method("String.includes", {
    params: [text("part", "a"), optional(num("start"))],
    returns: "boolean",
    help: words("Whether another text is in this one."),
    block: block(words("{this} includes {part}")),
    run: (device, whole: string, part: string, start?: number) =>
      indexOf(device, whole, part, start) >= 0,
  }),
  method("String.indexOf", {
    params: [text("part", "a"), optional(num("start"))],
    returns: "number",
    help: words("Where another text first stands, or −1."),
    block: block(words("place of {part} in {this}")),
    run: indexOf,
  }),
  method("String.isEmpty", {
    returns: "boolean",
    help: words("Whether the text has no characters."),
    block: block(words("{this} is empty")),
    run: (_, whole: string) => !whole,
  }),
  method("String.split", {
    params: [optional(text("separator", ",")), optional(num("limit", 10))],
    returns: "string[]",
    help: words("Cuts the text into a list of pieces."),
    block: block(words("split {this} at {separator}")),
    run: (device, whole: string, separator: string, limit?: number) =>
      newList(device, newText(device, whole).split(separator, limit! < 0 ? 0 : limit)),
  }),
  fn("parseFloat", {
    isOperator: false,
    params: [text("text", "123")],
    returns: "number",
    help: words("The number at the start of a text."),
    block: block(words("number in {text}")),
    run: (device, whole: string) => parseFloat(textOn(device, whole)),
  }),
  fn("parseInt", {
    isOperator: false,
    params: [text("text", "123"), optional(num("radix", 10))],
    returns: "number",
    help: words("The whole number at the start of a text."),
    block: more(words("whole number in {text}")),
    run: (device, whole: string, radix?: number) =>
      radix === 0 ? NaN : parseInt(textOn(device, whole ?? ""), radix),
  }),
  method("String.compare", {
    params: [text("other")],
    returns: "number",
    help: words("−1, 0 or 1, as this text comes before the other, equals it or comes after it."),
    block: more(words("compare {this} to {other}")),
    run: (_, whole: string, other: string) => (whole === other ? 0 : whole < other ? -1 : 1),
  }),
  method("String.charCodeAt", {
    params: [num("index")],
    returns: "number",
    help: words("The code of the character at a place."),
    block: more(words("code of character {index} of {this}")),
    run: (_, whole: string, index: number) => whole.charCodeAt(index) || 0,
  }),
  fn("String.fromCharCode", {
    params: [num("code", 65)],
    returns: "string",
    help: words("The character that has this code."),
    block: more(words("character with code {code}")),
    run: (_, code: number) => String.fromCharCode(code),
  }),
  method("String.slice", {
    params: [num("start"), optional(num("end", 3))],
    returns: "string",
    help: words("The text from start up to but not including end."),
    block: more(words("part of {this} from {start} up to {end}")),
    run: (device, whole: string, start: number, end?: number) =>
      newText(device, whole.slice(start, end)),
  }),
  method("String.toUpperCase", {
    returns: "string",
    help: words("The text with a to z as capitals."),
    block: more(words("{this} in capitals")),
    run: (device, whole: string) => newText(device, upper(textOn(device, whole))),
  }),
  method("String.toLowerCase", {
    returns: "string",
    help: words("The text with A to Z as small letters."),
    block: more(words("{this} in small letters")),
    run: (device, whole: string) => newText(device, lower(textOn(device, whole))),
  }),
  method("String.trim", {
    returns: "string",
    help: words("The text without spaces at its ends."),
    block: more(words("{this} without outer spaces")),
    run: (device, whole: string) => newText(device, textOn(device, whole).trim()),
  }),
  method("String.replace", {
    params: replacing,
    returns: "string",
    help: words("Replaces a part where it first stands."),
    block: more(words("{this} with the first {old} as {replacement}")),
    *run(device, whole: string, part: string, by: Replacer): Task<string> {
      const old = textOn(device, part);
      const at = indexOf(device, whole, old);
      if (at < 0) return whole;
      return yield* fillGaps(device, [whole.slice(0, at), whole.slice(at + old.length)], old, by);
    },
  }),
  method("String.replaceAll", {
    params: replacing,
    returns: "string",
    help: words("Replaces a part wherever it stands."),
    block: more(words("{this} with every {old} as {replacement}")),
    *run(device, whole: string, part: string, by: Replacer): Task<string> {
      const old = textOn(device, part);
      const all = textOn(device, whole);
      spend(device, all.length);
      const pieces = all.split(old);
      return yield* fillGaps(device, old === "" ? ["", ...pieces, ""] : pieces, old, by);
    },
  }),
  method("String.concat", {
    params: [text("other")],
    returns: "string",
    help: words("This text followed by another."),
    block: hidden(words("{this} followed by {other}")),
    run: (device, whole: string, other: string) =>
      joinTexts(device, [textOn(device, whole), textOn(device, other)], ""),
  }),
  method("String.__substr", {
    params: [num("start"), optional(num("length", 3))],
    returns: "string",
    hidden: true,
    help: words("The same as substr."),
    run: substr,
  }),
  ...classWithToString("Number"),
  ...classWithToString("Boolean"),
];
