import type { Node } from "web-tree-sitter";
import type { FunctionDeclaration } from "../../runtime/api/declaration";
import { CONSTRUCTOR } from "../cpp/calls";
import { atom, call, suffix, type Code } from "../cpp/code";
import { isNumberType } from "../numbers/number-types";
import { builtInCall, repeatsArguments } from "./built-ins";
import { describedType, fixedNumber, namedType } from "./declarators";
import { ANY_FUNCTION, changes, ofDevice, type Subject } from "./effects";
import { castTo, expression, unknown } from "./expressions";
import { callablesNamed, callablesOf, overloadFor } from "./functions";
import { lambdaIn, lambdaValue } from "./lambdas";
import { checkOrder, inChipOrder, operandsOf, RANDOM } from "./order";
import { field, parts } from "./parse";
import { memberOf } from "./places";
import { addressOf, heldValue, pointee, pointerFrom, ZERO } from "./pointers";
import { serialCall } from "./printing";
import type { Callable, Reader } from "./reader";
import { refuse } from "./refusals";
import { constructed, initial, storedAs } from "./storing";
import {
  apiType,
  isObject,
  isPlain,
  typeText,
  VOID,
  type CType,
  type FunctionCType,
  type Param,
} from "./types";
import { valueOf, type Value } from "./values";

export interface Callee {
  readonly callee: Code;
  readonly type: FunctionCType;
  readonly root: Subject;
  /** Where the values of parameters that are left out were written. */
  readonly space: string;
  /** The object, for a method that is written as a function. */
  readonly self?: Value;
}

/** A reference to a plain value, as a pointer if it must be one and otherwise as the value. */
function referenceFrom(r: Reader, param: Param, node: Node, callee: Subject): Value {
  const { type, key, isReference } = param;
  const value = expression(r, node);
  const isSame = value.isPlace && !value.bits && typeText(value.type) === typeText(type);
  if (!isReference) {
    r.effects.afterwards(() => {
      if (isSame && changes(r.effects.ofCall(callee), [value])) r.findings.add("changing", key);
    });
    return storedAs(value, type, node);
  }
  if (!isSame && !r.findings.has("changing", key)) refuse(node, "types");
  const pointer = isSame
    ? addressOf(r, value, node)
    : heldValue(storedAs(value, type, node), type, true);
  if (pointer.offset) r.findings.add("offset", key);
  return pointer;
}

function passed(r: Reader, param: Param, node: Node, callee: Subject): Value[] {
  const { type, borrows, isPointer, hasOffset } = param;
  const isMade = node.type === "initializer_list" || type.kind === "function";
  if (isMade || (!borrows && type.kind !== "list")) return [initial(r, type, node, node)];
  const value = isPlain(type)
    ? referenceFrom(r, param, node, callee)
    : isPointer || type.kind === "list"
      ? pointerFrom(r, param, node)
      : storedAs(expression(r, node), type, node);
  return hasOffset ? [value, value.offset ?? ZERO] : [value];
}

export function calledWith(r: Reader, target: Callee, nodes: readonly Node[], at: Node): Value {
  const { callee, type, root, space, self } = target;
  if (nodes.length > type.params.length) refuse(at, "arguments");
  const args = type.params.map((param, i) => {
    const node = nodes[i] ?? param.fallback ?? refuse(at, "arguments");
    const read = (): Value[] => passed(r, param, node, root);
    return {
      node,
      name: param.name?.text,
      read: nodes[i] ? read : (): Value[] => r.within(space, node.startIndex, read),
    };
  });
  return inChipOrder(r, args, type.result, at, (values) => {
    r.effects.note("calls", { root });
    const code = call(callee, ...(self ? [self] : []), ...values);
    return { ...valueOf(code, type.result), acts: true };
  });
}

export function overloadOf(
  r: Reader,
  callables: readonly Callable[],
  nodes: readonly Node[],
  at: Node,
): Callable {
  if (callables.length === 1) return callables[0];
  return overloadFor(r, callables, nodes, at) ?? refuse(at, "arguments");
}

function ownCall(
  r: Reader,
  callable: Callable,
  object: Value | undefined,
  nodes: readonly Node[],
  at: Node,
): Value {
  const { name, owner } = callable;
  if (!owner) return calledWith(r, { ...callable, callee: atom(name) }, nodes, at);
  const self = object?.type === owner ? object : refuse(at, "construct");
  const target = owner.isClass
    ? { callee: suffix(self, `.${name}`) }
    : { callee: atom(name), self };
  return calledWith(r, { ...callable, ...target }, nodes, at);
}

function heldCall(r: Reader, callee: Value, nodes: readonly Node[], at: Node): Value {
  const { type } = callee;
  if (type.kind !== "function") return refuse(field(at, "function"), "types");
  return calledWith(r, { callee, type, root: ANY_FUNCTION, space: r.space }, nodes, at);
}

function noteApiCall(r: Reader, api: FunctionDeclaration<never>, owner: Value | undefined): void {
  if (api.effect === "none") return;
  const isQuestion = api.effect === "asks";
  if (owner) r.effects.note(isQuestion ? "reads" : "writes", { root: owner.root });
  if (isQuestion || owner) return r.effects.note("reads", { root: ofDevice("inputs") });
  // A call that gives a result and is no mere question uses something up.
  const root = api.effect === "chance" ? RANDOM : ofDevice(api.returns ? api.name : "outputs");
  r.effects.note("writes", { root });
}

