// The top level runs from top to bottom, so a function that it calls may meet a variable that has
// no first value yet. A number is then 0, a truth value false and a text empty.
import ts from "typescript";
import { isConst, unwrap, walk } from "../frontend/syntax";
import type { Facts } from "./facts";
import { isFunctionNode, isGlobal } from "./syntax";

/** The sandbox knows such a constant from the start. */
function isFixedNumber(node: ts.VariableDeclaration): boolean {
  return isConst(node) && !!node.initializer && ts.isNumericLiteral(node.initializer);
}

/** A device calls its handlers only once the top level is done. */
function isHandler({ checked }: Facts, node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isCallExpression(parent)) return false;
  const api = checked.declarationOf(parent);
  const index = parent.arguments.findIndex((each) => unwrap(each) === node);
  return api?.kind === "function" && !!api.params?.[index]?.handler;
}

/** A function or a class counts as running from where it is first named. */
export function findEarlyVariables(facts: Facts): void {
  const { statements } = facts.checked.file;
  const declared = new Set<ts.Node>();
  const named = new Set<ts.Node>();
  const run = (first: ts.Node): void => {
    const pending = [first];
    for (const code of pending) {
      walk(code, (node) => {
        const mayBeHandler = isFunctionNode(node) || ts.isIdentifier(node);
        if (ts.isTypeNode(node) || (mayBeHandler && isHandler(facts, node))) return false;
        const own = ts.isIdentifier(node) ? facts.ownDeclaration(node) : undefined;
        if (!own || named.has(own) || declared.has(own)) return true;
        named.add(own);
        if (ts.isFunctionDeclaration(own) || ts.isClassDeclaration(own)) pending.push(own);
        else if (isGlobal(own) && !isFixedNumber(own as ts.VariableDeclaration))
          facts.early.add(own);
        return true;
      });
    }
  };
  const last = statements.map(ts.isVariableStatement).lastIndexOf(true);
  for (const statement of statements.slice(0, last + 1)) {
    if (ts.isVariableStatement(statement)) {
      for (const variable of statement.declarationList.declarations) {
        if (variable.initializer) run(variable.initializer);
        declared.add(variable);
      }
    } else if (!ts.isFunctionDeclaration(statement) && !ts.isClassDeclaration(statement)) {
      run(statement);
    }
  }
}
