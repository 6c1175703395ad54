// Strings, and turning them into numbers and back.
import type { Declaration, Param } from "../api/declaration";
import { blocksIn, classType, declarersFor, num, optional, param, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { invoke, type Callback, type Task } from "../kernel/task";
import { words } from "../words";
import { text as textCategory } from "./categories";
import { joinTexts, newList, newText, spend, textOn } from "./values";

const { fn, method, property } = declarersFor<Device>();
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
  const help = words("The value as text.", "Der Wert als Text.");
  return [
    classType(name, { help: words("A plain value.", "Ein einfacher Wert."), hidden: true }),
    method(`${name}.toString`, {
      returns: "string",
      help,
      block: hidden("{this} as text", "{this} als Text"),
      run: (device, value: unknown) => newText(device, textOn(device, value)),
    }),
  ];
}

export const textsApi: readonly Declaration<Device>[] = [
  classType("String", { help: words("A text.", "Ein Text."), variable: "text" }),
  property("String.length", {
    type: "number",
    help: words("How many characters the text has.", "Wie viele Zeichen der Text hat."),
    block: block("length of {this}", "Länge von {this}"),
    get: (_, whole: string) => whole.length,
  }),
  method("String.charAt", {
    params: [num("index")],
    returns: "string",
    help: words(
      "The character at a place, counted from 0.",
      "Das Zeichen an einer Stelle, gezählt ab 0.",
    ),
    block: block("character {index} of {this}", "Zeichen {index} von {this}"),
    run: (_, whole: string, index: number) => whole.charAt(index),
  }),
  method("String.substr", {
    params: [num("start"), optional(num("length", 3))],
    returns: "string",
    help: words("So many characters from a place on.", "So viele Zeichen ab einer Stelle."),
    block: block(
      "part of {this} from {start} of length {length}",
      "Teil von {this} ab {start} mit Länge {length}",
    ),
    run: substr,
  }),
  method("String.includes", {
    params: [text("part", "a"), optional(num("start"))],
    returns: "boolean",
    help: words("Whether another text is in this one.", "Ob ein anderer Text in diesem steckt."),
    block: block("{this} includes {part}", "{this} enthält {part}"),
    run: (device, whole: string, part: string, start?: number) =>
      indexOf(device, whole, part, start) >= 0,
  }),
  method("String.indexOf", {
    params: [text("part", "a"), optional(num("start"))],
    returns: "number",
    help: words(
      "Where another text first stands, or −1.",
      "Wo ein anderer Text zuerst steht, oder −1.",
    ),
    block: block("place of {part} in {this}", "Stelle von {part} in {this}"),
    run: indexOf,
  }),
  method("String.isEmpty", {
    returns: "boolean",
    help: words("Whether the text has no characters.", "Ob der Text keine Zeichen hat."),
    block: block("{this} is empty", "{this} ist leer"),
    run: (_, whole: string) => !whole,
  }),
  method("String.split", {
    params: [optional(text("separator", ",")), optional(num("limit", 10))],
    returns: "string[]",
    help: words(
      "Cuts the text into a list of pieces.",
      "Zerschneidet den Text in eine Liste von Stücken.",
    ),
    block: block("split {this} at {separator}", "teile {this} bei {separator}"),
    run: (device, whole: string, separator: string, limit?: number) =>
      newList(device, newText(device, whole).split(separator, limit! < 0 ? 0 : limit)),
  }),
  fn("parseFloat", {
    params: [text("text", "123")],
    returns: "number",
    help: words("The number at the start of a text.", "Die Zahl am Anfang eines Texts."),
    block: block("number in {text}", "Zahl aus {text}"),
    run: (device, whole: string) => parseFloat(textOn(device, whole)),
  }),
  fn("parseInt", {
    params: [text("text", "123"), optional(num("radix", 10))],
    returns: "number",
    help: words(
      "The whole number at the start of a text.",
      "Die ganze Zahl am Anfang eines Texts.",
    ),
    block: more("whole number in {text}", "ganze Zahl aus {text}"),
    run: (device, whole: string, radix?: number) =>
      radix === 0 ? NaN : parseInt(textOn(device, whole ?? ""), radix),
  }),
  method("String.compare", {
    params: [text("other")],
    returns: "number",
    help: words(
      "−1, 0 or 1, as this text comes before the other, equals it or comes after it.",
      "−1, 0 oder 1, je nachdem ob dieser Text vor dem anderen kommt, ihm gleicht oder danach kommt.",
    ),
    block: more("compare {this} to {other}", "vergleiche {this} mit {other}"),
    run: (_, whole: string, other: string) => (whole === other ? 0 : whole < other ? -1 : 1),
  }),
  method("String.charCodeAt", {
    params: [num("index")],
    returns: "number",
    help: words("The code of the character at a place.", "Der Code des Zeichens an einer Stelle."),
    block: more("code of character {index} of {this}", "Code von Zeichen {index} von {this}"),
    run: (_, whole: string, index: number) => whole.charCodeAt(index) || 0,
  }),
  fn("String.fromCharCode", {
    params: [num("code", 65)],
    returns: "string",
    help: words("The character that has this code.", "Das Zeichen, das diesen Code hat."),
    block: more("character with code {code}", "Zeichen mit Code {code}"),
    run: (_, code: number) => String.fromCharCode(code),
  }),
  method("String.slice", {
    params: [num("start"), optional(num("end", 3))],
    returns: "string",
    help: words(
      "The text from start up to but not including end.",
      "Der Text ab start und bis vor end.",
    ),
    block: more(
      "part of {this} from {start} up to {end}",
      "Teil von {this} ab {start} bis vor {end}",
    ),
    run: (device, whole: string, start: number, end?: number) =>
      newText(device, whole.slice(start, end)),
  }),
  method("String.toUpperCase", {
    returns: "string",
    help: words("The text with a to z as capitals.", "Der Text mit a bis z als Großbuchstaben."),
    block: more("{this} in capitals", "{this} in Großbuchstaben"),
    run: (device, whole: string) => newText(device, upper(textOn(device, whole))),
  }),
  method("String.toLowerCase", {
    returns: "string",
    help: words(
      "The text with A to Z as small letters.",
      "Der Text mit A bis Z als Kleinbuchstaben.",
    ),
    block: more("{this} in small letters", "{this} in Kleinbuchstaben"),
    run: (device, whole: string) => newText(device, lower(textOn(device, whole))),
  }),
  method("String.trim", {
    returns: "string",
    help: words("The text without spaces at its ends.", "Der Text ohne Leerzeichen an den Enden."),
    block: more("{this} without outer spaces", "{this} ohne Leerzeichen außen"),
    run: (device, whole: string) => newText(device, textOn(device, whole).trim()),
  }),
  method("String.replace", {
    params: replacing,
    returns: "string",
    help: words(
      "Replaces a part where it first stands.",
      "Ersetzt einen Teil dort, wo er zuerst steht.",
    ),
    block: more(
      "{this} with the first {old} as {replacement}",
      "{this} mit dem ersten {old} als {replacement}",
    ),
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
    help: words("Replaces a part wherever it stands.", "Ersetzt einen Teil überall, wo er steht."),
    block: more(
      "{this} with every {old} as {replacement}",
      "{this} mit jedem {old} als {replacement}",
    ),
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
    help: words("This text followed by another.", "Dieser Text, gefolgt von einem anderen."),
    block: hidden("{this} followed by {other}", "{this} gefolgt von {other}"),
    run: (device, whole: string, other: string) =>
      joinTexts(device, [textOn(device, whole), textOn(device, other)], ""),
  }),
  method("String.__substr", {
    params: [num("start"), optional(num("length", 3))],
    returns: "string",
    hidden: true,
    help: words("The same as substr.", "Dasselbe wie substr."),
    run: substr,
  }),
  ...classWithToString("Number"),
  ...classWithToString("Boolean"),
];
