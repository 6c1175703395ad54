import ts from "typescript";
import { localAt } from "../../runtime/kernel/choices";
import { shimOf } from "../frontend/shims";
import { isConst, isStatic, isTopLevel, nameOf } from "../frontend/syntax";
import { isNumberType } from "../numbers/number-types";
import { declare } from "./bindings";
import { choicesOf } from "./choices";
import type { Emitter } from "./emitter";
import { expression } from "./expressions";
import { functionCode, returnCode, withCaptures } from "./functions";
import { PLAIN_CALLS, STEP } from "./routine";
import { switchStatement } from "./switches";
import { returned, tryStatement } from "./tries";

/** Tells the scheduler where the program is, and lets the debugger stop here. An expression. */
function arrive(e: Emitter, node: ts.Node, end?: number): string {
  e.routine.temporaries = 0;
  e.routine.unnamedValues = [];
  e.routine.waits = false;
  const isInside = e.author === "used";
  const here = `S.site = ${isInside ? e.innerSite(node, end) : e.site(node, end)}`;
  if (!e.debug || e.author === "builtIn") return here;
  const stop = (isInside ? e.innerSites : e.sites).at(-1)!;
  e.stops.push(stop);
  for (const each of e.inScope) {
    e.localChoices.push(...choicesOf(e, each.name!, localAt(stop, nameOf(each)!)));
  }
  const locals = e.inScope.map(
    (each) => `[${JSON.stringify(nameOf(each))}, ${e.variableOf(each).code}]`,
  );
  return `${here}, R.stopsHere(d) && (yield R.halt(d, [${locals.join(", ")}]))`;
}

export function begin(e: Emitter, node: ts.Node, end?: number): string {
  return `${arrive(e, node, end)};\n`;
}

function isUnreached({ checked: { unreached } }: Emitter, node: ts.Statement): boolean {
  const parts = ts.isVariableStatement(node) ? node.declarationList.declarations : [node];
  return parts.every((each: ts.Node) => unreached.has(each));
}

export function statements(e: Emitter, all: readonly ts.Statement[]): string {
  const known = e.inScope.length;
  const list = all.filter((each) => !isUnreached(e, each));
  const write = (node: ts.Statement, how: () => string): string => {
    if (ts.isSourceFile(node.parent)) e.author = e.authorOf(node);
    return how();
  };
  const functions = list.filter(ts.isFunctionDeclaration);
  const code = [
    ...functions.map((each) => write(each, () => hoisted(e, each))),
    ...list.map((each) => write(each, () => statement(e, each))),
  ].join("");
  e.inScope.length = known;
  return code;
}

function hoisted(e: Emitter, node: ts.FunctionDeclaration): string {
  if (!node.body && shimOf(node) === undefined) return "";
  const name = e.variableOf(node).code;
  const { star, rest } = functionCode(e, node);
  const code = `function${star} ${name}${rest}\n`;
  if (!isTopLevel(node)) return `${code}${withCaptures(e, node, name)};\n`;
  // All devices share it, so none may write on it.
  e.functions.push(code, `Object.freeze(${name});`);
  return "";
}

export function block(e: Emitter, node: ts.Statement): string {
  return `{\n${statements(e, ts.isBlock(node) ? node.statements : [node])}}\n`;
}

function statement(e: Emitter, node: ts.Statement, labels: string = ""): string {
  if (ts.isExpressionStatement(node))
    return `${begin(e, node)}${expression(e, node.expression)};\n`;
  if (ts.isVariableStatement(node)) return begin(e, node) + variables(e, node.declarationList);
  if (ts.isIfStatement(node)) return ifStatement(e, node);
  if (ts.isIterationStatement(node, false)) return loop(e, node, labels);
  if (ts.isReturnStatement(node)) {
    return begin(e, node) + returnCode(e, node.expression && returned(e, node.expression));
  }
  if (ts.isBlock(node)) return block(e, node);
  if (ts.isSwitchStatement(node)) return switchStatement(e, node);
  if (ts.isBreakOrContinueStatement(node)) {
    const label = node.label ? labelCode(node.label) : "";
    return `${begin(e, node)}${ts.isBreakStatement(node) ? "break" : "continue"} ${label};\n`;
  }
  if (ts.isLabeledStatement(node)) {
    const all = `${labels}${labelCode(node.label)}: `;
    const inner = node.statement;
    const passesOn = ts.isIterationStatement(inner, true);
    return passesOn ? statement(e, inner, all) : all + block(e, inner);
  }
  if (ts.isThrowStatement(node)) {
    return `${begin(e, node)}throw R.thrown(d, ${expression(e, node.expression)});\n`;
  }
  if (ts.isTryStatement(node)) return tryStatement(e, node);
  if (ts.isModuleDeclaration(node)) return namespace(e, node);
  return ts.isClassDeclaration(node) ? staticFields(e, node) : "";
}

function labelCode({ text }: ts.Identifier): string {
  return `l${[...text].map((letter) => letter.codePointAt(0)).join("_")}`;
}

/** MakeCode knows such a constant even in code that runs before its line. */
function isFixedNumber(node: ts.VariableDeclaration): boolean {
  return isConst(node) && !!node.initializer && ts.isNumericLiteral(node.initializer);
}

