// What goes into a variable, a parameter or a result: conversions, first values and copies.
import type { Node } from "web-tree-sitter";
import { atom, call, item, suffix } from "../cpp/code";
import { storedInBits } from "./bits";
import { calledWith, overloadOf } from "./calls";
import { makerOf } from "./classes";
import { MOST_ITEMS } from "./declarators";
import { asNumber, castTo, expression } from "./expressions";
import { callablesOf, CONSTRUCTORS } from "./functions";
import { peek } from "./order";
import { field, parts } from "./parse";
import { heldValue, holderType, isNull, isPointing } from "./pointers";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import {
  countOf,
  isObject,
  isPlain,
  passedTypes,
  typeText,
  type CType,
  type FunctionCType,
  type ListCType,
  type Member,
  type RecordCType,
} from "./types";
import { boolean, literal, storable, truth, valueOf, type Value } from "./values";

/** A value as a place of this type takes it. An object is not copied. */
export function storedAs(value: Value, type: CType, at: Node): Value {
  if (type.kind === "bool") return truth(value.type.kind === "bool" ? value : asNumber(value, at));
  if (type.kind === "number") {
    return type.enumName ? castTo(type, value, at) : storable(asNumber(value, at), type.type);
  }
  if (value.offset || value.bits) refuse(at, "pointer");
  if (typeText(value.type) === typeText(type)) return value;
  return refuse(at, type.kind === "list" && value.type.kind === "number" ? "hardware" : "types");
}

/** The places of an object's parts. */
export function partsOf(value: Value, at: Node): [name: string, part: Value][] {
  const { type } = value;
  const part = (way: string, inner: CType): Value => ({
    ...valueOf(suffix(value, way), inner),
    isPlace: true,
  });
  if (value.acts) refuse(at, "involved");
  if (type.kind === "list" && type.length !== undefined) {
    return Array.from({ length: type.length }, (_, i) => ["", part(`[${i}]`, type.element)]);
  }
  if (type.kind !== "record" || value.bits) return refuse(at, "copied", value.text);
  return [...type.fields.values()].map(({ name, type: inner, isCell }) => [
    name,
    part(`.${name}`, holderType(inner, isCell)),
  ]);
}

export function madeOf(
  type: CType,
  items: readonly (readonly [name: string, value: Value])[],
): Value {
  const text = items.map(([name, value]) => (name && `${name}: `) + item(value)).join(", ");
  const made = valueOf(atom(type.kind === "list" ? `[${text}]` : `{ ${text} }`), type);
  return { ...made, acts: items.some(([, value]) => value.acts) };
}

export function isWhole(type: CType): boolean {
  return isObject(type) || (type.kind === "list" && type.length !== undefined);
}

/** Only an object that is no class can be put together from its fields. */
function makePlain(r: Reader, type: CType): void {
  if (type.kind === "record" && type.isClass) r.findings.add("plainRecord", type.space);
}

/** An object of its own with the same contents. */
export function copyOf(r: Reader, value: Value, at: Node): Value {
  if (!isWhole(value.type) || !value.isPlace) return value;
  r.effects.note("reads", { root: value.root });
  makePlain(r, value.type);
  return madeOf(
    value.type,
    partsOf(value, at).map(([name, part]) => [name, copyOf(r, part, at)]),
  );
}

/** A call of it would crash the chip, and here does nothing. */
function noFunction(r: Reader, type: FunctionCType, at: Node): Value {
  const params = type.params
    .flatMap(passedTypes)
    .map((each, i) => `value${i + 1}: ${typeText(each)}`);
  const body = type.result.kind === "void" ? "" : ` return ${zeroOf(r, type.result, at).text} `;
  return valueOf(atom(`function (${params.join(", ")}): ${typeText(type.result)} {${body}}`), type);
}

/** With every bit clear, and no constructor run. */
export function zeroOf(r: Reader, type: CType, at: Node): Value {
  switch (type.kind) {
    case "number":
      return storedAs(literal(0, "uint8"), type, at);
    case "bool":
      return boolean(false);
    case "text":
      return valueOf(atom('""'), type);
    case "native":
      return valueOf(atom(type.name === "Timer" ? "new Timer()" : "OFF"), type);
    case "function":
      return noFunction(r, type, at);
    case "record":
      makePlain(r, type);
      return madeOf(
        type,
        [...type.fields.values()].map(({ name, type: inner, isCell }) => [
          name,
          zeroOf(r, holderType(inner, isCell), at),
        ]),
      );
    default: {
      if (type.kind !== "list" || type.length === undefined) return refuse(at, "pointer");
      const zero = zeroOf(r, type.element, at);
      return madeOf(
        type,
        Array.from({ length: type.length }, () => ["", zero]),
      );
    }
  }
}

function list(r: Reader, type: ListCType, nodes: readonly Node[], at: Node): Value {
  const { element } = type;
  // The inner braces of a table may be left out.
  const isFlat =
    element.kind === "list" && nodes.length > 0 && nodes[0].type !== "initializer_list";
  const size = isFlat ? countOf(element) : 1;
  const length = type.length ?? Math.ceil(nodes.length / size);
  const whole = { ...type, length };
  if (nodes.length > length * size || length === 0) refuse(at, "arguments");
  if (countOf(whole) > MOST_ITEMS) refuse(at, "tooLong");
  const items = Array.from({ length }, (_, i): [string, Value] => [
    "",
    isFlat
      ? list(r, element, nodes.slice(i * size, (i + 1) * size), at)
      : initial(r, element, nodes[i], at),
  ]);
  return madeOf(whole, items);
}

