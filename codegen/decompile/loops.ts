// Loops. A `for` gets the simplest block that says all of it.
import ts from "typescript";
import type { BlockJson, ConnectionJson } from "../../blocks/catalogue/stored";
import { isStep, operatorOf, walk } from "../frontend/syntax";
import { addState } from "./comments";
import { codeStatement, variables } from "./declarations";
import { input } from "./expressions";
import { isEmptyPair } from "./functions";
import { block, keywordOf, type Reader } from "./reader";
import { body, linked } from "./stacks";
import { countOf, step } from "./steps";

const DIRECTIONS: Record<string, string> = { "<": "+=", "<=": "+=", ">": "-=", ">=": "-=" };

type Declared = ts.VariableDeclaration & { readonly name: ts.Identifier };

function onlyVariable(initializer: ts.ForInitializer | undefined): Declared | undefined {
  if (!initializer || !ts.isVariableDeclarationList(initializer)) return undefined;
  const [only, ...others] = initializer.declarations;
  const isPlain = only && others.length === 0 && keywordOf(initializer);
  return isPlain && ts.isIdentifier(only.name) ? (only as Declared) : undefined;
}

function isName(node: ts.Node, name: ts.Identifier): boolean {
  return ts.isIdentifier(node) && node.text === name.text;
}

function mentions(root: ts.Node, name: ts.Identifier): boolean {
  let found = false;
  walk(root, (node) => !(found ||= isName(node, name)));
  return found;
}

/** How the last part of a `for` changes its variable, if that is all that it does. */
function strideOf(
  node: ts.Expression,
  name: ts.Identifier,
): { operator: string; short?: "before" | "after"; by?: ts.Expression } | undefined {
  if (isStep(node)) return isName(node.operand, name) ? countOf(node) : undefined;
  if (!ts.isBinaryExpression(node) || !isName(node.left, name)) return undefined;
  return { operator: operatorOf(node), by: node.right };
}

function counting(node: ts.ForStatement, reader: Reader): BlockJson | undefined {
  const { condition, incrementor, statement } = node;
  const variable = onlyVariable(node.initializer);
  if (!variable?.initializer || keywordOf(variable.parent) !== "let") return undefined;
  const { name, type, initializer } = variable;
  if (!condition || !ts.isBinaryExpression(condition) || !isName(condition.left, name))
    return undefined;
  const OP = operatorOf(condition);
  const stride = incrementor && strideOf(incrementor, name);
  if (!stride || stride.operator !== DIRECTIONS[OP] || !reader.fitsField(type)) return undefined;
  const short = stride.short === "before" ? stride.short : undefined;
  const countsTurns = OP === "<" && !stride.by && !type && reader.textOf(initializer) === "0";
  if (countsTurns && !mentions(statement, name) && !mentions(condition.right, name)) {
    const inputs = { TIMES: input(condition.right, reader), DO: body(statement, reader) };
    return block("repeat", {}, inputs, { counter: name.text, short });
  }
  const inputs = {
    FROM: input(initializer, reader),
    TO: input(condition.right, reader),
    STEP: stride.by && input(stride.by, reader),
    DO: body(statement, reader),
  };
  const state = { extra: !!stride.by, short, types: type && [reader.type(type)] };
  const fields = { VAR: reader.name(name), OP };
  return block("for_range", fields, inputs, { ...state, ...reader.declaring(name) });
}

/** The first or the last part of a `for`. */
function clause(node: ts.ForInitializer | undefined, reader: Reader): ConnectionJson | undefined {
  if (!node) return undefined;
  if (ts.isVariableDeclarationList(node)) {
    return linked(variables(node, reader) ?? [codeStatement(node, reader)]);
  }
  const parts: ts.Expression[] = [];
  let left = node;
  for (; ts.isBinaryExpression(left) && operatorOf(left) === ","; left = left.left) {
    parts.push(left.right);
  }
  const read = (part: ts.Expression): BlockJson =>
    reader.at(part, step(part, reader) ?? codeStatement(part, reader));
  return linked([left, ...parts.reverse()].map(read));
}

function inSteps(node: ts.ForStatement, reader: Reader): BlockJson {
  const inputs = {
    FIRST: clause(node.initializer, reader),
    IF: node.condition && input(node.condition, reader),
    STEP: clause(node.incrementor, reader),
    DO: body(node.statement, reader),
  };
  return block("for_steps", {}, inputs);
}

function overItems(node: ts.ForOfStatement, reader: Reader): BlockJson | undefined {
  const variable = onlyVariable(node.initializer);
  if (!variable || variable.type || node.awaitModifier) return undefined;
  const { name, parent } = variable;
  const inputs = { LIST: input(node.expression, reader), DO: body(node.statement, reader) };
  const keyword = keywordOf(parent) === "const" ? "const" : undefined;
  return block("for_each", { VAR: reader.name(name) }, inputs, {
    keyword,
    ...reader.declaring(name),
  });
}

function loopBlock(node: ts.IterationStatement, reader: Reader): BlockJson | undefined {
  if (ts.isForStatement(node)) return counting(node, reader) ?? inSteps(node, reader);
  if (ts.isForOfStatement(node)) return overItems(node, reader);
  if (ts.isWhileStatement(node)) {
    const IF = input(node.expression, reader);
    return block("while", {}, { IF, DO: body(node.statement, reader) });
  }
  if (!ts.isDoStatement(node)) return undefined;
  const DO = body(node.statement, reader);
  return block("do_while", {}, { DO, IF: input(node.expression, reader) });
}

export function loop(node: ts.IterationStatement, reader: Reader): BlockJson | undefined {
  const made = loopBlock(node, reader);
  const unbraced = ts.isBlock(node.statement) ? undefined : ["DO"];
  return made && addState(made, { unbraced, compact: isEmptyPair(node.statement, reader) });
}
