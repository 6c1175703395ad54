// One thing that an expectation asks of a running bench.
import type { Json } from "../../runtime/json";
import type { Bench } from "../../runtime/kernel/bench";
import { UserError, type Words } from "../../runtime/words";
import { listedNameOf } from "../project/device-names";

/** How an expectation is not met just now. */
export interface Miss {
  readonly devices: readonly string[];
  readonly found?: Json;
  /** The end of a sentence that begins with when. */
  say(): Words;
}

/** Throws a `UserError` if the run shows that the check itself is at fault. */
export type Probe = () => Miss | undefined;

export interface Condition {
  readonly probe: Probe;
  /** That it holds, worded like a miss. */
  met(): Words;
}

export function badCheck(reason: Words): UserError {
  return new UserError(reason);
}

/** As it stands in a sentence. */
export function nameOn({ plan }: Bench, id: string): string {
  return listedNameOf(plan.devices, id);
}

/** A fault keeps it off from the start, and no input ends that. */
export function isNeverOn({ plan, inputs }: Bench, id: string): boolean {
  const isWoken = (): boolean => inputs.some((each) => each.device === id && each.action === "on");
  return !!plan.faults?.switchedOff?.includes(id) && !isWoken();
}

/** The same for equal values, in whatever order their keys are. */
export function canonical(value: Json | undefined): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const fields = Object.entries(value).map(
    ([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`,
  );
  return `{${fields.sort().join()}}`;
}
