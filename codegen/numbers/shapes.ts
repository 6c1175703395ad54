// The types that C++ needs to know, which say more than TypeScript's: the sizes of numbers and the
// lengths of lists.
import type ts from "typescript";
import type { Term } from "./terms";

export interface NumberShape {
  readonly kind: "number";
  readonly term: Term;
}

export interface ListShape {
  readonly kind: "list";
  readonly element: Shape;
  /** Has a `value`, unless this is a parameter: then the arguments' lengths are its inputs. */
  readonly length: Term;
}

export interface RecordShape {
  readonly kind: "record";
  readonly fields: Map<string, Shape>;
  /** Absent for an object literal that no type describes. */
  readonly declaration?: ts.ClassDeclaration | ts.InterfaceDeclaration | ts.TypeLiteralNode;
  readonly isClass: boolean;
  mergedInto?: RecordShape;
}

export interface FunctionShape {
  readonly kind: "function";
  readonly params: Shape[];
  result: Shape;
}

/** One of the device's classes. Those that `new` makes can change; the others are plain values. */
export interface NativeShape {
  readonly kind: "native";
  readonly name: string;
  readonly changes: boolean;
}

export type Shape =
  | { readonly kind: "void" | "boolean" | "text" }
  | (NumberShape | ListShape | RecordShape | FunctionShape | NativeShape);

export const VOID: Shape = { kind: "void" };
export const BOOLEAN: Shape = { kind: "boolean" };
export const TEXT: Shape = { kind: "text" };

export function rootRecord(record: RecordShape): RecordShape {
  return record.mergedInto ? (record.mergedInto = rootRecord(record.mergedInto)) : record;
}

/** TypeScript shares these between names, where C++ would copy them. */
export function isObject(shape: Shape): boolean {
  return shape.kind === "native" ? shape.changes : shape.kind === "list" || shape.kind === "record";
}

/** Whether a variable of this shape can do without a first value. */
export function hasZero(shape: Shape): boolean {
  return shape.kind === "number" || shape.kind === "boolean" || shape.kind === "text";
}

/** The same for two objects if one can stand for the other. */
export function identityOf(shape: Shape): unknown {
  switch (shape.kind) {
    case "list":
      return shape.element.kind === "number" ? shape.element.term.root : "list";
    case "record":
      return rootRecord(shape);
    default:
      return shape.kind === "native" ? shape.name : shape.kind;
  }
}

/** The object and all the objects inside it. */
export function objectsIn(shape: Shape, found: Set<Shape> = new Set()): Set<Shape> {
  if (!isObject(shape) || found.has(shape)) return found;
  found.add(shape);
  if (shape.kind === "list") objectsIn(shape.element, found);
  if (shape.kind === "record") for (const field of shape.fields.values()) objectsIn(field, found);
  return found;
}

export type Mismatch = "types" | "sizes" | "lengths";

/** Makes two shapes one C++ type, or says why they can't be. */
export function unify(a: Shape, b: Shape): Mismatch | undefined {
  if (a.kind === "number" && b.kind === "number") return a.term.merge(b.term) ? undefined : "sizes";
  if (a.kind === "list" && b.kind === "list") {
    return a.length.merge(b.length) ? unify(a.element, b.element) : "lengths";
  }
  if (a.kind === "record" && b.kind === "record") return unifyRecords(rootRecord(a), rootRecord(b));
  if (a.kind === "function" && b.kind === "function") {
    return unifyAll([a.result, ...a.params], [b.result, ...b.params]);
  }
  return a.kind === b.kind && identityOf(a) === identityOf(b) ? undefined : "types";
}

function unifyAll(as: readonly Shape[], bs: readonly (Shape | undefined)[]): Mismatch | undefined {
  if (as.length !== bs.length) return "types";
  return as.map((a, i) => (bs[i] ? unify(a, bs[i]) : "types")).find(Boolean);
}

function unifyRecords(a: RecordShape, b: RecordShape): Mismatch | undefined {
  if (a === b) return undefined;
  if (a.isClass || b.isClass || a.fields.size !== b.fields.size) return "types";
  const others = [...a.fields.keys()].map((name) => b.fields.get(name));
  const mismatch = unifyAll([...a.fields.values()], others);
  if (mismatch) return mismatch;
  if (a.declaration) b.mergedInto = a;
  else a.mergedInto = b;
  return undefined;
}
