// Branches and loops, as TypeScript.
import type { BlockNode } from "../../blocks/catalogue/tree";
import { words } from "../../runtime/words";
import { inlineComment } from "./comments";
import { indented, joined, newLine, type Doc } from "./doc";
import { value } from "./expressions";
import { binds } from "./precedence";
import { body, braced, stack, unbracedIn } from "./stacks";
import { declarator, isExpression, statement, type Write } from "./statements";
import type { Writer } from "./writer";

const JUMPS = ["break", "continue", "return"];

/** A branch's blocks: the notes above its `else`, its own, and the note after its last brace. */
function partsOfBranch(nodes: readonly BlockNode[], isFirst: boolean): BlockNode[][] {
  const isOutside = ({ type, state }: BlockNode): boolean => type === "comment" && !!state.outside;
  const own = [...nodes];
  const above: BlockNode[] = [];
  while (!isFirst && own.length > 0 && isOutside(own[0]) && !own[0].state.trailing)
    above.push(own.shift()!);
  const last = own.at(-1);
  const after = last && isOutside(last) && last.state.trailing ? own.splice(-1) : [];
  return [above, own, after];
}

const branches: Write = (node, writer) => {
  let endsLine = false;
  return Object.entries(node.bodies).map(([input, nodes], i): Doc => {
    const [above, own, after] = partsOfBranch(nodes, i === 0);
    const branch = { ...node, bodies: { [input]: own } };
    const startsLine = node.state.ownLine || endsLine || above.length > 0;
    endsLine = after.length > 0 || !!unbracedIn(branch, input);
    const lead: Doc = i === 0 ? "" : [stack(above, writer), startsLine ? newLine : " ", "else"];
    const test: Doc =
      input === "ELSE"
        ? ""
        : [i === 0 ? "if (" : " if (", value(node.values[`IF${i}`], writer), ")"];
    return [lead, test, body(branch, input, writer), stack(after, writer)];
  });
};

function switchCase(node: BlockNode, isLast: boolean, writer: Writer): Doc {
  const { state, values, bodies } = node;
  const jumps = JUMPS.includes(bodies.DO.findLast(({ type }) => type !== "comment")?.type ?? "");
  const needsBreak = !jumps && !state.fallsThrough && !(state.open && isLast);
  const head =
    node.type === "switch_case" ? ["case ", value(values.VALUE, writer), ":"] : "default:";
  const inside = indented([
    stack(bodies.DO, writer),
    needsBreak ? [newLine, "break", writer.end] : "",
  ]);
  return state.braced ? [head, " {", inside, newLine, "}"] : [head, inside];
}

const switchOver: Write = ({ values, bodies }, writer) => {
  const last = bodies.CASES.findLast(({ type }) => type !== "comment");
  const cases = stack(bodies.CASES, writer, (each) => switchCase(each, each === last, writer));
  return ["switch (", value(values.VALUE, writer), ") {", indented(cases), newLine, "}"];
};

function forLoop(parts: readonly Doc[], node: BlockNode, writer: Writer): Doc {
  const [first, ...rest] = parts;
  const others = rest.map((part): Doc => (part === "" ? ";" : ["; ", part]));
  return ["for (", first, others, ")", body(node, "DO", writer)];
}

function stepOf(name: string, operator: string, { state }: BlockNode): string {
  return state.short === "before" ? operator + name : name + operator;
}

const repeat: Write = (node, writer) => {
  const own = writer.names.of(node, "counter");
  const name = own ? writer.identifiers.of(own) : writer.identifiers.ofCounter(writer.repeats);
  const test = [`${name} < `, value(node.values.TIMES, writer, binds.relation + 1)];
  writer.repeats++;
  const doc = forLoop([`let ${name} = 0`, test, stepOf(name, "++", node)], node, writer);
  writer.repeats--;
  return doc;
};

const range: Write = (node, writer) => {
  const { fields, values, state } = node;
  const name = writer.name(node, "VAR");
  const sign = fields.OP.startsWith("<") ? "+" : "-";
  const parts = [
    [`let ${name}${writer.annotation(state.types?.[0], node)} = `, value(values.FROM, writer)],
    [`${name} ${fields.OP} `, value(values.TO, writer, binds.relation + 1)],
    state.extra
      ? [`${name} ${sign}= `, value(values.STEP, writer)]
      : stepOf(name, sign + sign, node),
  ];
  return forLoop(parts, node, writer);
};

const each: Write = (node, writer) => {
  const head = `${node.state.keyword ?? "let"} ${writer.name(node, "VAR")} of `;
  return forLoop([[head, value(node.values.LIST, writer)]], node, writer);
};

/** The first or the last part of a `for`: declarations or plain steps, with commas between. */
function clause(nodes: readonly BlockNode[], mayDeclare: boolean, writer: Writer): Doc {
  const declares = mayDeclare && nodes[0]?.type === "variable_declare";
  const docs = nodes.map((node): Doc => {
    const isPlain =
      isExpression(node) || ["variable_declare", "code_statement"].includes(node.type);
    if (!isPlain || declares !== (node.type === "variable_declare")) {
      const message = words("This block can't be one of a loop's steps.");
      writer.fault(node, message);
      return "";
    }
    const comment =
      node.comment === undefined ? "" : [inlineComment(node.comment, node.state), " "];
    return [comment, { doc: (declares ? declarator : statement)(node, writer), block: node.id }];
  });
  return docs.length === 0 ? "" : [declares ? `${nodes[0].fields.KIND} ` : "", joined(docs, ", ")];
}

const steps: Write = (node, writer) => {
  const { values, bodies } = node;
  const test = values.IF ? value(values.IF, writer) : "";
  const parts = [clause(bodies.FIRST, true, writer), test, clause(bodies.STEP, false, writer)];
  return forLoop(parts, node, writer);
};

export const flowWriters: Record<string, Write | undefined> = {
  if: branches,
  switch: switchOver,
  repeat,
  for_range: range,
  for_each: each,
  for_steps: steps,
  while: (node, writer) => [
    "while (",
    value(node.values.IF, writer),
    ")",
    body(node, "DO", writer),
  ],
  do_while: (node, writer) => [
    "do ",
    braced(node, "DO", writer),
    " while (",
    value(node.values.IF, writer),
    ")",
  ],
};
