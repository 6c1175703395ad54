// C++'s types, as far as a sketch can use them.
import type { Node } from "web-tree-sitter";
import type { Chip } from "../cpp/chips";
import { bitsOf, isNumberType, type NumberType } from "../numbers/number-types";

export interface NumberCType {
  readonly kind: "number";
  readonly type: NumberType;
  /** For an enum, its name in the program. */
  readonly enumName?: string;
  readonly isChar?: boolean;
}

export interface ListCType {
  readonly kind: "list";
  readonly element: CType;
  /** Absent for a pointer. */
  readonly length?: number;
}

export interface Param {
  readonly type: CType;
  readonly name?: Node;
  /** It is a pointer or a reference. */
  readonly borrows?: boolean;
  readonly isPointer?: boolean;
  readonly fallback?: Node | null;
}

export interface FunctionCType {
  readonly kind: "function";
  readonly params: readonly Param[];
  readonly result: CType;
}

export interface Member {
  readonly name: string;
  readonly type: CType;
  readonly start?: Node;
}

export interface RecordCType {
  readonly kind: "record";
  readonly name: string;
  /** By their names in the sketch. */
  readonly fields: Map<string, Member>;
  readonly methods: Map<string, Member>;
  /** Present if it has methods or a constructor, and so becomes a class. */
  construct?: FunctionCType;
}

export type CType =
  | { readonly kind: "void" | "bool" | "text" | "serial" }
  | { readonly kind: "native"; readonly name: string }
  | (NumberCType | ListCType | FunctionCType | RecordCType);

export const VOID: CType = { kind: "void" };
export const BOOL: CType = { kind: "bool" };
export const TEXT: CType = { kind: "text" };
export const SERIAL: CType = { kind: "serial" };

export function sized(type: NumberType): NumberCType {
  return { kind: "number", type };
}

const FIXED: Readonly<Record<string, CType>> = {
  ...{ void: VOID, bool: BOOL, boolean: BOOL, ServicePortSerial: SERIAL },
  ...{
    byte: sized("uint8"),
    ulong: sized("uint32"),
    float: sized("float32"),
    double: sized("float32"),
  },
  ...{ Color: { kind: "native", name: "Color" }, Timer: { kind: "native", name: "Timer" } },
};

const WORDS = ["int", "char", "short", "long", "signed", "unsigned", "word", "size_t"];

export function isBuiltInType(name: string): boolean {
  return Object.hasOwn(FIXED, name) || WORDS.includes(name) || /^u?int(8|16|32|64)_t$/.test(name);
}

/** For a name such as `byte`, or words such as `unsigned long`. */
export function builtInType(written: string, chip: Chip): CType | undefined {
  if (Object.hasOwn(FIXED, written)) return FIXED[written];
  const exact = written.replace(/_t$/, "");
  if (exact !== written && isNumberType(exact)) return sized(exact);
  const words = written.split(/\s+/).filter((word) => word !== "const");
  if (!words.every((word) => WORDS.includes(word))) return undefined;
  const has = (...some: string[]): boolean => some.some((word) => words.includes(word));
  const bits = has("char") ? 8 : has("short") ? 16 : has("long") ? 32 : bitsOf(chip.int);
  const isChar = written === "char";
  const isUnsigned = has("unsigned", "word", "size_t") || (isChar && chip.id === "d1-mini");
  const isWord = has("word") && chip.id === "d1-mini";
  return { ...sized(`${isUnsigned ? "u" : ""}int${isWord ? 16 : bits}` as NumberType), isChar };
}

/** From the device's declarations. */
export function apiType(text: string): CType {
  if (text.endsWith("[]")) return { kind: "list", element: apiType(text.slice(0, -2)) };
  if (isNumberType(text)) return sized(text);
  return text === "boolean" ? BOOL : Object.hasOwn(FIXED, text) ? FIXED[text] : sized("int32");
}

/** As TypeScript writes it. */
export function typeText(type: CType): string {
  switch (type.kind) {
    case "number":
      return type.enumName ?? type.type;
    case "list":
      return type.element.kind === "function"
        ? `(${typeText(type.element)})[]`
        : `${typeText(type.element)}[]`;
    case "function": {
      const params = type.params.map((param, i) => `value${i + 1}: ${typeText(param.type)}`);
      return `(${params.join(", ")}) => ${typeText(type.result)}`;
    }
    case "record":
    case "native":
      return type.name;
    default:
      return { void: "void", bool: "boolean", text: "string", serial: "void" }[type.kind];
  }
}

/** C++ copies these, where TypeScript would share them. */
export function isObject(type: CType): boolean {
  return type.kind === "record" || (type.kind === "native" && type.name === "Timer");
}

/** In bytes. Absent where it depends on more than the bench knows. */
export function sizeOf(type: CType, chip: Chip): number | undefined {
  if (type.kind === "number") return bitsOf(type.type) / 8;
  if (type.kind === "bool") return 1;
  if (type.kind === "native") return type.name === "Timer" ? 4 : 2;
  const pointer = bitsOf(chip.int) / 8;
  if (type.kind === "text" || type.kind === "function") return pointer;
  if (type.kind === "list" && type.length === undefined) return pointer;
  // Only an AVR packs a struct's fields without gaps.
  const isKnown = type.kind === "list" || (type.kind === "record" && chip.int === "int16");
  if (!isKnown) return undefined;
  const inner =
    type.kind === "list" ? [type.element] : [...type.fields.values()].map((each) => each.type);
  const size = inner.reduce((sum, each) => sum + (sizeOf(each, chip) ?? NaN), 0);
  return (type.kind === "list" ? size * type.length! : size) || undefined;
}

/** How many plain values it is made of. */
export function countOf(type: CType): number {
  if (type.kind === "list") return (type.length ?? 1) * countOf(type.element);
  if (type.kind !== "record") return 1;
  return [...type.fields.values()].reduce((sum, each) => sum + countOf(each.type), 1);
}
