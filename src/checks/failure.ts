import type { Json } from "../../runtime/json";
import type { Place } from "../../runtime/problem";
import type { Words } from "../../runtime/words";

/** Why one run of a check did not pass. */
export interface Failure {
  /** `check` means that the check itself is at fault, and so fails with every seed. */
  readonly cause: "check" | "crash" | "starved" | "expectation";
  readonly message: Words;
  /** The moment to look at. */
  readonly at: number;
  /** The odd ones out. */
  readonly devices: readonly string[];
  /** Which of the check's expectations, and what was there instead. */
  readonly expectation?: number;
  readonly found?: Json;
  /** Where a program crashed or got stuck. */
  readonly program?: string;
  readonly place?: Place;
}

export interface CheckResult {
  readonly name: string;
  readonly runs: number;
  readonly failed: number;
  readonly firstFailingSeed?: number;
  readonly firstPassingSeed?: number;
  /** Of the first failing seed. */
  readonly failure?: Failure;
  /** What the failing runs have in common, if the hunter has noticed anything. */
  readonly clue?: Words;
}
