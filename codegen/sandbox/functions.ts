// Functions, and the books that each keeps for the scheduler: its step, its depth and its frame.
import ts from "typescript";
import { limits } from "../../runtime/limits";
import { shimOf } from "../frontend/shims";
import { declarationAt, isStatic, isTopLevel, walk } from "../frontend/syntax";
import { depthWatch } from "../memory/estimate";
import { declare, remember } from "./bindings";
import { shimCall } from "./calls";
import type { Emitter } from "./emitter";
import { expression } from "./expressions";
import { STEP, type Routine } from "./routine";
import { begin, statements } from "./statements";

/** A function's code, to stand around its name: `function${star} name${rest}`. */
export interface FunctionCode {
  readonly star: string;
  readonly rest: string;
}

/** The debugger lists only the program's globals, so those of an extension go with its locals. */
function globalsNamedIn(e: Emitter, routine: ts.Node): ts.VariableDeclaration[] {
  const found = new Set<ts.VariableDeclaration>();
  walk(routine, (node) => {
    const named = ts.isIdentifier(node) && declarationAt(node, e.checker);
    if (named && ts.isVariableDeclaration(named) && isTopLevel(named)) found.add(named);
  });
  return [...found].filter((each) => e.authorOf(each) === "used" && !e.inScope.includes(each));
}

/** `back` is the caller's site and `depth` the call's own. */
export function routineCode(
  e: Emitter,
  routine: Routine,
  parameters: readonly ts.ParameterDeclaration[],
  body: () => string,
): FunctionCode {
  const outer = { routine: e.routine, inScope: e.inScope };
  e.routine = routine;
  e.inScope = [...e.inScope];
  if (e.debug && e.author === "used") e.inScope.push(...globalsNamedIn(e, routine.node));
  const given = parameters.filter(({ name }) => name.getText() !== "this");
  const names = given.map((each) =>
    ts.isIdentifier(each.name) ? e.variableOf(each).code : e.freshName("p"),
  );
  const received = given.map((each, i) =>
    ts.isIdentifier(each.name) ? remember(e, each) : declare(e, each, names[i]),
  );
  const code = `${received.join("")}${e.board?.order.afresh(body) ?? body()}${leave(e)}`;
  Object.assign(e, outer);
  return {
    star: e.later(() => (e.isGenerator(routine) ? "*" : "")),
    rest: `(${names.join(", ")}) {\n${e.later(() => enter(e, routine))}${code}}`,
  };
}

function enter(e: Emitter, routine: Routine): string {
  const temporaries = Array.from({ length: routine.mostTemporaries }, (_, i) => `, t${i + 1}`);
  const isMember = ts.isClassElement(routine.node) || ts.isClassLike(routine.node);
  const start = `var back = S.site${temporaries.join("")}${isMember ? ", self = this" : ""};\n`;
  if (!routine.suspends) return `${start}S.fuel--;\n`;
  const held = routine.slots > 0 || isMember ? "[]" : "void 0";
  return `${start}var depth = ++S.depth;
if (depth > ${limits.callDepth}) R.tooDeep();
${depthWatch(e.checked, routine.node)}
${e.inFrame(routine, `var ${routine.frame} = S.frames[depth] = ${held};`)}
${isMember ? `${routine.frame}[${routine.slots}] = self;` : ""}
${STEP}`;
}

function leave(e: Emitter): string {
  const { routine } = e;
  return e.later(() => `S.site = back;${routine.suspends ? " S.depth = depth - 1;" : ""}\n`);
}

/** After a `throw` has ended calls that could not close their books. */
export function recover(e: Emitter): string {
  const { routine } = e;
  return e.later(() => (routine.suspends ? "S.depth = depth;" : ""));
}

export function returnCode(e: Emitter, value: string | undefined): string {
  if (ts.isConstructorDeclaration(e.routine.node)) return `${leave(e)}return self;\n`;
  if (value === undefined) return `${leave(e)}return;\n`;
  const result = e.temporary();
  return `${result} = ${value}; ${leave(e)}return ${result};\n`;
}

/** A method's object comes first. */
function parameterValues(e: Emitter, node: ts.SignatureDeclaration): string[] {
  const values = node.parameters.map((each) =>
    ts.isIdentifier(each.name) ? e.variableOf(each).code : "void 0",
  );
  return ts.isClassElement(node) && !isStatic(node) ? ["self", ...values] : values;
}

export function functionCode(e: Emitter, node: ts.FunctionLikeDeclaration): FunctionCode {
  if (e.checked.leftOut.has(node)) return routineCode(e, e.routineOf(node), [], () => "");
  const shim = shimOf(node);
  if (shim !== undefined) {
    return routineCode(e, e.routineOf(node), node.parameters, () => {
      const here = e.author === "used" ? `S.site = ${e.innerSite(node)};\n` : "";
      return here + returnCode(e, shimCall(e, node, shim, parameterValues(e, node)));
    });
  }
  const body = node.body!;
  return routineCode(e, e.routineOf(node), node.parameters, () =>
    ts.isBlock(body)
      ? statements(e, body.statements)
      : begin(e, body) + returnCode(e, expression(e, body)),
  );
}

/** Lets the memory limit see what a function keeps alive. */
export function withCaptures(e: Emitter, node: ts.Node, code: string): string {
  const captures = [...e.routineOf(node).captures].map((variable) => variable.code);
  return captures.length > 0 ? `R.closure(d, ${code}, () => [${captures.join(", ")}])` : code;
}

export function inlineFunction(e: Emitter, node: ts.ArrowFunction | ts.FunctionExpression): string {
  const { star, rest } = functionCode(e, node);
  const name = node.name ? e.variableOf(node).code : "";
  const code = `(function${star} ${name}${rest})`;
  if (!e.board || e.routineOf(node).captures.size > 0) return withCaptures(e, node, code);
  // On a board, a function that captures nothing is the same one each time.
  const only = e.freshName("v");
  e.functions.push(`const ${only} = Object.freeze(${code});`);
  return only;
}
