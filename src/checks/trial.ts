// One run of one check.
import type { Bench } from "../../runtime/kernel/bench";
import { STARVED } from "../../runtime/kernel/device";
import { parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import { STARVATION } from "../../runtime/kernel/scheduler";
import { limits } from "../../runtime/limits";
import type { Problem } from "../../runtime/problem";
import { createBench } from "../../runtime/session";
import { seconds, UserError, words, type Words } from "../../runtime/words";
import type { Check, Expectation } from "../project/project";
import { badCheck, type Miss, type Probe } from "./condition";
import { probeFor } from "./expectations";
import type { Failure } from "./failure";
import { refuseMistakes } from "./mistakes";

/** It stops after each stretch of virtual time, so that its host can answer in between. */
export type Trial = Generator<void, Failure | undefined>;

const STRETCH_MS = 50;

interface Watch {
  readonly index: number;
  readonly from: number;
  readonly at: number;
  /** It must be met at every moment of its span, where others need only one. */
  readonly throughout: boolean;
  readonly probe: Probe;
}

export function* trial(plan: BenchPlan, check: Check): Trial {
  try {
    refuseMistakes(plan, check);
    return yield* play(createBench(plan, (check.inputs ?? []).map(parseInput)), check);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { cause: "check", message: error.words, at: 0, devices: [] };
  }
}

function* play(bench: Bench, check: Check): Trial {
  let waiting = expectationsOf(check).map((each, index) => watch(each, index, check, bench));
  const glows = [...bench.devices.values()].some((device) => device.hasAfterglow);
  const nextChange = (time: number): number =>
    time + (glows ? 1 : Math.max(1, Math.ceil(bench.nextDue - time)));
  for (let time = 0; ; time = nextLook(time, nextChange(time), waiting, check.for)) {
    bench.runUntil(time);
    const { firstCrash } = bench;
    if (firstCrash) return programFailure("crash", firstCrash.time, firstCrash.error);
    const open: Watch[] = [];
    for (const each of waiting) {
      const miss = each.from <= time && each.probe();
      if (miss && (each.throughout || time >= each.at)) {
        return (yield* starvation(bench)) ?? missed(each, miss, time);
      }
      if (each.throughout ? time < each.at : miss !== undefined) open.push(each);
    }
    waiting = open;
    if (time >= check.for) return yield* starvation(bench);
    yield;
  }
}

function expectationsOf(check: Check): readonly Expectation[] {
  if (check.for > limits.checkMs) {
    const minutes = limits.checkMs / 60_000;
    throw badCheck(words("This check is too long: the limit is {minutes} minutes.", { minutes }));
  }
  if (check.expect?.length) return check.expect;
  throw badCheck(words("This check expects nothing yet. Say what must be true."));
}

function watch(expectation: Expectation, index: number, check: Check, bench: Bench): Watch {
  const { at, from = at } = expectation;
  const [when, end] = [seconds(at), seconds(check.for)];
  if (at > check.for) {
    throw badCheck(
      words("This check expects something at {when}, but it ends at {end}.", { when, end }),
    );
  }
  if (from > at) {
    throw badCheck(words("This check has a span that ends at {when}, before it begins.", { when }));
  }
  return { index, from, at, throughout: !!expectation.not, probe: probeFor(expectation, bench) };
}

/** Within a span, the bench is looked at in every millisecond in which it can have changed. */
function nextLook(time: number, change: number, waiting: readonly Watch[], end: number): number {
  return waiting.reduce(
    (soonest, { from, at }) => Math.min(soonest, from > time ? from : Math.min(change, at)),
    Math.min(time + STRETCH_MS, end),
  );
}

function missed(watched: Watch, miss: Miss, time: number): Failure {
  const { devices, found } = miss;
  const message = missText(watched, miss.say(), time);
  return { cause: "expectation", message, at: time, devices, expectation: watched.index, found };
}

function missText({ from, at, throughout }: Watch, what: Words, time: number): Words {
  const [start, end, now] = [seconds(from), seconds(at), seconds(time)];
  if (throughout) {
    const span = from === at ? words("then") : words("from {start} to {end}", { start, end });
    return words("At {now}, {what}. That must not be so {span}.", { now, what, span });
  }
  return from === at
    ? words("At {end}, {what}.", { end, what })
    : words("It is never right from {start} to {end}. At the end, {what}.", { start, end, what });
}

/** A device that is in the middle of a long turn gets the time to show whether that ever ends. */
function* starvation(bench: Bench): Trial {
  const at = bench.time;
  let busy = [...bench.devices.values()].filter((device) => device.scheduler.turnLength > 0);
  while (busy.length > 0) {
    const stuck = busy.find((device) => device.scheduler.turnLength >= STARVATION);
    if (stuck) {
      const { id: device, place, setup } = stuck;
      const error: Problem = {
        severity: "error",
        message: STARVED,
        device,
        place,
        program: setup.program.id,
      };
      return programFailure("starved", at, error);
    }
    const lengths = busy.map((device) => device.scheduler.turnLength);
    bench.runUntil(bench.time + STRETCH_MS);
    busy = busy.filter((device, i) => device.scheduler.turnLength > lengths[i]);
    yield;
  }
  return undefined;
}

function programFailure(cause: Failure["cause"], at: number, error: Problem): Failure {
  const { device, program, place } = error;
  const values = { device: device!, reason: error.message };
  const message = place
    ? words("Device {device}, line {line}: {reason}", { ...values, line: place.line })
    : words("Device {device}: {reason}", values);
  return { cause, message, at: Math.ceil(at), devices: [device!], program, place };
}
