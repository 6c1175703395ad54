// Statement blocks and hats, as TypeScript.
import type { BlockNode } from "../../blocks/catalogue/tree";
import { apiName, namedFunction } from "./calls";
import { flowWriters } from "./control-flow";
import { indented, joined, newLine, type Doc } from "./doc";
import { expression, itemOf, memberOf, value } from "./expressions";
import { codeText } from "./literals";
import { binds } from "./precedence";
import { braced, stack } from "./stacks";
import type { Writer } from "./writer";

export type Write = (node: BlockNode, writer: Writer) => Doc;

export function statement(node: BlockNode, writer: Writer): Doc {
  const [kind, name] = node.type.split(":");
  if (kind === "entry") return namedFunction(name, node, writer);
  if (kind === "set") return assignment(apiName(node, writer), node, writer);
  if (kind === "change") return update(apiName(node, writer), "+=", node, writer);
  const write = writers[kind] ?? flowWriters[kind];
  return write ? write(node, writer) : expression(node, writer)[0];
}

/** Whether a statement's text can also stand where an expression must. */
export function isExpression({ type, declaration, state }: BlockNode): boolean {
  if (type.endsWith("_define")) return false;
  return !!declaration || !!state.statement || /_(set|change)$|^update$/.test(type);
}

function assignment(target: Doc, { values }: BlockNode, writer: Writer): Doc {
  return [target, " = ", value(values.VALUE, writer)];
}

function update(target: Doc, operator: string, { values, state }: BlockNode, writer: Writer): Doc {
  const step = values.VALUE;
  const isOne = step?.type === "number" && step.fields.NUM === "1" && step.comment === undefined;
  const short = { "+=": "++", "-=": "--" }[operator];
  if (!state.short || !isOne || !short) return [target, ` ${operator} `, value(step, writer)];
  return state.short === "before" ? [short, target] : [target, short];
}

/** A declaration without its `let` or `const`. */
export function declarator(node: BlockNode, writer: Writer): Doc {
  const name = writer.name(node, "VAR") + writer.annotation(node.fields.TYPE, node);
  return node.state.empty ? name : assignment(name, node, writer);
}

function enumeration(node: BlockNode, writer: Writer): Doc {
  const { state, bodies } = node;
  const owner = writer.names.of(node, "NAME");
  const member: Write = (each) => {
    const name = writer.identifiers.ofMember(owner, each.fields.NAME);
    return each.state.extra ? assignment(name, each, writer) : name;
  };
  const head = `${state.keyword === "const" ? "const " : ""}enum ${writer.name(node, "NAME")} {`;
  const members = bodies.MEMBERS;
  if (
    state.compact &&
    members.every((each) => each.type !== "comment" && each.comment === undefined)
  ) {
    const docs = members.map((each): Doc => ({ doc: member(each, writer), block: each.id }));
    return [head, " ", joined(docs, ", "), " }"];
  }
  const last = state.comma ? undefined : members.findLast(({ type }) => type !== "comment");
  const lines = stack(members, writer, (each) => [member(each, writer), each === last ? "" : ","]);
  return [head, indented(lines), newLine, "}"];
}

const writers: Record<string, Write | undefined> = {
  variable_declare: (node, writer) => [node.fields.KIND, " ", declarator(node, writer)],
  variable_set: (node, writer) =>
    writer.declaring.has(node)
      ? ["let ", declarator(node, writer)]
      : assignment(writer.name(node, "VAR"), node, writer),
  variable_change: (node, writer) => update(writer.name(node, "VAR"), "+=", node, writer),
  update: (node, writer) =>
    update(value(node.values.TARGET, writer, binds.member), node.fields.OP, node, writer),
  list_set: (node, writer) => assignment(itemOf(node, writer), node, writer),
  object_set: (node, writer) =>
    assignment(memberOf(node.values.OBJECT, node.fields.KEY, writer), node, writer),
  function_define: (node, writer) => namedFunction(writer.name(node, "NAME"), node, writer),
  enum_define: enumeration,
  return: ({ state, values }, writer) =>
    state.extra ? ["return ", value(values.VALUE, writer)] : "return",
  group: (node, writer) => braced(node, "DO", writer),
  break: () => "break",
  continue: () => "continue",
  code_statement: ({ fields }) => codeText(fields.CODE.trim()),
};
