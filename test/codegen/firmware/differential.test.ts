// The bench and the micro:bit V1's firmware must print the same.
// FIRMWARE_SEEDS=500 tries that many programs, from FIRMWARE_FIRST_SEED on.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../../speech/speaker";
import { run, serialOf } from "../../support/bench";
import { runOnFirmware, withFirmware } from "../../support/firmware";
import { randomProgram } from "./random-programs";

const FIRST = Number(process.env.FIRMWARE_FIRST_SEED ?? 1);
const COUNT = Number(process.env.FIRMWARE_SEEDS ?? 4);

async function compare(source: string) {
  const bench = run(source, { for: 60_000 });
  const onBench = serialOf(bench).map((line) => line.replace(/ +$/, ""));
  const { lines, ending, panic } = await runOnFirmware(source);
  const at = [...lines, undefined].findIndex((line, i) => line !== onBench[i]);
  if (at < 0) return assert.equal(ending, "end");
  const label = lines.slice(0, at).findLast((line) => /^#\d+$/.test(line));
  const from = (printed: string[]) => JSON.stringify(printed.slice(at, at + 3));
  assert.fail(`the board prints ${from(lines)} (${ending} ${panic ?? ""})
the bench prints ${from(onBench)} (${(bench.devices.get("1").error?.message && inEnglish(bench.devices.get("1").error.message)) ?? "end"})
in ${source.split("\n").find((line) => line.includes(`"${label}"`))}`);
}

describe("random programs print on the bench what they print on the firmware", () => {
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    it(`seed ${seed}`, withFirmware, () => compare(randomProgram(seed)));
  }
});
