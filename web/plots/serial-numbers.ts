// The numbers in a line of serial output, in the forms that MakeCode's and Arduino's plotters take.

export interface Reading {
  /** Its name, or else its place in the line, from 0. */
  readonly name: string | number;
  readonly value: number;
}

const MOST_IN_A_LINE = 32;

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/.source;
/** One that can't be drawn still keeps its place in a list. */
const BARE = new RegExp(`(${NUMBER}|nan|-?inf(?:inity)?)(?:[\\s,;]+|$)`, "iy");
/** A unit may cling to the number. */
const NAMED = new RegExp(`([^:,\\t]+):\\s*(${NUMBER})[^\\s,;]*[\\s,;]*`, "iy");
const ONE_PAIR = new RegExp(`^([^:\\t]+):\\s*(${NUMBER})(?![\\d.])[^:]*$`, "i");
const LEADING = new RegExp(`^${NUMBER}`, "i");

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** What `radio.writeReceivedPacketToSerial` writes. Senders that give their serial number are kept apart. */
function inPacket(text: string): Reading[] {
  try {
    const { t, s, n, v } = JSON.parse(text) as Record<string, unknown>;
    if (typeof t !== "number" || typeof v !== "number") return [];
    const parts = [typeof n === "string" ? n : "", typeof s === "number" && s ? `#${s}` : ""];
    return [{ name: parts.join(" ").trim() || 0, value: v }];
  } catch {
    return [];
  }
}

function inList(text: string): Reading[] {
  const readings: Reading[] = [];
  for (let index = 0; index < text.length && readings.length < MOST_IN_A_LINE;) {
    const bare = matchAt(BARE, text, index);
    const match = bare ?? matchAt(NAMED, text, index);
    if (!match) break;
    readings.push({ name: bare ? readings.length : match[1].trim(), value: Number(match.at(-1)) });
    index += match[0].length;
  }
  return readings;
}

function inText(text: string): Reading[] {
  const pair = ONE_PAIR.exec(text);
  if (pair) return [{ name: pair[1].trim(), value: Number(pair[2]) }];
  const list = inList(text);
  const leading = list.length === 0 && LEADING.exec(text);
  return leading ? [{ name: 0, value: Number(leading[0]) }] : list;
}

export function readingsIn(line: string): Reading[] {
  const text = line.trim();
  const readings = text.startsWith("{") ? inPacket(text) : inText(text);
  return readings.filter(({ value }) => Number.isFinite(value));
}

/** A line of words, such as "x,y,z", names the numbers of the lists that follow it. */
export function headingsIn(line: string): string[] | undefined {
  const headings = line
    .trim()
    .replace(/,$/, "")
    .split(/[,\t]/)
    .map((heading) => heading.trim());
  const areWords = headings.every((heading) => /^[\p{L}\p{N}_ ]+$/u.test(heading));
  return headings.length > 1 && areWords ? headings : undefined;
}
