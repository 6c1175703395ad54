// Numbers as the firmware writes and reads them. It scales by powers of ten in plain doubles, so
// the steps here are in an order that rounds as it does.
import ln from "@stdlib/math-base-special-ln";
import { wholePower } from "./maths";

const DIGITS = 15;
const SMALLEST_NORMAL = 2 ** -1022;
const LARGEST_64_BITS = "18446744073709551615";
const ZERO = "0".charCodeAt(0);

/** log₁₀ 2 in two parts, of which the first can be multiplied by an exponent without rounding. */
const LOG_2 = [0.30102999566361177, 3.694239077158931e-13];

const bits = new DataView(new ArrayBuffer(8));

/** Just below a power of ten this rounds up to it, or doesn't, and that decides the digits. */
function log10(x: number): number {
  // The very smallest numbers show their exponent only once they are scaled up.
  const shift = x < SMALLEST_NORMAL ? 64 : 0;
  const scaled = x * wholePower(2, shift);
  bits.setFloat64(0, scaled);
  const exponent = (bits.getUint16(0) >> 4) - 1023 - shift;
  const twos = exponent < 0 ? exponent + 1 : exponent;
  return twos * LOG_2[1] + Math.LOG10E * ln(scaled / wholePower(2, twos + shift)) + twos * LOG_2[0];
}

/** The first digit is taken to stand at 10 ** `place`. Below 1 that is mostly a 0, which is lost. */
function decimals(size: number, place: number): string {
  const spare = DIGITS - 1 - place;
  const scaled = spare < 0 ? size / wholePower(10, -spare) : size * wholePower(10, spare);
  const all = scaled === Infinity ? LARGEST_64_BITS : String(Math.floor(scaled + 0.5));
  // The first digit takes all that is left over, so ten is written as the character after 9.
  const first = String.fromCharCode((ZERO + Number(all.slice(0, 1 - DIGITS))) & 0xff);
  const digits = first + all.padStart(DIGITS, "0").slice(1 - DIGITS);
  if (spare <= 0) return digits + "0".repeat(-spare);
  const text =
    place < 0
      ? `0.${"0".repeat(-place - 1)}${digits}`
      : `${digits.slice(0, place + 1)}.${digits.slice(place + 1)}`;
  return text.replace(/\.?0*$/, "");
}

/** With at most 15 digits: `0.1 + 0.2` is 0.3. */
export function boardNumberText(x: number): string {
  if ((x | 0) === x || !Number.isFinite(x)) return String(x);
  const sign = x < 0 ? "-" : "";
  const size = Math.abs(x);
  const place = Math.trunc(log10(size));
  if (size >= 1e-6 && size <= 1e21) return sign + decimals(size, place);
  return place < 0
    ? `${sign}${decimals(size * wholePower(10, -place), 0)}e${place}`
    : `${sign}${decimals(size / wholePower(10, place), 0)}e+${place}`;
}

const DECIMAL = /^[\t-\r \xa0]*\+?(-?)(\d*)(?:\.(\d*))?(?:e[\t-\r ]*([-+]?\d+))?/i;

/** A text that ends before its first digit is 0. */
export function boardParseFloat(text: string): number {
  const [read, minus, whole, fraction = "", exponent] = DECIMAL.exec(text)!;
  const digits = whole + fraction;
  if (digits === "" && (exponent !== undefined || text.charCodeAt(read.length))) return NaN;
  let value = 0;
  let scale = minus ? -1 : 1;
  for (let i = 0; i < digits.length; i++) {
    value = value * 10 + (digits.charCodeAt(i) - ZERO);
    if (i >= whole.length) scale /= 10;
  }
  const result = value * scale * wholePower(10, Number(exponent ?? 0));
  const size = Math.abs(result);
  return size === 0 || (size >= SMALLEST_NORMAL && size < Infinity) ? result : NaN;
}

/** A sign or a `0x` with nothing after it is 0. */
export function boardParseInt(text: string, radix?: number | null): number {
  const trimmed = text.trimStart();
  const asked = radix ?? 10;
  if (trimmed === "" || asked < 2 || asked > 36) return NaN;
  const unsigned = trimmed.replace(/^[-+]/, "");
  const isHex = (!radix || radix === 16) && /^0x/i.test(unsigned);
  const base = isHex ? 16 : radix || 10;
  const digits = unsigned.slice(isHex ? 2 : 0);
  let value = 0;
  for (let i = 0; i < digits.length; i++) {
    const digit = parseInt(digits[i], 36);
    if (digit < base) value = value * base + digit;
    else if (i === 0) return NaN;
    else break;
  }
  return trimmed[0] === "-" ? 0 - value : value;
}
