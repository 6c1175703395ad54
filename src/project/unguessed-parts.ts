// Version 1 had no parts. Its checks were recorded with no echo on any pin, and with frames and I²C
// that took no time, so the parts that would change that are not guessed where there are checks.
import type { PartPlan } from "../../runtime/kernel/part";
import { withEachBench, type StoredProject } from "./stored-bench";

/** By a part's kind: what a program has in it if it might be driving one. */
const SIGNS: Readonly<Record<string, readonly RegExp[]>> = {
  strip: [/\bsendWS2812Buffer/],
  display: [/\bi2cWrite/],
  sonar: [/\bdigitalWrite/, /\b(pulseIn|onPulsed|pulseDuration|waitMicros)\b/],
};

export function withPartsUnguessed(project: StoredProject): StoredProject {
  if (!project.checks?.length) return project;
  const parts = Object.entries(SIGNS)
    .filter(([, signs]) =>
      project.programs.some(({ source = "" }) => signs.every((sign) => sign.test(source))),
    )
    .map(([kind]): PartPlan => ({ kind, guessed: true, off: true }));
  if (parts.length === 0) return project;
  return withEachBench(project, (bench, kindOf) => ({
    ...bench,
    devices: bench.devices.map((each) => (kindOf(each.id)?.partsOf ? { ...each, parts } : each)),
  }));
}
