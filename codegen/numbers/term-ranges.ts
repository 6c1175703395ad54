// The values that each of a program's numbers can have, which decide how small its type can be.
import { smallestType, typeRanges, type NumberType, type Range } from "./number-types";
import { around, joined, only, rangeOf, stored } from "./ranges";
import { usersOf, type Term } from "./terms";

/** A store that has grown this often jumps to the end of a type, so that counting up ends soon. */
const PATIENCE = 8;
const ENDS = [0, 0x7f, 0xff, 0x7fff, 0xffff, 0x7fff_ffff, 0xffff_ffff];

/** A chip's sine may overshoot a little. */
const WAVE = around(-1.001, 1.001);

function widened({ min, max }: Range, type: NumberType): Range {
  if (type === "float32") return typeRanges.float32;
  const least = min >= 0 ? 0 : -1 - ENDS.find((end) => -1 - end <= min)!;
  return stored(
    around(
      least,
      ENDS.find((end) => end >= max)!,
    ),
    type,
  );
}

export class TermRanges {
  private readonly known: Map<Term, Range> = new Map();

  /** `fixed` gives the range of a term that the program alone doesn't decide. */
  constructor(
    terms: readonly Term[],
    private readonly fixed: (term: Term) => Range | undefined,
  ) {
    const users = usersOf(terms);
    for (const term of terms) if (term.bound) users.get(term.bound.limit.root)!.push(term);
    const growths = new Map<Term, number>();
    const queue = new Set(users.keys());
    for (const term of queue) {
      queue.delete(term);
      const before = this.known.get(term);
      const found = this.evaluate(term);
      const range = found && joined(found, before ?? found);
      if (!range || (range.min === before?.min && range.max === before.max)) continue;
      growths.set(term, (growths.get(term) ?? 0) + 1);
      const isRestless = term.operation === "store" && growths.get(term)! > PATIENCE;
      this.known.set(term, isRestless ? widened(range, term.type) : range);
      for (const user of users.get(term)!) queue.add(user);
    }
  }

  /** Code that never runs has no values, and any answer will do. */
  of(term: Term): Range {
    return this.known.get(term.root) ?? only(0);
  }

  /** The type that the program names, or else the smallest that holds every value. */
  storage(term: Term): NumberType {
    return (
      term.root.declared ?? (term.type === "float32" ? "float32" : smallestType(this.of(term)))
    );
  }

  /** What `x++` or `x += y` finds in `x`. A loop's test has ruled out some of a counter's values. */
  before(step: Term): Range {
    const counter = this.of(step.inputs[0]);
    if (!step.bound || step.type !== "int32") return counter;
    const { limit, test } = step.bound;
    const { min, max } = this.of(limit);
    const margin = test.length === 1 ? 1 : 0;
    if (test.startsWith("<") && limit.type !== "float32") {
      return { min: counter.min, max: Math.max(counter.min, Math.min(counter.max, max - margin)) };
    }
    if (test.startsWith("<") || ["float32", "uint32"].includes(limit.type)) return counter;
    return { min: Math.min(counter.max, Math.max(counter.min, min + margin)), max: counter.max };
  }

  private evaluate(term: Term): Range | undefined {
    const fixed = this.fixed(term);
    if (fixed) return fixed;
    if (term.operation === "any") return typeRanges[term.type];
    if (term.operation === "literal") return stored(only(term.value!), term.type);
    const inputs = term.inputs.flatMap((input) => this.known.get(input.root) ?? []);
    if (inputs.length === 0) return undefined;
    if (term.operation === "store" || term.operation === "either") {
      return inputs.map((range) => stored(range, term.type)).reduce(joined);
    }
    if (inputs.length < term.inputs.length) return undefined;
    if (term.bound) inputs[0] = this.before(term);
    return stored(resultOf(term, inputs), term.type);
  }
}

function resultOf({ operation, type }: Term, inputs: readonly Range[]): Range {
  const [a, b, c] = inputs.map((range) => stored(range, type));
  // With NaN about, these can give either operand.
  const pick = (name: string, x: Range, y: Range): Range =>
    type === "float32" ? joined(x, y) : rangeOf(name, x, y);
  switch (operation) {
    case "floor":
    case "ceil":
    case "round":
    case "trunc":
      return around(
        Math.floor(inputs[0].min),
        Math.ceil(inputs[0].max) + Number(operation === "round"),
      );
    case "sign":
      return around(-1, 1);
    case "wave":
      return Number.isFinite(a.max - a.min) ? WAVE : typeRanges.float32;
    case "min":
    case "max":
      return pick(operation, a, b);
    case "constrain":
      return pick("min", pick("max", a, b), c);
    case "clamp":
      return pick("min", pick("max", c, a), b);
    case "imul":
    case "sq":
      return rangeOf("*", a, b);
    case "%":
      return type === "float32" ? typeRanges.float32 : rangeOf("%", a, b);
    default:
      return rangeOf(operation, a, b);
  }
}