/** What holds a field at first. */
export function fieldValue(r: Reader, member: Member, start: Node | undefined, at: Node): Value {
  const { type, width, isCell } = member;
  const value = initial(r, type, start, at);
  const bits = width === undefined ? value : storedInBits(r, { holder: value, type, width }, value);
  return heldValue(bits, type, isCell);
}

/** What a list in braces gives each of these, in their order. */
function givenTo(names: readonly string[], nodes: readonly Node[], at: Node): Map<string, Node> {
  const given = new Map<string, Node>();
  let place = -1;
  for (const node of nodes) {
    const isNamed = node.type === "initializer_pair";
    place = isNamed ? names.indexOf(field(node, "designator").text.replace(/^\./, "")) : place + 1;
    given.set(names[place] ?? refuse(at, "arguments"), isNamed ? field(node, "value") : node);
  }
  return given;
}

function union(r: Reader, type: RecordCType, nodes: readonly Node[], at: Node): Value {
  const [member] = type.fields.values();
  let holder: Value = { ...literal(0, "uint8"), type: member.type };
  for (const [name, node] of givenTo([...type.packed!.keys()], nodes, at)) {
    const packed = type.packed!.get(name)!;
    if (!isPlain(packed.type)) refuse(node, "union");
    holder = storedInBits(r, { ...packed, holder }, initial(r, packed.type, node, at));
  }
  return madeOf(type, [[member.name, heldValue(holder, member.type, member.isCell)]]);
}

/** A new object, by one of its constructors. */
export function constructed(r: Reader, type: RecordCType, nodes: readonly Node[], at: Node): Value {
  const constructors = callablesOf(r, type.space + CONSTRUCTORS);
  r.effects.note("calls", { root: makerOf(type) });
  r.effects.note("names", { root: { key: type.space, at: type.end, isConstant: true } });
  if (constructors.length === 0) return { ...valueOf(call(`new ${type.name}`), type), acts: true };
  const { name, type: signature, root, space } = overloadOf(r, constructors, nodes, at);
  const callee = atom(type.isClass ? `new ${type.name}` : name);
  return calledWith(r, { callee, type: { ...signature, result: type }, root, space }, nodes, at);
}

export function record(r: Reader, type: RecordCType, nodes: readonly Node[], at: Node): Value {
  const isValue = nodes.length === 1 && !/^(initializer_|null)/.test(nodes[0].type);
  const other = isValue ? peek(r, nodes[0]) : undefined;
  if (other?.type === type && !isPointing(other)) return initial(r, type, nodes[0], at);
  if (type.packed) return union(r, type, nodes, at);
  const hasConstructor = !type.isMadeByMethod && r.functions.has(type.space + CONSTRUCTORS);
  if (hasConstructor || (type.isClass && !type.isMadeByMethod && nodes.length === 0))
    return constructed(r, type, nodes, at);
  makePlain(r, type);
  const given = givenTo([...type.fields.keys()], nodes, at);
  const fields = [...type.fields].map(([own, member]): [string, Value] => [
    member.name,
    given.has(own) || !member.start
      ? fieldValue(r, member, given.get(own), at)
      : r.within(type.space, type.end, () => fieldValue(r, member, member.start, at)),
  ]);
  return madeOf(type, fields);
}

/** Where one function stands for another, both take their pointers in the same form. */
function matchPointers(r: Reader, a: CType, b: CType): void {
  if (a.kind !== "function" || b.kind !== "function") return;
  for (const [i, { key }] of a.params.entries()) {
    const keys = [key, b.params[i]?.key ?? key];
    for (const finding of ["offset", "list", "changing"] as const) {
      if (keys.some((each) => r.findings.has(finding, each)))
        for (const each of keys) r.findings.add(finding, each);
    }
  }
}

/** A value of its own, from one that has been read. */
export function ownValue(r: Reader, value: Value, type: CType, at: Node): Value {
  matchPointers(r, type, value.type);
  const stored = storedAs(value, type, at);
  return isObject(type) ? copyOf(r, stored, at) : stored;
}

/** A value of its own, from an expression, a list in braces, a constructor's arguments or nothing. */
export function initial(r: Reader, type: CType, node: Node | null | undefined, at: Node): Value {
  const isList = node?.type === "initializer_list" || node?.type === "argument_list";
  if (node && !isList && !(type.kind === "function" && isNull(node)))
    return ownValue(r, expression(r, node), type, node);
  const nodes = isList ? parts(node) : [];
  if (type.kind === "record") return record(r, type, nodes, node ?? at);
  if (type.kind === "list" && (node || type.length !== undefined))
    return list(r, type, nodes, node ?? at);
  if (nodes.length > 1) refuse(node!, "arguments");
  return nodes.length === 1 ? initial(r, type, nodes[0], at) : zeroOf(r, type, at);
}
