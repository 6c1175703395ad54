// Arduino's `Serial`, which the panel has, and a tile on its service port.
import type { BlockWording, Category, Declaration, Param } from "../api/declaration";
import { blocksIn, declarersFor, optional, param } from "../api/declare";
import type { Device } from "../kernel/device";
import { decodeUtf8 } from "../language/utf8";
import { spend } from "../language/values";
import { words } from "../words";

const { fn, constant } = declarersFor<Device>();
const { fround } = Math;

/** A float prints with decimals even if it is whole, so the compiler marks it as one. */
type Printed = string | number | boolean | { readonly float: number };

export const DEFAULT_DECIMALS = 2;

/** The largest float below 2³². */
export const LARGEST_PRINTED = 4294967040;

/** A character has at most four bytes, and its first says how many. */
function lengthOfCharacter(first: number): number {
  return Math.min(4, Math.max(1, Math.clz32(~(first << 24))));
}

/** The bytes of a character that has not been sent in full. */
const begun = new WeakMap<Device, number[]>();

function write(device: Device, text: string): void {
  const broken = begun.get(device);
  begun.delete(device);
  const all = (broken ? decodeUtf8(Uint8Array.from(broken)) : "") + text;
  spend(device, all.length);
  // A line ends in CR LF, which may come in two pieces.
  if (all.startsWith("\n")) device.unfinishedLine = device.unfinishedLine.replace(/\r$/, "");
  device.writeSerial(all.replaceAll("\r\n", "\n"));
}

function writeByte(device: Device, byte: number): void {
  const goesOn = byte >> 6 === 0b10;
  if (!goesOn && begun.has(device)) write(device, "");
  const bytes = [...(begun.get(device) ?? []), byte];
  begun.set(device, bytes);
  if (bytes.length >= lengthOfCharacter(bytes[0])) write(device, "");
}

/** Only a decimal number has a sign. In any other base a negative one shows its 32 bits. */
function wholeText(value: number, base: number): string {
  if (base === 10) return String(value);
  const radix = base & 255;
  return (value >>> 0).toString(radix < 2 || radix > 36 ? 10 : radix).toUpperCase();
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
  else if (format === 0) writeByte(device, Number(value) & 255);
  else write(device, wholeText(Number(value), format ?? 10));
}

const BASES = [
  ["DEC", 10, "in decimal", "dezimal"],
  ["HEX", 16, "in hexadecimal", "hexadezimal"],
  ["OCT", 8, "in octal", "oktal"],
  ["BIN", 2, "in binary", "binär"],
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
        "Schreibt in die serielle Ausgabe und bleibt in der Zeile; das Format ist die Basis einer ganzen Zahl oder die Zahl der Nachkommastellen.",
      ),
      block: block("add {value} to the line {format}", "hänge {value} an die Zeile {format}"),
      run: print,
    }),
    fn("Serial.println", {
      params: [optional(value("42")), format],
      help: words(
        "Writes like Serial.print, and then ends the line.",
        "Schreibt wie Serial.print und beendet dann die Zeile.",
      ),
      block: block("end the line {value} {format}", "beende die Zeile {value} {format}"),
      run(device, shown: Printed = "", how?: number): void {
        print(device, shown, how);
        write(device, "\r\n");
      },
    }),
    fn("Serial.write", {
      params: [param("code", "uint8", "65")],
      help: words(
        "Writes one byte to the serial output: 65 is an A.",
        "Schreibt ein Byte in die serielle Ausgabe: 65 ist ein A.",
      ),
      block: more("add character {code} to the line", "hänge Zeichen {code} an die Zeile"),
      run: writeByte,
    }),
    ...BASES.map(([name, base, en, de]) =>
      constant(name, {
        type: "uint8",
        help: words(`Prints a whole number ${en}.`, `Gibt eine ganze Zahl ${de} aus.`),
        block: more(name, name),
        get: (): number => base,
      }),
    ),
  ];
}
