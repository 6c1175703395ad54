// Functions whose real code is C++ or assembly: `//% shim=NAME`.
import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { Environment } from "../../runtime/environment/environment";
import { annotationsOf } from "./annotations";
import { keptForPackages } from "./settled";
import { declarationsNamed } from "./ts-program";

/** Extensions bring these along in assembly, and a board has a call that does the same. */
const SAME_AS: ReadonlyMap<string, string> = new Map([
  ["sendBufferAsm", "light.sendWS2812Buffer"],
  ["setBufferMode", "light.setMode"],
]);

/** MakeCode's compiler puts the first argument in the place of such a call. */
export const GIVES_ARGUMENT: readonly string[] = ["TD_ID", "ENUM_GET"];

export const DOES_NOTHING: readonly string[] = ["TD_NOOP", "TD_NOOP_SIM"];

/** As in MakeCode's simulator, a body with any statement in it runs in the shim's place. */
export const shimOf = keptForPackages<ts.Node, void, string | undefined>((node) => {
  const body = (node as Partial<ts.FunctionLikeDeclaration>).body;
  if (body && !(ts.isBlock(body) && body.statements.length === 0)) return undefined;
  return annotationsOf(node).get("shim");
});

/** The device's own call of a shim's name, such as `pins::map` or `BufferMethods::fill`. */
export function nativeFor(shim: string, environment: Environment): Declaration | undefined {
  const name = SAME_AS.get(shim) ?? shim.replace(/(_|Methods)?::/g, ".");
  // One with an underscore is there for shims alone, and leaves its name free.
  return [name, `_${name}`]
    .flatMap((each) => declarationsNamed(each, environment))
    .find((each) => "run" in each && each.run);
}

/** An interface's method with `//% helper=NAME` is `helpers.NAME`, which gets the object first. */
export function helperOf(
  method: ts.MethodSignature,
  checker: ts.TypeChecker,
): ts.FunctionDeclaration | undefined {
  const name = annotationsOf(method).get("helper");
  if (name === undefined) return undefined;
  const spaces = checker.resolveName("helpers", undefined, ts.SymbolFlags.Module, false);
  return (spaces?.declarations ?? [])
    .filter(ts.isModuleDeclaration)
    .flatMap(({ body }) => (body && ts.isModuleBlock(body) ? [...body.statements] : []))
    .filter(ts.isFunctionDeclaration)
    .find((each) => each.name?.text === name && each.body);
}
