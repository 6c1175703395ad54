// Reads C++'s way of writing types: a specifier, and a declarator wrapped round the name.
import type { Node } from "web-tree-sitter";
import { words } from "../../runtime/words";
import { number } from "./expressions";
import { field, hasWord, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import {
  builtInType,
  countOf,
  isObject,
  TEXT,
  type CType,
  type FunctionCType,
  type Param,
} from "./types";
import { constantOf, settled } from "./values";

/** No chip of ours has room for more values in one variable. */
export const MOST_ITEMS = 8192;

const SINGLE_PRECISION = words(
  "On the bench a double has 32 bits, as on an Uno. On a D1 mini it has 64.",
  "Auf der Werkbank hat ein double 32 Bit, wie auf einem Uno. Auf einem D1 mini hat es 64.",
);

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
  const type = r.types.get(name) ?? builtInType(name, r.chip);
  return type?.kind === "native" && r.chip.id !== "blinks" ? undefined : type;
}

/** The type that a declaration starts with. */
export function specifiedType(r: Reader, declaration: Node): CType {
  const node = field(declaration, "type");
  const name = /^(struct|class|enum)_specifier$/.test(node.type)
    ? node.childForFieldName("name")
    : node;
  const written = name?.text ?? `at ${node.startIndex}`;
  if (/int64_t|long\s+long/.test(written)) refuse(node, "tooWide");
  if (written === "double" && r.chip.id === "d1-mini") r.warn(node, SINGLE_PRECISION);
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
      return { ...declared(r, type, parts(node)[0]), borrows: true };
    case "pointer_declarator": {
      const target = pointerTo(type, node);
      const isPlain = target.kind === "text" || target.kind === "function";
      if (!isPlain && /(array|pointer)_declarator$/.test(inner?.type ?? ""))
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

function pointerTo(type: CType, at: Node): CType {
  if (type.kind === "function" || isObject(type)) return type;
  if (type.kind === "number" && type.isChar) return TEXT;
  return type.kind === "void" ? refuse(at, "pointer") : { kind: "list", element: type };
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
  const isConst = hasWord(node, "const");
  checkBorrowed(node, type, borrows && !isConst);
  const decayed: CType = type.kind === "list" ? { ...type, length: undefined } : type;
  return {
    type: decayed,
    name,
    borrows,
    isPointer,
    fallback: node.childForFieldName("default_value"),
  };
}

/** The bench has no way to give a plain value a second name. */
export function checkBorrowed(at: Node, type: CType, borrows: boolean | undefined): void {
  const isPlain =
    type.kind === "number" || type.kind === "bool" || (type.kind === "native" && !isObject(type));
  if (borrows && isPlain) refuse(at, "pointer");
}

/** For `(byte *)` and `sizeof(int)`. */
export function describedType(r: Reader, descriptor: Node): CType {
  return declared(r, specifiedType(r, descriptor), descriptor.childForFieldName("declarator")).type;
}
