// Refuses a program that is too long or too deep, before anything recurses over it.
import ts from "typescript";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { limits } from "../../runtime/limits";
import type { Problem } from "../../runtime/problem";
import { figure, words, type Words } from "../../runtime/words";
import { isCalculation } from "./chains";
import { isLogical, placeOf, TARGET, walk } from "./syntax";

function refusal(message: Words): Problem {
  return { severity: "error", message };
}

const TOO_MANY_LINES = refusal(
  words("This program is too long: the limit is {limit} lines.", {
    limit: figure(limits.programLines),
  }),
);

const TOO_MANY_TOKENS = refusal(
  words("This program is too long: the limit is {limit} names, numbers and signs.", {
    limit: figure(limits.programTokens),
  }),
);

const TOO_DEEP = refusal(
  words("This is nested too deeply: the limit is {limit} levels. Move a part into a function.", {
    limit: figure(limits.nesting),
  }),
);

const LONG_CHAIN = refusal(
  words(
    "Too many parts are chained together here: the limit is {limit}. Split this into several statements.",
    { limit: figure(limits.chainLinks) },
  ),
);

const LONG_NAME = refusal(
  words("This name is too long: the limit is {limit} letters.", {
    limit: figure(limits.nameLetters),
  }),
);

export const OUT_OF_STACK = refusal(
  words(
    "Something here is nested too deeply (the limit is {limit} levels), or too many parts are chained together. Split it up.",
    { limit: figure(limits.nesting) },
  ),
);

/** Firefox has an error of its own for it. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error as Error).name === "InternalError";
}

export function tooLong(source: string): Problem | undefined {
  const lines = source.trimEnd().split("\n", limits.programLines + 1).length;
  if (lines > limits.programLines) return TOO_MANY_LINES;
  return hasTooManyTokens(source) ? TOO_MANY_TOKENS : undefined;
}

function hasTooManyTokens(source: string): boolean {
  if (source.length <= limits.programTokens) return false;
  const { SyntaxKind: Kind } = ts;
  const scanner = ts.createScanner(TARGET, true, ts.LanguageVariant.Standard, source);
  // The scanner must be told which `}` leads back into a template's text.
  const open: ts.SyntaxKind[] = [];
  for (let count = 0; count <= limits.programTokens; count++) {
    let token = scanner.scan();
    if (token === Kind.EndOfFileToken) return false;
    if (
      token === Kind.CloseBraceToken &&
      (open.pop() ?? Kind.OpenBraceToken) !== Kind.OpenBraceToken
    )
      token = scanner.reScanTemplateToken(false);
    if ([Kind.OpenBraceToken, Kind.TemplateHead, Kind.TemplateMiddle].includes(token))
      open.push(token);
  }
  return true;
}

export function tooLongAName(file: ts.SourceFile): Problem | undefined {
  let problem: Problem | undefined;
  walk(file, (node) => {
    if (ts.isIdentifier(node) && node.text.length > limits.nameLetters)
      problem ??= { ...LONG_NAME, place: placeOf(node, file) };
  });
  return problem;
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

export function tooDeep(file: ts.SourceFile, kind: DeviceKind): Problem | undefined {
  const depths = new Map<ts.Node, readonly [levels: number, links: number]>([[file, [0, 0]]]);
  let problem: Problem | undefined;
  walk(file, (node) => {
    if (node === file) return true;
    const { parent } = node;
    const [levels, links] = depths.get(parent)!;
    // A long sum leans to the left, and only the way to C++ recurses along it.
    const isSum =
      kind.dialect !== "cpp" && isCalculation(parent) && parent.left === node && !isLogical(parent);
    const depth = [
      levels + Number(opensLevel(node)),
      links + Number(!isSum && !opensLevel(node)),
    ] as const;
    depths.set(node, depth);
    if (depth[0] > limits.nesting) problem ??= { ...TOO_DEEP, place: placeOf(node, file) };
    if (depth[1] > limits.chainLinks) problem ??= { ...LONG_CHAIN, place: placeOf(node, file) };
    return !problem;
  });
  return problem;
}
