import ts from "typescript";
import { hasModifier, isAssignment, operatorOf } from "../frontend/syntax";
import {
  fieldsOf,
  functionShape,
  recordShape,
  variableShape,
  writtenShape,
} from "./declared-shapes";
import { readExpression } from "./expressions";
import type { Facts } from "./facts";
import { typeOfLiteral } from "./number-types";
import { compare, readCondition } from "./operators";
import { borrow, checkFirstValue, checkPart, checkReturned } from "./ownership";
import { refuse } from "./refusals";
import { hasZero, isObject, type FunctionShape, type Shape } from "./shapes";
import { alwaysReturns, isFunctionNode, scopeOf, type FunctionNode } from "./syntax";

const ODD_MODIFIERS = [
  ts.SyntaxKind.StaticKeyword,
  ts.SyntaxKind.AsyncKeyword,
  ts.SyntaxKind.DeclareKeyword,
  ts.SyntaxKind.AbstractKeyword,
];

function checkModifiers(node: ts.Node): void {
  if (ts.canHaveModifiers(node) && ODD_MODIFIERS.some((kind) => hasModifier(node, kind))) {
    refuse(node, "syntax");
  }
}

export function readStatement(facts: Facts, node: ts.Statement): void {
  facts.attempt(() => read(facts, node));
}

function read(facts: Facts, node: ts.Statement): void {
  checkModifiers(node);
  if (ts.isExpressionStatement(node)) {
    readExpression(facts, node.expression);
  } else if (ts.isVariableStatement(node)) {
    readVariables(facts, node.declarationList);
  } else if (ts.isBlock(node)) {
    for (const statement of node.statements) readStatement(facts, statement);
  } else if (ts.isIfStatement(node)) {
    facts.attempt(() => readCondition(facts, node.expression));
    readStatement(facts, node.thenStatement);
    if (node.elseStatement) readStatement(facts, node.elseStatement);
  } else if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
    readStatement(facts, node.statement);
    readCondition(facts, node.expression);
  } else if (ts.isForStatement(node)) {
    readFor(facts, node);
  } else if (ts.isForOfStatement(node)) {
    readForOf(facts, node);
  } else if (ts.isSwitchStatement(node)) {
    const { clauses } = node.caseBlock;
    for (const each of clauses.flatMap((clause) => clause.statements)) readStatement(facts, each);
    compare(
      facts,
      node.expression,
      [node, ...clauses.filter(ts.isCaseClause)].map((each) => each.expression),
    );
  } else if (ts.isReturnStatement(node)) {
    readResult(facts, node, node.expression);
  } else if (!ts.isEmptyStatement(node) && !ts.isBreakOrContinueStatement(node)) {
    readDeclaration(facts, node);
  }
}

function readDeclaration(facts: Facts, node: ts.Statement): void {
  if (ts.isFunctionDeclaration(node)) readFunction(facts, node);
  else if (ts.isEnumDeclaration(node)) checkEnum(facts, node);
  else if (ts.isClassDeclaration(node)) readClass(facts, node);
  else if (ts.isInterfaceDeclaration(node)) recordShape(facts, node);
  else if (ts.isTypeAliasDeclaration(node)) writtenShape(facts, node.type);
  else refuse(node, "syntax");
  if (!ts.isSourceFile(node.parent)) refuse(node.name ?? node, "nested");
}

function checkEnum(facts: Facts, node: ts.EnumDeclaration): void {
  for (const member of node.members) {
    const value = facts.checked.checker.getConstantValue(member);
    if (!ts.isIdentifier(member.name)) refuse(member, "syntax");
    if (typeof value !== "number" || typeOfLiteral(value) !== "int32") refuse(member, "enumValue");
  }
}

export function startAtZero(facts: Facts, shape: Shape): void {
  if (shape.kind === "number") shape.term.root.inputs.push(facts.literal(0).term);
}

function readVariables(facts: Facts, list: ts.VariableDeclarationList): void {
  if (!(list.flags & (ts.NodeFlags.Let | ts.NodeFlags.Const))) refuse(list, "useLet");
  for (const node of list.declarations) {
    if (node.initializer) readExpression(facts, node.initializer);
    const shape = variableShape(facts, node);
    if (node.initializer) {
      facts.store(node.initializer, shape);
      checkFirstValue(facts, node, node.initializer);
    } else if (hasZero(shape)) startAtZero(facts, shape);
    else refuse(node, "firstValue");
  }
}

function readFor(facts: Facts, node: ts.ForStatement): void {
  const { initializer: start, condition, incrementor } = node;
  if (start && ts.isVariableDeclarationList(start)) readVariables(facts, start);
  else if (start) readExpression(facts, start);
  readStatement(facts, node.statement);
  if (condition) readCondition(facts, condition);
  if (incrementor) readExpression(facts, incrementor);
  if (start && ts.isVariableDeclarationList(start) && condition && incrementor) {
    boundCounter(facts, condition, incrementor, start.declarations);
  }
}

