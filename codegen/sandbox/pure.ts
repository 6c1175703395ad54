// A function that only works out a value can be run again without anyone noticing. So one that
// loops or recurses is first tried as a plain function, which is many times quicker than a
// generator, and only if that takes too long is it run again as a generator.
import ts from "typescript";
import {
  declarationAt,
  isAssignment,
  isStep,
  isTopLevel,
  operatorOf,
  unwrap,
  walk,
} from "../frontend/syntax";
import type { Emitter } from "./emitter";
import type { FunctionCode } from "./functions";
import { callersIn, type Routine } from "./routine";

const { SyntaxKind: Kind } = ts;

/** Any other statement or expression rules a function out. */
const HARMLESS: ReadonlySet<ts.SyntaxKind> = new Set([
  ...[Kind.Block, Kind.VariableStatement, Kind.ExpressionStatement, Kind.EmptyStatement],
  ...[Kind.IfStatement, Kind.SwitchStatement, Kind.ReturnStatement, Kind.LabeledStatement],
  ...[Kind.ForStatement, Kind.ForOfStatement, Kind.WhileStatement, Kind.DoStatement],
  ...[Kind.BreakStatement, Kind.ContinueStatement, Kind.ConditionalExpression],
  ...[Kind.Identifier, Kind.NumericLiteral, Kind.StringLiteral],
  ...[Kind.TrueKeyword, Kind.FalseKeyword, Kind.NullKeyword],
  ...[Kind.ParenthesizedExpression, Kind.AsExpression, Kind.TypeOfExpression],
  ...[Kind.PrefixUnaryExpression, Kind.PostfixUnaryExpression, Kind.BinaryExpression],
  ...[Kind.PropertyAccessExpression, Kind.ElementAccessExpression, Kind.CallExpression],
]);

const PURE_API = /^(Math\.(?!random)|Array\.(length|indexOf)$|String\.(length|charAt|charCodeAt)$)/;

function isHarmless(e: Emitter, node: ts.Node): boolean {
  if (!ts.isStatement(node) && !ts.isExpression(node)) return true;
  if (!HARMLESS.has(node.kind)) return false;
  if (ts.isCallExpression(node)) {
    const callee = declarationAt(unwrap(node.expression), e.checker);
    const api = e.checked.declarationOf(node);
    return api ? PURE_API.test(api.name) : !!callee && ts.isFunctionDeclaration(callee);
  }
  if (ts.isPropertyAccessExpression(node)) {
    const api = e.checked.declarationOf(node);
    return !api || api.kind === "enum" || PURE_API.test(api.name);
  }
  if (ts.isElementAccessExpression(node))
    return e.is(node.argumentExpression, ts.TypeFlags.NumberLike);
  const joins = ts.isBinaryExpression(node) && operatorOf(node).startsWith("+");
  if (joins && ![node.left, node.right].every((each) => e.isNumber(each))) return false;
  const target = isAssignment(node) ? node.left : isStep(node) ? node.operand : undefined;
  if (!target) return true;
  const variable = ts.isIdentifier(target) && declarationAt(target, e.checker);
  return !!variable && !isTopLevel(variable);
}

/** On the C++ devices even reading a list can leave a warning behind, so none is pure there. */
export function findPure(e: Emitter): void {
  if (e.numbers) return;
  for (const routine of e.routines) {
    const { node } = routine;
    if (!ts.isFunctionDeclaration(node) || !node.body || !isTopLevel(node)) continue;
    routine.isPure = !e.checked.leftOut.has(node);
    walk(node.body, (each) => (routine.isPure &&= isHarmless(e, each)));
  }
  const callers = callersIn(e.routines);
  const impure = new Set(e.routines.filter((routine) => !routine.isPure));
  for (const routine of impure) {
    routine.isPure = false;
    for (const caller of callers.get(routine)!) impure.add(caller);
  }
}

/** The name by which the code that is being finished calls a function. */
export function calledName(e: Emitter, name: string): string {
  return e.later(() => (e.hasty ? `${name}h` : name));
}

/** A function of the top level, with its plain twin if it is pure. */
export function topLevelFunction(
  e: Emitter,
  routine: Routine,
  name: string,
  { star, rest, parameters }: FunctionCode,
): string {
  return e.later(() => {
    if (!routine.isPure) return `function${star} ${name}${rest}\n`;
    e.hasty = true;
    const twin = `function ${name}h${e.finish(rest)}\n`;
    e.hasty = false;
    if (!routine.suspends) return `${twin}function${star} ${name}${rest}\n`;
    const slowly = `${name}g(${parameters})`;
    return `${twin}function* ${name}g${rest}
function ${name}(${parameters}) {
var fuel = S.fuel, depth = S.depth, site = S.site, result;
if (depth < S.unhurriedDepth) return ${slowly};
try { result = ${name}h(${parameters}); } catch { S.fuel = fuel; S.depth = depth; S.site = site; return R.unhurried(S, ${slowly}); }
${e.debug ? `S.fuel = fuel; return R.retraced(S, ${slowly});` : "return S.fuel < 0 ? R.caughtUp(result) : result;"}
}\n`;
  });
}
