import { blocksIn, enumeration, handler, member, num, param, text } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { decodeUtf8 } from "../../../language/utf8";
import { newText, spend, boardText } from "../../../language/values";
import { verbatim, words } from "../../../words";
import type { Board } from "../board";
import { LARGEST_CAPACITY } from "../serial-input";
import { serial } from "./categories";
import {
  constant,
  EVENT,
  fn,
  MORE,
  sayNotSimulated,
  UNLISTED,
  unsimulated,
  type BoardApi,
} from "./common";

const block = blocksIn(serial);
const delimiter = param("delimiter", "string", "serial.delimiters(Delimiters.NewLine)");
const rate = param("rate", "BaudRate");
const size = num("size", 32);

const RATES = [115200, 57600, 38400, 31250, 28800, 19200, 14400, 9600, 4800, 2400, 1200];
const LONGEST_PADDING = 1000;

class LineSettings {
  ending: string = "\r\n";
  /** The code of the character that ends a line which is read. */
  delimiter: number = 10;
  padding: number = 32;
}

function write(board: Board, value: unknown): void {
  const written = boardText(value);
  spend(board, written.length);
  if (board.pins.serialLine.sendsOnPin) board.pins.serialLine.send(written);
  else board.writeSerial(written);
}

function writeLine(board: Board, value: unknown): void {
  const { ending, padding } = board.state(LineSettings);
  const line = boardText(value || "");
  const spaces = padding > 0 ? (padding - ((line.length + ending.length) % padding)) % padding : 0;
  write(board, line + " ".repeat(spaces) + ending);
}

function setBaud(board: Board, baud: number, call: string): void {
  board.pins.serialLine.setBaud(baud);
  if (!board.pins.serialLine.isOnLeads) sayNotSimulated(board, call);
}

