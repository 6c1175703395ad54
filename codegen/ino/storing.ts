// What goes into a variable, a parameter or a result: conversions, first values and copies.
import type { Node } from "web-tree-sitter";
import { atom, call, item, suffix } from "../cpp/code";
import { argumentsFor } from "./calls";
import { MOST_ITEMS } from "./declarators";
import { asNumber, castTo, expression } from "./expressions";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { countOf, isObject, typeText, type CType, type ListCType, type RecordCType } from "./types";
import { boolean, literal, storable, truth, valueOf, type Value } from "./values";

/** A value as a place of this type takes it. An object is not copied. */
export function storedAs(value: Value, type: CType, at: Node): Value {
  if (type.kind === "bool") return truth(value.type.kind === "bool" ? value : asNumber(value, at));
  if (type.kind === "number") {
    return type.enumName ? castTo(type, value, at) : storable(asNumber(value, at), type.type);
  }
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
  if (type.kind !== "record" || type.construct) return refuse(at, "copied", value.text);
  return [...type.fields.values()].map(({ name, type: inner }) => [name, part(`.${name}`, inner)]);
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

/** An object of its own with the same contents. */
export function copyOf(value: Value, at: Node): Value {
  if (!isWhole(value.type) || !value.isPlace) return value;
  return madeOf(
    value.type,
    partsOf(value, at).map(([name, part]) => [name, copyOf(part, at)]),
  );
}

/** What a variable holds that is given no value. C++ leaves a local one to chance. */
function blank(r: Reader, type: CType, at: Node): Value {
  switch (type.kind) {
    case "number":
      return storedAs(literal(0, "uint8"), type, at);
    case "bool":
      return boolean(false);
    case "text":
      return valueOf(atom('""'), type);
    case "native":
      return valueOf(atom(type.name === "Timer" ? "new Timer()" : "OFF"), type);
    case "record":
      return record(r, type, [], at);
    default:
      return type.kind === "list" && type.length !== undefined
        ? list(r, type, [], at)
        : refuse(at, "pointer");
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

export function record(r: Reader, type: RecordCType, nodes: readonly Node[], at: Node): Value {
  if (type.construct) {
    return {
      ...valueOf(call(`new ${type.name}`, ...argumentsFor(r, type.construct, nodes, at)), type),
      acts: true,
    };
  }
  const names = [...type.fields.keys()];
  const given = new Map(
    nodes.map((node, i): [string, Node] =>
      node.type === "initializer_pair"
        ? [field(node, "designator").text.replace(/^\./, ""), field(node, "value")]
        : [names[i], node],
    ),
  );
  if ([...given.keys()].some((name) => !type.fields.has(name))) refuse(at, "arguments");
  const fields = [...type.fields].map(([own, { name, type: inner, start }]): [string, Value] => [
    name,
    initial(r, inner, given.get(own) ?? start, at),
  ]);
  return madeOf(type, fields);
}

/** A value of its own, from an expression, a list in braces, a constructor's arguments or nothing. */
export function initial(r: Reader, type: CType, node: Node | null | undefined, at: Node): Value {
  if (!node) return blank(r, type, at);
  if (node.type !== "initializer_list" && node.type !== "argument_list") {
    const value = storedAs(expression(r, node), type, node);
    return isObject(type) ? copyOf(value, node) : value;
  }
  const nodes = parts(node);
  if (type.kind === "list") return list(r, type, nodes, node);
  if (type.kind === "record") return record(r, type, nodes, node);
  return nodes.length > 1 ? refuse(node, "arguments") : initial(r, type, nodes[0], at);
}
