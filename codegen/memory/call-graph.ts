// Which of a program's functions call which. A function that is only handed on is called by none.
import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { filesAskedFor } from "../frontend/package-files";
import { isWithin } from "../frontend/reach";
import { keptForPackages } from "../frontend/settled";
import { declarationAt, unwrap, walk } from "../frontend/syntax";
import { isInlineFunction } from "../numbers/syntax";

/** A function with a body, or the top level. */
export type Routine = ts.FunctionLikeDeclaration | ts.SourceFile;

export interface Call {
  readonly node: ts.CallExpression | ts.NewExpression;
  readonly callee: Routine;
}

export type CallGraph = ReadonlyMap<Routine, readonly Call[]>;

function isRoutine(node: ts.Node): node is ts.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && "body" in node && !!node.body;
}

/** Visits a routine's own code, without that of the functions inside it. */
export function walkOwn(routine: Routine, visit: (node: ts.Node) => boolean | void): void {
  walk(routine, (node) => node === routine || (!isRoutine(node) && visit(node)));
}

function calleeOf({ expression }: Call["node"], checker: ts.TypeChecker): ts.Node | undefined {
  const named = declarationAt(unwrap(expression), checker);
  if (named && ts.isClassDeclaration(named)) return named.members.find(ts.isConstructorDeclaration);
  const value = named && ts.isVariableDeclaration(named) && named.initializer;
  return value && isInlineFunction(value) ? value : named;
}

const callsIn = keptForPackages((routine: Routine, checker: ts.TypeChecker) => {
  const calls: Call[] = [];
  walkOwn(routine, (node) => {
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return;
    const callee = calleeOf(node, checker);
    if (callee && isRoutine(callee)) calls.push({ node, callee });
  });
  return calls;
});

/** Those that stand in a routine's own code. */
const routinesIn = keptForPackages<Routine, void, Routine[]>((routine) => {
  const inner: Routine[] = [];
  walk(routine, (node) => {
    if (node === routine || !isRoutine(node)) return true;
    inner.push(node);
    return false;
  });
  return inner;
});

export function callGraph(checked: CheckedProgram): CallGraph {
  const { checker, unreached } = checked;
  const files = filesAskedFor(checked);
  const isReached = (node: ts.Node): boolean => !isWithin(node, unreached);
  const routines = new Set<Routine>();
  const waiting: Routine[] = [...files].reverse();
  for (let routine = waiting.pop(); routine; routine = waiting.pop()) {
    routines.add(routine);
    for (const each of routinesIn(routine).filter(isReached).reverse()) waiting.push(each);
  }
  const callsOf = (routine: Routine): Call[] =>
    routines.size === files.length
      ? []
      : callsIn(routine, checker).filter(({ callee }) => routines.has(callee));
  return new Map([...routines].map((routine) => [routine, callsOf(routine)]));
}

/**
 * The routines in groups whose members all reach each other, callers before what they call. This is
 * Kosaraju's method, with stacks of its own because a chain of calls can be very long.
 */
export function circlesOf(graph: CallGraph): Routine[][] {
  const finished: Routine[] = [];
  const callers = new Map([...graph.keys()].map((routine): [Routine, Routine[]] => [routine, []]));
  const entered = new Set<Routine>();
  const stack = [...graph.keys()].map((routine) => ({ routine, isDone: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { routine, isDone } = top;
    if (isDone) finished.push(routine);
    if (entered.has(routine)) continue;
    entered.add(routine);
    stack.push({ routine, isDone: true });
    for (const { callee } of graph.get(routine)!) {
      callers.get(callee)!.push(routine);
      stack.push({ routine: callee, isDone: false });
    }
  }
  const left = new Set(finished.reverse());
  const circles: Routine[][] = [];
  for (const first of left) {
    const circle = [first];
    left.delete(first);
    for (const member of circle)
      for (const caller of callers.get(member)!) if (left.delete(caller)) circle.push(caller);
    circles.push(circle);
  }
  return circles;
}
