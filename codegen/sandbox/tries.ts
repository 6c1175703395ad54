// Only what the program threw is caught. A crash runs neither `catch` nor `finally`.
import ts from "typescript";
import { declare } from "./bindings";
import type { Emitter } from "./emitter";
import { apart, expression } from "./expressions";
import { recover } from "./functions";
import { block } from "./statements";

export function tryStatement(e: Emitter, node: ts.TryStatement): string {
  let code = block(e, node.tryBlock);
  if (node.catchClause) code = withCatch(e, code, node.catchClause);
  if (!node.finallyBlock) return code;
  const finish = block(e, node.finallyBlock);
  const tried = `try {\n${code}} catch (x) { R.caught(x); ${recover(e)}`;
  if (e.board) return `${tried} R.board.keepThrown(S, x); }\n${finish}R.board.endFinally(S);\n`;
  const [pending, site] = [e.freshName("x"), e.freshName("s")];
  return `var ${pending} = void 0, ${site};
${tried} ${pending} = x; ${site} = S.site; }
${finish}if (${pending}) { S.site = ${site}; throw ${pending}; }\n`;
}

function withCatch(e: Emitter, tried: string, clause: ts.CatchClause): string {
  const { variableDeclaration: variable } = clause;
  const known = e.inScope.length;
  const taken = variable ? "R.board.dropThrown(S)" : "R.board.keepThrown(S, x)";
  const start = e.board ? `var leaving; if (leaving) throw x; ${taken};` : "";
  const named = variable ? declare(e, variable, "x.value") : "";
  const handler = block(e, clause.block);
  e.inScope.length = known;
  return `try ${tried}catch (x) {\nR.caught(x); ${start} ${recover(e)}\n${named}${handler}}\n`;
}

/** A board leaves every `try` before it works out the rest of what a `return` gives. */
export function returned(e: Emitter, node: ts.Expression): string {
  const around = ts.findAncestor(
    node.parent,
    (each) =>
      ts.isFunctionLike(each) || (ts.isTryStatement(each.parent) && each.parent.tryBlock === each),
  );
  if (!e.board || !around || ts.isFunctionLike(around)) return expression(e, node);
  return apart(e, () => `(leaving = true, ${expression(e, node)})`);
}
