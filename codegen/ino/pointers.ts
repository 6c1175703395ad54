// A pointer is written as a list and, if it needs one, an offset into that list. So that there is a
// list to point into, a variable or a field whose address is taken becomes a _cell_: a list of one item.
import type { Node } from "web-tree-sitter";
import { assignment, atom, binary, choice, item, prefix, suffix, type Code } from "../cpp/code";
import { BORROWED } from "./effects";
import { asNumber, expression } from "./expressions";
import { braced, line, type Line } from "./lines";
import { prefaceOf } from "./order";
import { field, unbracketed } from "./parse";
import { itemOf } from "./places";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { madeOf, storedAs, zeroOf } from "./storing";
import { BOOL, isObject, OFFSET, pointerTo, typeText, type CType, type Param } from "./types";
import {
  boolean,
  cast,
  constantOf,
  literal,
  settled,
  valueOf,
  type Num,
  type Value,
} from "./values";
import { warnings } from "./warnings";

export const ZERO = literal(0, "int16");
/** The offset of a pointer to nothing. */
export const NOWHERE = literal(-1, "int16");

export function isNull(wrapped: Node): boolean {
  const node = unbracketed(wrapped);
  return node.type === "null" || node.text === "NULL" || node.text === "0";
}

/** Whether it is a list, or something that can be turned into a pointer into one. */
export function isPointing({ type, isPointer }: Value): boolean {
  return type.kind === "list" || (isPointer === true && isObject(type));
}

function isZero(value: Value): boolean {
  return constantOf(value) === 0 && !value.acts;
}

/** An offset that overflows is past any list, so this needs no cast. */
export function offsetSum(offset: Value | undefined, operator: "+" | "-", by: Value): Value {
  if (operator === "+" && (!offset || isZero(offset))) return by;
  if (offset && isZero(by)) return offset;
  const [left, right] = [offset ?? ZERO, by].map((each) =>
    each.benchType === "uint32" ? cast(each, "int32") : each,
  );
  return valueOf(binary(left, operator, right), OFFSET, left, right);
}

function pointerAt(list: Value, offset: Value | undefined): Value {
  return {
    ...list,
    type: list.type.kind === "list" ? pointerTo(list.type.element) : list.type,
    offset: offset && !isZero(offset) ? offset : undefined,
    acts: list.acts || offset?.acts,
    isPlace: false,
    key: undefined,
    pointerKey: undefined,
  };
}

/** The reading that finds a new cell is repeated, so what it gives for one doesn't matter. */
export function addressOf(r: Reader, place: Value, at: Node): Value {
  const isPointable = !["list", "text", "function"].includes(place.type.kind) && !place.bits;
  if (isPointable && place.home?.index) return pointerAt(place.home.whole, place.home.index);
  if (!isPointable || place.key === undefined) return refuse(at, "pointer");
  r.findings.add("cell", place.key);
  return pointerAt({ ...place, type: pointerTo(place.type), isPointer: false }, undefined);
}

/** A pointer to an object is just another name for it, until it turns out to need more. */
export function asPointer(r: Reader, value: Value, at: Node): Value {
  if (value.type.kind === "list") return value;
  if (value.pointerKey !== undefined && isObject(value.type))
    r.findings.add("list", value.pointerKey);
  return isPointing(value) ? addressOf(r, value, at) : refuse(at, "pointer");
}

/** What a pointer of this type is given. `key` is the pointer's own. */
export function pointerFrom(
  r: Reader,
  { type, key }: Pick<Param, "type" | "key">,
  node: Node,
  read: () => Value = () => expression(r, node),
): Value {
  const value = isNull(node) ? undefined : read();
  if (type.kind !== "list") {
    const isLetters = type.kind === "text" && value?.type.kind === "list";
    if (isLetters || (isObject(type) && (!value || value.type.kind === "list")))
      r.findings.add("list", key);
    return storedAs(value ?? refuse(node, "pointer"), type, node);
  }
  const pointer = !value
    ? { ...madeOf(type, [["", zeroOf(r, type.element, node)]]), offset: NOWHERE }
    : isPointing(value)
      ? asPointer(r, value, node)
      : value;
  storedAs({ ...pointer, offset: undefined }, type, node);
  if (pointer.offset) r.findings.add("offset", key);
  return pointer;
}

export function pointerTruth(r: Reader, pointer: Value, wanted: boolean, at: Node): Value {
  if (pointer.type.kind === "function") {
    if (!pointer.isPlace && !pointer.acts) r.warnHere(at, warnings.notCalled);
    else refuse(at, "types");
  }
  if (pointer.offset)
    return valueOf(binary(pointer.offset, wanted ? ">=" : "<", ZERO), BOOL, pointer);
  return pointer.acts ? refuse(at, "involved") : boolean(wanted);
}