/** What a variable of the top level holds before its line has run. */
function earlyValue(e: Emitter, node: ts.VariableDeclaration): string | undefined {
  if (e.board) {
    const isSized = isNumberType(node.type?.getText() ?? "");
    return e.board.operators.constant(node) ?? (isSized ? "0" : undefined);
  }
  return isFixedNumber(node) ? expression(e, node.initializer!) : e.numbers?.initial(node);
}

function variables(e: Emitter, list: ts.VariableDeclarationList): string {
  const declarations = list.declarations.map((node) => {
    if (e.checked.unreached.has(node)) return "";
    const early = isTopLevel(node) && earlyValue(e, node);
    if (early) e.presets.set(node, early);
    if (node.initializer) return declare(e, node, expression(e, node.initializer));
    if (e.numbers || !isTopLevel(node))
      return declare(e, node, e.numbers?.initial(node) ?? "void 0");
    // A function may have given it a value already.
    e.globals.push(node);
    return "";
  });
  return declarations.join("");
}

function ifStatement(e: Emitter, node: ts.IfStatement): string {
  const branches: string[] = [];
  let rest: ts.Statement | undefined = node;
  for (; rest && ts.isIfStatement(rest); rest = rest.elseStatement) {
    const test = `${arrive(e, rest, rest.thenStatement.pos)}, ${expression(e, rest.expression)}`;
    branches.push(`if (${test}) ${block(e, rest.thenStatement)}`);
  }
  return [...branches, ...(rest ? [block(e, rest)] : [])].join("else ");
}

/** A short loop of a fixed length, as over a tile's faces, counts as so many calls in a row. */
function loop(e: Emitter, node: ts.IterationStatement, labels: string): string {
  const { routine } = e;
  const list = ts.isForOfStatement(node) ? e.checked.declarationOf(node.expression) : undefined;
  const length = (list?.kind === "constant" && list.fixedLength) || Infinity;
  if (routine.repeats * length > PLAIN_CALLS) {
    routine.suspends = true;
    return loopCode(e, node, labels);
  }
  const firstCall = routine.calls.length;
  routine.repeats *= length;
  routine.turns += routine.repeats;
  const code = loopCode(e, node, labels);
  routine.repeats /= length;
  for (const call of routine.calls.slice(firstCall)) {
    for (let turn = 1; turn < length; turn++) routine.calls.push(call);
  }
  return code;
}

function loopCode(e: Emitter, node: ts.IterationStatement, labels: string): string {
  const { routine } = e;
  const step = e.later(() => (routine.suspends ? STEP : "S.fuel--;\n"));
  const known = e.inScope.length;
  const head = (code: () => string): string =>
    `${arrive(e, node, ts.isDoStatement(node) ? node.end : node.statement.pos)}, ${code()}`;
  const turn = (first: string = ""): string => `{\n${step}${first}${block(e, node.statement)}}\n`;
  let code: string;
  if (ts.isForOfStatement(node)) {
    const [list, index] = [e.freshName("a"), e.freshName("i")];
    const start = `${loopSite(e, node)}var ${list} = ${expression(e, node.expression)};`;
    const test = head(() => `${index} < ${list}.length`);
    const [variable] = (node.initializer as ts.VariableDeclarationList).declarations;
    const first = declare(e, variable, `${list}[${index}]`);
    code = `${start}\n${labels}for (var ${index} = 0; ${test}; ${index}++) ${turn(first)}`;
  } else if (ts.isForStatement(node)) {
    // As in MakeCode, all turns share the loop's variables.
    const start = forStart(e, node);
    const { condition, incrementor } = node;
    const test = head(() => (condition ? expression(e, condition) : "true"));
    const step = incrementor ? expression(e, incrementor) : "";
    code = `${start}${labels}for (; ${test}; ${step}) ${turn()}`;
  } else {
    const test = head(() => expression(e, (node as ts.WhileStatement).expression));
    code =
      labels +
      (ts.isDoStatement(node) ? `do ${turn()}while (${test});` : `while (${test}) ${turn()}`);
  }
  e.inScope.length = known;
  return `{\n${code}}\n`;
}

/** For what a loop does before its first test, which is where the debugger stops. */
function loopSite(e: Emitter, node: ts.IterationStatement): string {
  e.routine.temporaries = 0;
  return e.inFrame(e.routine, `S.site = ${e.site(node, node.statement.pos)};\n`);
}

function forStart(e: Emitter, node: ts.ForStatement): string {
  const { initializer } = node;
  if (!initializer) return "";
  const site = loopSite(e, node);
  if (ts.isVariableDeclarationList(initializer)) return site + variables(e, initializer);
  return `${site}${expression(e, initializer)};\n`;
}

function namespace(e: Emitter, { body }: ts.ModuleDeclaration): string {
  if (body && ts.isModuleDeclaration(body)) return namespace(e, body);
  return body && ts.isModuleBlock(body) ? statements(e, body.statements) : "";
}

function staticFields(e: Emitter, node: ts.ClassDeclaration): string {
  const fields = node.members.filter(ts.isPropertyDeclaration).filter(isStatic);
  const assignments = fields.map((field) => {
    e.globals.push(field);
    const early = e.board?.operators.constant(field);
    if (early) e.presets.set(field, early);
    if (!field.initializer) return "";
    return `${begin(e, field)}${e.variableOf(field).code} = ${expression(e, field.initializer)};\n`;
  });
  return assignments.join("");
}
