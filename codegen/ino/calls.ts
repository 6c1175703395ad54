import type { Node } from "web-tree-sitter";
import type { FunctionDeclaration } from "../../runtime/api/declaration";
import { isPureCall } from "../cpp/effects";
import { call, suffix, type Code } from "../cpp/code";
import { isNumberType } from "../numbers/number-types";
import { builtInCall, repeatsArguments } from "./built-ins";
import { describedType, fixedNumber, namedType } from "./declarators";
import { castTo, expression, unknown } from "./expressions";
import { functionValue } from "./functions";
import { lambdaIn, lambdaValue } from "./lambdas";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { initial, storedAs } from "./storing";
import { apiType, VOID, type CType, type FunctionCType } from "./types";
import { valueOf, type Value } from "./values";

export function argumentsFor(
  r: Reader,
  { params }: FunctionCType,
  nodes: readonly Node[],
  at: Node,
): Value[] {
  if (nodes.length > params.length) refuse(at, "arguments");
  return params.map(({ type, borrows, fallback }, i) => {
    const node = nodes[i] ?? fallback ?? refuse(at, "arguments");
    return borrows && node.type !== "initializer_list"
      ? storedAs(expression(r, node), type, node)
      : initial(r, type, node, at);
  });
}

function called(
  r: Reader,
  callee: Code,
  type: FunctionCType,
  nodes: readonly Node[],
  at: Node,
): Value {
  return { ...valueOf(call(callee, ...argumentsFor(r, type, nodes, at)), type.result), acts: true };
}

/** Asking these changes nothing. */
const QUESTIONS =
  /^(millis|is[A-Z]|get[A-Z]|Timer\.(isExpired|getRemaining)|digitalRead|button(Down|Held))/;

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
    const value = expression(r, node);
    return params[i].handler ? value : storedAs(value, apiType(params[i].type), node);
  });
  const callee = owner ? suffix(owner, api.name.slice(api.name.indexOf("."))) : api.name;
  const value = valueOf(
    call(callee, ...args),
    api.returns ? apiType(api.returns) : VOID,
    ...args,
    ...(owner ? [owner] : []),
  );
  return isPureCall(api.name) || QUESTIONS.test(api.name) ? value : { ...value, acts: true };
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

function methodCall(r: Reader, callee: Node, nodes: readonly Node[], at: Node): Value {
  const owner = expression(r, field(callee, "argument"));
  const name = field(callee, "field");
  const { type } = owner;
  const member =
    type.kind === "record"
      ? (type.methods.get(name.text) ?? type.fields.get(name.text))
      : undefined;
  if (member?.type.kind === "function")
    return called(r, suffix(owner, `.${member.name}`), member.type, nodes, at);
  const api = type.kind === "native" ? r.api(`${type.name}.${name.text}`) : undefined;
  if (api?.kind === "method") return apiCall(r, api, nodes, at, owner);
  return refuse(callee, type.kind === "serial" ? "construct" : "unknown");
}

export function callOf(r: Reader, node: Node): Value {
  const lambda = lambdaIn(node);
  if (lambda) return lambdaValue(r, lambda);
  const callee = field(node, "function");
  const nodes = parts(field(node, "arguments"));
  if (callee.type === "field_expression")
    return listInPlace(r, callee) ?? methodCall(r, callee, nodes, node);
  if (callee.type === "template_function") {
    const type = describedType(r, parts(field(callee, "arguments"))[0] ?? refuse(callee, "syntax"));
    const args = nodes.map((each) => castTo(type, expression(r, each), node));
    const name = field(callee, "name").text;
    return name.endsWith("_cast") && args.length === 1
      ? args[0]
      : (builtInCall(r, name, args, node) ?? refuse(node, "construct"));
  }
  const name = callee.text;
  const isName = callee.type === "identifier" || callee.type === "primitive_type";
  const own = isName ? (r.lookUp(name) ?? functionValue(r, name)) : expression(r, callee);
  if (own)
    return own.type.kind === "function"
      ? called(r, own, own.type, nodes, node)
      : refuse(callee, "types");

  const type = namedType(r, name);
  if (type?.kind === "record") return initial(r, type, field(node, "arguments"), node);
  if (type)
    return nodes.length === 1
      ? castTo(type, expression(r, nodes[0]), node)
      : refuse(node, "arguments");
  const api = r.api(name);
  const isDeviceCall =
    api?.kind === "function" &&
    !repeatsArguments(name) &&
    name !== "bitRead" &&
    !isNumberType(name);
  if (isDeviceCall) return apiCall(r, api, nodes, node);
  return (
    builtInCall(
      r,
      name,
      nodes.map((each) => expression(r, each)),
      node,
    ) ?? unknown(callee)
  );
}
