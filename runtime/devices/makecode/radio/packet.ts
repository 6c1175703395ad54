// A packet is 32 bytes, little endian: its type, the sender's time and serial number, and a payload.
import type { JsonObject } from "../../../json";
import type { DeviceEvent } from "../../../kernel/events";
import { toJson } from "../../../language/plain-data";
import { writable } from "../../../kernel/buffer-access";
import { boardText } from "../../../language/values";
import { bytesOfText, textOfBytes } from "../bytes";

export const PACKET_BYTES = 32;
/** A program sees each packet with the signal's strength after it, in this many bytes. */
export const SIGNAL_BYTES = 4;
export const NAME_BYTES = 8;
export const PAYLOAD_BYTES = 19;

export const packetTypes = {
  NUMBER: 0,
  VALUE: 1,
  STRING: 2,
  BUFFER: 3,
  DOUBLE: 4,
  DOUBLE_VALUE: 5,
} as const;

/** Which of the program's handlers takes a packet. */
export type Content = "number" | "pair" | "text" | "bytes";

interface Layout {
  readonly content: Content;
  readonly numberBytes?: 4 | 8;
  /** The most that the text takes, after the number and a byte for its length. */
  readonly textBytes?: number;
}

const layouts: Partial<Record<number, Layout>> = {
  [packetTypes.NUMBER]: { content: "number", numberBytes: 4 },
  [packetTypes.DOUBLE]: { content: "number", numberBytes: 8 },
  [packetTypes.VALUE]: { content: "pair", numberBytes: 4, textBytes: NAME_BYTES },
  [packetTypes.DOUBLE_VALUE]: { content: "pair", numberBytes: 8, textBytes: NAME_BYTES },
  [packetTypes.STRING]: { content: "text", textBytes: PAYLOAD_BYTES },
  [packetTypes.BUFFER]: { content: "bytes" },
};

const TIME_AT = 1;
const SERIAL_AT = 5;
const PAYLOAD_AT = 9;

/** Numbers pass through here, because a view of each packet's own bytes is slow to make. */
const field = new DataView(new ArrayBuffer(8));

export class RadioPacket {
  constructor(readonly data: Uint8Array) {}

  static ofType(type: number): RadioPacket {
    const data = new Uint8Array(PACKET_BYTES + SIGNAL_BYTES);
    data[0] = type;
    return new RadioPacket(data);
  }

  get type(): number {
    return this.data[0] ?? 0;
  }

  get layout(): Layout | undefined {
    return layouts[this.type];
  }

  get signal(): number {
    return this.read(this.data.length - SIGNAL_BYTES);
  }

  set signal(strength: number) {
    this.write(this.data.length - SIGNAL_BYTES, strength);
  }

  get time(): number {
    return this.read(TIME_AT);
  }

  set time(ms: number) {
    this.write(TIME_AT, ms);
  }

  get serial(): number {
    return this.read(SERIAL_AT);
  }

  set serial(number: number) {
    this.write(SERIAL_AT, number);
  }

  get number(): number | undefined {
    const size = this.layout?.numberBytes;
    return size && this.read(PAYLOAD_AT, size);
  }

  set number(value: number) {
    const size = this.layout?.numberBytes;
    if (size) this.write(PAYLOAD_AT, value, size);
  }

  get text(): string | undefined {
    return this.layout?.textBytes ? textOfBytes(this.counted(this.textAt)) : undefined;
  }

  set text(text: string) {
    const most = this.layout?.textBytes;
    if (most) this.setCounted(this.textAt, bytesOfText(boardText(text).slice(0, most)));
  }

  get bytes(): Uint8Array {
    return this.counted(PAYLOAD_AT);
  }

  set bytes(bytes: Uint8Array) {
    this.setCounted(PAYLOAD_AT, bytes.subarray(0, PAYLOAD_BYTES));
  }

  /** For the log of messages. */
  describe(): JsonObject {
    switch (this.layout?.content) {
      case "number":
        return { value: toJson(this.number) };
      case "pair":
        return { name: this.text, value: toJson(this.number) };
      case "text":
        return { text: this.text };
      case "bytes":
        return { bytes: [...this.bytes] };
      default:
        return { bytes: [...this.data.subarray(0, PACKET_BYTES)] };
    }
  }

  private get textAt(): number {
    return PAYLOAD_AT + (this.layout?.numberBytes ?? 0);
  }

  private counted(at: number): Uint8Array {
    return this.data.slice(at + 1, at + 1 + (this.data[at] ?? 0));
  }

  private setCounted(at: number, bytes: Uint8Array): void {
    [bytes.length, ...bytes].forEach((byte, i) => (writable(this.data)[at + i] = byte));
  }

  private read(at: number, size: number = 4): number {
    if (!this.fits(at, size)) return 0;
    for (let i = 0; i < size; i++) field.setUint8(i, this.data[at + i]);
    return size === 4 ? field.getInt32(0, true) : field.getFloat64(0, true);
  }

  private write(at: number, value: number, size: number = 4): void {
    const data = writable(this.data);
    if (!this.fits(at, size)) return;
    if (size === 4) field.setInt32(0, value, true);
    else field.setFloat64(0, value, true);
    for (let i = 0; i < size; i++) data[at + i] = field.getUint8(i);
  }

  /** A program may make a packet of any buffer, however short. */
  private fits(at: number, size: number): boolean {
    return at >= 0 && at + size <= this.data.length;
  }
}

/** For the log of messages. */
export function describeLoad(load: RadioPacket | DeviceEvent): JsonObject {
  return load instanceof RadioPacket ? load.describe() : { event: load.source, value: load.value };
}
