// Refuses a program that is too long or too deep, before anything recurses over it.
import ts from "typescript";
import { limits } from "../../runtime/limits";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { placeOf, walk } from "./syntax";

/** A chain such as `else if` or `a.b().c()` is deep too, though it doesn't look it. */
const CHAIN_LINKS = 5 * limits.nesting;

export const TOO_DEEP: Problem = {
  severity: "error",
  message: words(
    `This is nested too deeply: the limit is ${limits.nesting} levels. Move a part into a function.`,
    `Das ist zu tief verschachtelt: Die Grenze sind ${limits.nesting} Ebenen. Lagere einen Teil in eine Funktion aus.`,
  ),
};

/** Firefox has an error of its own for it. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error as Error).name === "InternalError";
}

export function tooLong(source: string): Problem | undefined {
  const lines = source.trimEnd().split("\n", limits.programLines + 1).length;
  if (lines <= limits.programLines) return undefined;
  const most = (locale: string): string => limits.programLines.toLocaleString(locale);
  const message = words(
    `This program is too long: the limit is ${most("en")} lines.`,
    `Dieses Programm ist zu lang: Die Grenze sind ${most("de")} Zeilen.`,
  );
  return { severity: "error", message };
}

function opensLevel(node: ts.Node): boolean {
  return (
    ts.isBlock(node) ||
    ts.isModuleBlock(node) ||
    ts.isCaseBlock(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isArrayLiteralExpression(node) ||
    ts.isObjectLiteralExpression(node)
  );
}

export function tooDeep(file: ts.SourceFile): Problem | undefined {
  const depths = new Map<ts.Node, readonly [levels: number, links: number]>([[file, [0, 0]]]);
  let problem: Problem | undefined;
  walk(file, (node) => {
    if (node === file) return true;
    const { parent } = node;
    const [levels, links] = depths.get(parent)!;
    // A long sum leans to the left, and every back end goes along it without recursing.
    const isSum = ts.isBinaryExpression(parent) && parent.left === node;
    const depth = [
      levels + Number(opensLevel(node)),
      links + Number(!isSum && !opensLevel(node)),
    ] as const;
    depths.set(node, depth);
    if (depth[0] > limits.nesting || depth[1] > CHAIN_LINKS)
      problem ??= { ...TOO_DEEP, place: placeOf(node, file) };
    return !problem;
  });
  return problem;
}
