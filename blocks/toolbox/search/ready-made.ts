// What Scratch has a block for, and here takes two or three.
import { words, wordsAs, type Words } from "../../../runtime/words";
import type { Catalogue } from "../../catalogue/catalogue";
import { booleanBlock, numberBlock } from "../../catalogue/parts";
import type { BlockJson } from "../../catalogue/stored";

export interface ReadyMade {
  readonly block: BlockJson;
  readonly note: Words;
  readonly phrases: Words;
}

const PAUSES = ["call:basic.pause", "call:sense.pause", "call:delay"];
const SHORT_PAUSE_MS = 20;

/** Those that can be put together from the types that are offered. */
export function readyMades(catalogue: Catalogue, offered: ReadonlySet<string>): ReadyMade[] {
  if (!offered.has("while") || !offered.has("not")) return [];
  // Until the child has filled it in, it ends at once.
  const IF = {
    block: catalogue.fresh("not", undefined, { inputs: { VALUE: { shadow: booleanBlock(true) } } }),
  };
  const repeatUntil = {
    block: catalogue.fresh("while", undefined, { inputs: { IF } }),
    note: words("“Repeat until” is “while not”:"),
    phrases: wordsAs("search", "repeat until, loop until, until"),
  };
  const type = PAUSES.find((each) => offered.has(each));
  if (!type) return [repeatUntil];
  const pause = catalogue.fresh(type);
  for (const input of Object.values(pause.inputs!)) input.shadow = numberBlock(SHORT_PAUSE_MS);
  const waitUntil = {
    block: catalogue.fresh("while", undefined, { inputs: { IF, DO: { block: pause } } }),
    note: words("“Wait until” is “while not”:"),
    phrases: wordsAs("search", "wait until, pause until, until"),
  };
  return [repeatUntil, waitUntil];
}
