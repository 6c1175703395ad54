// Reads C++'s way of writing types: a specifier, and a declarator wrapped round the name.
import type { Node } from "web-tree-sitter";
import { number } from "./expressions";
import { field, hasWord, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import {
  builtInType,
  countOf,
  isObject,
  isPlain,
  pointerTo,
  sized,
  TEXT,
  type CType,
  type FunctionCType,
  type Param,
} from "./types";
import { constantOf, settled } from "./values";
import { warnings } from "./warnings";

/** No chip of ours has room for more values in one variable. */
export const MOST_ITEMS = 8192;

export interface Declared {
  readonly type: CType;
  readonly name?: Node;
  /** It is a pointer or a reference. */
  readonly borrows?: boolean;
  readonly isPointer?: boolean;
  /** What follows the name: a value, a list in braces or a constructor's arguments. */
  readonly start?: Node;
}

export function isAuto(node: Node): boolean {
  return node.childForFieldName("type")?.type === "placeholder_type_specifier";
}

export function namedType(r: Reader, name: string): CType | undefined {
  const own = r.fullNames(name).find((each) => r.types.has(each));
  const type = own === undefined ? builtInType(name, r.chip) : r.types.get(own);
  if (type?.kind !== "native") return type;
  return r.kind.api.some((each) => each.name === type.name) ? type : undefined;
}

/** The type that a declaration starts with. */
export function specifiedType(r: Reader, declaration: Node): CType {
  const node = field(declaration, "type");
  const name = /^(struct|class|enum|union)_specifier$/.test(node.type)
    ? node.childForFieldName("name")
    : node;
  if (!name) return r.types.get(`at ${node.startIndex}`) ?? refuse(node, "construct");
  const written = name.text;
  if (/int64_t|long\s+long/.test(written)) refuse(node, "tooWide");
  if (written === "double" && r.chip.hasWideDouble) r.warn(node, warnings.double);
  return namedType(r, written) ?? refuse(node, written === "String" ? "construct" : "unknown");
}

export function fixedNumber(r: Reader, node: Node): number {
  const value = settled(number(r, node));
  const fixed = value.acts ? undefined : constantOf(value);
  return fixed !== undefined && Number.isInteger(fixed) ? fixed : refuse(node, "constant");
}

export function declared(r: Reader, type: CType, node: Node | null | undefined): Declared {
  if (!node) return { type };
  const inner = node.childForFieldName("declarator");
  switch (node.type.replace(/^abstract_/, "")) {
    case "init_declarator":
      return { ...declared(r, type, inner), start: field(node, "value") };
    case "parenthesized_declarator":
      return declared(r, type, parts(node)[0]);
    case "reference_declarator":
      if (type.kind === "list" && type.length === undefined) refuse(node, "pointer");
      return { ...declared(r, type, parts(node)[0]), borrows: true, isPointer: false };
    case "pointer_declarator": {
      const target = pointerType(r, type, node);
      const isValue = target.kind === "text" || target.kind === "function";
      if (
        /reference_declarator$/.test(inner?.type ?? "") ||
        (!isValue && /(array|pointer)_declarator$/.test(inner?.type ?? ""))
      )
        refuse(node, "pointer");
      return { borrows: true, isPointer: true, ...declared(r, target, inner) };
    }
    case "array_declarator": {
      const size = node.childForFieldName("size");
      const list: CType = {
        kind: "list",
        element: type,
        length: size ? fixedNumber(r, size) : undefined,
      };
      if (list.length !== undefined && list.length < 1) refuse(size!, "construct", node.text);
      if (countOf(list) > MOST_ITEMS) refuse(node, "tooLong");
      return { borrows: false, isPointer: false, ...declared(r, list, inner) };
    }
    case "function_declarator":
      return declared(r, functionType(r, type, node), inner);
    default:
      return { type, name: node };
  }
}

function pointerType(r: Reader, type: CType, declarator: Node): CType {
  if (type.kind === "function") return type;
  // A pointer to anything goes by bytes.
  if (type.kind === "void") return pointerTo(sized("uint8"));
  if (r.findings.has("list", declarator.endIndex)) return pointerTo(type);
  return isObject(type) ? type : type.kind === "number" && type.isChar ? TEXT : pointerTo(type);
}

export function functionType(r: Reader, result: CType, declarator: Node): FunctionCType {
  const nodes = parts(field(declarator, "parameters")).filter((node) => node.text !== "void");
  return { kind: "function", result, params: nodes.map((node) => parameter(r, node)) };
}

function parameter(r: Reader, node: Node): Param {
  const { type, name, borrows, isPointer } = declared(
    r,
    specifiedType(r, node),
    node.childForFieldName("declarator"),
  );
  const key = name?.endIndex ?? node.childForFieldName("declarator")?.endIndex ?? node.endIndex;
  // A `const` reference to something that stays as it is can be a copy.
  const isReference =
    borrows && isPlain(type) && (!hasWord(node, "const") || r.findings.has("changing", key));
  const keepsLength = borrows && !isPointer;
  return {
    type: type.kind === "list" && !keepsLength ? pointerTo(type.element) : type,
    name,
    borrows,
    isPointer,
    isReference,
    hasOffset: r.findings.has("offset", key),
    key,
    fallback: node.childForFieldName("default_value"),
  };
}

/** For `(byte *)` and `sizeof(int)`. */
export function describedType(r: Reader, descriptor: Node): CType {
  return declared(r, specifiedType(r, descriptor), descriptor.childForFieldName("declarator")).type;
}
