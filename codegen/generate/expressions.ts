// Value blocks, as TypeScript.
import { upTo } from "../../blocks/catalogue/layout";
import type { BlockNode } from "../../blocks/catalogue/tree";
import { words } from "../../runtime/words";
import { sourceHash } from "../source-hash";
import { apiExpression, argumentList, functionValue } from "./calls";
import { listText, objectText } from "./collections";
import { inlineComment } from "./comments";
import { firstCharacter, joined, newLine, type Doc } from "./doc";
import { isWord } from "./identifiers";
import { codeText, numberText, pictureText, quoted, templateText } from "./literals";
import { openMemberOf } from "./open-enums";
import { bindingOf, binds, sidesOf } from "./precedence";
import type { Writer } from "./writer";

export type Expression = readonly [doc: Doc, binds: number];
type Write = (node: BlockNode, writer: Writer) => Expression;

/** Without its comment, for a list that finds it a better place. */
export function bareValue(node: BlockNode | undefined, writer: Writer, least: number): Doc {
  if (!node) return "null";
  const [doc, tightness] = expression(node, writer);
  const own: Doc = { doc, block: node.id };
  return tightness < least || node.state.brackets ? ["(", own, ")"] : own;
}

export function value(
  node: BlockNode | undefined,
  writer: Writer,
  least: number = binds.assignment,
): Doc {
  const doc = bareValue(node, writer, least);
  if (node?.comment === undefined) return doc;
  const comment = inlineComment(node.comment, node.state);
  return node.state.trailing ? [doc, " ", comment] : [comment, " ", doc];
}

export function expression(node: BlockNode, writer: Writer): Expression {
  const member = openMemberOf(node, writer.catalogue.api);
  if (member) return [member.join("."), binds.member];
  return (node.declaration ? apiExpression : writers[node.type])(node, writer);
}

export function memberOf(object: BlockNode | undefined, key: string, writer: Writer): Doc {
  return [value(object, writer, binds.member), isWord(key) ? `.${key}` : `[${quoted(key)}]`];
}

export function itemOf({ values }: BlockNode, writer: Writer): Doc {
  return [value(values.LIST, writer, binds.member), "[", value(values.INDEX, writer), "]"];
}

const number: Write = (node, writer) => {
  const text = numberText(node.fields.NUM);
  if (!text) writer.fault(node, words("This is not a number."));
  return [text ?? "0", text?.startsWith("-") ? binds.prefix : binds.postfix];
};

const binary: Write = ({ fields, values, state }, writer) => {
  const operator = state.strict && /^[=!]=$/.test(fields.OP) ? `${fields.OP}=` : fields.OP;
  const [left, right] = sidesOf(operator);
  const doc = [value(values.A, writer, left), ` ${operator} `, value(values.B, writer, right)];
  return [doc, bindingOf(operator)!];
};

function prefix(operator: string): Write {
  return ({ values }, writer) => {
    const operand = value(values.VALUE, writer, binds.prefix);
    const wouldMerge = "+-".includes(operator) && firstCharacter(operand) === operator;
    return [wouldMerge ? [operator, "(", operand, ")"] : [operator, operand], binds.prefix];
  };
}

const choose: Write = ({ values }, writer) => {
  const [yes, no] = [value(values.THEN, writer), value(values.ELSE, writer)];
  return [[value(values.IF, writer, binds.or), " ? ", yes, " : ", no], binds.choice];
};

/** `+` adds numbers, so a join that doesn't start with text gets an empty one first. */
const join: Write = ({ values, state }, writer) => {
  const items = Object.values(values);
  const types = items.slice(0, 2).map((item) => writer.types.of(item));
  const mayBeText = state.joined && types.some((type) => type !== "number" && type !== "boolean");
  const start = types.includes("string") || mayBeText ? [] : ['""'];
  const [left, right] = sidesOf("+");
  const docs = items.map((item, i) => value(item, writer, i + start.length > 0 ? right : left));
  return [joined([...start, ...docs], " + "), left];
};

const template: Write = ({ fields, values, state }, writer) => {
  const rest = upTo(state.count ?? 1).map((i): Doc => {
    return [
      "${",
      value(values[`ITEM${i}`], writer),
      "}",
      templateText(fields[`TEXT${i + 1}`], state.compact),
    ];
  });
  return [["`", templateText(fields.TEXT0, state.compact), rest, "`"], binds.atom];
};

const enumValue: Write = (node, writer) => {
  const member = writer.identifiers.ofMember(writer.names.of(node, "ENUM"), node.fields.MEMBER);
  return [`${writer.name(node, "ENUM")}.${member}`, binds.member];
};

/** Code that has been edited may be anything: it gets brackets, and room for a last comment. */
const code: Write = ({ fields, state }) => {
  const text = fields.CODE.trim() || "0";
  if (state.binds && state.hash === sourceHash(text)) return [codeText(text), state.binds];
  const doc: Doc = [codeText(text), text.includes("//") ? newLine : ""];
  return [doc, isWord(text) ? binds.atom : binds.assignment];
};

const writers: Record<string, Write> = {
  number,
  text: ({ fields, state }) => [quoted(fields.TEXT, state.quote, state.compact), binds.atom],
  picture: ({ fields, state }) => [
    pictureText(fields.ROWS, state.compact, state.ownLine),
    binds.atom,
  ],
  boolean: ({ fields }) => [fields.BOOL, binds.atom],
  nothing: ({ fields }) => [fields.WHICH, binds.atom],
  arithmetic: binary,
  bitwise: binary,
  compare: binary,
  logic: binary,
  negate: prefix("-"),
  positive: prefix("+"),
  bit_not: prefix("~"),
  not: prefix("!"),
  choose,
  // It binds loosely here, because an operator after it could be read as part of the type.
  cast: (node, writer) => [
    [
      value(node.values.VALUE, writer, binds.relation),
      " as ",
      writer.type(node.fields.TYPE || "any", node),
    ],
    binds.choice,
  ],
  text_join: join,
  text_template: template,
  list: (node, writer) => [listText(node, writer), binds.atom],
  list_get: (node, writer) => [itemOf(node, writer), binds.member],
  object: (node, writer) => [objectText(node, writer), binds.postfix],
  object_get: ({ values, fields }, writer) => [
    memberOf(values.OBJECT, fields.KEY, writer),
    binds.member,
  ],
  variable_get: (node, writer) => [writer.name(node, "VAR"), binds.atom],
  enum_value: enumValue,
  function_value: (node, writer) => [functionValue(node, writer), binds.assignment],
  function_call: (node, writer) => [
    [writer.name(node, "NAME"), argumentList(node, writer)],
    binds.member,
  ],
  object_call: (node, writer) => [
    [memberOf(node.values.OBJECT, node.fields.KEY, writer), argumentList(node, writer)],
    binds.member,
  ],
  value_call: (node, writer) => [
    [value(node.values.FUNCTION, writer, binds.member), argumentList(node, writer)],
    binds.member,
  ],
  object_new: (node, writer) => [
    [
      "new ",
      value(
        node.values.CLASS,
        writer,
        node.values.CLASS?.type === "object_get" ? binds.member : binds.atom,
      ),
      argumentList(node, writer),
    ],
    binds.member,
  ],
  code_expression: code,
};
