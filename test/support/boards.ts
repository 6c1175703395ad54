import type { Bench } from "../../runtime/kernel/bench";
import type { Board } from "../../runtime/devices/makecode/board";
import { inEnglish } from "../../speech/speaker";
import { run, serialOf } from "./bench";

export const HAPPY = "...../.#.#./...../#...#/.###.";
export const SAD = "...../.#.#./...../.###./#...#";

export function board(bench: Bench, id = "1") {
  return bench.devices.get(id) as Board;
}

/** Such as "..#../...../...../...../.....". */
export function picture(bench: Bench, id = "1") {
  const rows = board(bench, id).leds();
  return rows.map((row) => row.map((level) => (level ? "#" : ".")).join("")).join("/");
}

export function warningsOf(bench: Bench) {
  return [...bench.warnings.values()].map((warning) => inEnglish(warning.message));
}

/** What a program prints. It may call `log(x)`, and `stamp(x)` to add the time. */
export function printed(source: string, options: Parameters<typeof run>[1] = {}) {
  const helpers = `function log(x: any) { console.log("" + x) }
    function stamp(x: any) { console.log(x + "@" + input.runningTime()) }`;
  const bench = run(`${source}\n${helpers}`, options);
  const { error } = board(bench);
  return [...serialOf(bench), ...(error ? [inEnglish(error.message)] : [])];
}
