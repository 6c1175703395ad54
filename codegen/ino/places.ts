// The items of arrays, the members of structs, what pointers point to, and changes to any of them.
import type { Node } from "web-tree-sitter";
import { assignment, prefix, suffix, type Code } from "../cpp/code";
import { packedMember, storedInBits } from "./bits";
import { BORROWED } from "./effects";
import { asNumber, calculated, expression, number } from "./expressions";
import { checkOrder, operandsOf, type Keep } from "./order";
import { field, parts, unbracketed } from "./parse";
import {
  addressOf,
  asPointer,
  isPointing,
  movedPointer,
  offsetSum,
  placeIn,
  pointee,
} from "./pointers";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { initial, storedAs } from "./storing";
import { isObject, pointerTo, sized, typeText, type Member } from "./types";
import { constantOf, literal, settled, valueOf, type Value } from "./values";

export function itemOf(list: Value, index: Value, at: Node): Value {
  if (list.type.kind !== "list")
    return refuse(at, list.type.kind === "text" ? "construct" : "pointer");
  const { element, length } = list.type;
  const place = offsetSum(list.offset, "+", index);
  return {
    ...valueOf(suffix(list, `[${place.text}]`), element, list, index),
    isPlace: true,
    home: { whole: { ...list, offset: undefined }, index: place },
    root: length === undefined ? BORROWED : list.root,
    part: typeText(element),
  };
}

/** `list[i]`, which C++ also takes as `i[list]`. */
export function subscripted(r: Reader, node: Node): Value {
  const nodes = [
    field(node, "argument"),
    parts(field(node, "indices"))[0] ?? refuse(node, "syntax"),
  ];
  const operands = operandsOf(r, nodes, node);
  const which = Number(isPointing(operands[1]));
  const [list, index] = [operands[which], asNumber(operands[1 - which], nodes[1 - which])];
  if (index.type.type === "float32") refuse(nodes[1 - which], "types");
  const pointer = isPointing(list) ? asPointer(r, list, nodes[which]) : list;
  return itemOf(pointer, settled(index), nodes[which]);
}

export function fieldOf(owner: Value, member: Member, at: Node): Value {
  const way = `.${member.name}`;
  const holder: Value = {
    ...valueOf(suffix(owner, way), member.type, owner),
    isPlace: true,
    home: { whole: owner, way },
    origin: owner.origin && owner.origin + way,
    root: owner.root,
    key: member.key,
    part: member.key,
  };
  return placeIn(holder, member.isCell, at);
}

export function memberOf(
  r: Reader,
  pointer: Value,
  name: Node,
  written: string = name.text,
): Value {
  const owner = pointee(pointer, name);
  const { type } = owner;
  if (type.kind === "record") {
    const member = type.fields.get(written);
    return (
      packedMember(r, owner, type, written, name) ??
      (member ? fieldOf(owner, member, name) : r.global(type.space + written)) ??
      refuse(name, "unknown")
    );
  }
  if (type.kind !== "native" || r.api(`${type.name}.${written}`)?.kind !== "property")
    refuse(name, "unknown");
  return {
    ...valueOf(suffix(owner, `.${written}`), sized("uint8"), owner),
    range: { min: 0, max: 31 },
  };
}

/** `&x` and `*p`. */
export function pointed(r: Reader, node: Node): Value {
  const operand = unbracketed(field(node, "argument"));
  const isAddress = r.operatorOf(node) === "&";
  if (!isAddress && operand.type === "pointer_expression" && r.operatorOf(operand) === "&")
    return expression(r, field(operand, "argument"));
  const value = expression(r, operand);
  const { type } = value;
  if (type.kind === "function") return value;
  if (isAddress && value.pointerKey !== undefined && isPointing(value)) refuse(node, "pointer");
  if (isObject(type)) return { ...value, isPointer: isAddress };
  if (!isAddress) return itemOf(value, literal(0, "uint8"), operand);
  return type.kind === "list"
    ? { ...value, type: pointerTo(type.element), isPlace: false }
    : addressOf(r, value, node);
}

/** A place that stays the same one, whatever happens to the variables in its indexes. */
export function pinned(r: Reader, place: Value, keep: Keep, at: Node): Value {
  if (place.origin) return place;
  if (place.bits) refuse(at, "pointer");
  if (!place.home)
    return place.type.kind === "list"
      ? keep(place, r.fresh("list"))
      : place.acts
        ? refuse(at, "involved")
        : place;
  const whole = pinned(r, place.home.whole, keep, at);
  const { index, way } = place.home;
  if (!index) return { ...place, ...suffix(whole, way), home: { whole, way }, acts: false };
  const isFixed = !index.acts && constantOf(index) !== undefined;
  const fixed = isFixed ? index : keep(index, r.fresh("index"));
  const code = suffix(whole, `[${fixed.text}]`);
  return { ...place, ...code, home: { whole, index: fixed }, acts: false };
}

/** `=`, `+=`, `++` and their kin. */
export function changeOf(r: Reader, node: Node): Value {
  const isStep = node.type === "update_expression";
  const targetNode = field(node, isStep ? "argument" : "left");
  const [target, span] = r.effects.during(() => expression(r, targetNode));
  const written = r.operatorOf(node);
  if (!target.isPlace) refuse(targetNode, "construct", node.text);
  if (written === "=" && (isObject(target.type) || target.type.kind === "list"))
    refuse(node, "involved");
  const [by, valueSpan] = r.effects.during(() =>
    isStep
      ? undefined
      : written === "="
        ? initial(r, target.type, field(node, "right"), node)
        : number(r, field(node, "right")),
  );
  // A plain assignment doesn't read its place, which is the last thing that was noted for it.
  checkOrder(r, node, [{ ...span, end: span.end - Number(written === "=") }, valueSpan]);
  r.effects.note("writes", target);
  if (isPointing(target)) return movedPointer(r, target, by && settled(asNumber(by, node)), node);

  const isAlone = ["expression_statement", "for_statement"].includes(node.parent!.type);
  const store = (value: Value): Value => {
    if (!target.bits) return valueOf(assignment(target, "=", value), target.type);
    const isUsed = !isAlone && node.parent!.type !== "comma_expression";
    if (isUsed || target.acts) refuse(node, "involved");
    const { holder } = target.bits;
    return valueOf(assignment(holder, "=", storedInBits(r, target.bits, value)), holder.type);
  };
  if (written === "=") return store(by!);
  const operator = isStep ? written[0] : written.slice(0, -1);
  const operand = by ? asNumber(by, node) : literal(1, "uint8");
  const result = calculated(r, asNumber(target, targetNode), operator, operand, node);
  const value = storedAs(result, target.type, node);
  const isAfter = isStep && node.startIndex === targetNode.startIndex;
  if (!target.bits && value.operands?.[0].text === target.text) {
    const step = (): Code => (isAfter ? suffix(target, written) : prefix(written, target));
    return valueOf(isStep ? step() : assignment(target, written, value.operands[1]), target.type);
  }
  if (target.acts || (isAfter && !isAlone)) refuse(node, "involved");
  return store(value);
}
