import type { Node } from "web-tree-sitter";
import { promoted } from "../targets/chip";
import { binary, item, type Code } from "../cpp/code";
import { ofDevice } from "./effects";
import { condition, expression, number } from "./expressions";
import { forEachLines } from "./for-each";
import { lambdaIn, lambdaLines } from "./lambdas";
import { braced, indented, line, type Line } from "./lines";
import { keptInLines, peek } from "./order";
import { field, parts, unbracketed } from "./parse";
import { pinned } from "./places";
import { isPointing, repointing } from "./pointers";
import { Printer, serialStep } from "./printing";
import type { Reader } from "./reader";
import { defineAlias, defineType } from "./records";
import { refuse } from "./refusals";
import { initial, isWhole, ownValue, partsOf } from "./storing";
import { isObject, typeText, VOID, type CType } from "./types";
import { converted, type Value } from "./values";
import { declarationLines } from "./variables";

export function sequence(r: Reader, nodes: readonly Node[], start: number, end: number): Line[] {
  const printer = new Printer(r);
  const outer = r.preface;
  let index = 0;
  const lines = r.comments.among(nodes, start, end, (node) => {
    const [previous, next] = [nodes[index - 1], nodes[++index]];
    if (r.skipped.has(node.id)) return [];
    if (r.rewritten.has(node.id)) return [r.rewritten.get(node.id)!()];
    const step = serialStep(r, node);
    const before: Line[] = [];
    // Prints that follow each other may become one statement.
    const isJoined = step && /^(print(?!ln)|write)/.test(serialStep(r, previous) ?? "");
    r.preface = isJoined ? undefined : { statement: node, lines: before };
    if (step && step !== "nothing") r.effects.note("writes", { root: ofDevice("outputs") });
    const own = step ? printer.lines(node, next) : statementLines(r, node);
    return before.length > 0 ? [...before, ...own] : own;
  });
  r.preface = outer;
  return lines;
}

/** What goes between a statement's braces. */
export function blockLines(r: Reader, node: Node): Line[] {
  const nodes = node.type === "compound_statement" ? parts(node) : [node];
  return r.inBlock(() =>
    sequence(
      r,
      nodes,
      node.previousSibling?.type === "comment" ? node.previousSibling.startIndex : node.startIndex,
      node.endIndex,
    ),
  );
}

function testOf(r: Reader, node: Node): string {
  const [inner, extra] = parts(field(node, "condition"));
  return condition(r, extra ? refuse(inner, "involved") : inner).text;
}

export function statementLines(r: Reader, node: Node): Line[] {
  switch (node.type) {
    case "expression_statement":
      return parts(node).flatMap((each) => effectLines(r, each));
    case "using_declaration":
      if (!/^using\s+namespace\b/.test(node.text)) refuse(node, "construct");
      r.use(`${parts(node)[0].text}::`);
      return [];
    case "static_assert_declaration":
      return [];
    case "declaration":
      return declarationLines(r, node);
    case "enum_specifier":
    case "struct_specifier":
    case "class_specifier":
    case "union_specifier":
      return defineType(r, node);
    case "type_definition":
    case "alias_declaration":
      return defineAlias(r, node);
    case "compound_statement":
      return braced(node, "", blockLines(r, node));
    case "if_statement":
      return ifLines(r, node);
    case "while_statement": {
      const test = testOf(r, node);
      return test === "false"
        ? []
        : braced(node, `while (${test})`, blockLines(r, field(node, "body")));
    }
    case "do_statement":
      return braced(node, "do", blockLines(r, field(node, "body")), `} while (${testOf(r, node)})`);
    case "for_statement":
      return r.inBlock(() => forLines(r, node));
    case "for_range_loop":
      return r.inBlock(() => forEachLines(r, node));
    case "switch_statement":
      return switchLines(r, node);
    case "return_statement":
      return returnLines(r, node);
    case "break_statement":
      return [line(node, "break")];
    case "continue_statement":
      return [line(node, "continue")];
    default:
      return refuse(node, "construct");
  }
}

/** What an expression does, if its value is not used. */
export function stepsOf(r: Reader, wrapped: Node): Code[] {
  const node = unbracketed(wrapped);
  if (node.type === "comma_expression") return parts(node).flatMap((each) => stepsOf(r, each));
  const isAssignment = node.type === "assignment_expression" && r.operatorOf(node) === "=";
  if (isAssignment && isPointing(peek(r, field(node, "left")))) {
    const target = expression(r, field(node, "left"));
    r.effects.note("writes", target);
    return repointing(r, target, node);
  }
  const value = expression(r, node);
  if (value.offset?.acts)
    return (value.origin ?? /^\w+$/.test(value.text)) ? [value.offset] : refuse(node, "involved");
  return value.acts ? [value] : [];
}

