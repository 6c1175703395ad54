// The definitions of functions and methods, and which of them a call means.
import type { Node } from "web-tree-sitter";
import { promoted } from "../targets/chip";
import { atom } from "../cpp/code";
import { declared, functionType, specifiedType } from "./declarators";
import { ANY_FUNCTION } from "./effects";
import { braced, line, type Line } from "./lines";
import { peek } from "./order";
import { field, hasWord, parts } from "./parse";
import { isNull, isPointing } from "./pointers";
import { spaceOf, type Callable, type Reader } from "./reader";
import { refuse } from "./refusals";
import { blockLines } from "./statements";
import { zeroOf } from "./storing";
import { isObject, typeText, VOID, type CType, type FunctionCType, type Param } from "./types";
import { valueOf, type Value } from "./values";
import { declareParameter } from "./variables";

/** What a class's constructors are filed under, in its space. */
export const CONSTRUCTORS = "(new)";

/** The part of a declarator that has a function's name and parameters. Absent for a variable. */
export function functionIn(declarator: Node | null): Node | undefined {
  let inner = declarator;
  while (inner && /^(pointer|reference)_declarator$/.test(inner.type)) inner = parts(inner).at(-1)!;
  const isFunction =
    inner?.type === "function_declarator" &&
    field(inner, "declarator").type !== "parenthesized_declarator";
  return isFunction ? inner! : undefined;
}

export function functionDeclarator(node: Node): Node | undefined {
  return functionIn(node.childForFieldName("declarator"));
}

/** The full name of what a definition or a prototype in this space declares. */
export function fullNameOf(node: Node, space: string): string | undefined {
  const declarator = functionDeclarator(node);
  if (!declarator) return undefined;
  const name = space + field(declarator, "declarator").text.replace(/\s/g, "");
  const isConstructor = !node.childForFieldName("type") && !name.includes("~");
  return isConstructor ? spaceOf(name) + CONSTRUCTORS : name;
}

export function noteFunction(r: Reader, name: string, node: Node): void {
  const all = [...(r.functions.get(name) ?? []), node];
  r.functions.set(
    name,
    all.sort((a, b) => a.startIndex - b.startIndex),
  );
}

function signatureOf(r: Reader, node: Node, name: string): FunctionCType {
  if (name.endsWith(CONSTRUCTORS)) return functionType(r, VOID, functionDeclarator(node)!);
  const { type, borrows } = declared(r, specifiedType(r, node), field(node, "declarator"));
  if (type.kind !== "function") return refuse(node, "syntax");
  return borrows && type.result.kind !== "text" ? refuse(node, "pointer") : type;
}

function paramsText({ params }: FunctionCType): string {
  return params.map(({ type }) => typeText(type) + Number(isChar(type))).join();
}

/** What the program calls a function. */
function ownName(r: Reader, name: string, isMethod: boolean): string {
  const space = spaceOf(name);
  const owner = r.types.get(space.slice(0, -"::".length));
  const isInClass = owner?.kind === "record" && owner.isClass;
  if (name.endsWith(CONSTRUCTORS))
    return isInClass ? "constructor" : r.fresh(`new${owner ? typeText(owner) : ""}`);
  if (isInClass && isMethod) return r.nameFor(name.slice(space.length));
  // The device's function of this name is still there, for other arguments.
  return r.api(name)?.kind === "function" ? r.fresh(`${name}_`) : r.nameFor(name);
}

/** The definitions of a name. The Arduino IDE adds prototypes, so any of them can be called from anywhere. */
export function callablesOf(r: Reader, name: string): Callable[] {
  const nodes = r.functions.get(name) ?? [];
  if (r.callables.has(name)) return r.callables.get(name) ?? refuse(nodes[0], "involved");
  r.callables.set(name, undefined);
  const space = spaceOf(name);
  const type = r.types.get(space.slice(0, -"::".length));
  const read = (node: Node): FunctionCType =>
    r.within(space, Infinity, () => signatureOf(r, node, name));
  const definitions = nodes.filter((node) => node.type === "function_definition");
  const callables: Callable[] = [];
  for (const definition of definitions) {
    const own = read(definition);
    if (callables.some((each) => paramsText(each.type) === paramsText(own)))
      refuse(definition, "twice", field(functionDeclarator(definition)!, "declarator").text);
    const declarations = nodes
      .map((node) => ({ node, type: read(node) }))
      .filter(({ type: other }) =>
        definitions.length > 1
          ? paramsText(other) === paramsText(own)
          : other.params.length === own.params.length,
      );
    const params = own.params.map((param, i) => ({
      ...param,
      fallback: declarations.map((each) => each.type.params[i].fallback).find(Boolean),
    }));
    const isStatic = declarations.some(({ node }) => hasWord(node, "static"));
    const owner = type?.kind === "record" && !isStatic ? type : undefined;
    const [first] = callables;
    const isAlike = first && (first.owner === undefined) === (owner === undefined);
    callables.push({
      name: isAlike ? r.fresh(first.name) : ownName(r, name, owner !== undefined),
      type: { ...own, params },
      definition,
      space,
      owner,
      root: {
        key: `function at ${definition.startIndex}`,
        at: -1,
        isConstant: hasWord(definition, "constexpr"),
      },
    });
    if (!owner) r.valueNames.add(callables.at(-1)!.name);
  }
  r.callables.set(name, callables);
  return callables;
}

