import type { Node } from "web-tree-sitter";
import { atom, item } from "../cpp/code";
import { promoted } from "../cpp/chips";
import { declared, isAuto, specifiedType } from "./declarators";
import { condition, expression, number } from "./expressions";
import { lambdaIn, lambdaLines } from "./lambdas";
import { braced, indented, line, type Line } from "./lines";
import { field, hasWord, parts, unbracketed } from "./parse";
import { Printer, serialStep } from "./printing";
import type { Reader } from "./reader";
import { defineAlias, defineType } from "./records";
import { refuse } from "./refusals";
import { copyOf, initial, isWhole, partsOf, storedAs } from "./storing";
import { isObject, typeText, VOID } from "./types";
import { converted, valueOf, type Value } from "./values";
import { declarationLines } from "./variables";

export function sequence(r: Reader, nodes: readonly Node[], start: number, end: number): Line[] {
  const printer = new Printer(r);
  let index = 0;
  return r.comments.among(nodes, start, end, (node) => {
    const next = nodes[++index];
    if (!serialStep(r, node)) return statementLines(r, node);
    const text = printer.add(node, next);
    return text ? [line(node, text)] : [];
  });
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
    case "declaration":
      return declarationLines(r, node);
    case "enum_specifier":
    case "struct_specifier":
    case "class_specifier":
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
    const target = expression(r, field(node, "left"));
    if (isObject(target.type) && target.isPointer) refuse(node, "repointed");
    if (isObject(target.type)) return copyLines(r, target, field(node, "right"), node);
  }
  const value = expression(r, node);
  // Without semicolons, a line that starts like this would continue the one above.
  return value.acts
    ? [line(node, /^[-+([`{]/.test(value.text) ? `;${value.text}` : value.text)]
    : [];
}

/** C++ overwrites a struct where it is, so all who refer to it see the change. */
function copyLines(r: Reader, target: Value, source: Node, at: Node): Line[] {
  const moves = (to: Value, from: Value): Line[] => {
    if (!isWhole(to.type)) return [line(at, `${to.text} = ${from.text}`)];
    const sources = partsOf(from, at);
    return partsOf(to, at).flatMap(([, part], i) => moves(part, sources[i][1]));
  };
  const named = source.type === "initializer_list" ? undefined : expression(r, source);
  if (named?.isPlace && typeText(named.type) === typeText(target.type)) return moves(target, named);
  const copy = valueOf(atom(r.fresh("copy")), target.type);
  return [
    line(
      at,
      `const ${copy.text}: ${typeText(copy.type)} = ${initial(r, copy.type, source, at).text}`,
    ),
    ...moves(target, copy),
  ];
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
  const rest = [test && condition(r, test).text, step && expression(r, step).text].map((text) =>
    text ? ` ${text}` : "",
  );
  const loop = braced(
    node,
    `for (${isInline ? starts[0].text : ""};${rest.join(";")})`,
    blockLines(r, field(node, "body")),
  );
  return isInline || starts.length === 0 ? loop : braced(node, "", [...starts, ...loop]);
}

function isChangedIn(body: Node, name: string): boolean {
  return body.descendantsOfType(["assignment_expression", "update_expression"]).some((change) => {
    const [target] = parts(change);
    return unbracketed(target).text === name;
  });
}

function forEachLines(r: Reader, node: Node): Line[] {
  const list = expression(r, field(node, "right"));
  const body = field(node, "body");
  if (list.type.kind !== "list" || list.type.length === undefined)
    return refuse(field(node, "right"), "types");
  const { element } = list.type;
  const { type, name, borrows } = declared(
    r,
    isAuto(node) ? element : specifiedType(r, node),
    field(node, "declarator"),
  );
  const own = r.variableName(name!);
  const isChanged = isChangedIn(body, name!.text);
  const isFaces = list.text === "FACES";
  const variable: Value = { ...valueOf(atom(own), type), isPlace: true };
  const loop = (head: string, value: Value, ...first: string[]): Line[] => {
    r.declare(name!, value);
    return braced(node, `for (${head})`, [
      ...first.map((text) => line(node, text)),
      ...blockLines(r, body),
    ]);
  };
  if (isFaces && isChanged)
    return loop(`let ${own}: uint8 = 0; ${own} < FACE_COUNT; ${own}++`, variable);
  const isSame = typeText(type) === typeText(element);
  const isConst = hasWord(node, "const");
  // `for … of` shares an object and copies a plain value.
  const needsIndex = isObject(type)
    ? !borrows && !isConst
    : isChanged || (borrows && !isConst && type.kind !== "list");
  if (isSame && !needsIndex)
    return loop(
      `const ${own} of ${list.text}`,
      isFaces ? { ...variable, range: { min: 0, max: 5 } } : variable,
    );
  if (list.acts) refuse(node, "involved");
  const index = r.fresh(`${name!.text}Index`);
  const head = `let ${index} = 0; ${index} < ${list.text}.length; ${index}++`;
  const each: Value = { ...valueOf(atom(`${list.text}[${index}]`), element), isPlace: true };
  if (borrows && isSame) return loop(head, each);
  return loop(
    head,
    variable,
    `let ${own}: ${typeText(type)} = ${item(copyOf(storedAs(each, type, node), node))}`,
  );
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
    return [...(given ? effectLines(r, given) : []), line(node, "return")];
  return [line(node, `return ${initial(r, result, given, node).text}`)];
}
