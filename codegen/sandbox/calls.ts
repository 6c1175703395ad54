import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import { sizes } from "../../runtime/language/values";
import { annotationsOf } from "../frontend/annotations";
import { keptForPackages } from "../frontend/settled";
import { DOES_NOTHING, GIVES_ARGUMENT, helperOf, nativeFor, shimOf } from "../frontend/shims";
import { baseClassOf, declarationAt, isStatic, nameOf, unwrap } from "../frontend/syntax";
import { declarationsNamed } from "../frontend/ts-program";
import { wholeArgument } from "./board-literals";
import { fieldsOf, initialiserKey, initialiserOf, quotedKey } from "./classes";
import type { Emitter } from "./emitter";
import { expression } from "./expressions";
import { classOf, receiver, standsAlone } from "./places";

type NativePart = "run" | "get" | "set";

const GeneratorFunction = function* (): Generator {}.constructor;

function nativePauses(api: Declaration, part: NativePart): boolean {
  return (api as Partial<Record<NativePart, unknown>>)[part] instanceof GeneratorFunction;
}

export function apiCall(
  e: Emitter,
  at: ts.Node,
  api: Declaration,
  part: NativePart,
  args: readonly string[],
): string {
  const all = ["d", ...args];
  const isFree = api.isOperator || (api.kind === "constant" && part === "get");
  if (!isFree) {
    // After the last argument, whose own calls have sites too.
    const last = e.temporary();
    all.push(`(${last} = ${all.pop()}, S.site = ${e.site(at)}, S.fuel--, ${last})`);
  }
  const call = `${e.native(api, part)}(${all.join(", ")})`;
  if (!nativePauses(api, part)) return call;
  e.routine.suspends = true;
  return `(yield* ${call})`;
}

/** As in MakeCode's simulator, one that the bench has nothing for fails only when it is called. */
export function shimCall(e: Emitter, at: ts.Node, shim: string, args: readonly string[]): string {
  if (GIVES_ARGUMENT.includes(shim)) return args[0] ?? "void 0";
  if (DOES_NOTHING.includes(shim)) return "void 0";
  const api = nativeFor(shim, e.checked.environment);
  return api ? apiCall(e, at, api, "run", args) : `R.noShim(${JSON.stringify(shim)})`;
}

/** A native may keep a function, and with it all that the function has captured. */
function nativeArguments(
  e: Emitter,
  node: ts.CallExpression | ts.NewExpression,
  api: Declaration,
): string[] {
  const params = "params" in api ? (api.params ?? []) : [];
  return (node.arguments ?? []).map((argument, i) => {
    const code =
      (e.board && wholeArgument(api.name, i, argument, e.checked)) ?? expression(e, argument);
    const mayKeep = params[i]?.type.includes("=>") && !api.isOperator;
    return mayKeep ? `R.handOver(d, ${JSON.stringify(e.freshName("k"))}, ${code})` : code;
  });
}

/** As in MakeCode, the caller fills in what it leaves out; an `undefined` that it passes stays. */
function ownArguments(
  e: Emitter,
  node: ts.CallExpression | ts.NewExpression,
  callee?: ts.Node,
): string {
  const given = node.arguments ?? [];
  const parameters = callee && ts.isFunctionLike(callee) ? callee.parameters : [];
  const values = given.map(
    (each, i) => (i === 0 && picture(e, each, callee)) || expression(e, each),
  );
  return [...values, ...parameters.slice(given.length).map((each) => defaultOf(e, each))].join(
    ", ",
  );
}

function defaultOf(e: Emitter, parameter: ts.ParameterDeclaration): string {
  if (parameter.initializer) return expression(e, parameter.initializer);
  // MakeCode reads a block's first value as a whole number, whatever the parameter's type.
  const given = annotationsOf(parameter.parent).get(`${nameOf(parameter)}.defl`);
  return given ? `(${parseInt(given)})` : "void 0";
}

/** With `//% imageLiteral`, a function's body gets a picture in the place of its text. */
function picture(e: Emitter, text: ts.Expression, callee?: ts.Node): string | undefined {
  if (!callee || !ts.isStringLiteralLike(text) || shimOf(callee) !== undefined) return undefined;
  if (!annotationsOf(callee).has("imageLiteral")) return undefined;
  return shimCall(e, text, "images::createImage", [JSON.stringify(text.text)]);
}