export const serialApi: BoardApi = [
  fn("serial.writeLine", {
    help: words("Sends a line of text to the computer."),
    params: [text("text")],
    block: block(words("write line {text}")),
    run: writeLine,
  }),
  fn("serial.writeValue", {
    help: words("Sends a line with a name and a number, such as x:3."),
    params: [text("name", "x"), num("value")],
    block: block(words("write pair {name} = {value}")),
    run: (board, name: string, value: number) =>
      writeLine(board, (name ? `${boardText(name)}:` : "") + boardText(value)),
  }),
  fn("serial.writeNumber", {
    help: words("Sends a number, and stays on the same line."),
    params: [num("value")],
    block: block(words("write number {value}")),
    run: write,
  }),
  fn("serial.writeString", {
    help: words("Sends text, and stays on the same line."),
    params: [text("text")],
    block: block(words("write text {text}")),
    run: write,
  }),
  fn("serial.writeNumbers", {
    help: words("Sends a line of numbers with commas between them."),
    params: [param("values", "number[]", "[0, 1]")],
    block: block(words("write numbers {values}")),
    run: (board, values: number[] | undefined) => {
      if (!values) return;
      write(board, values.map(boardText).join(","));
      writeLine(board, "");
    },
  }),
  fn("serial.writeBuffer", {
    help: words("Sends bytes to the computer."),
    params: [param("bytes", "Buffer")],
    block: block(words("write bytes {bytes}"), MORE),
    run: (board, bytes: Uint8Array) => {
      if (board.pins.serialLine.sendsOnPin) board.pins.serialLine.send(bytes);
      else write(board, decodeUtf8(bytes));
    },
  }),
  enumeration("Delimiters", words("A character that ends a piece of text."), [
    member("NewLine", 10, words("new line")),
    member("Comma", 44, verbatim(",")),
    member("Dollar", 36, verbatim("$")),
    member("Colon", 58, verbatim(":")),
    member("Fullstop", 46, verbatim(".")),
    member("Hash", 35, verbatim("#")),
    member("CarriageReturn", 13, words("carriage return")),
    member("Space", 32, words("space")),
    member("Tab", 9, words("tab")),
    member("Pipe", 124, verbatim("|")),
    member("SemiColon", 59, verbatim(";")),
  ]),
  fn("serial.delimiters", {
    help: words("A delimiter as text."),
    params: [param("delimiter", "Delimiters")],
    returns: "string",
    block: block(words("{delimiter}"), UNLISTED),
    run: (_, code: number) => String.fromCharCode(code),
  }),
  fn("serial.onDataReceived", {
    help: words("Runs some code when the computer sends a certain character."),
    params: [delimiter, handler("body")],
    block: block(words("when {delimiter} comes in"), EVENT),
    listensTo: () => ({ event: ["serial"] }),
    run: (board, delimiters: string, body: Callback) =>
      board.serialInput.onDelimiter(delimiters, body),
  }),
  fn("serial.readLine", {
    help: words("Waits for a line from the computer, and gives it."),
    returns: "string",
    block: block(words("read a line")),
    *run(board: Board): Task<string> {
      const end = String.fromCharCode(board.state(LineSettings).delimiter);
      return newText(board, yield* board.serialInput.readUntil(end));
    },
  }),
  fn("serial.readUntil", {
    help: words("Waits for a certain character, and gives the text before it."),
    params: [delimiter],
    returns: "string",
    block: block(words("read up to {delimiter}")),
    *run(board: Board, delimiters: string): Task<string> {
      return newText(board, yield* board.serialInput.readUntil(delimiters));
    },
  }),
  fn("serial.readString", {
    help: words("All text that has come in and is not yet read."),
    returns: "string",
    block: block(words("read what has come in")),
    run: (board) => newText(board, decodeUtf8(board.serialInput.readAll())),
  }),
  fn("serial.readBuffer", {
    help: words("Waits for so many bytes; with 0, gives those that are there."),
    params: [num("length")],
    returns: "Buffer",
    block: block(words("read {length} bytes"), MORE),
    *run(board: Board, length: number): Task<Uint8Array> {
      return length >= 1 ? yield* board.serialInput.read(length | 0) : board.serialInput.readAll();
    },
  }),
  enumeration(
    "BaudRate",
    words("Bits a second."),
    RATES.map((each) => member(`BaudRate${each}`, each, verbatim(String(each)))),
  ),
  fn("serial.redirect", {
    help: words("Moves the serial line from USB to two pins."),
    params: [
      param("tx", "SerialPin", "SerialPin.P0"),
      param("rx", "SerialPin", "SerialPin.P1"),
      rate,
    ],
    block: block(words("send on {tx} receive on {rx} at {rate}"), MORE),
    run: (board, tx: number, rx: number, baud: number) => {
      const { pins, model } = board;
      const [sender, receiver] = [tx, rx].map((id) =>
        model.pins.has(id) ? pins.get(id) : undefined,
      );
      pins.serialLine.redirect(sender, receiver);
      setBaud(board, baud, "serial.redirect");
    },
  }),
  fn("serial.redirectToUSB", {
    help: words("Moves the serial line back to USB."),
    block: block(words("use USB again"), MORE),
    run: (board) => board.pins.serialLine.redirect(),
  }),
  fn("serial.setBaudRate", {
    help: words("Sets how fast the serial line is."),
    params: [rate],
    block: block(words("set baud rate to {rate}"), MORE),
    run: (board, baud: number) => setBaud(board, baud, "serial.setBaudRate"),
  }),
  fn("serial.setRxBufferSize", {
    help: words("Sets how many unread bytes the board keeps."),
    params: [size],
    block: block(words("keep {size} unread bytes"), MORE),
    run: (board, bytes: number) => void (board.serialInput.capacity = bytes & LARGEST_CAPACITY),
  }),
  unsimulated("serial.setTxBufferSize", {
    help: words("Sets how many unsent bytes the board keeps."),
    params: [size],
    block: block(words("keep {size} unsent bytes"), MORE),
  }),
  fn("serial.setWriteLinePadding", {
    help: words("Fills lines with spaces to a multiple of this length."),
    params: [num("length")],
    block: block(words("pad lines to {length}"), MORE),
    run: (board, length: number) =>
      void (board.state(LineSettings).padding = Math.min(LONGEST_PADDING, length | 0)),
  }),
  constant("serial.NEW_LINE", {
    help: words("What ends a line that is written."),
    type: "string",
    get: (board) => board.state(LineSettings).ending,
    set: (board, ending: string) => (board.state(LineSettings).ending = boardText(ending)),
  }),
  constant("serial.NEW_LINE_DELIMITER", {
    help: words("What ends a line that is read."),
    type: "Delimiters",
    get: (board) => board.state(LineSettings).delimiter,
    set: (board, code: number) => (board.state(LineSettings).delimiter = code),
  }),
];
