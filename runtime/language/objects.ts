// A program's objects. Every key carries a mark, so that no name which a program can spell is one
// that JavaScript or a native object uses, and so that keys keep the order in which they came.

export const KEY_MARK = "$";

/** An object literal, or an instance of one of the program's classes. */
export type ProgramObject = Record<string, unknown>;

/** The base of each of a program's classes. */
export class Instance {
  [key: string]: unknown;
}

export function keyFor(name: string): string {
  return KEY_MARK + name;
}

export function isLiteral(value: unknown): value is ProgramObject {
  return (
    typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

export function isProgramObject(value: unknown): value is ProgramObject {
  return value instanceof Instance || isLiteral(value);
}

/** An object's fields, by the names that the program gave them. */
export function fieldsOf(object: ProgramObject): [name: string, value: unknown][] {
  return Object.keys(object)
    .filter((key) => key.startsWith(KEY_MARK))
    .map((key) => [key.slice(KEY_MARK.length), object[key]]);
}

export function objectFrom(fields: Iterable<readonly [string, unknown]>): ProgramObject {
  const object: ProgramObject = {};
  for (const [name, value] of fields) object[keyFor(name)] = value;
  return object;
}

/** A setter is a method, because it may have to pause. */
export function setterKeyFor(name: string): string {
  return `set${keyFor(name)}`;
}
