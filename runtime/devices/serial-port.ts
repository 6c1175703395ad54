// Arduino's `Serial`, which the panel has, and a tile on its service port.
import type { BlockWording, Category, Declaration, Param } from "../api/declaration";
import { blocksIn, declarersFor, optional, param } from "../api/declare";
import { SERIAL_LINE_LENGTH, type Device } from "../kernel/device";
import { decodeUtf8 } from "../language/utf8";
import { spend } from "../language/values";
import { verbatim, words } from "../words";

const { fn, constant } = declarersFor<Device>();
const { fround } = Math;

/** A float prints with decimals even if it is whole, so the compiler marks it as one. */
type Printed = string | number | boolean | { readonly float: number };

const DEFAULT_DECIMALS = 2;

/** The largest float below 2³². */
const LARGEST_PRINTED = 4294967040;

/** A character has at most four bytes, and its first says how many. */
function lengthOfCharacter(first: number): number {
  return Math.min(4, Math.max(1, Math.clz32(~(first << 24))));
}

/** The bytes of a character that is not complete yet. Till then the line ends in `BROKEN`. */
const begun = new WeakMap<Device, number[]>();
const BROKEN = "\ufffd";

function write(device: Device, text: string): void {
  begun.delete(device);
  spend(device, text.length);
  // A line ends in CR LF, which may come in two pieces.
  if (text.startsWith("\n")) device.unfinishedLine = device.unfinishedLine.replace(/\r$/, "");
  device.writeSerial(text.replaceAll("\r\n", "\n"));
}

function writeByte(device: Device, byte: number): void {
  const goesOn = byte >> 6 === 0b10 && begun.has(device) && device.unfinishedLine.endsWith(BROKEN);
  const bytes = goesOn ? [...begun.get(device)!, byte] : [byte];
  if (goesOn) device.unfinishedLine = device.unfinishedLine.slice(0, -1);
  if (bytes.length >= lengthOfCharacter(bytes[0]))
    return write(device, decodeUtf8(Uint8Array.from(bytes)));
  begun.set(device, bytes);
  if (device.unfinishedLine.length < SERIAL_LINE_LENGTH) device.unfinishedLine += BROKEN;
}

/** Only a decimal number has a sign. In any other base a negative one shows its 32 bits. */
function writeWhole(device: Device, value: number, base: number): void {
  if (base === 10) return write(device, String(value));
  if (base === 0) return writeByte(device, value & 255);
  const radix = (base & 255) < 2 ? 10 : base & 255;
  const digits: number[] = [];
  for (let rest = value >>> 0; rest > 0 || digits.length === 0; rest = Math.trunc(rest / radix))
    digits.unshift(rest % radix);
  // Past Z the digits go on through the table of characters.
  for (const digit of digits) writeByte(device, (digit + (digit < 10 ? 48 : 55)) & 255);
}

/** An Uno works the digits out in 32-bit floats, so those after the seventh are its own. */
function floatText(value: number, decimals: number): string {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return "inf";
  if (Math.abs(value) > LARGEST_PRINTED) return "ovf";
  let half = 0.5;
  for (let i = 0; i < decimals; i++) half = fround(half / 10);
  let rest = fround(Math.abs(value) + half);
  let text = `${value < 0 ? "-" : ""}${Math.trunc(rest)}${decimals > 0 ? "." : ""}`;
  for (let i = 0; i < decimals; i++) {
    rest = fround((rest % 1) * 10);
    text += Math.trunc(rest);
  }
  return text;
}

function print(device: Device, value: Printed, format?: number): void {
  if (typeof value === "string") write(device, value);
  else if (typeof value === "object")
    write(device, floatText(value.float, (format ?? DEFAULT_DECIMALS) & 255));
  else writeWhole(device, Number(value), format ?? 10);
}

const BASES = [
  ["DEC", 10, words("Prints a whole number in decimal.")],
  ["HEX", 16, words("Prints a whole number in hexadecimal.")],
  ["OCT", 8, words("Prints a whole number in octal.")],
  ["BIN", 2, words("Prints a whole number in binary.")],
] as const;

export function serialApi(category: Category, listing?: BlockWording["listing"]): Declaration[] {
  const block = blocksIn(category, listing);
  const more = blocksIn(category, "more");
  const value = (starter: string): Param => param("value", "any", starter);
  const format = optional(param("format", "int16", "HEX"));
  return [
    fn("Serial.print", {
      params: [value("42"), format],
      help: words(
        "Writes to the serial output and stays in the line; the format is a whole number's base, or a float's decimals.",
      ),
      block: block(words("print in this line {value} in format {format}")),
      run: print,
    }),
    fn("Serial.println", {
      params: [optional(value("42")), format],
      help: words("Writes like Serial.print, and then ends the line."),
      block: block(words("print and end the line {value} in format {format}")),
      run(device, shown: Printed = "", how?: number): void {
        print(device, shown, how);
        write(device, "\r\n");
      },
    }),
    fn("Serial.write", {
      params: [param("code", "uint8", "65")],
      help: words("Writes one byte to the serial output: 65 is an A."),
      block: more(words("print in this line the byte {code}")),
      run: writeByte,
    }),
    ...BASES.map(([name, base, help]) =>
      constant(name, {
        type: "uint8",
        help,
        block: more(verbatim(name)),
        get: (): number => base,
      }),
    ),
  ];
}
