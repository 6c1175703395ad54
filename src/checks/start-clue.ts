// What a hunt can tell of a failure that comes from when the boards are switched on.
import { deviceKind } from "../../runtime/devices";
import type { Micros } from "../../runtime/kernel/clock";
import { startTimes } from "../../runtime/kernel/own-time";
import type { BenchPlan } from "../../runtime/kernel/plan";
import { words, type Words } from "../../runtime/words";
import { listedNameOf } from "../project/device-names";

/** Beyond this many boards, there are too many pairs to try. */
const MOST_PAIRED = 100;
/** Two that start within a packet's flight of each other may go either way. */
const TELLING_SHARE = 0.95;
/** With no more failures than this, two boards may have been in one order by luck. */
const LUCKY_RUNS = 7;
/** How many failed runs are tried again with all boards on at once. */
const RETRIED = 5;
const NAMES_SHOWN = 6;

type Starts = ReadonlyMap<string, Micros>;

export interface Hunted {
  readonly plan: BenchPlan;
  readonly runs: number;
  /** In rising order. */
  readonly failingSeeds: readonly number[];
  /** Whether the check passes with this seed, if these inputs come before its own. */
  passesWith(inputs: readonly string[], seed: number): Promise<boolean>;
}

export async function startClue(hunted: Hunted): Promise<Words | undefined> {
  const { plan, runs, failingSeeds } = hunted;
  if (!plan.startSpread || failingSeeds.length === 0) return undefined;
  const first = startsWith(plan, failingSeeds[0]);
  if (first.size < 2) return undefined;
  const pair = failingSeeds.length < runs ? pairClue(hunted, first) : undefined;
  if (pair) return pair;
  const together = [...first.keys()].map((id) => `0 ${id} on`);
  for (const seed of failingSeeds.slice(0, RETRIED)) {
    if (!(await hunted.passesWith(together, seed))) return undefined;
  }
  const names = [...first]
    .sort(([, a], [, b]) => a - b)
    .map(([id]) => listedNameOf(plan.devices, id));
  return words(
    "It works if all boards are switched on at the same moment, but real ones never are. Here they came on in this order: {order}",
    { order: names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : ".") },
  );
}

function startsWith(plan: BenchPlan, seed: number): Starts {
  const kinds = new Map(plan.programs.map(({ id, device }) => [id, deviceKind(device)]));
  const starts = startTimes({ ...plan, seed }, (program) => kinds.get(program)!);
  for (const id of plan.faults?.switchedOff ?? []) starts.delete(id);
  return starts;
}

/** The first board is on before all others in every run, so its order tells nothing. */
function pairClue({ plan, failingSeeds }: Hunted, first: Starts): Words | undefined {
  const late = [...first.keys()].filter((id) => first.get(id)! > 0);
  const pairs = late.length * (late.length - 1);
  const failed = failingSeeds.length;
  if (late.length > MOST_PAIRED || 2 ** (failed - LUCKY_RUNS) <= pairs) return undefined;
  const runs = failingSeeds.map((seed) => startsWith(plan, seed));
  const times = late.map((id) => runs.map((starts) => starts.get(id)!));
  let best = { count: 0, early: 0, later: 0 };
  for (const [early, own] of times.entries()) {
    for (const [later, other] of times.entries()) {
      const count = own.reduce((sum, time, run) => sum + Number(time < other[run]), 0);
      if (count > best.count) best = { count, early, later };
    }
  }
  if (best.count < TELLING_SHARE * failed) return undefined;
  return words(
    "In {count} of the {failed} runs that failed, board {early} was switched on before board {later}.",
    {
      count: best.count,
      failed,
      early: listedNameOf(plan.devices, late[best.early]),
      later: listedNameOf(plan.devices, late[best.later]),
    },
  );
}
