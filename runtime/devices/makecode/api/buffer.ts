import { classType, param } from "../../../api/declare";
import { Thrown } from "../../../kernel/crash";
import { isReadOnly, makeReadOnly } from "../../../kernel/buffer-access";
import { toHex } from "../../../language/utf8";
import {
  allocate,
  newBuffer,
  newList,
  newText,
  sizes,
  spend,
  boardText,
} from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import {
  BASE64,
  base64Of,
  bytesFromBase64,
  bytesFromHex,
  bytesOfText,
  formatNumbered,
  hashOf,
  numberFormats,
  readNumber,
  rotate,
  shift,
  slice,
  textOfBytes,
  writablePart,
  writeNumber,
  type Span,
} from "../bytes";
import {
  alsoNamed,
  constant,
  fn,
  maybe,
  method,
  number,
  plainEnum,
  property,
  type BoardApi,
  type BoardCall,
} from "./common";

const other = param("other", "Buffer");
const format = param("format", "NumberFormat");
const offset = number("offset");
const span = [maybe("start"), maybe("length")];

/** MakeCode's library cuts text into pieces no smaller than this. */
const SMALLEST_CHUNK = 3;

const BEFORE_THE_START = words(
  "A buffer's slice doesn't count from the end: with a start below 0, the board copies other memory.",
);

/** Accounts for bytes that were just made, and hands them on. */
export function keptBytes(board: Board, bytes: Uint8Array): Uint8Array {
  allocate(board, sizes.object + bytes.length);
  return worked(board, bytes);
}

/** Takes the time for going through these bytes. */
function worked(board: Board, bytes: Uint8Array): Uint8Array {
  spend(board, bytes.length);
  return bytes;
}

function joined(board: Board, parts: readonly Uint8Array[]): Uint8Array {
  const all = newBuffer(
    board,
    parts.reduce((sum, each) => sum + each.length, 0),
  );
  let at = 0;
  for (const each of parts) {
    all.set(worked(board, each), at);
    at += each.length;
  }
  return all;
}

function cut(board: Board, bytes: Uint8Array, most: number): Uint8Array[] {
  const size = Math.max(1, most | 0);
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < bytes.length; start += size) {
    chunks.push(keptBytes(board, bytes.slice(start, start + size)));
  }
  return newList(board, chunks);
}

function indexOf(board: Board, bytes: Uint8Array, sought: Uint8Array): number {
  const text = textOfBytes(worked(board, bytes));
  // MakeCode compares the first bytes in any case, and past its end a buffer reads as 0.
  if (sought.length === 0) return `${text}\0`.indexOf("\0");
  return text.indexOf(textOfBytes(worked(board, sought)));
}

/** MakeCode's library also offers some methods as functions that take the buffer first. */
export function withHelper(call: BoardCall): BoardCall[] {
  const own = call.name.slice("Buffer.".length);
  const helper = alsoNamed(`helpers.buffer${own[0].toUpperCase()}${own.slice(1)}`, call);
  return [
    call,
    { ...helper, kind: "function", params: [param("buffer", "Buffer"), ...(call.params ?? [])] },
  ];
}

const read = method("Buffer.getUint8", {
  help: words("One byte."),
  params: [offset],
  returns: "number",
  run: (_, bytes: Uint8Array, at: number) => bytes[at | 0] ?? 0,
});

const write = method("Buffer.setUint8", {
  help: words("Sets one byte."),
  params: [offset, number("value")],
  run: (_, bytes: Uint8Array, at: number, value: number) =>
    void writablePart(bytes, at, 1).fill(value),
});

