// C++ gives every global its constant value, or 0, before it works out the others from the top down.
// TypeScript only goes from the top down. So from the first value that needs something further down,
// those that must be worked out are set at the end of the program.
import type { Node } from "web-tree-sitter";
import { item } from "../cpp/code";
import { areConstant } from "./effects";
import { filled, firstFillings, type Filled } from "./fillings";
import { line, type Line } from "./lines";
import { field, parts } from "./parse";
import type { Global, Reader } from "./reader";
import { sequence } from "./statements";
import { awaitsConstructor, type CType } from "./types";
import { warnings } from "./warnings";

export function findLateGlobals(r: Reader): void {
  const worked = r.globals.filter(({ span }) => !areConstant(r.effects.of(span)));
  const reachedBy = ({ span, root }: Global): Set<unknown> =>
    new Set(r.effects.of(span).flatMap((each) => (each.root.at >= root.at ? [each.root.key] : [])));
  const reached = new Set<unknown>();
  for (const global of worked) {
    for (const key of reachedBy(global)) reached.add(key);
    if (reached.size > 0) r.findings.add("late", global.root.key);
    if (!global.isWhole || !reached.has(global.root.key)) continue;
    r.findings.add("early", global.root.key);
    r.warnHere(global.name, warnings.usedEarly);
  }
}

function setupOf(r: Reader): Node | undefined {
  return r.functions.get("setup")?.find(({ type }) => type === "function_definition");
}

/** Our own sketches declare an object bare, and make it at the start of `setup`. */
export function filledInSetup(r: Reader, name: string, type: CType): Filled | undefined {
  const setup = setupOf(r);
  const found = setup && awaitsConstructor(type) ? firstFillings(r, setup, name, type) : undefined;
  const [first] = found?.statements ?? [];
  const canMove = parts(first?.parent ?? null).every(
    (each) =>
      each.startIndex >= first.startIndex ||
      (each.type !== "declaration" && each.descendantsOfType("return_statement").every(isInLambda)),
  );
  return canMove ? found : undefined;
}

function isInLambda({ parent }: Node): boolean {
  return parent?.parent?.type === "lambda_expression";
}

/** Has the statements written as one line, which starts with `head`. */
export function fillInOneLine(
  r: Reader,
  head: string,
  { type, fillings, statements }: Filled,
): void {
  const last = statements.at(-1)!;
  for (const { id } of statements.slice(0, -1)) r.skipped.add(id);
  r.rewritten.set(last.id, () => line(last, `${head} = ${item(filled(r, type, fillings, last))}`));
}

/** The start of `setup`, as far as it makes such objects. It is written at the top level. */
export function openingLines(r: Reader): Line[] {
  if (r.rewritten.size === 0) return [];
  const body = field(setupOf(r)!, "body");
  const all = parts(body);
  const nodes = all.slice(0, all.findLastIndex(({ id }) => r.rewritten.has(id)) + 1);
  r.temporaries = [];
  const lines = r.inBlock(() => sequence(r, nodes, body.startIndex, nodes.at(-1)!.endIndex));
  lines.unshift(line(body, ""), ...r.temporaries);
  r.temporaries = undefined;
  for (const { id } of nodes) r.skipped.add(id);
  return lines;
}
