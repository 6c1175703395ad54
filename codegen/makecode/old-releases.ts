// Keeps the meaning of code that is still valid, but that meant something else when it was saved.
import ts from "typescript";
import { environmentOf } from "../../runtime/environment";
import type { Problem } from "../../runtime/problem";
import { quotedList, words } from "../../runtime/words";
import { createProgram, parseProgram } from "../frontend/ts-program";
import { isStackOverflow, tooDeep, tooLong } from "../frontend/size-limits";
import { operatorOf, placeOf, walk } from "../frontend/syntax";
import { MissingValues } from "./missing-values";
import { isOldRandom, type UpdatedSource } from "./old-calls";
import type { MakeCodeEditor, Rule } from "../targets/editor";
import { namesIn, rewritten, type Rewrite } from "../targets/source-edits";
import { isRepeatable, wholeNumberRewrite } from "./whole-numbers";

export function isBefore(release: string, other: string): boolean {
  return release.localeCompare(other, "en", { numeric: true }) < 0;
}

/** With no `release`, only a call that went out with the whole numbers shows that it is that old. */
export function keepOldMeaning(
  source: string,
  { device, oldMeanings, fractionsSince }: MakeCodeEditor,
  release?: string,
): UpdatedSource {
  const unchanged = { source, problems: [] };
  const latestChange = oldMeanings.at(-1)?.[0] ?? fractionsSince;
  if (tooLong(source) || (release && !isBefore(release, latestChange))) return unchanged;
  try {
    const environment = environmentOf({ device });
    const { kind } = environment;
    const file = parseProgram(source, kind);
    const saved = release ?? (hasOldRandom(file) ? "0.0.0" : undefined);
    if (!saved || tooDeep(file, kind)) return unchanged;
    const rules = oldMeanings.flatMap(([since, rule]) => (isBefore(saved, since) ? rule : []));
    if (!isBefore(saved, fractionsSince)) return applied(file, rules, []);
    const missing = new MissingValues(file, createProgram(file, environment).getTypeChecker());
    const all: Rule[] = [
      ...rules,
      (node): Rewrite | undefined => missing.rewriteOf(node),
      wholeNumberRewrite,
    ];
    return applied(file, all, divisionsLeft(file));
  } catch (error) {
    // The checker will refuse it for the same reason.
    if (!isStackOverflow(error)) throw error;
    return unchanged;
  }
}

function applied(file: ts.SourceFile, rules: readonly Rule[], left: Problem[]): UpdatedSource {
  const rewrites: Rewrite[] = [];
  walk(file, (node) => void rewrites.push(...rules.flatMap((rule) => rule(node) ?? [])));
  if (rewrites.length === 0) return { source: file.text, problems: left };
  const names = namesIn(rewrites);
  const message = words(
    "This project is from an older MakeCode, where some things worked differently. These were rewritten to give the same results: {names}.",
    { names: quotedList(names) },
  );
  return {
    source: rewritten(file.text, rewrites),
    problems: [{ severity: "warning", message }, ...left],
  };
}

function hasOldRandom(file: ts.SourceFile): boolean {
  let found = false;
  walk(file, (node) => void (found ||= isOldRandom(node)));
  return found;
}

/** Such as `list[next()] /= 2`, whose left side can't be written twice. */
function divisionsLeft(file: ts.SourceFile): Problem[] {
  const problems: Problem[] = [];
  walk(file, (node) => {
    if (!ts.isBinaryExpression(node) || operatorOf(node) !== "/=" || isRepeatable(node.left))
      return;
    const { line } = placeOf(node, file);
    const message = words(
      "The “/=” in line {line} gave a whole number in the older MakeCode. Write it with Math.idiv to keep that.",
      { line },
    );
    problems.push({ severity: "warning", message });
  });
  return problems;
}