const methods: BoardApi = [
  read,
  write,
  alsoNamed("Buffer.get", read),
  alsoNamed("Buffer.set", write),
  property("Buffer.length", {
    help: words("How many bytes there are."),
    type: "number",
    get: (_, bytes: Uint8Array) => bytes.length,
  }),
  method("Buffer.getNumber", {
    help: words("Reads a number from the bytes."),
    params: [format, offset],
    returns: "number",
    run: (_, bytes: Uint8Array, as: number, at: number) =>
      readNumber(bytes, formatNumbered(as), at),
  }),
  method("Buffer.setNumber", {
    help: words("Writes a number into the bytes."),
    params: [format, offset, number("value")],
    run: (_, bytes: Uint8Array, as: number, at: number, value: number) =>
      writeNumber(bytes, formatNumbered(as), at, value),
  }),
  method("Buffer.fill", {
    help: words("Sets many bytes to one value."),
    params: [number("value"), ...span],
    run: (board, bytes: Uint8Array, value: number, ...where: Span) =>
      void worked(board, writablePart(bytes, ...where)).fill(value),
  }),
  method("Buffer.slice", {
    help: words("A copy of some of the bytes."),
    params: span,
    returns: "Buffer",
    run: (board, bytes: Uint8Array, ...where: Span) => {
      if (where[0]! <= -1) board.warn("slice", BEFORE_THE_START);
      return keptBytes(board, slice(bytes, ...where));
    },
  }),
  method("Buffer.shift", {
    help: words("Moves the bytes to the left, and fills up with zeros."),
    params: [number("by"), ...span],
    run: (board, bytes: Uint8Array, by: number, ...where: Span) =>
      shift(worked(board, bytes), by | 0, ...where),
  }),
  method("Buffer.rotate", {
    help: words("Moves the bytes to the left; those that fall out come in on the right."),
    params: [number("by"), ...span],
    run: (board, bytes: Uint8Array, by: number, ...where: Span) =>
      rotate(worked(board, bytes), by | 0, ...where),
  }),
  method("Buffer.write", {
    help: words("Copies other bytes in."),
    params: [offset, other],
    run: (board, bytes: Uint8Array, at: number, source: Uint8Array) => {
      const target = writablePart(bytes, at, source.length);
      target.set(worked(board, source.subarray(0, target.length)));
    },
  }),
  method("Buffer.toString", {
    help: words("The bytes as text, a character for each."),
    returns: "string",
    run: (board, bytes: Uint8Array) => newText(board, textOfBytes(bytes)),
  }),
  method("Buffer.toHex", {
    help: words("The bytes as hexadecimal digits."),
    returns: "string",
    run: (board, bytes: Uint8Array) => newText(board, toHex(bytes)),
  }),
  method("Buffer.hash", {
    help: words("A checksum of so many bits."),
    params: [number("bits")],
    returns: "number",
    run: (board, bytes: Uint8Array, bits: number) => hashOf(worked(board, bytes), bits | 0),
  }),
  method("Buffer.isReadOnly", {
    help: words("Whether the bytes were written in the program as a hex literal."),
    returns: "boolean",
    run: (_, bytes: Uint8Array) => bytes.length === 0 || isReadOnly(bytes),
  }),
];

const helped: readonly BoardCall[] = [
  method("Buffer.concat", {
    help: words("These bytes, and then the others."),
    params: [other],
    returns: "Buffer",
    run: (board, first: Uint8Array, second: Uint8Array) => joined(board, [first, second]),
  }),
  method("Buffer.indexOf", {
    help: words("Where the other bytes first occur, or -1."),
    params: [other],
    returns: "number",
    run: indexOf,
  }),
  method("Buffer.equals", {
    help: words("Whether both hold the same bytes."),
    params: [other],
    returns: "boolean",
    run: (board, bytes: Uint8Array, second: Uint8Array | undefined) =>
      bytes.length === second?.length &&
      worked(board, bytes).every((byte, i) => byte === second[i]),
  }),
  method("Buffer.chunked", {
    help: words("Cuts the bytes into pieces no longer than this."),
    params: [number("most")],
    returns: "Buffer[]",
    run: (board, bytes: Uint8Array, most: number) =>
      bytes.length <= most ? newList(board, [bytes]) : cut(board, bytes, most),
  }),
  method("Buffer.toArray", {
    help: words("The bytes as a list of numbers."),
    params: [format],
    returns: "number[]",
    run: (board, bytes: Uint8Array, as: number) => {
      const each = formatNumbered(as);
      const length = Math.floor(bytes.length / each.size);
      allocate(board, sizes.slot * length);
      return Array.from({ length }, (_, i) => readNumber(bytes, each, i * each.size));
    },
  }),
  method("Buffer.toBase64", {
    help: words("The bytes as Base64 text."),
    returns: "string",
    run: (board, bytes: Uint8Array) => newText(board, base64Of(bytes)),
  }),
];

