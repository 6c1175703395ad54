// Numbers, texts and pictures, each with the editor that its place asks for.
import ts from "typescript";
import { booleanBlock, numberBlock } from "../../blocks/catalogue/parts";
import { editorState, holdsPicture, pictureRows } from "../../blocks/catalogue/starters";
import type { BlockJson } from "../../blocks/catalogue/stored";
import type { Param } from "../../runtime/api/declaration";
import { numberText } from "../generate/literals";
import { block, type Reader } from "./reader";

export type Hints = Partial<Pick<Param, "editor" | "range">>;

function number(spelling: string, hints: Hints): BlockJson | undefined {
  if (numberText(spelling) !== spelling) return undefined;
  return numberBlock(spelling, editorState(/^0b/i.test(spelling) ? { editor: "bits" } : hints));
}

function picture(node: ts.StringLiteralLike, hints: Hints, reader: Reader): BlockJson | undefined {
  const ROWS = pictureRows(node.text);
  const rows = ROWS.split("\n");
  const isGrid = rows.length > 1 && rows.every((row) => row.length === rows[0].length);
  if (!isGrid || !ts.isNoSubstitutionTemplateLiteral(node)) return undefined;
  const { lines } = reader;
  const state = {
    editor: hints.editor,
    compact: !/\S[ \t]+\S/.test(node.text),
    ownLine: lines.indentAt(node.end) === lines.indentAt(reader.start(node)),
  };
  return block("picture", { ROWS }, {}, state);
}

/** Whether a template has line breaks, but all of them written as `\n`. */
export function escapesBreaks(pieces: readonly ts.LiteralLikeNode[], reader: Reader): boolean {
  const broken = pieces.filter(({ text }) => text.includes("\n"));
  return (
    broken.length > 0 &&
    broken.every((each) => reader.lines.isOneLine(reader.start(each), each.end))
  );
}

function text(node: ts.StringLiteralLike, hints: Hints, reader: Reader): BlockJson {
  const mark = reader.lines.text[node.end - 1];
  const quote = mark === "'" || mark === "`" ? mark : undefined;
  const compact = quote === "`" && escapesBreaks([node], reader);
  const editor = holdsPicture(hints) ? undefined : hints.editor;
  return block("text", { TEXT: node.text }, {}, { editor, quote, compact });
}

export function literal(node: ts.Expression, hints: Hints, reader: Reader): BlockJson | undefined {
  if (ts.isNumericLiteral(node)) return number(reader.textOf(node), hints);
  if (ts.isPrefixUnaryExpression(node) && ts.isNumericLiteral(node.operand)) {
    const isNegative = node.operator === ts.SyntaxKind.MinusToken;
    return isNegative ? number(`-${reader.textOf(node.operand)}`, hints) : undefined;
  }
  if (ts.isStringLiteralLike(node)) {
    return (holdsPicture(hints) && picture(node, hints, reader)) || text(node, hints, reader);
  }
  if (node.kind === ts.SyntaxKind.TrueKeyword) return booleanBlock(true);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return booleanBlock(false);
  if (node.kind === ts.SyntaxKind.NullKeyword) return block("nothing", { WHICH: "null" });
  const isUndefined = ts.isIdentifier(node) && node.text === "undefined";
  return isUndefined ? block("nothing", { WHICH: "undefined" }) : undefined;
}
