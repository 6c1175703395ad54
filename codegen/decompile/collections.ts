// Lists, objects and templates, with the lines that their text has.
import ts from "typescript";
import { MOST_PARTS, type BlockJson, type BlockState } from "../../blocks/catalogue/stored";
import { addState } from "./comments";
import { input, numbered } from "./expressions";
import { escapesBreaks } from "./literals";
import { block, type Inputs, type Reader } from "./reader";

function rowsOf(items: ts.NodeArray<ts.Node>, reader: Reader): BlockState {
  const breaks = items.flatMap((item, i) =>
    reader.lines.isOneLine(item.pos, reader.start(item)) ? [] : i,
  );
  const comma = breaks[0] === 0 && items.hasTrailingComma;
  return { count: items.length, breaks: breaks.length > 0 ? breaks : undefined, comma };
}

export function areItems(nodes: readonly ts.Expression[]): boolean {
  const isOdd = (node: ts.Node): boolean =>
    ts.isSpreadElement(node) || ts.isOmittedExpression(node);
  return nodes.length <= MOST_PARTS && !nodes.some(isOdd);
}

export function list(
  { elements }: ts.ArrayLiteralExpression,
  reader: Reader,
): BlockJson | undefined {
  if (!areItems(elements)) return undefined;
  const editor = elements.length > 0 && elements.every(ts.isStringLiteralLike) ? "text" : undefined;
  const state = { ...rowsOf(elements, reader), editor };
  return block("list", {}, numbered("ITEM", elements, reader), state);
}

type Entry = (ts.PropertyAssignment | ts.ShorthandPropertyAssignment) & {
  readonly name: ts.Identifier | ts.StringLiteral | ts.NumericLiteral;
};

function isEntry(node: ts.Node): node is Entry {
  if (ts.isShorthandPropertyAssignment(node)) return !node.objectAssignmentInitializer;
  if (!ts.isPropertyAssignment(node)) return false;
  const { name } = node;
  const isPlainNumber = ts.isNumericLiteral(name) && name.getText() === name.text;
  return ts.isIdentifier(name) || ts.isStringLiteral(name) || isPlainNumber;
}

export function object(node: ts.ObjectLiteralExpression, reader: Reader): BlockJson | undefined {
  const entries = node.properties.filter(isEntry);
  if (entries.length !== node.properties.length || entries.length > MOST_PARTS) return undefined;
  const [fields, inputs]: [Record<string, string>, Inputs] = [{}, {}];
  entries.forEach((entry, i) => {
    const isShort = ts.isShorthandPropertyAssignment(entry);
    const item = input(isShort ? entry.name : entry.initializer, reader, {}, entry);
    if (isShort && item.block) addState(item.block, { short: "after" });
    fields[`KEY${i}`] = entry.name.text;
    inputs[`ITEM${i}`] = item;
  });
  const quoted = entries.flatMap(({ name }, i) => (ts.isStringLiteral(name) ? i : []));
  const state = {
    ...rowsOf(node.properties, reader),
    quoted: quoted.length > 0 ? quoted : undefined,
  };
  return block("object", fields, inputs, state);
}

export function template(node: ts.TemplateExpression, reader: Reader): BlockJson | undefined {
  const { head, templateSpans } = node;
  if (templateSpans.length > MOST_PARTS) return undefined;
  const pieces = [head, ...templateSpans.map(({ literal }) => literal)];
  const fields = Object.fromEntries(pieces.map(({ text }, i) => [`TEXT${i}`, text]));
  const items = templateSpans.map(({ expression }) => expression);
  const state = { count: items.length, compact: escapesBreaks(pieces, reader) };
  return block("text_template", fields, numbered("ITEM", items, reader), state);
}
