// Brings the calls of older MakeCode releases up to date. Each old form is an error today, so no
// version number is needed to tell it, and pasted code is mended too.
import ts from "typescript";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { editorFor } from "../devices/editors";
import { isStackOverflow, tooLong } from "../frontend/size-limits";
import { walk } from "../frontend/syntax";
import { bracketed, dottedName, namesIn, replace, rewritten } from "../targets/source-edits";
import type { Edit, Rewrite } from "../targets/source-edits";

const renamed: ReadonlyMap<string, string> = new Map([
  ["input.calibrate", "input.calibrateCompass"],
  ["DisplayMode.BackAndWhite", "DisplayMode.BlackAndWhite"],
]);

export interface UpdatedSource {
  readonly source: string;
  readonly problems: readonly Problem[];
}

export function updateOldCalls(source: string, device: string): UpdatedSource {
  // The checker will refuse it, and parsing it would keep that answer waiting.
  if (tooLong(source)) return { source, problems: [] };
  const rewrites: Rewrite[] = [];
  try {
    const file = ts.createSourceFile("main.ts", source, ts.ScriptTarget.Latest, true);
    const editor = editorFor(device);
    walk(file, (node) => {
      const rewrite = oldCallRewrite(node) ?? editor?.oldCalls?.(node);
      if (rewrite) rewrites.push(rewrite);
    });
  } catch (error) {
    // Nested past the parser's stack: the checker will say so.
    if (!isStackOverflow(error)) throw error;
  }
  if (rewrites.length === 0) return { source, problems: [] };
  const names = namesIn(rewrites).join(", ");
  const message = words("Calls from an older MakeCode were given today's form: {names}.", {
    names,
  });
  return { source: rewritten(source, rewrites), problems: [{ severity: "warning", message }] };
}

export function isOldRandom(node: ts.Node): node is ts.CallExpression & { __oldRandom?: true } {
  return (
    ts.isCallExpression(node) &&
    dottedName(node.expression) === "Math.random" &&
    node.arguments.length === 1
  );
}

/** It stopped short of its limit, from either side, and gave 0 for 0: not so `randint(0, n - 1)`. */
function randomEdits(call: ts.CallExpression): Edit[] {
  const [limit] = call.arguments;
  const count = ts.isNumericLiteral(limit) ? Number(limit.text) : 0;
  if (Number.isInteger(count) && count > 0) {
    return [replace(call.expression, "randint"), replace(limit, `0, ${count - 1}`)];
  }
  const times = { start: call.arguments.pos, end: call.arguments.pos, text: "Math.random() * " };
  return [replace(call.expression, "Math.trunc"), times, ...bracketed(limit)];
}

function oldCallRewrite(node: ts.Node): Rewrite | undefined {
  const name = dottedName(node);
  const today = renamed.get(name);
  if (today) return { old: name, edits: [replace(node, today)] };
  return isOldRandom(node) ? { old: "Math.random", edits: randomEdits(node) } : undefined;
}
