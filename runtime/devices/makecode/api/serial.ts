import { blocksIn, enumeration, handler, member, num, param, text } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { decodeUtf8 } from "../../../language/utf8";
import { newText, spend, boardText } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { LARGEST_CAPACITY } from "../serial-input";
import { serial } from "./categories";
import { constant, EVENT, fn, MORE, UNLISTED, unsimulated, type BoardApi } from "./common";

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
  board.writeSerial(written);
}

function writeLine(board: Board, value: unknown): void {
  const { ending, padding } = board.state(LineSettings);
  const line = boardText(value || "");
  const spaces = padding > 0 ? (padding - ((line.length + ending.length) % padding)) % padding : 0;
  write(board, line + " ".repeat(spaces) + ending);
}

export const serialApi: BoardApi = [
  fn("serial.writeLine", {
    help: words(
      "Sends a line of text to the computer.",
      "Schickt eine Zeile Text an den Computer.",
    ),
    params: [text("text")],
    block: block("write line {text}", "schreibe Zeile {text}"),
    run: writeLine,
  }),
  fn("serial.writeValue", {
    help: words(
      "Sends a line with a name and a number, such as x:3.",
      "Schickt eine Zeile mit einem Namen und einer Zahl, etwa x:3.",
    ),
    params: [text("name", "x"), num("value")],
    block: block("write pair {name} = {value}", "schreibe Paar {name} = {value}"),
    run: (board, name: string, value: number) =>
      writeLine(board, (name ? `${boardText(name)}:` : "") + boardText(value)),
  }),
  fn("serial.writeNumber", {
    help: words(
      "Sends a number, and stays on the same line.",
      "Schickt eine Zahl und bleibt in derselben Zeile.",
    ),
    params: [num("value")],
    block: block("write number {value}", "schreibe Zahl {value}"),
    run: write,
  }),
  fn("serial.writeString", {
    help: words(
      "Sends text, and stays on the same line.",
      "Schickt Text und bleibt in derselben Zeile.",
    ),
    params: [text("text")],
    block: block("write text {text}", "schreibe Text {text}"),
    run: write,
  }),
  fn("serial.writeNumbers", {
    help: words(
      "Sends a line of numbers with commas between them.",
      "Schickt eine Zeile Zahlen mit Kommas dazwischen.",
    ),
    params: [param("values", "number[]", "[0, 1]")],
    block: block("write numbers {values}", "schreibe Zahlen {values}"),
    run: (board, values: number[] | undefined) => {
      if (!values) return;
      write(board, values.map(boardText).join(","));
      writeLine(board, "");
    },
  }),
  fn("serial.writeBuffer", {
    help: words("Sends bytes to the computer.", "Schickt Bytes an den Computer."),
    params: [param("bytes", "Buffer")],
    block: block("write bytes {bytes}", "schreibe Bytes {bytes}", MORE),
    run: (board, bytes: Uint8Array) => write(board, decodeUtf8(bytes)),
  }),
  enumeration(
    "Delimiters",
    words("A character that ends a piece of text.", "Ein Zeichen, das ein Stück Text beendet."),
    [
      member("NewLine", 10, "new line", "neue Zeile"),
      member("Comma", 44, ","),
      member("Dollar", 36, "$"),
      member("Colon", 58, ":"),
      member("Fullstop", 46, "."),
      member("Hash", 35, "#"),
      member("CarriageReturn", 13, "carriage return", "Wagenrücklauf"),
      member("Space", 32, "space", "Leerzeichen"),
      member("Tab", 9, "tab", "Tabulator"),
      member("Pipe", 124, "|"),
      member("SemiColon", 59, ";"),
    ],
  ),
  fn("serial.delimiters", {
    help: words("A delimiter as text.", "Ein Trennzeichen als Text."),
    params: [param("delimiter", "Delimiters")],
    returns: "string",
    block: block("{delimiter}", "{delimiter}", UNLISTED),
    run: (_, code: number) => String.fromCharCode(code),
  }),
  fn("serial.onDataReceived", {
    help: words(
      "Runs some code when the computer sends a certain character.",
      "Führt Code aus, wenn der Computer ein bestimmtes Zeichen schickt.",
    ),
    params: [delimiter, handler("body")],
    block: block("when {delimiter} comes in", "wenn {delimiter} ankommt", EVENT),
    listensTo: () => ({ event: ["serial"] }),
    run: (board, delimiters: string, body: Callback) =>
      board.serialInput.onDelimiter(delimiters, body),
  }),
  fn("serial.readLine", {
    help: words(
      "Waits for a line from the computer, and gives it.",
      "Wartet auf eine Zeile vom Computer und liefert sie.",
    ),
    returns: "string",
    block: block("read a line", "lies eine Zeile"),
    *run(board: Board): Task<string> {
      const end = String.fromCharCode(board.state(LineSettings).delimiter);
      return newText(board, yield* board.serialInput.readUntil(end));
    },
  }),
  fn("serial.readUntil", {
    help: words(
      "Waits for a certain character, and gives the text before it.",
      "Wartet auf ein bestimmtes Zeichen und liefert den Text davor.",
    ),
    params: [delimiter],
    returns: "string",
    block: block("read up to {delimiter}", "lies bis {delimiter}"),
    *run(board: Board, delimiters: string): Task<string> {
      return newText(board, yield* board.serialInput.readUntil(delimiters));
    },
  }),
  fn("serial.readString", {
    help: words(
      "All text that has come in and is not yet read.",
      "Aller Text, der angekommen und noch nicht gelesen ist.",
    ),
    returns: "string",
    block: block("read what has come in", "lies, was angekommen ist"),
    run: (board) => newText(board, decodeUtf8(board.serialInput.readAll())),
  }),
  fn("serial.readBuffer", {
    help: words(
      "Waits for so many bytes; with 0, gives those that are there.",
      "Wartet auf so viele Bytes; bei 0 liefert es die, die schon da sind.",
    ),
    params: [num("length")],
    returns: "Buffer",
    block: block("read {length} bytes", "lies {length} Bytes", MORE),
    *run(board: Board, length: number): Task<Uint8Array> {
      return length >= 1 ? yield* board.serialInput.read(length | 0) : board.serialInput.readAll();
    },
  }),
  enumeration(
    "BaudRate",
    words("Bits a second.", "Bits pro Sekunde."),
    RATES.map((each) => member(`BaudRate${each}`, each, String(each))),
  ),
  unsimulated("serial.redirect", {
    help: words(
      "Moves the serial line from USB to two pins.",
      "Legt die serielle Leitung von USB auf zwei Pins.",
    ),
    params: [
      param("tx", "SerialPin", "SerialPin.P0"),
      param("rx", "SerialPin", "SerialPin.P1"),
      rate,
    ],
    block: block(
      "send on {tx} receive on {rx} at {rate}",
      "sende auf {tx} empfange auf {rx} mit {rate}",
      MORE,
    ),
  }),
  unsimulated("serial.redirectToUSB", {
    help: words("Moves the serial line back to USB.", "Legt die serielle Leitung zurück auf USB."),
    block: block("use USB again", "nutze wieder USB", MORE),
  }),
  unsimulated("serial.setBaudRate", {
    help: words(
      "Sets how fast the serial line is.",
      "Legt fest, wie schnell die serielle Leitung ist.",
    ),
    params: [rate],
    block: block("set baud rate to {rate}", "setze Baudrate auf {rate}", MORE),
  }),
  fn("serial.setRxBufferSize", {
    help: words(
      "Sets how many unread bytes the board keeps.",
      "Legt fest, wie viele ungelesene Bytes die Platine behält.",
    ),
    params: [size],
    block: block("keep {size} unread bytes", "behalte {size} ungelesene Bytes", MORE),
    run: (board, bytes: number) => void (board.serialInput.capacity = bytes & LARGEST_CAPACITY),
  }),
  unsimulated("serial.setTxBufferSize", {
    help: words(
      "Sets how many unsent bytes the board keeps.",
      "Legt fest, wie viele ungesendete Bytes die Platine behält.",
    ),
    params: [size],
    block: block("keep {size} unsent bytes", "behalte {size} ungesendete Bytes", MORE),
  }),
  fn("serial.setWriteLinePadding", {
    help: words(
      "Fills lines with spaces to a multiple of this length.",
      "Füllt Zeilen mit Leerzeichen auf ein Vielfaches dieser Länge.",
    ),
    params: [num("length")],
    block: block("pad lines to {length}", "fülle Zeilen auf {length}", MORE),
    run: (board, length: number) =>
      void (board.state(LineSettings).padding = Math.min(LONGEST_PADDING, length | 0)),
  }),
  constant("serial.NEW_LINE", {
    help: words("What ends a line that is written.", "Womit eine geschriebene Zeile endet."),
    type: "string",
    get: (board) => board.state(LineSettings).ending,
    set: (board, ending: string) => (board.state(LineSettings).ending = boardText(ending)),
  }),
  constant("serial.NEW_LINE_DELIMITER", {
    help: words("What ends a line that is read.", "Womit eine gelesene Zeile endet."),
    type: "Delimiters",
    get: (board) => board.state(LineSettings).delimiter,
    set: (board, code: number) => (board.state(LineSettings).delimiter = code),
  }),
];
