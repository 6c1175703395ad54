// Lambdas that are called on the spot, as in `[&] { auto value = next(); return value * 2; }()`.
// Our own sketches have them wherever C++ needs several steps to keep TypeScript's order.
import type { Node } from "web-tree-sitter";
import { atom, type Code } from "../cpp/code";
import { repeatsArguments } from "./built-ins";
import { declared, isAuto, specifiedType } from "./declarators";
import { expression } from "./expressions";
import { filled, fillingIn } from "./fillings";
import { braced, type Line } from "./lines";
import { afterSteps, keptInLines, keptInSteps, type Keep } from "./order";
import { field, parts } from "./parse";
import { pinned } from "./places";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { effectLines, sequence, stepsOf } from "./statements";
import { isObject, VOID } from "./types";
import { valueOf, type Value } from "./values";

export interface Lambda {
  readonly body: Node;
  /** Declarations and expressions. */
  readonly steps: readonly Node[];
  /** What it returns after them. */
  readonly result?: Node;
}

/** `auto name = start`, or `auto& name = start`. */
interface Naming {
  readonly name: Node;
  readonly start: Node;
  readonly borrows: boolean;
}

/** Absent if the node is not the call of a lambda. */
export function lambdaIn(node: Node): Lambda | undefined {
  const callee = node.type === "call_expression" ? field(node, "function") : undefined;
  if (callee?.type !== "lambda_expression") return undefined;
  const body = field(callee, "body");
  const steps = parts(body);
  const [result] = steps.at(-1)?.type === "return_statement" ? parts(steps.pop()!) : [];
  const isPlain =
    field(callee, "captures").text === "[&]" &&
    !callee.childForFieldName("declarator") &&
    parts(field(node, "arguments")).length === 0 &&
    steps.every(({ type }) => type === "declaration" || type === "expression_statement");
  return isPlain ? { body, steps, result } : refuse(callee, "construct");
}

function namingIn(r: Reader, step: Node): Naming | undefined {
  const [declarator, other] = step.childrenForFieldName("declarator");
  if (!declarator || other || parts(step).length > 2 || !isAuto(step)) return undefined;
  const { name, start, borrows = false } = declared(r, VOID, declarator);
  return name && start ? { name, start, borrows } : undefined;
}

/** What an operation takes, from the left. It works out each just once, and acts only after them. */
function operandsOf(r: Reader, node: Node, isLast: boolean = true): Node[] {
  const among = (nodes: readonly Node[]): Node[] =>
    nodes.flatMap((each) => operandsOf(r, each, isLast && nodes.length === 1));
  switch (node.type) {
    case "cast_expression":
      return among([field(node, "value")]);
    case "field_expression":
      return among([field(node, "argument")]);
    case "binary_expression":
      return ["&&", "||"].includes(r.operatorOf(node)) ? [node] : among(parts(node));
    case "parenthesized_expression":
    case "subscript_expression":
    case "subscript_argument_list":
      return among(parts(node));
    case "call_expression": {
      const callee = field(node, "function");
      const isHelper = callee.type === "template_function";
      if (repeatsArguments(callee.text) || !(isLast || isHelper)) return [node];
      const isFixed = isHelper || (callee.type === "identifier" && !r.lookUp(callee.text));
      return [...(isFixed ? [] : [callee]), ...parts(field(node, "arguments"))].flatMap((each) =>
        operandsOf(r, each, false),
      );
    }
    default:
      return node.type === "number_literal" || node.type === "string_literal" ? [] : [node];
  }
}

/** Whether it only names an operation's operands from the left, as the bench takes them anyway. */
function isOnlyOrder(r: Reader, { body, steps, result }: Lambda): boolean {
  const names = steps.map((step) => namingIn(r, step)?.name);
  if (!result || !names.every((name) => name !== undefined)) return false;
  const operands = r.inBlock(() => {
    for (const name of names) r.declare(name, valueOf(atom(name.text), VOID));
    return operandsOf(r, result);
  });
  const mentions = body.descendantsOfType("identifier").map(({ text }) => text);
  return names.every(
    ({ text }, i) =>
      operands[i]?.text === text && mentions.filter((each) => each === text).length === 2,
  );
}

function bind(r: Reader, { name, start, borrows }: Naming, keep: Keep): void {
  if (borrows) return r.declare(name, pinned(r, expression(r, start), keep, start));
  const value = expression(r, start);
  if (isObject(value.type)) refuse(start, "copied");
  r.declare(name, keep(value, r.fresh(name.text.replace(/_\d+$/, ""))));
}

/** `Point made; made.y = next(); made.x = next(); return made;` */
function objectFrom(r: Reader, { body, steps, result }: Lambda): Value {
  const [first, ...rest] = steps;
  const { type, name, start } = declared(r, specifiedType(r, first), field(first, "declarator"));
  const mentions = body.descendantsOfType("identifier").filter(({ text }) => text === name?.text);
  if (!name || start || name.text !== result?.text || mentions.length !== steps.length + 1)
    refuse(body, "involved");
  const fillings = rest.map((step) => fillingIn(r, step, name.text) ?? refuse(step, "involved"));
  return filled(r, type, fillings, body);
}

/** Steps with commas between them. Their variables are declared at the start of the function. */
function inSteps(r: Reader, { body, steps, result }: Lambda): Value {
  const codes: Code[] = [];
  const keep: Keep = (value, name) => {
    if (value.type.kind === "list" || value.type.kind === "function") refuse(body, "involved");
    return keptInSteps(r, codes, r.temporaries ?? refuse(body, "construct"), body)(value, name);
  };
  for (const step of steps) {
    if (step.type === "declaration") bind(r, namingIn(r, step) ?? refuse(step, "construct"), keep);
    else codes.push(...parts(step).flatMap((each) => stepsOf(r, each)));
  }
  const value = expression(r, result ?? refuse(body, "construct"));
  return { ...afterSteps(codes, value), isPlace: false };
}

export function lambdaValue(r: Reader, lambda: Lambda): Value {
  const { steps, result } = lambda;
  if (steps[0]?.type === "declaration" && !isAuto(steps[0])) return objectFrom(r, lambda);
  if (!isOnlyOrder(r, lambda)) return r.inBlock(() => inSteps(r, lambda));
  return r.inBlock(() => {
    for (const { name, start } of steps.map((step) => namingIn(r, step)!))
      r.declare(name, expression(r, start));
    const { isInOrder } = r;
    r.isInOrder = true;
    try {
      return { ...expression(r, result!), isPlace: false };
    } finally {
      r.isInOrder = isInOrder;
    }
  });
}

/** For one whose value is not used. Absent if it needs no statements of its own. */
export function lambdaLines(r: Reader, lambda: Lambda): Line[] | undefined {
  if (isOnlyOrder(r, lambda)) return undefined;
  const { body, steps, result } = lambda;
  return r.inBlock(() => {
    const lines: Line[] = [];
    const keep = keptInLines(lines, body);
    const first = steps[0] && namingIn(r, steps[0]);
    if (first?.borrows) bind(r, first, keep);
    lines.push(...sequence(r, steps.slice(first?.borrows ? 1 : 0), body.startIndex, body.endIndex));
    return braced(body, "", [...lines, ...(result ? effectLines(r, result) : [])]);
  });
}
