// C++ leaves open the order of a call's arguments and of an operator's operands, and TypeScript goes
// from the left. avr-gcc takes arguments from the right, and operands as its optimiser sees fit.
import type { Node } from "web-tree-sitter";
import { assignment, atom, binary, item, type Code } from "../cpp/code";
import { repeatsArguments } from "./built-ins";
import { ofDevice, overlaps, type Span, type Touch } from "./effects";
import { expression } from "./expressions";
import { line, type Line } from "./lines";
import { field, hasWord } from "./parse";
import type { Reader } from "./reader";
import { storedAs, zeroOf } from "./storing";
import { isPlain, typeText, type CType } from "./types";
import { valueOf, type Value } from "./values";
import { warnings } from "./warnings";

export const RANDOM = ofDevice("random numbers");

/** Whether this is worked out exactly once each time that its parent is. */
function runsOnce(r: Reader, node: Node, parent: Node): boolean {
  const is = (name: string): boolean => parent.childForFieldName(name)?.id === node.id;
  switch (parent.type) {
    case "binary_expression":
      return is("left") || !["&&", "||"].includes(r.operatorOf(parent));
    case "call_expression": {
      const callee = field(parent, "function").text;
      return !repeatsArguments(callee) && callee !== "__sizeof" && callee !== "COUNT_OF";
    }
    case "declaration":
      return is("declarator") && !hasWord(parent, "static");
    case "conditional_expression":
    case "if_statement":
    case "switch_statement":
      return is("condition");
    default:
      return /^((parenthesized|cast|unary|assignment|subscript|field|pointer)_expression|(subscript_)?argument_list|init_declarator|condition_clause|(expression|return)_statement)$/.test(
        parent.type,
      );
  }
}

/** The lines before the statement being read, if this part of it may be worked out there. */
export function prefaceOf(r: Reader, node: Node): Line[] | undefined {
  if (!r.preface) return undefined;
  for (let inner = node; inner.id !== r.preface.statement.id;) {
    const { parent } = inner;
    if (!parent || !runsOnce(r, inner, parent)) return undefined;
    inner = parent;
  }
  return r.preface.lines;
}

/** Puts a value into a variable, and gives the variable. */
export type Keep = (value: Value, name: string) => Value;

export function keptInLines(lines: Line[], at: Node): Keep {
  return (value, name) => {
    const stored = item(storedAs(value, value.type, at));
    lines.push(line(at, `const ${name}: ${typeText(value.type)} = ${stored}`));
    return { ...valueOf(atom(name), value.type), origin: name };
  };
}

/** For the middle of an expression. The variables are declared among `locals`. */
export function keptInSteps(r: Reader, steps: Code[], locals: Line[], at: Node): Keep {
  return (value, name) => {
    const { type } = value;
    locals.push(line(at, `let ${name}: ${typeText(type)} = ${zeroOf(r, type, at).text}`));
    steps.push(assignment(atom(name), "=", storedAs(value, type, at)));
    return valueOf(atom(name), type);
  };
}

export function afterSteps(steps: readonly Code[], value: Value): Value {
  if (steps.length === 0) return value;
  return {
    ...value,
    ...[...steps, value].reduce((all, each) => binary(all, ",", each)),
    acts: true,
    isPlace: false,
    origin: undefined,
    operands: undefined,
    characters: undefined,
  };
}

/** What an expression is, for a reader that will then read it again. */
export function peek(r: Reader, node: Node): Value {
  const { preface, temporaries } = r;
  Object.assign(r, { preface: undefined, temporaries: [] });
  try {
    if (!r.peeked.has(node.id)) r.peeked.set(node.id, expression(r, node));
    return r.peeked.get(node.id)!;
  } finally {
    Object.assign(r, { preface, temporaries });
  }
}

/** Warns if the order of these matters. One draw of a random number is as good as another. */
export function checkOrder(r: Reader, at: Node, spans: readonly Span[]): void {
  if (r.isInOrder) return;
  r.effects.afterwards(() => {
    const clashes = spans.some((span, i) =>
      spans.slice(0, i).some((left) => r.effects.clash(left, span, RANDOM)),
    );
    if (clashes) r.warnHere(at, warnings.order);
  });
}

export function operandsOf(r: Reader, nodes: readonly Node[], at: Node): Value[] {
  const operands = nodes.map((node) => r.effects.during(() => expression(r, node)));
  checkOrder(
    r,
    at,
    operands.map(([, span]) => span),
  );
  return operands.map(([value]) => value);
}

export interface Argument {
  readonly node: Node;
  /** The parameter's. */
  readonly name?: string;
  /** A pointer may be passed as two values. */
  read(): Value[];
}

/** A call whose arguments are worked out in the chip's order. `at` is the call. */
export function inChipOrder(
  r: Reader,
  args: readonly Argument[],
  result: CType,
  at: Node,
  write: (values: Value[]) => Value,
): Value {
  const goesFromLeft = r.chip.int === "int32" || r.isInOrder || at.type === "initializer_list";
  if (goesFromLeft || args.length < 2) return write(args.flatMap((each) => each.read()));
  const steps: Code[] = [];
  const spans: Span[] = [];
  const keepFor = (node: Node): Keep | undefined => {
    const preface = prefaceOf(r, at);
    if (preface) return keptInLines(preface, node);
    const canStep = r.temporaries && (isPlain(result) || result.kind === "void");
    return canStep ? keptInSteps(r, steps, r.temporaries!, node) : undefined;
  };
  const values = [...args].reverse().map(({ node, name = "argument", read }) => {
    const [parts, span] = r.effects.during(read);
    const toTheLeft = spans.push(span);
    const key = `${at.startIndex} ${node.startIndex}`;
    r.effects.afterwards(() => {
      const lefts = spans.slice(toTheLeft);
      if (!lefts.some((left) => r.effects.clash(left, span))) return;
      r.findings.add("first", key);
      // The compiler may load a variable that two arguments name just once.
      const reads = (each: Span): Touch[] =>
        r.effects.in(each).filter(({ kind }) => kind === "reads");
      const isReadAgain = lefts.flatMap(reads).some((a) => reads(span).some((b) => overlaps(a, b)));
      if (isReadAgain && !parts.some(({ acts }) => acts)) r.warnHere(node, warnings.order);
    });
    if (!r.findings.has("first", key)) return parts;
    const keep = keepFor(node);
    return parts.map((value) => {
      const { type } = value;
      if (keep && isPlain(type)) return keep(value, r.fresh(name));
      if (!value.origin || isPlain(type)) r.warnHere(node, warnings.order);
      return value;
    });
  });
  return afterSteps(steps, write(values.reverse().flat()));
}
