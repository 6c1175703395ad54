// Lists of numbers as bytes: by a layout in the style of Python's `struct`, and as MessagePack.
import { param } from "../../../api/declare";
import { allocate, newBuffer, newList, sizes, spend } from "../../../language/values";
import { UserError, words } from "../../../words";
import type { Board } from "../board";
import { formatNamed, readNumber, writeNumber, type NumberFormat } from "../bytes";
import { keptBytes, withHelper } from "./buffer";
import { alsoNamed, fn, maybe, method, number, type BoardApi } from "./common";

const layout = param("layout", "string");
const numbers = param("numbers", "number[]");
const buffer = param("buffer", "Buffer");

const LETTERS: Readonly<Record<string, string>> = {
  b: "Int8",
  B: "UInt8",
  h: "Int16",
  H: "UInt16",
  i: "Int32",
  I: "UInt32",
  l: "Int32",
  L: "UInt32",
  f: "Float32",
  d: "Float64",
};

/** MessagePack's tags for numbers, each with the range that it is used for. */
const TAGS = [
  { tag: 0xcc, format: formatNamed("UInt8BE"), min: 0, max: 0xff },
  { tag: 0xcd, format: formatNamed("UInt16BE"), min: 0, max: 0xffff },
  { tag: 0xce, format: formatNamed("UInt32BE"), min: 0, max: 0xffffffff },
  { tag: 0xd0, format: formatNamed("Int8BE"), min: -0x7f, max: 0 },
  { tag: 0xd1, format: formatNamed("Int16BE"), min: -0x7fff, max: 0 },
  { tag: 0xd2, format: formatNamed("Int32BE"), min: -0x80000000, max: 0 },
];
const FLOAT = { tag: 0xcb, format: formatNamed("Float64BE") };
const PADDING = 0xc1;

const needsNoTag = (value: number): boolean =>
  Number.isInteger(value) && value >= -31 && value <= 127;

type Visit = (format: NumberFormat, at: number, index: number) => void;

/** Visits each number of a layout, and gives the offset after the last. */
function walk(board: Board, text: string, start: number, visit?: Visit): number {
  let [order, at, index] = ["LE", start | 0, 0];
  spend(board, text.length);
  for (const [, digits, letter] of text.matchAll(/(\d*)(\D)/g)) {
    const count = digits ? Number(digits) : 1;
    if (" <=>!".includes(letter)) order = ">!".includes(letter) ? "BE" : "LE";
    else if (letter === "x") at += count;
    else {
      const format = formatFor(letter, order);
      allocate(board, visit ? count * sizes.slot : 0);
      for (let i = 0; visit && i < count; i++) visit(format, at + i * format.size, index++);
      at += count * format.size;
    }
  }
  return at;
}

function formatFor(letter: string, order: string): NumberFormat {
  if (LETTERS[letter]) return formatNamed(LETTERS[letter] + order);
  throw new UserError(words("“{letter}” means nothing in a layout of bytes.", { letter }));
}

function packAt(
  board: Board,
  bytes: Uint8Array,
  start: number,
  text: string,
  list: number[],
): number {
  return walk(board, text, start, (format, at, i) => writeNumber(bytes, format, at, list[i]));
}

function unpackInto(
  board: Board,
  list: number[],
  bytes: Uint8Array,
  text: string,
  start: number,
): number {
  return walk(board, text, start, (format, at) => list.push(readNumber(bytes, format, at)));
}

function unpack(board: Board, bytes: Uint8Array, text: string, start: number = 0): number[] {
  const list = newList<number>(board, []);
  unpackInto(board, list, bytes, text, start);
  return list;
}

function messagePacked(value: number): number[] {
  if (needsNoTag(value)) return [value];
  const fitting = TAGS.find(
    ({ min, max }) => Number.isInteger(value) && value >= min && value <= max,
  );
  const { tag, format } = fitting ?? FLOAT;
  const bytes = new Uint8Array(format.size);
  writeNumber(bytes, format, 0, value);
  return [tag, ...bytes];
}

function messageUnpacked(board: Board, bytes: Uint8Array, start: number = 0): number[] | null {
  const list: number[] = [];
  for (let at = Math.max(0, start | 0); at < bytes.length;) {
    const first = bytes[at++];
    const format = [...TAGS, FLOAT].find(({ tag }) => tag === first)?.format;
    const value = format ? readNumber(bytes, format, at) : (first << 24) >> 24;
    if (!format && !needsNoTag(value)) return null;
    list.push(value);
    at += format?.size ?? 0;
    while (bytes[at] === PADDING) at++;
  }
  return newList(board, list);
}

const PACK_AT = words("Writes numbers into the bytes, by a layout such as <HHb.");
const UNPACK = words("Reads numbers from the bytes, by a layout such as <HHb.");

const packedSize = fn("Buffer.packedSize", {
  help: words("How many bytes a layout takes."),
  params: [layout],
  returns: "number",
  run: (board, text: string) => walk(board, text, 0),
});

const pack = fn("Buffer.pack", {
  help: words("Numbers as bytes, by a layout such as <HHb."),
  params: [layout, numbers],
  returns: "Buffer",
  run: (board, text: string, list: number[]) => {
    const bytes = newBuffer(board, walk(board, text, 0));
    packAt(board, bytes, 0, text, list);
    return bytes;
  },
});

export const packingApi: BoardApi = [
  packedSize,
  alsoNamed("pins.packedSize", packedSize),
  pack,
  alsoNamed("pins.packBuffer", pack),
  ...withHelper(
    method("Buffer.unpack", {
      help: UNPACK,
      params: [layout, maybe("offset")],
      returns: "number[]",
      run: unpack,
    }),
  ),
  ...withHelper(
    method("Buffer.packAt", {
      help: PACK_AT,
      params: [number("offset"), layout, numbers],
      run: (board, bytes: Uint8Array, at: number, text: string, list: number[]) =>
        void packAt(board, bytes, at, text, list),
    }),
  ),
  fn("pins.packIntoBuffer", {
    help: PACK_AT,
    hidden: true,
    params: [layout, buffer, number("offset"), numbers],
    run: (board, text: string, bytes: Uint8Array, at: number, list: number[]) =>
      void packAt(board, bytes, at, text, list),
  }),
  fn("pins.unpackBuffer", {
    help: UNPACK,
    hidden: true,
    params: [layout, buffer, maybe("offset")],
    returns: "number[]",
    run: (board, text: string, bytes: Uint8Array, at?: number) => unpack(board, bytes, text, at),
  }),
  fn("Buffer.__packUnpackCore", {
    help: words("Writes or reads numbers by a layout, and gives where it ended."),
    hidden: true,
    params: [layout, numbers, buffer, param("writes", "boolean"), maybe("offset")],
    returns: "number",
    run: (
      board,
      text: string,
      list: number[],
      bytes: Uint8Array | null,
      writes: boolean,
      at: number = 0,
    ) => {
      if (!bytes) return walk(board, text, at);
      return writes
        ? packAt(board, bytes, at, text, list)
        : unpackInto(board, list, bytes, text, at);
    },
  }),
  fn("msgpack.packNumberArray", {
    help: words("Numbers as MessagePack bytes."),
    params: [numbers],
    returns: "Buffer",
    run: (board, list: number[]) => keptBytes(board, Uint8Array.from(list.flatMap(messagePacked))),
  }),
  fn("msgpack.unpackNumberArray", {
    help: words("The numbers in MessagePack bytes, or null if they hold anything else."),
    params: [buffer, maybe("offset")],
    returns: "number[]",
    run: messageUnpacked,
  }),
];
