// A rough guess at the flash that a sketch takes. docs/maintainers/memory-figures.md says how rough.
import ts from "typescript";
import type { Target } from "../../runtime/memory-budget";
import { shortage, tooMuchCode, type Shortage } from "../../runtime/memory/shortage";
import { words } from "../../runtime/words";
import { chipFor } from "../devices/chips";
import type { CheckedProgram } from "../frontend/check";
import { nameOf, placeOf } from "../frontend/syntax";
import { analyse } from "../numbers/analyse";
import { walkOwn, type CallGraph, type Routine } from "./call-graph";

/** The guess is too high for code that repeats itself, so only a clear excess counts. */
const MARGIN = 1.35;
const DOUBT = 0.75;

const SHORTEN = words("Leave something out, or put what repeats into one function.");

function isOperation(node: ts.Node): boolean {
  return (
    ts.isBinaryExpression(node) ||
    ts.isElementAccessExpression(node) ||
    ts.isPostfixUnaryExpression(node) ||
    ts.isCaseClause(node) ||
    ts.isIterationStatement(node, false)
  );
}

/** The compiler leaves out a named function that nothing calls. */
function usedRoutines({ kind }: CheckedProgram, graph: CallGraph): Set<Routine> {
  const isStart = (routine: Routine): boolean =>
    !ts.isFunctionDeclaration(routine) || Object.hasOwn(kind.entryPoints ?? {}, nameOf(routine)!);
  const used = new Set([...graph.keys()].filter(isStart));
  for (const routine of used) for (const { callee } of graph.get(routine)!) used.add(callee);
  return used;
}

/** A warning on the longest function, if the program is plainly too long. */
export function flashShortage(
  checked: CheckedProgram,
  graph: CallGraph,
  target: Target,
): Shortage | undefined {
  const { flash } = chipFor(checked.kind, target.id);
  if (!flash) return undefined;
  const facts = analyse(checked);
  const deviceCalls = new Set<unknown>();
  let hasFractions = false;
  const routines = [...usedRoutines(checked, graph)].map((routine) => {
    let bytes = 0;
    walkOwn(routine, (node) => {
      if (ts.isSourceFile(routine) && ts.isVariableStatement(node)) return false;
      if (isOperation(node)) bytes += flash.operation;
      hasFractions ||= facts.termOf(node)?.type === "float32";
      if (!ts.isCallExpression(node)) return true;
      bytes += flash.call;
      deviceCalls.add(checked.declarationOf(node));
      return true;
    });
    return { routine, bytes };
  });
  deviceCalls.delete(undefined);
  const once =
    flash.base + flash.deviceCall * deviceCalls.size + (hasFractions ? flash.fractions : 0);
  const needed = routines.reduce((sum, { bytes }) => sum + bytes, once);
  if (needed <= MARGIN * flash.room) return undefined;
  const { routine } = routines.reduce((a, b) => (b.bytes > a.bytes ? b : a));
  const marked = ts.isSourceFile(routine) ? routine.statements.at(-1)! : (routine.name ?? routine);
  return shortage(
    [{ target: { ...target, doubt: DOUBT }, needed, room: flash.room }],
    tooMuchCode,
    SHORTEN,
    placeOf(marked),
  );
}
