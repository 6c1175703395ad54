// C++'s types, as far as a sketch can use them.
import type { Node } from "web-tree-sitter";
import type { Chip } from "../targets/chip";
import { bitsOf, isNumberType, type NumberType } from "../numbers/number-types";

export interface NumberCType {
  readonly kind: "number";
  readonly type: NumberType;
  /** For an enum, its name in the program. */
  readonly enumName?: string;
  readonly isChar?: boolean;
  readonly isUnsignedInBits?: boolean;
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
  /** It refers to a plain value, and so is passed as a pointer. */
  readonly isReference?: boolean;
  /** An offset is passed after its list. */
  readonly hasOffset?: boolean;
  /** What the findings about it go by. */
  readonly key: number;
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
  readonly key: number;
  readonly isCell?: boolean;
  /** For a bit field. */
  readonly width?: number;
}

/** Where a member is among the bits of a union. */
export interface Packed {
  readonly type: CType;
  readonly shift: number;
  readonly width: number;
}

export interface RecordCType {
  readonly kind: "record";
  readonly name: string;
  /** What the full names of its members start with, and where its definition ends. */
  readonly space: string;
  readonly end: number;
  /** By their names in the sketch. */
  readonly fields: Map<string, Member>;
  /** The full names of its methods, by the ids of their nodes in it. */
  readonly methods: Map<number, string>;
  /** Whether it is a class in the program. */
  isClass: boolean;
  /** Its constructor is a method, as in our own sketches. */
  isMadeByMethod?: boolean;
  /** For a union, its members. They are all in its one field. */
  packed?: Map<string, Packed>;
}

export type CType =
  | { readonly kind: "void" | "bool" | "serial" }
  /** `size` is in bytes, and absent for a pointer. */
  | { readonly kind: "text"; readonly size?: number }
  | { readonly kind: "native"; readonly name: string }
  | (NumberCType | ListCType | FunctionCType | RecordCType);

export const VOID: CType = { kind: "void" };
export const BOOL: CType = { kind: "bool" };
export const TEXT: CType = { kind: "text" };
export const SERIAL: CType = { kind: "serial" };

export function sized(type: NumberType): NumberCType {
  return { kind: "number", type };
}

/** How far into its list a pointer is. */
export const OFFSET: NumberCType = sized("int16");

export function pointerTo(element: CType): ListCType {
  return { kind: "list", element };
}

/** What a parameter is in the program. */
export function passedTypes({ type, isReference, hasOffset }: Param): CType[] {
  return [isReference ? pointerTo(type) : type, ...(hasOffset ? [OFFSET] : [])];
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
  const bits = has("char") ? 8 : has("short", "word") ? 16 : has("long") ? 32 : bitsOf(chip.int);
  const isChar = written === "char";
  const isUnsigned = has("unsigned", "word", "size_t") || (isChar && chip.hasUnsignedChar);
  return { ...sized(`${isUnsigned ? "u" : ""}int${bits}` as NumberType), isChar };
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
      const params = type.params
        .flatMap(passedTypes)
        .map((each, i) => `value${i + 1}: ${typeText(each)}`);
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

/** Whether it is or holds a class whose constructor is a method that is still to be called. */
export function awaitsConstructor(type: CType): boolean {
  if (type.kind === "list") return awaitsConstructor(type.element);
  if (type.kind !== "record") return false;
  return type.isClass
    ? type.isMadeByMethod === true
    : [...type.fields.values()].some((each) => awaitsConstructor(each.type));
}

/** Both languages copy these. */
export function isPlain(type: CType): boolean {
  return (
    type.kind === "number" || type.kind === "bool" || (type.kind === "native" && !isObject(type))
  );
}

/** Where each field is on an AVR. Absent unless all are whole numbers, or structs of such. */
export function layoutOf(record: RecordCType): Map<string, Packed> | undefined {
  const layout = new Map<string, Packed>();
  let next = 0;
  for (const [name, { type, width }] of record.fields) {
    const isWhole = type.kind === "bool" || (type.kind === "number" && type.type !== "float32");
    if (!isWhole && !(type.kind === "record" && !type.isClass && layoutOf(type))) return undefined;
    const shift = width ? next : Math.ceil(next / 8) * 8;
    layout.set(name, { type, shift, width: width ?? sizeOf(type, { int: "int16" })! * 8 });
    next = shift + layout.get(name)!.width;
  }
  return layout;
}

/** In bytes. Absent where it depends on more than the bench knows. */
export function sizeOf(type: CType, chip: Pick<Chip, "int">): number | undefined {
  if (type.kind === "number") return bitsOf(type.type) / 8;
  if (type.kind === "bool") return 1;
  if (type.kind === "native") return type.name === "Timer" ? 4 : 2;
  const pointer = bitsOf(chip.int) / 8;
  if (type.kind === "text") return type.size ?? pointer;
  if (type.kind === "function") return pointer;
  if (type.kind === "list" && type.length === undefined) return pointer;
  if (type.kind === "list") return type.length! * (sizeOf(type.element, chip) ?? NaN) || undefined;
  // Only an AVR packs a struct's fields without gaps.
  if (type.kind !== "record" || chip.int !== "int16") return undefined;
  const ends = [...(type.packed?.values() ?? [])].map(({ shift, width }) => shift + width);
  const bits = type.packed
    ? Math.max(...ends)
    : [...type.fields.values()].reduce(
        (sum, { type: inner, width }) =>
          width ? sum + width : (Math.ceil(sum / 8) + (sizeOf(inner, chip) ?? NaN)) * 8,
        0,
      );
  return Math.ceil(bits / 8) || undefined;
}

/** How many plain values it is made of. */
export function countOf(type: CType): number {
  if (type.kind === "list") return (type.length ?? 1) * countOf(type.element);
  if (type.kind !== "record") return 1;
  return [...type.fields.values()].reduce((sum, each) => sum + countOf(each.type), 1);
}