/** An extension may add a method to an interface, such as `Buffer`, with its code elsewhere. */
function addedMethodCall(e: Emitter, node: ts.CallExpression, method: ts.Node): string | undefined {
  const callee = unwrap(node.expression);
  const hasNoCode =
    ts.isMethodSignature(method) || (ts.isMethodDeclaration(method) && !method.body);
  if (!hasNoCode || !ts.isPropertyAccessExpression(callee)) return undefined;
  const helper = ts.isMethodSignature(method) ? helperOf(method, e.checker) : undefined;
  const shim = shimOf(method);
  if (!helper && shim === undefined) return undefined;
  const object = isStatic(method) ? [] : [expression(e, callee.expression)];
  if (!helper)
    return shimCall(e, node, shim!, [
      ...object,
      ...node.arguments.map((each) => expression(e, each)),
    ]);
  const code = `${e.variableOf(helper).code}(${object[0]}, ${ownArguments(e, node, method)})`;
  return e.callOf([e.routineOf(helper)], code);
}

const standInName = keptForPackages<ts.Node, void, string | undefined>((declaration) =>
  declaration.getSourceFile().isDeclarationFile
    ? undefined
    : annotationsOf(declaration).get("onBench"),
);

/** A package's function may say that the bench has a call of its own in its place. */
function standInFor(e: Emitter, callee: ts.Node): Declaration | undefined {
  const declaration = e.author === "own" ? undefined : declarationAt(callee, e.checker);
  const name = declaration && standInName(declaration);
  return name ? declarationsNamed(name, e.checked.environment)[0] : undefined;
}

export function call(e: Emitter, node: ts.CallExpression): string {
  const callee = unwrap(node.expression);
  if (callee.kind === ts.SyntaxKind.SuperKeyword) {
    const base = baseClassOf(ts.findAncestor(node, ts.isClassDeclaration)!, e.checker);
    return initialise(e, node, "self", base);
  }
  const api = standInFor(e, callee) ?? e.checked.declarationOf(node);
  if ((api?.kind === "function" || api?.kind === "method") && api.run) {
    const object =
      api.kind === "method" ? [expression(e, (callee as ts.AccessExpression).expression)] : [];
    const args = [...object, ...nativeArguments(e, node, api)];
    return (
      e.numbers?.call(node, args) ??
      e.board?.operators.constant(node) ??
      apiCall(e, node, api, "run", args)
    );
  }
  const declaration = declarationAt(callee, e.checker);
  const added = declaration && addedMethodCall(e, node, declaration);
  if (added) return added;
  const isMethod = declaration && ts.isMethodDeclaration(declaration);
  if (
    declaration &&
    (ts.isFunctionDeclaration(declaration) || (isMethod && standsAlone(declaration)))
  ) {
    const code = `${e.use(declaration, node).code}(${ownArguments(e, node, declaration)})`;
    return e.callOf([e.routineOf(declaration)], code);
  }
  if (isMethod && ts.isPropertyAccessExpression(callee) && classOf(e, callee.expression)) {
    const name = nameOf(declaration)!;
    if (callee.expression.kind === ts.SyntaxKind.SuperKeyword) {
      const inherited = `${e.variableOf(declaration.parent).code}.prototype[${quotedKey(name)}]`;
      return e.callOf(
        [e.routineOf(declaration)],
        `${inherited}.call(${e.useSelf(node)}, ${ownArguments(e, node, declaration)})`,
      );
    }
    const method = `${receiver(e, callee.expression)}[${quotedKey(name)}]`;
    const code = `${method}(${ownArguments(e, node, declaration)})`;
    return e.callOf(e.overrides.get(declaration) ?? [], code);
  }
  const target = expression(e, callee);
  const signature = e.checker.getResolvedSignature(node)?.declaration;
  return e.unknownCall(`(${target})(${ownArguments(e, node, signature)})`);
}

export function construct(e: Emitter, node: ts.NewExpression): string {
  const api = e.checked.declarationOf(node);
  if (api?.kind === "constructor" && api.run) {
    return `R.made(d, ${apiCall(e, node, api, "run", nativeArguments(e, node, api))})`;
  }
  const type = declarationAt(unwrap(node.expression), e.checker) as ts.ClassDeclaration;
  let bytes = sizes.object;
  for (let each: typeof type | undefined = type; each; each = baseClassOf(each, e.checker)) {
    bytes += sizes.slot * fieldsOf(each).length;
  }
  return initialise(e, node, `(S.allocate(${bytes}), new ${e.variableOf(type).code}())`, type);
}

function initialise(
  e: Emitter,
  node: ts.CallExpression | ts.NewExpression,
  object: string,
  type: ts.ClassDeclaration | undefined,
): string {
  const initialiser = initialiserOf(e, type);
  if (!initialiser) return object;
  const code = `${object}.${initialiserKey(e, initialiser)}(${ownArguments(e, node, initialiser)})`;
  return e.callOf([e.routineOf(initialiser)], code);
}