/** `p + n`, `p - q`, `p < q` and their kin. */
export function pointerOperation(r: Reader, a: Value, operator: string, b: Value, at: Node): Value {
  if (!isPointing(a) || !isPointing(b)) {
    const [list, by] = isPointing(a) ? [a, b] : [b, a];
    if (operator !== "+" && (operator !== "-" || list !== a)) refuse(at, "pointer");
    const pointer = asPointer(r, list, at);
    return pointerAt(pointer, offsetSum(pointer.offset, operator, settled(asNumber(by, at))));
  }
  const [left, right] = [a, b].map((each) => asPointer(r, each, at));
  const isSameList = (left.origin ?? left.text) === (right.origin ?? right.text);
  // C++ orders two pointers only if they point into one list.
  const isKnown = /^[=!]=$/.test(operator) ? isSameList : /^([<>]=?|-)$/.test(operator);
  if (!isKnown || [left, right].some((each) => each.acts && !each.origin)) refuse(at, "pointer");
  const [from, to] = [left.offset ?? ZERO, right.offset ?? ZERO];
  if (operator !== "-") return r.maths.comparison(from as Num, operator, to as Num);
  return { ...offsetSum(from, "-", to), type: { ...OFFSET, type: r.chip.int }, isPlace: false };
}

/** `p++` and `p += n`. */
export function movedPointer(r: Reader, pointer: Value, by: Value | undefined, node: Node): Value {
  const { pointerKey, offset = ZERO } = asPointer(r, pointer, node);
  const written = r.operatorOf(node);
  if (pointerKey === undefined || !/^[-+]/.test(written)) return refuse(node, "pointer");
  r.findings.add("offset", pointerKey);
  const isAfter = node.startIndex === node.childForFieldName("argument")?.startIndex;
  const code = by
    ? assignment(offset, written, by)
    : isAfter
      ? suffix(offset, written)
      : prefix(written, offset);
  return pointerAt(pointer, { ...valueOf(code, OFFSET), acts: true });
}

/** What `p = …` does, in order. */
export function repointing(r: Reader, target: Value, node: Node): Code[] {
  const { pointerKey: key, type } = asPointer(r, target, node);
  if (key === undefined) return refuse(node, "repointed");
  const right = field(node, "right");
  const source = pointerFrom(r, { type, key }, right);
  const steps = target.offset ? [assignment(target.offset, "=", source.offset ?? ZERO)] : [];
  if (isNull(right) || (source.origin ?? source.text) === (target.origin ?? target.text))
    return steps;
  r.findings.add("replaced", key);
  // Of the two steps, only one can see the pointer as it was.
  if (target.offset && source.text.includes(target.offset.text)) refuse(node, "involved");
  const { origin, root } = source;
  if (origin && root && (!root.isLocal || root.at < key) && !r.findings.firstLists.has(key))
    r.findings.firstLists.set(key, origin);
  return [...steps, assignment(target, "=", source)];
}

/** `test ? p : q`. */
export function chosenPointer(r: Reader, test: Value, yes: Value, no: Value, at: Node): Value {
  const [a, b] = [yes, no].map((each) => asPointer(r, each, at));
  if (typeText(a.type) !== typeText(b.type)) refuse(at, "types");
  const offsets = [a.offset ?? ZERO, b.offset ?? ZERO] as const;
  if (a.origin && a.origin === b.origin)
    return pointerAt(a, valueOf(choice(test, ...offsets), OFFSET, test, ...offsets));
  const preface = prefaceOf(r, at);
  if (!preface || a.acts || b.acts) return refuse(at, "involved");
  const list = valueOf(atom(r.fresh("chosen")), a.type);
  const offset = (a.offset ?? b.offset) && valueOf(atom(r.fresh(`${list.text}At`)), OFFSET);
  const both = (write: (place: Value, value: Value) => string, pointer: Value): Line[] => [
    line(at, write(list, pointer)),
    ...(offset ? [line(at, write(offset, pointer.offset ?? ZERO))] : []),
  ];
  preface.push(
    ...both((place, value) => `let ${place.text}: ${typeText(place.type)} = ${item(value)}`, b),
    ...braced(
      at,
      `if (${test.text})`,
      both((place, value) => assignment(place, "=", value).text, a),
    ),
  );
  return pointerAt({ ...list, root: BORROWED }, offset);
}

/** The thing that a pointer points at, or else the value itself. */
export function pointee(value: Value, at: Node): Value {
  return value.type.kind === "list" ? itemOf(value, ZERO, at) : value;
}

/** The type of what holds a variable or a field. */
export function holderType(type: CType, isCell: boolean | undefined): CType {
  return isCell ? { kind: "list", element: type, length: 1 } : type;
}

export function heldValue(value: Value, type: CType, isCell: boolean | undefined): Value {
  return isCell ? madeOf(holderType(type, true), [["", value]]) : value;
}

/** The place of a variable or a field, from what holds it. */
export function placeIn(holder: Value, isCell: boolean | undefined, at: Node): Value {
  return isCell ? itemOf({ ...holder, type: holderType(holder.type, true) }, ZERO, at) : holder;
}
