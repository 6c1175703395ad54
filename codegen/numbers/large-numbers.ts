// Numbers that are written too large for the place that they go to.
import ts from "typescript";
import type { Problem } from "../../runtime/problem";
import { joined, words, type Words } from "../../runtime/words";
import { isWrapper, placeOf } from "../frontend/syntax";
import type { Facts } from "./facts";
import { fits, isNumberType, typeRanges, wrap } from "./number-types";
import { only } from "./ranges";
import { TermRanges } from "./term-ranges";
import type { Operation, Term } from "./terms";

/** Here a negative number isn't right again once the result has wrapped. */
const NEEDS_SIGN: readonly Operation[] = [
  "store",
  "either",
  "min",
  "max",
  "constrain",
  "clamp",
  "idiv",
  "%",
];

const FOLDS: Partial<Record<Operation, (...values: number[]) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  negate: (a) => -a,
};

const MOST_WARNINGS = 100;

const ROUGH = words(
  "Whole numbers on this device go from −2147483648 to 4294967295. This one keeps only about seven digits. If that is enough, write it like 5e9.",
);

const SIGN_LOST = words(
  "This can be below 0, and it meets a number above 2147483647. No whole number on this device holds both, so it would count as a very large one.",
);

function changed(value: number, type: Term["type"]): Words {
  const { min, max } = typeRanges[type];
  const result = value >= -(2 ** 31) && value < 2 ** 32 ? wrap(value, type) : undefined;
  const misfit = words("{value} doesn't fit here, where numbers go from {min} to {max}.", {
    value,
    min,
    max,
  });
  return result === undefined
    ? misfit
    : joined([misfit, words("It becomes {result}.", { result })]);
}

/** The true value of each term that is made of written numbers alone, where nothing has wrapped. */
function fixedValues(terms: readonly Term[]): Map<Term, number> {
  const values = new Map<Term, number>();
  const held = (input: Term): number | undefined => {
    const value = values.get(input.root);
    return value !== undefined && fits(only(value), input.type) ? value : undefined;
  };
  // A variable's term is made after that of its first value.
  for (const term of terms) {
    const isCopy = term.operation === "store" && term.inputs.length === 1;
    const fold = isCopy ? (a: number): number => a : FOLDS[term.operation];
    const inputs = fold ? term.inputs.map(held) : [];
    if (term.operation === "literal" && !term.constant) values.set(term, term.value!);
    else if (fold && !inputs.includes(undefined)) values.set(term, fold(...(inputs as number[])));
  }
  return values;
}

/** A cast says that the wrapping is meant. */
function isCast(facts: Facts, node: ts.Node): boolean {
  const taker = ts.findAncestor(
    node.parent,
    (each) => !isWrapper(each) && !ts.isBinaryExpression(each) && !ts.isPrefixUnaryExpression(each),
  )!;
  return ts.isCallExpression(taker) && isNumberType(facts.checked.declarationOf(taker)?.name ?? "");
}

export function largeNumberWarnings(facts: Facts): Problem[] {
  const values = fixedValues(facts.terms);
  let ranges: TermRanges | undefined;

  const messageFor = (node: ts.Node, term: Term): Words | undefined => {
    const value = values.get(term.root);
    const place = facts.targets.get(node);
    const target = place === "text" ? undefined : place?.root;
    const isMade = term.operation !== "store" && !isWrapper(node);
    if (value !== undefined && isMade && !fits(only(value), term.type)) {
      const isRightAgain =
        target?.operation === "store" &&
        target.type !== "float32" &&
        fits(only(value), target.type);
      return isRightAgain ? undefined : changed(value, term.type);
    }
    if (target?.isLarge && !target.declared && NEEDS_SIGN.includes(target.operation)) {
      ranges ??= new TermRanges(facts.terms, () => undefined);
      if (term.type === "int32" && ranges.of(term).min < 0) return SIGN_LOST;
    }
    if (value === undefined || !fits(only(value), term.type)) return undefined;
    if (target?.operation === "store" && !fits(only(Math.trunc(value)), target.type)) {
      // -1 is a common way to write a type's largest number.
      return value === -1 ? undefined : changed(value, target.type);
    }
    const isRough = term.operation === "literal" && term.type === "float32" && !target?.declared;
    return isRough &&
      /^-?(0[xb])?[\da-f_]+$/i.test(node.getText()) &&
      !/^-?\d+e/i.test(node.getText())
      ? ROUGH
      : undefined;
  };

  const problems: Problem[] = [];
  for (const node of facts.shapes.keys()) {
    const term = ts.isExpression(node) ? facts.termOf(node) : undefined;
    const message = term && messageFor(node, term);
    if (message && !isCast(facts, node))
      problems.push({ severity: "warning", message, place: placeOf(node) });
  }
  return problems.sort((a, b) => a.place!.start - b.place!.start).slice(0, MOST_WARNINGS);
}
