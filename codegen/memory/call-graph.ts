// Which of a program's functions call which. A function that is only handed on is called by none.
import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { filesAskedFor } from "../frontend/package-files";
import { walkReached } from "../frontend/reach";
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

export function callGraph(checked: CheckedProgram): CallGraph {
  const { checker, unreached } = checked;
  const files = filesAskedFor(checked);
  const graph = new Map<Routine, Call[]>(files.map((file) => [file, []]));
  for (const file of files)
    walkReached(file, checked, (node) => void (isRoutine(node) && graph.set(node, [])));
  if (graph.size === files.length) return graph;
  const calleeOf = ({ expression }: Call["node"]): ts.Node | undefined => {
    const named = declarationAt(unwrap(expression), checker);
    if (named && ts.isClassDeclaration(named))
      return named.members.find(ts.isConstructorDeclaration);
    const value = named && ts.isVariableDeclaration(named) && named.initializer;
    return value && isInlineFunction(value) ? value : named;
  };
  for (const [routine, calls] of graph) {
    walkOwn(routine, (node) => {
      if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return !unreached.has(node);
      const callee = calleeOf(node) as Routine;
      if (graph.has(callee)) calls.push({ node, callee });
      return true;
    });
  }
  return graph;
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
