// `sizeof` and `COUNT_OF`.
import type { Node } from "web-tree-sitter";
import { suffix } from "../cpp/code";
import type { NumberType } from "../numbers/number-types";
import { declared, specifiedType } from "./declarators";
import { peek } from "./order";
import { field, parts, unbracketed } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { pointerTo, sizeOf, typeText, type CType } from "./types";
import { literal, type Value } from "./values";
import { warnings } from "./warnings";

/** C++'s `size_t`. */
function sizeType({ chip }: Reader): NumberType {
  return chip.int === "int16" ? "uint16" : "uint32";
}

function bytesIn(r: Reader, type: CType, at: Node): number {
  return sizeOf(type, r.chip) ?? refuse(at, "construct");
}

/** A parameter that is written as an array is a pointer, and has a pointer's size. */
function bytesOf(r: Reader, { type, isPointer }: Value, at: Node): number {
  const isMistaken =
    (type.kind === "list" && type.length === undefined) ||
    (type.kind === "text" && type.size === undefined && at.text.search(/\[/) < 0);
  if (isMistaken || isPointer) r.warnHere(at, warnings.pointerSize);
  return bytesIn(r, isPointer ? pointerTo(type) : type, at);
}

export function sizeValue(r: Reader, value: Value, at: Node): Value {
  return literal(bytesOf(r, value, at), sizeType(r));
}

export function sizeOfType(r: Reader, descriptor: Node): Value {
  const declarator = descriptor.childForFieldName("declarator");
  const { type, isPointer } = declared(r, specifiedType(r, descriptor), declarator);
  return literal(bytesIn(r, isPointer ? pointerTo(type) : type, descriptor), sizeType(r));
}

export function lengthOf(r: Reader, list: Value, at: Node): Value {
  const { type } = list;
  if (type.kind === "list" && type.length !== undefined)
    return literal(type.length, sizeType(r), list.acts ? undefined : suffix(list, ".length").text);
  if (type.kind !== "list" && type.kind !== "text" && !list.isPointer) refuse(at, "types");
  const each =
    type.kind === "text" ? 1 : bytesIn(r, type.kind === "list" ? type.element : type, at);
  return literal(Math.floor(bytesOf(r, list, at) / each), sizeType(r));
}

/** The array in `sizeof(list) / sizeof(list[0])`, and in its kin. */
export function counted(r: Reader, left: Node, right: Node): Value | undefined {
  const [whole, part] = [left, right].map((each) => {
    const node = unbracketed(each);
    const isSize = node.type === "call_expression" && field(node, "function").text === "__sizeof";
    return isSize ? peek(r, parts(field(node, "arguments"))[0] ?? node) : undefined;
  });
  if (whole?.type.kind !== "list" || !part || part.isPointer) return undefined;
  const { element } = whole.type;
  // Rows, and texts, of one type may differ in size.
  const hasOneSize = part.type.kind !== "list" && part.type.kind !== "text";
  const isItem = part.type === element || (hasOneSize && typeText(element) === typeText(part.type));
  return isItem ? whole : undefined;
}
