import ts from "typescript";
import type { HeapBudget } from "../../runtime/memory-budget";
import { isSmallNumber } from "../../runtime/memory/makecode-heap";
import type { Place } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import {
  declarationAt,
  isAccess,
  isAssignment,
  isTopLevel,
  placeOf,
  qualifiedName,
  searchFor,
  walk,
} from "../frontend/syntax";
import { baseOf } from "../numbers/syntax";
import { isRepeated, lengthened } from "./syntax";

const literalsIn = searchFor(ts.isLiteralExpression);

/** How likely it is that this is what fills a variable: most of all, a `push` in a loop. */
function suspicion(node: ts.Node): number {
  const isEmptied = isAssignment(node) && !isAccess(node.left) && !/\w/.test(node.right.getText());
  if (isEmptied) return 0;
  return (isRepeated(node) ? 3 : 1) + (lengthened(node) ? 1 : 0);
}

/** What the bench needs to weigh a board's program, and to say on which line it is too heavy. */
export function heapBudget(checked: CheckedProgram): HeapBudget {
  const { file, files, checker } = checked;
  const fillers = new Map<ts.Node, { node: ts.Node; suspicion: number }>();
  const literals = new Set<string | number>();
  const noteLiteral = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) literals.add(node.text);
    if (ts.isNumericLiteral(node) && !isSmallNumber(Number(node.text)))
      literals.add(Number(node.text));
  };
  for (const each of files) literalsIn(each).forEach(noteLiteral);
  walk(file, (node) => {
    if (ts.isVariableDeclaration(node) && isTopLevel(node) && !fillers.has(node)) {
      const isNumber = node.initializer && ts.isNumericLiteral(node.initializer);
      if (!isNumber) fillers.set(node, { node: node.name, suspicion: 0 });
    }
    const filled = isAssignment(node) ? node.left : lengthened(node);
    const variable = filled && declarationAt(baseOf(filled), checker);
    const known = variable && fillers.get(variable);
    if (known && suspicion(node) > known.suspicion)
      fillers.set(variable, { node, suspicion: suspicion(node) });
  });
  return {
    fillers: [...fillers].map(([variable, { node }]): [string, Place] => [
      qualifiedName(variable)!,
      placeOf(node, file),
    ]),
    literals: [...literals],
  };
}
