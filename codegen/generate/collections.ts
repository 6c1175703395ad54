// Lists and objects, in the lines that their text had.
import type { BlockNode } from "../../blocks/catalogue/tree";
import { commentLines } from "./comments";
import { indented, newLine, type Doc } from "./doc";
import { bareValue, value } from "./expressions";
import { isWord } from "./identifiers";
import { quoted } from "./literals";
import { binds } from "./precedence";
import type { Writer } from "./writer";

type Label = (item: Doc, index: number) => Doc;

function items({ values, state }: BlockNode, writer: Writer, padding: string, label: Label): Doc {
  const nodes = Object.values(values);
  if (nodes.length === 0) return "";
  const breaks = new Set(state.breaks);
  const isTall = breaks.has(0);
  const docs = nodes.map((node, i): Doc => {
    const isLast = i === nodes.length - 1;
    const lead = breaks.has(i) ? newLine : i > 0 ? " " : padding;
    const comma = !isLast || (isTall && state.comma) ? "," : "";
    const endsLine = isLast ? isTall : breaks.has(i + 1);
    const hasRoom = node?.state.trailing ? endsLine : breaks.has(i);
    if (node?.comment === undefined || !hasRoom)
      return [lead, label(value(node, writer), i), comma];
    const item: Doc = [label(bareValue(node, writer, binds.assignment), i), comma];
    const lines = commentLines(node.comment, node.state);
    if (!node.state.trailing) return [lead, lines.map((line): Doc => [line, newLine]), item];
    return [lead, item, lines.map((line, n): Doc => [n === 0 ? " " : newLine, line])];
  });
  const hasBreaks = nodes.some((_, i) => breaks.has(i));
  return [hasBreaks ? indented(docs) : docs, isTall ? newLine : padding];
}

export function listText(node: BlockNode, writer: Writer): Doc {
  return ["[", items(node, writer, "", (item) => item), "]"];
}

export function objectText(node: BlockNode, writer: Writer): Doc {
  const withKey: Label = (item, i) => {
    const [key, own] = [node.fields[`KEY${i}`], node.values[`ITEM${i}`]];
    const isNamesake = own?.type === "variable_get" && writer.name(own, "VAR") === key;
    if (isNamesake && own.state.short && !own.state.brackets) return item;
    const isBare =
      (isWord(key) || /^(0|[1-9]\d{0,14})$/.test(key)) && !node.state.quoted?.includes(i);
    return [isBare ? key : quoted(key), ": ", item];
  };
  return ["{", items(node, writer, " ", withKey), "}"];
}
