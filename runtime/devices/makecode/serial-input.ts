import type { Callback, Task } from "../../kernel/task";
import { decodeUtf8, encodeUtf8 } from "../../language/utf8";
import { words } from "../../words";
import type { Board } from "./board";
import { sources } from "./event-sources";

const DELIMITER_ARRIVED = 1;
const ANYTHING_ARRIVED = 4;

/** The most that a board can be told to keep. */
export const LARGEST_CAPACITY = 255;

const FIRST_CAPACITY = 20;

/** What has come to a board and not yet read. */
export class SerialInput {
  /** In bytes. */
  capacity: number = FIRST_CAPACITY;
  /** A call that waits for a number of bytes takes each as it comes, so those need no room. */
  private awaited: number = 0;
  private readonly unread: number[] = [];
  private delimiters: Uint8Array = new Uint8Array();

  constructor(private readonly board: Board) {}

  type(text: string): void {
    this.receive(encodeUtf8(text));
  }

  receive(bytes: Uint8Array): void {
    const kept = bytes.subarray(0, Math.max(0, this.capacity + this.awaited - this.unread.length));
    if (kept.length < bytes.length) {
      this.board.warn(
        "serial full",
        words(
          "The board keeps only {capacity} unread bytes, so some of what came in is lost. serial.setRxBufferSize makes more room.",
          { capacity: this.capacity },
        ),
      );
    }
    for (const byte of kept) this.unread.push(byte);
    // The firmware reports a delimiter even where it has no room for it.
    for (const byte of bytes) {
      if (this.delimiters.includes(byte)) this.board.raise(sources.serial, DELIMITER_ARRIVED);
    }
    this.board.raise(sources.serial, ANYTHING_ARRIVED);
  }

  onDelimiter(delimiters: string, handler: Callback): void {
    this.board.use("serial");
    this.delimiters = encodeUtf8(delimiters);
    this.board.listen(sources.serial, DELIMITER_ARRIVED, handler);
  }

  readAll(): Uint8Array {
    this.board.use("serial");
    return Uint8Array.from(this.unread.splice(0));
  }

  *read(length: number): Task<Uint8Array> {
    this.awaited += length;
    yield* this.waitUntil(() => this.unread.length >= length);
    this.awaited -= length;
    return Uint8Array.from(this.unread.splice(0, length));
  }

  /** The text before the first of the delimiters, which is dropped. */
  *readUntil(delimiters: string): Task<string> {
    const ends = encodeUtf8(delimiters);
    const end = (): number => this.unread.findIndex((byte) => ends.includes(byte));
    yield* this.waitUntil(() => end() >= 0);
    return decodeUtf8(Uint8Array.from(this.unread.splice(0, end() + 1).slice(0, -1)));
  }

  private *waitUntil(ready: () => boolean): Task {
    this.board.use("serial");
    while (!ready()) yield* this.board.events.waitFor(sources.serial, ANYTHING_ARRIVED);
  }
}