/** What a name that is no variable's may call here. */
export function callablesNamed(r: Reader, name: string): Callable[] {
  const full = r.fullNames(name).find((each) => r.functions.has(each));
  return full === undefined ? [] : callablesOf(r, full);
}

/** A function that is named and not called. */
export function functionValue(r: Reader, name: Node): Value | undefined {
  const [callable, other] = callablesNamed(r, name.text);
  if (!callable) return undefined;
  if (other || callable.owner) refuse(name, other ? "twice" : "construct");
  r.effects.define(ANY_FUNCTION, [{ kind: "calls", root: callable.root }]);
  return valueOf(atom(callable.name), callable.type);
}

function isChar(type: CType): boolean {
  return type.kind === "number" && type.isChar === true;
}

/** How well an argument suits: 0 exactly, 1 as an `int`, 2 once converted, or not at all. */
function distance(r: Reader, { type, isPointer, isReference }: Param, node: Node): number {
  const takesPointer = type.kind === "list" || (isPointer === true && isObject(type));
  if (takesPointer && isNull(node)) return 2;
  if (node.type === "initializer_list") return isObject(type) ? 2 : Infinity;
  const value = peek(r, node);
  const given = value.type;
  if (takesPointer !== isPointing(value)) return Infinity;
  const target = (each: CType): string => typeText(each.kind === "list" ? each.element : each);
  if (target(given) === target(type) && isChar(given) === isChar(type)) return 0;
  const isNumber = (each: CType): boolean => each.kind === "number" || each.kind === "bool";
  if (isReference || !isNumber(type) || !isNumber(given)) return Infinity;
  if (type.kind !== "number") return 2;
  if (type.enumName) return Infinity;
  const own = given.kind === "number" ? given.type : "uint8";
  // An enum with a type of its own goes to that first.
  if (own === type.type && !isChar(given) && !isChar(type) && given.kind === "number") return 0.5;
  return promoted(own, r.chip) === type.type ? 1 : 2;
}

/** C++'s choice among functions of one name. Absent if none suits. */
export function overloadFor(
  r: Reader,
  callables: readonly Callable[],
  nodes: readonly Node[],
  at: Node,
): Callable | undefined {
  const suited = callables
    .filter(
      ({ type: { params } }) => nodes.length === params.length || params[nodes.length]?.fallback,
    )
    .map((each) => ({
      each,
      distances: nodes.map((node, i) => distance(r, each.type.params[i], node)),
    }))
    .filter(({ distances }) => distances.every(Number.isFinite));
  const best = suited.filter(({ distances }) =>
    suited.every((other) => distances.every((each, i) => each <= other.distances[i])),
  );
  return suited.length === 0 || best.length === 1 ? best[0]?.each : refuse(at, "overload");
}

function alwaysReturns(node: Node | null | undefined): boolean {
  if (node?.type === "compound_statement" || node?.type === "else_clause")
    return parts(node).some(alwaysReturns);
  if (node?.type !== "if_statement") return node?.type === "return_statement";
  return (
    alwaysReturns(node.childForFieldName("consequence")) &&
    alwaysReturns(node.childForFieldName("alternative"))
  );
}

/** What a method or a constructor adds to a function. */
export interface Frame {
  /** What stands before the parameters' bracket. */
  readonly head: string;
  readonly firstParams?: readonly string[];
  /** Gives lines for the body's start, once the parameters are known. */
  readonly first?: () => Line[];
  /** The object that a constructor's function gives, however it ends. */
  readonly made?: Value;
}

/** The reader must already be in the function's space. */
export function functionLines(r: Reader, callable: Callable, frame: Frame): Line[] {
  const { definition: node, type } = callable;
  const { head, firstParams = [], first, made } = frame;
  const body = field(node, "body");
  const result = made?.type ?? type.result;
  const [lines, span] = r.effects.during(() =>
    r.inBlock(() => {
      Object.assign(r, { result: type.result, bodyStart: body.startIndex, made, temporaries: [] });
      const opening: Line[] = [];
      const list = type.params.flatMap((param) => declareParameter(r, param, opening));
      const steps = [...opening, ...(first?.() ?? []), ...blockLines(r, body)];
      if (made || (result.kind !== "void" && !alwaysReturns(body)))
        steps.push(line(node, `return ${(made ?? zeroOf(r, result, node)).text}`));
      const ending = result.kind === "void" ? "" : `: ${typeText(result)}`;
      return braced(node, `${head}(${[...firstParams, ...list].join(", ")})${ending}`, [
        ...r.temporaries!,
        ...steps,
      ]);
    }),
  );
  Object.assign(r, { made: undefined, temporaries: undefined });
  r.effects.define(callable.root, r.effects.in(span));
  return lines;
}

export function plainFunctionLines(r: Reader, callable: Callable, position: number): Line[] {
  return r.within(callable.space, position, () =>
    functionLines(r, callable, { head: `function ${callable.name}` }),
  );
}
