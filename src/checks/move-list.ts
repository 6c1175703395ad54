// A check's inputs as people read them: a drag is one line, and so is what many got at once.
import { isForAllBoards } from "../../runtime/kernel/fault-inputs";
import { parseInput } from "../../runtime/kernel/inputs";
import type { Input } from "../../runtime/kernel/plan";
import { joined, seconds, words, type Value, type Words } from "../../runtime/words";
import { listedNameOf, type Named } from "../project/device-names";
import { gesturesOf, LONGEST_REST_MS } from "./gestures";

const NAMES_SHOWN = 4;

/** A slider makes many of these, and only the last matters to a reader. */
const SLIDING: readonly string[] = ["tilt", "set"];

/** A check, or what the bug hunter has left of one. */
export interface Played {
  readonly inputs?: readonly string[];
}

export interface Move {
  readonly time: number;
  readonly devices: Set<string>;
  /** The input that says what the move came to. */
  last: Input;
}

/** Those that can be read, in order of time. */
export function inputsOf({ inputs = [] }: Played): Input[] {
  const readable = inputs.filter((text) => /^\s*\d+(\.\d+)?\s+\S+\s+\S/.test(text));
  return readable.map(parseInput).sort((a, b) => a.time - b.time);
}

export function movesIn(inputs: readonly Input[]): Move[] {
  const moves: Move[] = [];
  for (const indexes of gesturesOf(inputs)) {
    const first = inputs[indexes[0]];
    const last = indexes.map((i) => inputs[i]).findLast(({ action }) => action === "move") ?? first;
    const move = moves.at(-1);
    if (move && belongsTo(move, first.time, last)) {
      move.devices.add(last.device);
      move.last = last;
    } else {
      moves.push({ time: first.time, devices: new Set([last.device]), last });
    }
  }
  return moves;
}

function sortOf({ action, args }: Input): string {
  const telling = action === "move" || action === "tilt" ? 0 : action === "set" ? 1 : args.length;
  return [action, ...args.slice(0, telling)].join(" ");
}

function belongsTo(move: Move, time: number, input: Input): boolean {
  if (sortOf(move.last) !== sortOf(input)) return false;
  if (!move.devices.has(input.device)) return time === move.time;
  return SLIDING.includes(input.action) && time - move.last.time <= LONGEST_REST_MS;
}

/** "1.2 s, teacher (1): A pressed" */
export function describeMove(move: Move, devices: readonly Named[], isTile: boolean): Words {
  const names = [...move.devices].map((id) => listedNameOf(devices, id));
  const who = isForAllBoards(move.last)
    ? words("all boards")
    : names.length > NAMES_SHOWN
      ? words("{count} devices", { count: names.length })
      : words("{count, plural, one {device} other {devices}} {names}", {
          count: names.length,
          names: names.join(", "),
        });
  const what = whatWasDone(move, devices, isTile);
  return words("At {when}, {who}: {what}", { when: seconds(move.time, 1), who, what });
}

function whatWasDone(
  { last, devices: all }: Move,
  devices: readonly Named[],
  isTile: boolean,
): Value {
  const { action, args } = last;
  const [arg = "", value = ""] = args;
  const other = listedNameOf(devices, arg);
  switch (action) {
    case "click":
    case "down":
      return arg ? words("{button} pressed", { button: arg }) : words("pressed");
    case "move": {
      const [x, y] = [arg, value].map((each): Words => ({
        figure: Number(each),
        decimals: [0, 1],
      }));
      const hasPlace = all.size === 1 && !isTile && Number.isFinite(Number(arg) + Number(value));
      return hasPlace ? words("carried to x = {x} m, y = {y} m", { x, y }) : words("moved");
    }
    case "gesture":
      return arg === "shake" ? words("shaken") : arg;
    case "set":
      return `${arg} = ${value}`;
    case "cut":
    case "one-way":
      return words("link to {other} broken", { other });
    case "mend":
      return words("link to {other} mended", { other });
    case "loss":
      return words("{percent}% of radio messages lost", { percent: arg });
    case "delay":
      return words("radio messages {ms} ms late", { ms: arg });
    default:
      return PLAIN.get(action) ?? joined([action, ...args]);
  }
}

const PLAIN: ReadonlyMap<string, Words> = new Map([
  ["tilt", words("tilted")],
  ["turn", words("turned")],
  ["lift", words("lifted")],
  ["drop", words("put down")],
  ["lines", words("lines changed")],
  ["walls", words("walls changed")],
  ["reset", words("restarted")],
  ["off", words("switched off")],
  ["on", words("switched on")],
  ["wander", words("sent wandering")],
  ["stand", words("told to stand still")],
  ["out-of-range", words("out of range")],
  ["in-range", words("back in range")],
]);
