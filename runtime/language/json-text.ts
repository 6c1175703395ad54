// `JSON`. The engine's own would sort keys that are numbers, and is stricter than MakeCode's.
import type { Declaration } from "../api/declaration";
import { declarersFor, num, optional, param, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { limits } from "../limits";
import { UserError, words } from "../words";
import { followsFirmware } from "./firmware/follows";
import { boardParseFloat } from "./firmware/number-text";
import { fieldsOf, isLiteral, objectFrom } from "./objects";
import { joinTexts, newList, newText, textOn } from "./values";

const { fn } = declarersFor<Device>();

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b" };
const WORDS: Readonly<Record<string, unknown>> = { true: true, false: false, null: null };
const TOKEN = /[ \t\r\n]*(true|false|null|[-\d][-+.\deE]*|[^]|$)/y;
const STRING_PART = /[^"\\]+|\\u.{4}|\\[^]|"/y;

function checkDepth(depth: number): void {
  if (depth <= limits.nesting) return;
  throw new UserError(
    words("This is nested more than {nesting} deep, or contains itself.", {
      nesting: limits.nesting,
    }),
  );
}

function quote(plain: string): string {
  return `"${plain.replace(/[\n\r\t\b\\"]/g, (odd) => JSON.stringify(odd).slice(1, -1))}"`;
}

function stringify(device: Device, value: unknown, step: string, depth: number): string {
  if (typeof value === "string") return newText(device, quote(value));
  if (value === null || (typeof value !== "object" && typeof value !== "function"))
    return textOn(device, value);
  checkDepth(depth);
  const inner = (part: unknown): string => stringify(device, part, step, depth + 1);
  const parts = Array.isArray(value)
    ? value.map(inner)
    : fieldsOf(isLiteral(value) ? value : {}).map(
        ([name, field]) => `${quote(name)}:${step && " "}${inner(field)}`,
      );
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  if (parts.length === 0) return open + close;
  const newLine = (level: number): string => step && `\n${step.repeat(level)}`;
  return (
    open +
    newLine(depth + 1) +
    joinTexts(device, parts, `,${newLine(depth + 1)}`) +
    newLine(depth) +
    close
  );
}

class Unreadable extends Error {}

class Reader {
  private at: number = 0;
  private readonly isOnBoard: boolean;

  constructor(
    private readonly device: Device,
    private readonly source: string,
  ) {
    this.isOnBoard = followsFirmware(device.setup.kind);
  }

  token(): string {
    return this.take(TOKEN)[1];
  }

  value(token: string, depth: number): unknown {
    checkDepth(depth);
    if (token === '"') return this.text();
    if (token === "[") return this.items("]", (first) => this.value(first, depth + 1));
    if (token === "{") return objectFrom(this.items("}", (first) => this.field(first, depth + 1)));
    if (Object.hasOwn(WORDS, token)) return WORDS[token];
    if (/^[-\d]/.test(token)) return this.number(token);
    throw new Unreadable();
  }

  private number(token: string): number {
    if (!this.isOnBoard) return parseFloat(token);
    // The board loses the last digit of a number that ends the text, and then finds it left over.
    if (this.at === this.source.length) throw new Unreadable();
    return boardParseFloat(token);
  }

  private field(first: string, depth: number): [string, unknown] {
    const name = first === '"' ? this.text() : undefined;
    if (name === undefined || this.token() !== ":") throw new Unreadable();
    return [name, this.value(this.token(), depth)];
  }

  private items<T>(close: string, item: (first: string) => T): T[] {
    const items: T[] = [];
    for (let token = this.token(); token !== close; token = this.token()) {
      items.push(item(token));
      const after = this.token();
      if (after === close) break;
      if (after !== ",") throw new Unreadable();
    }
    return newList(this.device, items);
  }

  private text(): string {
    let read = "";
    for (let [part] = this.take(STRING_PART); part !== '"'; [part] = this.take(STRING_PART)) {
      if (part[0] !== "\\") read += part;
      else if (part.length > 2) read += this.character(parseInt(part.slice(2), 16));
      else read += ESCAPES[part[1]] ?? part[1];
    }
    return read;
  }

  private character(code: number): string {
    return String.fromCharCode(this.isOnBoard ? code & 0xff : code);
  }

  private take(pattern: RegExp): RegExpExecArray {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (!match) throw new Unreadable();
    this.at = pattern.lastIndex;
    return match;
  }
}

function parse(device: Device, source: string): unknown {
  const reader = new Reader(device, newText(device, textOn(device, source)));
  try {
    const value = reader.value(reader.token(), 0);
    return reader.token() === "" ? value : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export const jsonApi: readonly Declaration<Device>[] = [
  fn("JSON.stringify", {
    params: [
      param("value", "any", "0"),
      optional(param("replacer", "any", "null")),
      optional(num("indent", 2)),
    ],
    returns: "string",
    help: words("A value as JSON text."),
    run: (device, value: unknown, _: unknown, indent: number) =>
      stringify(device, value, " ".repeat(Math.min(Math.max(indent | 0, 0), 10)), 0),
  }),
  fn("JSON.parse", {
    params: [text("text", "[1, 2]")],
    returns: "any",
    help: words("The value in a JSON text, or undefined if it can't be read."),
    run: parse,
  }),
  fn("JSON.parseIntRadix", {
    params: [text("text", "ff"), optional(num("base", 16))],
    returns: "number",
    hidden: true,
    help: words("A whole number written in any base."),
    run(_, digits: string, base?: number): number | undefined {
      if ((base ?? 10) === 10) return parseFloat(digits) | 0;
      const plain = digits.replace(/\s/g, "");
      const isValid = [...plain.replace(/^-/, "")].every((digit) => parseInt(digit, 36) < base!);
      return isValid ? parseInt(plain, base) || 0 : undefined;
    },
  }),
];