/** An expression whose value is not used. */
export function effectLines(r: Reader, wrapped: Node): Line[] {
  const node = unbracketed(wrapped);
  if (node.type === "comma_expression") return parts(node).flatMap((each) => effectLines(r, each));
  const lambda = lambdaIn(node);
  const steps = lambda && lambdaLines(r, lambda);
  if (steps) return steps;
  if (
    node.type === "call_expression" &&
    field(node, "function").text === "copyList" &&
    !r.functions.has("copyList")
  ) {
    const [to, from] = parts(field(node, "arguments"));
    if (from) return copyLines(r, expression(r, to), from, node);
  }
  if (node.type === "conditional_expression") {
    const test = condition(r, field(node, "condition")).text;
    const [yes, no] = ["consequence", "alternative"].map((name) =>
      effectLines(r, field(node, name)),
    );
    return [...braced(node, `if (${test})`, yes).slice(0, -1), ...braced(node, "} else", no)];
  }
  if (node.type === "assignment_expression" && r.operatorOf(node) === "=") {
    const left = field(node, "left");
    const { type, isPointer } = peek(r, left);
    if (isObject(type) && !isPointer)
      return copyLines(r, expression(r, left), field(node, "right"), node);
  }
  // Without semicolons, a line that starts like this would continue the one above.
  return stepsOf(r, node).map(({ text }) => line(node, /^[-+([`{]/.test(text) ? `;${text}` : text));
}

/** Whether an object is better replaced than overwritten: a Timer has no parts that could be copied. */
function isOpaque(type: CType): boolean {
  if (type.kind === "list") return isOpaque(type.element);
  if (type.kind !== "record") return isObject(type);
  return type.isClass || [...type.fields.values()].some((each) => isOpaque(each.type));
}

/** C++ overwrites a struct where it is, so all who refer to it see the change. */
export function overwriteLines(r: Reader, target: Value, source: Value, at: Node): Line[] {
  // The program is refused if another name could still stand for the old one.
  if (!isWhole(target.type) || (!source.isPlace && isOpaque(target.type))) {
    if (target.key !== undefined) r.findings.add("replaced", target.key);
    return [line(at, `${target.text} = ${item(source)}`)];
  }
  const lines: Line[] = [];
  const keep = keptInLines(lines, at);
  // An index may be one of the things that are overwritten, as in `now = steps[now.next]`.
  const steady = (place: Value): Value =>
    place.acts || /\[[^\]]*[.[]/.test(place.text) ? pinned(r, place, keep, at) : place;
  const from = source.isPlace ? steady(source) : keep(source, r.fresh("copy"));
  const moves = (to: Value, part: Value): Line[] => {
    if (!isWhole(to.type)) return [line(at, `${to.text} = ${part.text}`)];
    const sources = partsOf(part, at);
    return partsOf(to, at).flatMap(([, each], i) => moves(each, sources[i][1]));
  };
  const steps = moves(steady(target), from);
  return [...lines, ...steps];
}

function copyLines(r: Reader, target: Value, node: Node, at: Node): Line[] {
  const named = node.type === "initializer_list" ? undefined : expression(r, node);
  const isSame = named?.isPlace && typeText(named.type) === typeText(target.type);
  const source = isSame
    ? named
    : named
      ? ownValue(r, named, target.type, node)
      : initial(r, target.type, node, at);
  r.effects.note("reads", { root: source.root });
  r.effects.note("writes", { root: target.root });
  return overwriteLines(r, target, { ...source, type: target.type }, at);
}

function ifLines(r: Reader, node: Node): Line[] {
  const lines = braced(node, `if (${testOf(r, node)})`, blockLines(r, field(node, "consequence")));
  const [other] = parts(node.childForFieldName("alternative"));
  if (!other) return lines;
  const between = r.comments.between(field(node, "consequence").endIndex, other.startIndex);
  const [head, ...rest] =
    other.type === "if_statement" ? ifLines(r, other) : braced(other, "", blockLines(r, other));
  return [
    ...lines.slice(0, -1),
    { ...head, text: `} else ${head.text}` },
    ...indented(between),
    ...rest,
  ];
}

function forLines(r: Reader, node: Node): Line[] {
  const [start, test, step] = ["initializer", "condition", "update"].map((name) =>
    node.childForFieldName(name),
  );
  const starts = !start
    ? []
    : start.type === "declaration"
      ? declarationLines(r, start)
      : effectLines(r, start);
  const isInline = starts.length === 1 && !starts[0].text.startsWith(";");
  const check = test && condition(r, test);
  const steps = step ? stepsOf(r, step) : [];
  const next = steps.length > 0 ? steps.reduce((all, each) => binary(all, ",", each)) : undefined;
  const rest = [check, next].map((code) => (code ? ` ${code.text}` : ""));
  const loop = braced(
    node,
    `for (${isInline ? starts[0].text : ""};${rest.join(";")})`,
    blockLines(r, field(node, "body")),
  );
  return isInline || starts.length === 0 ? loop : braced(node, "", [...starts, ...loop]);
}

function switchLines(r: Reader, node: Node): Line[] {
  const value = number(r, parts(field(node, "condition"))[0]);
  const type = promoted(value.type.type, r.chip);
  const body = field(node, "body");
  const caseLines = (clause: Node): Line[] => {
    if (clause.type !== "case_statement") refuse(clause, "construct");
    const test = clause.childForFieldName("value");
    const nodes = parts(clause).slice(test ? 1 : 0);
    const label = test ? `case ${converted(number(r, test), type).text}:` : "default:";
    return [
      line(clause, label),
      ...indented(sequence(r, nodes, clause.startIndex, clause.endIndex)),
    ];
  };
  const lines = r.inBlock(() =>
    r.comments.among(parts(body), body.startIndex, body.endIndex, caseLines),
  );
  return braced(node, `switch (${converted(value, type).text})`, lines);
}

function returnLines(r: Reader, node: Node): Line[] {
  const [given] = parts(node);
  const result = r.result ?? VOID;
  if (result.kind === "void")
    return [
      ...(given ? effectLines(r, given) : []),
      line(node, r.made ? `return ${r.made.text}` : "return"),
    ];
  // A local object ends here, so it needs no copy. A parameter was declared before the body.
  const local = given?.type === "identifier" ? r.lookUp(given.text) : undefined;
  const isOwn =
    local?.type === result &&
    local.root?.isLocal &&
    local.key !== undefined &&
    local.root.at > r.bodyStart;
  return [
    line(node, `return ${(isOwn ? expression(r, given) : initial(r, result, given, node)).text}`),
  ];
}
