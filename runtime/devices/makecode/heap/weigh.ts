// What a program's values would take in the heap of MakeCode's runtime. docs/maintainers/memory-figures.md has the
// measurements.
import { Sprite } from "../game/sprite";
import { LedImage } from "../image";
import { isReadOnly } from "../../../kernel/buffer-access";
import { capturesOf, type Closure } from "../../../language/measure";
import { Instance, isLiteral } from "../../../language/objects";
import { capacities, isSmallNumber, itemsBytes, WORD } from "../../../memory/makecode-heap";
import { MOST_BYTES } from "../../../memory/shortage";

const BYTES = { fraction: 12, list: 12, object: 20, closure: 12, sprite: 28, image: 8 } as const;
/** A screenshot is in the firmware's own, smaller heap. This is the same share of the program's. */
const SCREENSHOT_BYTES = 105;
/** Before the characters of a text, its closing zero included, and before a buffer's bytes. */
const HEADER = { text: 7, buffer: 8 } as const;

/** Nothing in the heap is ever moved together, so a thing that grows leaves gaps: this share of it. */
const GAPS = { list: 0.5, text: 0.8 } as const;

function aligned(bytes: number): number {
  return Math.ceil(bytes / WORD) * WORD;
}

/** Adds up all that can be reached from the values that it is given, each thing once. */
export class Scales {
  bytes: number = 0;
  /** The largest list, text or buffer. */
  largestPiece: number = 0;
  /** How many values it has looked at. */
  work: number = 0;
  private longestList: number = 0;
  private longestText: number = 0;
  private readonly seen: Set<unknown> = new Set();
  private readonly waiting: unknown[] = [];

  constructor(private readonly literals: ReadonlySet<unknown>) {}

  /** With what is needed for a moment, while a list or a text that grows is there twice. */
  get peak(): number {
    const [now, before] = capacities(this.longestList);
    const addedSince = (this.bytes - WORD * now) * (1 - before / (this.longestList || 1));
    const twice = Math.max(WORD * before - addedSince, (1 + GAPS.text) * this.longestText);
    // Small things fill the gaps that a list leaves.
    return Math.max(this.bytes + twice, WORD * (before + (1 + GAPS.list) * now));
  }

  /** Adds a variable's value, and says how much that was. */
  add(value: unknown): number {
    const before = this.bytes;
    if (!this.seen.has(value)) this.reach(value);
    this.seen.add(value);
    while (this.waiting.length > 0 && this.bytes <= MOST_BYTES) this.open(this.waiting.pop());
    return this.bytes - before;
  }

  private reach(value: unknown): void {
    this.work++;
    if (typeof value === "number") {
      if (!isSmallNumber(value) && !this.literals.has(Math.abs(value)))
        this.bytes += BYTES.fraction;
    } else if (typeof value === "string") {
      if (value === "" || this.literals.has(value)) return;
      this.longestText = Math.max(this.longestText, value.length);
      this.addPiece(aligned(HEADER.text + value.length));
    } else if (value instanceof Object && !this.seen.has(value)) {
      this.seen.add(value);
      this.waiting.push(value);
    }
  }

  private addPiece(bytes: number): void {
    this.bytes += bytes;
    this.largestPiece = Math.max(this.largestPiece, bytes);
  }

  private open(value: unknown): void {
    const parts = this.partsOf(value);
    if (this.bytes <= MOST_BYTES) for (const part of parts) this.reach(part);
  }

  /** Counts the thing itself, and gives the values in it. */
  private partsOf(value: unknown): readonly unknown[] {
    if (Array.isArray(value)) {
      this.longestList = Math.max(this.longestList, value.length);
      this.bytes += BYTES.list;
      this.addPiece(itemsBytes(value.length));
      return value;
    }
    if (typeof value === "function") {
      const captured = capturesOf(value as Closure);
      if (captured.length > 0) this.bytes += BYTES.closure + WORD * captured.length;
      return captured;
    }
    if (value instanceof Instance || isLiteral(value)) {
      const fields = Object.values(value);
      // An object literal keeps a list of its keys and one of its values.
      this.bytes +=
        value instanceof Instance
          ? WORD * (1 + fields.length)
          : BYTES.object + 2 * itemsBytes(fields.length);
      return fields;
    }
    if (!(value instanceof Uint8Array)) this.bytes += nativeBytes(value);
    // A `hex` literal, such as a display's font, stays in flash.
    else if (!isReadOnly(value)) this.addPiece(aligned(HEADER.buffer + value.length));
    return [];
  }
}

function nativeBytes(value: unknown): number {
  if (value instanceof LedImage) return value.isScreenshot ? SCREENSHOT_BYTES : BYTES.image;
  return value instanceof Sprite ? BYTES.sprite : BYTES.object;
}
