// A text makes one “on start”. Where the blocks had several already, they stay apart.
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import { byTextOrder, isTurnedOff, stackIn, type BlockJson } from "../../blocks/catalogue/stored";
import { isLive } from "../../blocks/catalogue/tree";
import type { Parting } from "./top-level";

/** What a statement or a note says, without the blocks in its bodies or below it. */
function gistOf({ type, fields, inputs }: BlockJson): string {
  if (/^variable_(set|declare)$/.test(type)) return `set ${fields?.VAR}`;
  const literals = Object.values(inputs ?? {}).map((input) => input?.shadow?.fields);
  return JSON.stringify([type, fields, literals.filter(Boolean)]);
}

function gistsIn({ inputs, icons }: BlockJson): Set<string> {
  const gists = stackIn(inputs?.DO)
    .filter((each) => !isTurnedOff(each))
    .map(gistOf);
  const TEXT = icons?.comment?.text;
  return new Set(TEXT ? [gistOf({ type: "comment", fields: { TEXT } }), ...gists] : gists);
}

/** Each old stack goes on from the first run that has a statement of its, or else from a spare run. */
export function partedAs(before: readonly BlockJson[], catalogue: Catalogue): Parting {
  const olds = before
    .filter((top) => top.type === "on_start" && isLive(top, catalogue))
    .sort((a, b) => byTextOrder(a.extraState, b.extraState))
    .map(gistsIn)
    .filter(({ size }) => size > 0);
  return (runs) => {
    if (olds.length < 2) return new Set();
    if (runs.length <= olds.length) return new Set(runs.keys());
    const beginnings: number[] = [];
    for (const gists of olds) {
      const from = (beginnings.at(-1) ?? -1) + 1;
      const found = runs.findIndex((run, i) => i >= from && run.some((b) => gists.has(gistOf(b))));
      beginnings.push(Math.max(from, found));
    }
    return new Set(beginnings.slice(1));
  };
}
