// How a variable is written can depend on code far below it, such as a line that takes its address.
// A reading of the sketch notes what it finds, and is repeated until it finds nothing new.

export type Finding =
  /** A variable or a field that is pointed or referred to. It becomes a list of one item. */
  | "cell"
  /** A pointer that doesn't always point at the first item of its list. */
  | "offset"
  /** A pointer that is given another list, or an object that is given a new one. */
  | "replaced"
  /** A pointer to an object or a letter that runs along a list of them. */
  | "list"
  /** A read-only name for something that changes while the name is in use. */
  | "changing"
  /** An argument that must be worked out before those to its left. */
  | "first"
  /** A global variable that is set only once all the others are there. */
  | "late"
  /** A late list or object that something uses before it is set. */
  | "early"
  /** A class that is copied, put together from its fields, or has several constructors. */
  | "plainRecord"
  /** A type whose name a variable or a function has too. */
  | "renamed";

export class Findings {
  /** For a pointer with no first value, the first list that it is given. */
  readonly firstLists: Map<string | number, string> = new Map();
  private readonly found: Set<string> = new Set();

  get count(): number {
    return this.found.size + this.firstLists.size;
  }

  /** `key` is a global's full name, or else where the thing stands in the sketch. */
  add(finding: Finding, key: string | number): void {
    this.found.add(`${finding} ${key}`);
  }

  has(finding: Finding, key: string | number): boolean {
    return this.found.has(`${finding} ${key}`);
  }
}