const create = fn("Buffer.create", {
  help: words("So many bytes, all 0."),
  params: [number("size")],
  returns: "Buffer",
  run: newBuffer,
});

const fromUtf8 = fn("Buffer.fromUTF8", {
  help: words("A text as bytes, one for each character."),
  params: [param("text", "string")],
  returns: "Buffer",
  run: (board, text: string) => keptBytes(board, bytesOfText(boardText(text))),
});

const fromArray = fn("Buffer.fromArray", {
  help: words("A list of numbers as bytes."),
  params: [param("bytes", "number[]")],
  returns: "Buffer",
  run: (board, list: number[]) => keptBytes(board, Uint8Array.from(list)),
});

const concat = fn("Buffer.concat", {
  help: words("Joins buffers into one."),
  params: [param("buffers", "Buffer[]")],
  returns: "Buffer",
  run: joined,
});

const sizeOf = fn("Buffer.sizeOfNumberFormat", {
  help: words("How many bytes a number takes in a format."),
  params: [format],
  returns: "number",
  run: (_, as: number) => numberFormats[as - 1]?.size ?? 0,
});

export const bufferApi: BoardApi = [
  plainEnum(
    "NumberFormat",
    words("How a number is laid out in bytes."),
    Object.fromEntries(numberFormats.map(({ name }, i) => [name, i + 1])),
  ),
  classType("Buffer", {
    help: words("A fixed number of bytes."),
    instances: Uint8Array,
    element: "number",
    variable: "buffer",
  }),
  ...methods,
  ...helped.flatMap(withHelper),
  create,
  { ...create, name: "pins.createBuffer" },
  alsoNamed("control.createBuffer", create),
  fromUtf8,
  alsoNamed("control.createBufferFromUTF8", fromUtf8),
  fromArray,
  alsoNamed("pins.createBufferFromArray", fromArray),
  concat,
  alsoNamed("pins.concatBuffers", concat),
  sizeOf,
  alsoNamed("pins.sizeOf", sizeOf),
  fn("Buffer.fromHex", {
    help: words("The bytes that hexadecimal digits stand for."),
    params: [param("hex", "string")],
    returns: "Buffer",
    run: (board, hex: string) => keptBytes(board, bytesFromHex(hex)),
  }),
  fn("Buffer.fromBase64", {
    help: words("The bytes that Base64 text stands for."),
    params: [param("text", "string")],
    returns: "Buffer",
    run: (board, text: string) => keptBytes(board, bytesFromBase64(text)),
  }),
  fn("Buffer.chunkedFromUTF8", {
    help: words("A text as bytes, in pieces no longer than this."),
    params: [param("text", "string"), number("most")],
    returns: "Buffer[]",
    run: (board, text: string, most: number) => {
      if (most < SMALLEST_CHUNK) throw new Thrown("Oops", "Oops");
      return cut(board, bytesOfText(text), most);
    },
  }),
  fn("hex", {
    help: words("Bytes, written as hex`00ff`."),
    params: [param("digits", "any")],
    returns: "Buffer",
    run: (board, digits: string) =>
      makeReadOnly(keptBytes(board, bytesFromHex(boardText(digits).replace(/\s/g, "")))),
  }),
  constant("helpers._b64", {
    help: words("The digits of Base64."),
    hidden: true,
    type: "string",
    get: () => BASE64,
  }),
];
