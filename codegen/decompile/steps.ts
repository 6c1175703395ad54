// Expressions that stand as statements: calls, and changes to variables, items and properties.
import ts from "typescript";
import { changerTypeOf, setterTypeOf } from "../../blocks/catalogue/api";
import { numberBlock } from "../../blocks/catalogue/parts";
import type { BlockJson, BlockState, ConnectionJson } from "../../blocks/catalogue/stored";
import { isAssignment, isStep, operatorOf, type Step } from "../frontend/syntax";
import { apiDeclaration, call, objectInput } from "./calls";
import { addState } from "./comments";
import { input, valueBlock } from "./expressions";
import { block, type Reader } from "./reader";

const WITHOUT_A_BLOCK = ["&&=", "||=", "??="];

export function countOf(node: Step): { operator: string; short: BlockState["short"] } {
  return {
    operator: node.operator === ts.SyntaxKind.PlusPlusToken ? "+=" : "-=",
    short: ts.isPrefixUnaryExpression(node) ? "before" : "after",
  };
}

export function isChange(node: ts.Node): boolean {
  return isAssignment(node) || isStep(node);
}

function update(
  target: ts.Expression,
  OP: string,
  amount: () => ConnectionJson,
  reader: Reader,
): BlockJson {
  if (OP === "+=" && reader.isVariable(target)) {
    return block("variable_change", { VAR: reader.name(target) }, { VALUE: amount() });
  }
  const declaration = OP === "+=" ? apiDeclaration(target, target, reader) : undefined;
  if (declaration && reader.catalogue.has(changerTypeOf(declaration.name))) {
    const inputs = { ...objectInput(declaration, target, reader), VALUE: amount() };
    return block(changerTypeOf(declaration.name), {}, inputs);
  }
  return block("update", { OP }, { TARGET: input(target, reader), VALUE: amount() });
}

function assignment({ left, right }: ts.BinaryExpression, reader: Reader): BlockJson | undefined {
  if (reader.isVariable(left)) {
    return block("variable_set", { VAR: reader.name(left) }, { VALUE: input(right, reader) });
  }
  if (ts.isElementAccessExpression(left)) {
    const parts = [left.expression, left.argumentExpression, right];
    const [LIST, INDEX, VALUE] = parts.map((part) => input(part, reader));
    return block("list_set", {}, { LIST, INDEX, VALUE });
  }
  const declaration = apiDeclaration(left, left, reader);
  if (declaration && reader.catalogue.has(setterTypeOf(declaration.name))) {
    const inputs = { ...objectInput(declaration, left, reader), VALUE: input(right, reader) };
    return block(setterTypeOf(declaration.name), {}, inputs);
  }
  if (!ts.isPropertyAccessExpression(left)) return undefined;
  const inputs = { OBJECT: input(left.expression, reader), VALUE: input(right, reader) };
  return block("object_set", { KEY: left.name.text }, inputs);
}

/** An event comes back as a hat only if it `standsAlone`. */
export function step(
  node: ts.Expression,
  reader: Reader,
  standsAlone: boolean = false,
): BlockJson | undefined {
  if (isStep(node)) {
    const { operator, short } = countOf(node);
    const one = (): ConnectionJson => ({ shadow: numberBlock(1) });
    return addState(update(node.operand, operator, one, reader), { short });
  }
  if (isAssignment(node)) {
    const operator = operatorOf(node);
    if (operator === "=") return assignment(node, reader);
    if (WITHOUT_A_BLOCK.includes(operator)) return undefined;
    return update(node.left, operator, () => input(node.right, reader), reader);
  }
  const made = ts.isCallExpression(node) ? call(node, reader) : valueBlock(node, reader);
  return made && inStack(made, reader, standsAlone);
}

/** Gives a value or a hat the notches of a statement. */
export function inStack(made: BlockJson, reader: Reader, standsAlone: boolean): BlockJson {
  const { shape } = reader.catalogue.layoutOf(
    made.type,
    made.extraState?.passed && made.extraState,
  );
  return addState(made, { statement: shape === "value" || (shape === "hat" && !standsAlone) });
}