/** Notes how far a counter can go, if the loop's own step is all that changes it. */
function boundCounter(
  facts: Facts,
  condition: ts.Expression,
  incrementor: ts.Expression,
  variables: readonly ts.VariableDeclaration[],
): void {
  const step = facts.updates.get(incrementor);
  if (!step || !ts.isBinaryExpression(condition) || !ts.isIdentifier(condition.left)) return;
  const [counter] = step.inputs;
  const isOwn = variables.some((variable) => facts.termOf(variable) === counter);
  if (!isOwn || facts.termOf(condition.left) !== counter || counter.inputs.length !== 2) return;
  const test = operatorOf(condition);
  if (test === "<" || test === "<=" || test === ">" || test === ">=") {
    step.bound = { limit: facts.termOf(condition.right)!, test };
  }
}

function readForOf(facts: Facts, node: ts.ForOfStatement): void {
  const list = readExpression(facts, node.expression);
  const variable =
    ts.isVariableDeclarationList(node.initializer) && node.initializer.declarations[0];
  if (list.kind !== "list" || !variable || !ts.isIdentifier(variable.name)) {
    refuse(node.initializer, "syntax");
  }
  facts.shapes.set(variable, list.element);
  if (isObject(list.element)) facts.aliases.add(variable);
  borrow(facts, variable, scopeOf(node));
  borrow(facts, node.expression, scopeOf(node));
  readStatement(facts, node.statement);
}

function readResult(facts: Facts, at: ts.Node, value: ts.Expression | undefined): void {
  const scope = scopeOf(at);
  if (!isFunctionNode(scope)) refuse(at, "syntax");
  const { result } = functionShape(facts, scope);
  if (value) readExpression(facts, value);
  if (result.kind === "void") return;
  if (!value) refuse(at, "result");
  facts.store(value, result);
  checkReturned(facts, value);
}

/** The body waits, so that it finds all the top level's variables known. */
export function readFunction(facts: Facts, node: FunctionNode): FunctionShape {
  const { body } = node;
  checkModifiers(node);
  if (!body || node.asteriskToken || (ts.isFunctionExpression(node) && node.name)) {
    refuse(node.name ?? node, "syntax");
  }
  const shape = functionShape(facts, node);
  for (const param of node.parameters) readParameter(facts, param);
  facts.waiting.push(() => {
    if (ts.isBlock(body)) readStatement(facts, body);
    else readResult(facts, body, body);
    if (shape.result.kind === "void" || alwaysReturns(body)) return;
    startAtZero(facts, shape.result);
    const returns = hasZero(shape.result) || alwaysReturns(body, (each) => coversEnum(facts, each));
    if (!returns) refuse(node.name ?? node, "result");
  });
  return shape;
}

function coversEnum(facts: Facts, node: ts.SwitchStatement): boolean {
  const { checker } = facts.checked;
  const type = checker.getTypeAtLocation(node.expression);
  const cases = node.caseBlock.clauses.filter(ts.isCaseClause);
  const covered = new Set(
    cases.map((clause) => checker.getTypeAtLocation(clause.expression).symbol),
  );
  return (
    type.isUnion() && type.types.every((member) => member.symbol && covered.has(member.symbol))
  );
}

function readParameter(facts: Facts, node: ts.ParameterDeclaration): void {
  const shape = variableShape(facts, node);
  borrow(facts, node, scopeOf(node));
  if (isObject(shape) && ts.isParameterPropertyDeclaration(node, node.parent))
    refuse(node, "shared");
  const value = node.initializer;
  if (!value) return;
  readExpression(facts, value);
  const isPlain =
    facts.termOf(value)?.operation === "literal" ||
    ts.isStringLiteralLike(value) ||
    value.kind === ts.SyntaxKind.TrueKeyword ||
    value.kind === ts.SyntaxKind.FalseKeyword ||
    (facts.checked.declarationOf(value)?.kind === "constant" && !isObject(shape));
  if (!isPlain) refuse(value, "defaultValue");
  facts.store(value, shape);
}

function readClass(facts: Facts, node: ts.ClassDeclaration): void {
  const shape = recordShape(facts, node);
  for (const member of node.members) {
    checkModifiers(member);
    if (member.name && !ts.isIdentifier(member.name)) refuse(member.name, "syntax");
    if (ts.isMethodDeclaration(member)) facts.borrowed.push({ shape, node: member, scope: member });
    if (isFunctionNode(member)) readFunction(facts, member);
    else if (!ts.isPropertyDeclaration(member) && !ts.isSemicolonClassElement(member)) {
      refuse(member.name ?? member, "syntax");
    }
  }
  for (const field of fieldsOf(node).filter(ts.isPropertyDeclaration)) readField(facts, field);
}

function readField(facts: Facts, node: ts.PropertyDeclaration): void {
  const shape = variableShape(facts, node);
  if (node.initializer) {
    readExpression(facts, node.initializer);
    facts.store(node.initializer, shape);
    checkPart(facts, node.initializer);
  } else if (hasZero(shape)) startAtZero(facts, shape);
  else if (!isSetByConstructor(node)) refuse(node.name, "firstValue");
}

function isSetByConstructor(field: ts.PropertyDeclaration): boolean {
  const body = field.parent.members.find(ts.isConstructorDeclaration)?.body;
  return (body?.statements ?? []).some(
    (statement) =>
      ts.isExpressionStatement(statement) &&
      isAssignment(statement.expression) &&
      statement.expression.left.getText() === `this.${field.name.getText()}`,
  );
}
