// Our own sketches give an object or a list its first value part by part, where the order matters.
import type { Node } from "web-tree-sitter";
import { field, parts } from "./parse";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { initial, madeOf } from "./storing";
import type { CType } from "./types";
import type { Value } from "./values";

export interface Filled {
  readonly type: CType;
  readonly fillings: readonly Filling[];
  readonly statements: readonly Node[];
}

/** `made.from.x = 1` has the way `from`, `x`. */
export interface Filling {
  readonly way: readonly string[];
  readonly value: Node;
}

function wayTo(node: Node, owner: string): string[] | undefined {
  if (node.text === owner) return [];
  if (node.type !== "field_expression" && node.type !== "subscript_expression") return undefined;
  const outer = wayTo(field(node, "argument"), owner);
  const step = node.childForFieldName("field") ?? parts(field(node, "indices"))[0];
  return outer && /^(field_identifier|number_literal)$/.test(step?.type)
    ? [...outer, step.text]
    : undefined;
}

/** Absent unless the statement gives `owner`, or a fixed part of it, a value. */
export function fillingIn(r: Reader, statement: Node, owner: string): Filling | undefined {
  const [node] = statement.type === "expression_statement" ? parts(statement) : [];
  if (node?.type !== "assignment_expression" || r.operatorOf(node) !== "=") return undefined;
  const way = wayTo(field(node, "left"), owner);
  return way && { way, value: field(node, "right") };
}

function partAt(type: CType | undefined, step: string): CType | undefined {
  return type?.kind === "list"
    ? type.element
    : type?.kind === "record"
      ? type.fields.get(step)?.type
      : undefined;
}

/** The statements that first give all of `owner` its value, if they follow each other in this body. */
export function firstFillings(
  r: Reader,
  definition: Node,
  owner: string,
  type: CType,
): Filled | undefined {
  const all = parts(field(definition, "body"));
  const first = all.findIndex((statement) => fillingIn(r, statement, owner));
  const fillings: Filling[] = [];
  for (let missing = plainCount(type); missing > 0;) {
    const statement = first < 0 ? undefined : all.at(first + fillings.length);
    const filling = statement && fillingIn(r, statement, owner);
    const part = filling?.way.reduce(partAt, type);
    if (!part) return undefined;
    fillings.push(filling!);
    missing -= plainCount(part);
  }
  return { type, fillings, statements: all.slice(first, first + fillings.length) };
}

/** How many values there are to give it, with a class as one. */
function plainCount(type: CType): number {
  if (type.kind === "list") return (type.length ?? 1) * plainCount(type.element);
  if (type.kind !== "record" || type.isClass) return 1;
  return [...type.fields.values()].reduce((sum, each) => sum + plainCount(each.type), 0);
}

/** An object with all its parts, in the order in which they are filled. */
export function filled(r: Reader, type: CType, fillings: readonly Filling[], at: Node): Value {
  if (fillings.length === 1 && fillings[0].way.length === 0)
    return initial(r, type, fillings[0].value, at);
  const runs: [key: string, inner: Filling[]][] = [];
  for (const { way, value } of fillings) {
    if (runs.length === 0 || runs.at(-1)![0] !== way[0]) runs.push([way[0], []]);
    runs.at(-1)![1].push({ way: way.slice(1), value });
  }
  const count = type.kind === "record" ? type.fields.size : type.kind === "list" && type.length;
  if (runs.length !== count || new Map(runs).size !== count) refuse(at, "involved");
  const items = runs.map(([key, inner], i): [string, Value] => {
    const part =
      type.kind === "record"
        ? type.fields.get(key)
        : type.kind === "list" && key === String(i) && { name: "", type: type.element };
    return part ? [part.name, filled(r, part.type, inner, at)] : refuse(at, "involved");
  });
  return madeOf(type, items);
}