export function apiCall(
  r: Reader,
  api: FunctionDeclaration<never>,
  nodes: readonly Node[],
  at: Node,
  owner?: Value,
): Value {
  const params = api.params ?? [];
  if (nodes.length !== params.length && !params[nodes.length]?.optional) refuse(at, "arguments");
  const args = nodes.map((node, i) => {
    const { name, type, handler } = params[i];
    const read = (): Value[] => {
      const value = expression(r, node);
      return [handler ? value : storedAs(value, apiType(type), node)];
    };
    return { node, name, read };
  });
  const callee = owner ? suffix(owner, api.name.slice(api.name.indexOf("."))) : api.name;
  const result = api.returns ? apiType(api.returns) : VOID;
  return inChipOrder(r, args, result, at, (values) => {
    noteApiCall(r, api, owner);
    const value = valueOf(call(callee, ...values), result, ...values, ...(owner ? [owner] : []));
    return api.effect === "none" || api.effect === "asks" ? value : { ...value, acts: true };
  });
}

/** The list in `ListOf<uint8_t, 2>{{1, 2}}.first()`, as our own sketches write one in place. */
function listInPlace(r: Reader, callee: Node): Value | undefined {
  const owner = field(callee, "argument");
  const type = owner.type === "compound_literal_expression" ? field(owner, "type") : undefined;
  if (type?.type !== "template_type" || field(type, "name").text !== "ListOf") return undefined;
  const [element, length] = parts(field(type, "arguments"));
  const [items] = parts(field(owner, "value"));
  if (!length || !items || field(callee, "field").text !== "first") refuse(callee, "construct");
  const list: CType = {
    kind: "list",
    element: describedType(r, element),
    length: fixedNumber(r, length),
  };
  return initial(r, list, items, owner);
}

/** `Ball().construct(1, 2)`, as our own sketches write `new Ball(1, 2)`. */
function objectInPlace(
  r: Reader,
  callee: Node,
  nodes: readonly Node[],
  at: Node,
): Value | undefined {
  const name = /^(\w+)\(\)$/.exec(field(callee, "argument").text)?.[1];
  const type = name && field(callee, "field").text === CONSTRUCTOR ? namedType(r, name) : undefined;
  return type?.kind === "record" && type.isMadeByMethod
    ? constructed(r, type, nodes, at)
    : undefined;
}

function methodCall(r: Reader, callee: Node, nodes: readonly Node[], at: Node): Value {
  const [pointer, span] = r.effects.during(() => expression(r, field(callee, "argument")));
  const owner = pointee(pointer, callee);
  const name = field(callee, "field");
  const { type } = owner;
  if (type.kind === "record") {
    const methods = callablesOf(r, type.space + name.text);
    if (methods.length === 0) return heldCall(r, memberOf(r, owner, name), nodes, at);
    const [value, rest] = r.effects.during(() =>
      ownCall(r, overloadOf(r, methods, nodes, at), owner, nodes, at),
    );
    // All but the last thing noted is the arguments'.
    checkOrder(r, at, [span, { ...rest, end: rest.end - 1 }]);
    return value;
  }
  const api = type.kind === "native" ? r.api(`${type.name}.${name.text}`) : undefined;
  if (api?.kind === "method") return apiCall(r, api, nodes, at, owner);
  return type.kind === "serial" ? serialCall(r, name.text, nodes, at) : refuse(callee, "unknown");
}

export function callOf(r: Reader, node: Node): Value {
  const lambda = lambdaIn(node);
  if (lambda) return lambdaValue(r, lambda);
  const callee = field(node, "function");
  const nodes = parts(field(node, "arguments"));
  if (callee.type === "field_expression")
    return (
      listInPlace(r, callee) ??
      objectInPlace(r, callee, nodes, node) ??
      methodCall(r, callee, nodes, node)
    );
  if (callee.type === "template_function") {
    const type = describedType(r, parts(field(callee, "arguments"))[0] ?? refuse(callee, "syntax"));
    const args = nodes.map((each) => castTo(type, expression(r, each), node));
    const name = field(callee, "name").text;
    return name.endsWith("_cast") && args.length === 1
      ? args[0]
      : (builtInCall(r, name, args, node) ?? refuse(node, "construct"));
  }
  const isName = /^(identifier|qualified_identifier|primitive_type)$/.test(callee.type);
  if (!isName || r.lookUp(callee.text)) return heldCall(r, expression(r, callee), nodes, node);

  const name = callee.text.replace(/^::/, "");
  const api = r.api(name);
  const callables = callablesNamed(r, callee.text);
  // A namespace's function hides the device's, and a global one stands beside it.
  const hasRival = api?.kind === "function" && callables[0]?.space === "";
  const own = hasRival
    ? overloadFor(r, callables, nodes, node)
    : callables[0] && overloadOf(r, callables, nodes, node);
  if (own) return ownCall(r, own, r.self, nodes, node);

  const type = namedType(r, callee.text);
  if (type && (isObject(type) || nodes.length === 0))
    return initial(r, type, field(node, "arguments"), node);
  if (type)
    return nodes.length === 1
      ? castTo(type, expression(r, nodes[0]), node)
      : refuse(node, "arguments");
  const isDeviceCall =
    api?.kind === "function" &&
    !repeatsArguments(name) &&
    name !== "bitRead" &&
    !isNumberType(name);
  if (isDeviceCall) return apiCall(r, api, nodes, node);
  return builtInCall(r, name, operandsOf(r, nodes, node), node) ?? unknown(callee);
}
