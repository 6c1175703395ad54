import ts from "typescript";
import type { Emitter } from "./emitter";
import { apart, expression, expressionApart } from "./expressions";
import { begin, statements } from "./statements";

/** MakeCode compares with `==`, which matters only where kinds of value can mix. */
export function switchStatement(e: Emitter, node: ts.SwitchStatement): string {
  const { clauses } = node.caseBlock;
  const tests = clauses.filter(ts.isCaseClause).map((clause) => clause.expression);
  const compared = [node.expression, ...(e.board ? tests : [])];
  const isExact = [ts.TypeFlags.NumberLike, ts.TypeFlags.StringLike].some((flags) =>
    compared.every((each) => e.is(each, flags)),
  );
  // A board works the first case out before the value that it is compared with.
  const first = e.board && tests.length > 0 && !isFixed(e, tests[0]) ? tests[0] : undefined;
  const [value, firstValue] = [e.freshName("c"), e.freshName("c")];
  const start = begin(e, node, node.caseBlock.pos);
  const found = apart(e, () => {
    const rest = expression(e, node.expression);
    return first ? `(${firstValue} = ${expressionApart(e, first)}, ${rest})` : rest;
  });
  const label = (test: ts.Expression): string => {
    const code = test === first ? firstValue : expression(e, test);
    if (isExact) return `case ${code}`;
    return e.board ? `case R.board.equals(${value}, ${code})` : `case ${value} == ${code}`;
  };
  const cases = clauses.map(
    (clause) =>
      `${ts.isCaseClause(clause) ? label(clause.expression) : "default"}:\n${statements(e, clause.statements)}`,
  );
  return `${start}var ${first ? `${firstValue}, ` : ""}${value} = ${found};
switch (${isExact ? value : "true"}) {\n${cases.join("")}}\n`;
}

function isFixed(e: Emitter, node: ts.Expression): boolean {
  return ts.isStringLiteral(node) || !!e.board?.operators.constant(node);
}
