// Statements, as blocks that stack.
import ts from "typescript";
import type { BlockJson } from "../../blocks/catalogue/stored";
import { branches, switchOver } from "./branches";
import { codeStatement, enumeration, isPlainEnum, variables } from "./declarations";
import { input } from "./expressions";
import { namedFunction } from "./functions";
import { loop } from "./loops";
import { block, type Reader } from "./reader";
import { body } from "./stacks";
import { inStack, step } from "./steps";

function single(node: ts.Statement, reader: Reader): BlockJson | undefined {
  const isOnTop = ts.isSourceFile(node.parent);
  if (ts.isExpressionStatement(node)) return step(node.expression, reader, isOnTop);
  if (ts.isIfStatement(node)) return branches(node, reader);
  if (ts.isSwitchStatement(node)) return switchOver(node, reader);
  if (ts.isIterationStatement(node, false)) return loop(node, reader);
  if (ts.isBlock(node)) return block("group", {}, { DO: body(node, reader) }, { braced: true });
  if (ts.isBreakOrContinueStatement(node) && !node.label) {
    return block(ts.isBreakStatement(node) ? "break" : "continue");
  }
  if (ts.isReturnStatement(node)) {
    const VALUE = node.expression && input(node.expression, reader);
    return block("return", {}, { VALUE }, { extra: VALUE !== undefined });
  }
  if (isPlainEnum(node)) return inStack(enumeration(node, reader), reader, isOnTop);
  const named = ts.isFunctionDeclaration(node) ? namedFunction(node, reader) : undefined;
  return named && inStack(named, reader, isOnTop);
}

/** Gives one block, or one for each variable that the statement declares. */
export function statement(node: ts.Statement, reader: Reader): BlockJson[] {
  const blocks = reader.within(node, () => {
    if (ts.isVariableStatement(node) && !node.modifiers)
      return variables(node.declarationList, reader);
    const made = single(node, reader);
    return made && [made];
  });
  return blocks ?? [codeStatement(node, reader)];
}
