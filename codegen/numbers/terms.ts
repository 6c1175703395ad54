// A program's numbers as a graph: one term for each place that stores a number and each step of
// arithmetic, joined the way that values flow.
import type { ValueDeclaration } from "../../runtime/api/declaration";
import type { NumberType } from "./number-types";

export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "**" | "&" | "|" | "^" | "<<" | ">>" | ">>>";

export type Operation =
  | Arithmetic
  | ("literal" | "store" | "either" | "negate" | "~" | "idiv" | "imul" | "sq" | "wave")
  | ("abs" | "min" | "max" | "constrain" | "clamp" | "sign" | "floor" | "ceil" | "round" | "trunc")
  /** Any value of its type: what a device gives. */
  | "any";

/** These give a whole number whatever goes in. */
const WHOLE: ReadonlySet<Operation> = new Set([
  ...(["&", "|", "^", "~", "<<", ">>", "idiv"] as const),
  ...(["floor", "ceil", "round", "trunc"] as const),
]);

/** What a `for` loop's test says of the term that steps its counter. */
export interface Bound {
  readonly limit: Term;
  readonly test: "<" | "<=" | ">" | ">=";
}

export class Term {
  value?: number;
  /** The device's constant that this is. Its value may depend on the board. */
  constant?: ValueDeclaration<never>;
  bound?: Bound;
  /** Whether a number that is written too large for an int32 can reach it. */
  isLarge: boolean = false;
  private inferred: NumberType = "int32";
  private mergedInto?: Term;

  constructor(
    readonly operation: Operation,
    readonly inputs: Term[],
    public declared?: NumberType,
  ) {}

  /** Two stores are merged when they are the same memory, as a list and a parameter for it are. */
  get root(): Term {
    return this.mergedInto ? (this.mergedInto = this.mergedInto.root) : this;
  }

  /** Known once `inferTypes` has run. */
  get type(): NumberType {
    return this.root.declared ?? this.root.inferred;
  }

  /** False if the two were declared with different types, or hold different fixed values. */
  merge(other: Term): boolean {
    const [kept, gone] = [this.root, other.root].sort((a, b) => b.inputs.length - a.inputs.length);
    if (kept === gone) return true;
    if (differ(kept.declared, gone.declared) || differ(kept.value, gone.value)) return false;
    kept.declared ??= gone.declared;
    kept.value ??= gone.value;
    for (const input of gone.inputs) kept.inputs.push(input);
    gone.mergedInto = kept;
    return true;
  }

  /** Takes on an input's type if that is catching here. True if this term's type changed. */
  catch(type: NumberType, from: Term): boolean {
    if (this.declared || this.inferred !== "int32") return false;
    const isSignedStore = this.operation === "store" && !this.isLarge;
    if (type === "float32" ? WHOLE.has(this.operation) : isSignedStore) return false;
    const shifts = this.operation === "<<" || this.operation === ">>";
    if (shifts && this.inputs[0].root !== from) return false;
    this.inferred = type;
    return true;
  }
}

function differ<T>(a: T | undefined, b: T | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/** For each term, those that take it as an input. */
export function usersOf(terms: readonly Term[]): Map<Term, Term[]> {
  const roots = terms.filter((term) => term.root === term);
  const users = new Map(roots.map((term): [Term, Term[]] => [term, []]));
  for (const term of roots) {
    for (const input of term.inputs) users.get(input.root)!.push(term);
  }
  return users;
}

/** These can give a number as large as one that goes in. */
const KEEP_LARGE: ReadonlySet<Operation> = new Set([
  ...(["store", "either", "+", "*", "abs", "min", "max", "constrain", "clamp", "idiv"] as const),
  ...(["floor", "ceil", "round", "trunc"] as const),
]);

function markLarge(users: Map<Term, Term[]>): void {
  const isWritten = (term: Term): boolean =>
    term.operation === "literal" && !term.constant && term.type === "uint32";
  const written = [...users.keys()].filter(isWritten);
  const spread = (subtracts: (right: Term) => boolean): Set<Term> => {
    const large = new Set(written);
    for (const term of large) {
      for (const user of users.get(term)!) {
        const { operation, inputs, declared = "uint32" } = user;
        const keeps = operation === "-" ? subtracts(inputs[1].root) : KEEP_LARGE.has(operation);
        if (keeps && declared === "uint32") large.add(user);
      }
    }
    return large;
  };
  // A difference of two large numbers is small, and may be negative.
  const mayBeLarge = spread(() => true);
  for (const term of spread((right) => !mayBeLarge.has(right))) term.isLarge = true;
}

/** Spreads float32 along the graph, and then uint32 through what is left. The rest is int32. */
export function inferTypes(terms: readonly Term[]): void {
  const users = usersOf(terms);
  markLarge(users);
  for (const type of ["float32", "uint32"] as const) {
    const queue = [...users.keys()].filter((term) => term.type === type);
    for (const term of queue) {
      for (const user of users.get(term)!) if (user.catch(type, term)) queue.push(user);
    }
  }
}
