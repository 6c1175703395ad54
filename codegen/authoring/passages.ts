// Cuts declarations out of a text with their comments, and sets them at another depth.
import ts from "typescript";
import type { Span } from "../../runtime/problem";
import { parse, walk } from "../frontend/syntax";
import { replace, rewritten, type Edit } from "../targets/source-edits";

export const INDENT = "    ";

/** What a picture of LEDs is written with. Its indentation means nothing. */
const PICTURE = /^`\s*\n[\s.#]*`$/;

export function edited(text: string, edits: readonly Edit[]): string {
  return rewritten(text, [{ old: "", edits }]);
}

/** `{ name }` has to keep its key. */
export function rename(node: ts.Node, name: string): Edit {
  const isKeyToo = ts.isShorthandPropertyAssignment(node.parent) && name !== node.getText();
  return replace(node, isKeyToo ? `${node.getText()}: ${name}` : name);
}

/** The comments directly above a statement, with no blank line between. */
export function attachedComments(node: ts.Node): ts.CommentRange[] {
  const { text } = node.getSourceFile();
  const attached: ts.CommentRange[] = [];
  for (const comment of (ts.getLeadingCommentRanges(text, node.pos) ?? []).toReversed()) {
    const between = text.slice(comment.end, attached.at(0)?.pos ?? node.getStart());
    if (between.split("\n").length > 2) break;
    attached.unshift(comment);
  }
  return attached;
}

/** With the comments directly above it, and those at the end of its last line. */
export function passageOf(node: ts.Node): Span {
  const after = ts.getTrailingCommentRanges(node.getSourceFile().text, node.end);
  return {
    start: attachedComments(node).at(0)?.pos ?? node.getStart(),
    end: after?.at(-1)?.end ?? node.end,
  };
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

/** Of the line that it begins on. */
export function indentOf(node: ts.Node): string {
  const { text } = node.getSourceFile();
  const start = node.getStart();
  return /^[ \t]*/.exec(text.slice(lineStart(text, start), start))![0];
}

/** Takes its lines away, unless another statement shares them. */
function removalOf(node: ts.Node): Span {
  const { text } = node.getSourceFile();
  const { start, end } = passageOf(node);
  const first = lineStart(text, start);
  const rest = /^[ \t]*(\r?\n|$)/.exec(text.slice(end));
  const standsAlone = rest && text.slice(first, start).trim() === "";
  return standsAlone ? { start: first, end: end + rest[0].length } : { start, end };
}

/** The statements are of one file, in its order. No two blank lines are left where they stood. */
export function removals(statements: readonly ts.Statement[]): Edit[] {
  if (statements.length === 0) return [];
  const { text } = statements[0].getSourceFile();
  const runs: Span[] = [];
  for (const span of statements.map(removalOf)) {
    const last = runs.at(-1);
    const joins = last && text.slice(last.end, span.start).trim() === "";
    runs.push(joins ? { start: runs.pop()!.start, end: span.end } : span);
  }
  return runs.map(({ start, end }) => {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    const above = /\n([ \t]*\r?\n)$/.exec(before)?.[1];
    const below = /^[ \t]*\r?\n/.exec(after)?.[0];
    const isFirst = before.trim() === "" || before.trimEnd().endsWith("{");
    if (below && (above || isFirst)) return { start, end: end + below.length, text: "" };
    const isLast = after.trim() === "" || after.trimStart().startsWith("}");
    return { start: above && isLast ? start - above.length : start, end, text: "" };
  });
}

/** A statement and its comments, with those of the edits that lie in it, as if at the top level. */
export function excerpt(node: ts.Node, edits: readonly Edit[]): string {
  const { start, end } = passageOf(node);
  const own = edits.filter((edit) => edit.start >= start && edit.end <= end);
  const text = edited(node.getSourceFile().text.slice(0, end), own).slice(start);
  const indent = indentOf(node);
  return withLines(text, (line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

export function indented(code: string): string {
  return INDENT + withLines(code, (line) => (line.trim() ? INDENT + line : line));
}

/** Changes each line after the first, but for those that begin inside a text. */
function withLines(code: string, change: (line: string) => string): string {
  const texts: Span[] = [];
  walk(parse("passage.ts", code), (node) => {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    if (isText && !PICTURE.test(node.getText()))
      texts.push({ start: node.getStart(), end: node.end });
  });
  let offset = 0;
  const lines = code.split("\n").map((line) => {
    const isKept = offset === 0 || texts.some(({ start, end }) => start < offset && offset < end);
    offset += line.length + 1;
    return isKept ? line : change(line);
  });
  return lines.join("\n");
}

/** Short declarations stand line by line, and a blank line sets off the longer ones. */
export function inSequence(passages: readonly string[]): string {
  const isLong = (passage: string): boolean => passage.includes("\n");
  return passages
    .map((each, i) => (i > 0 && (isLong(each) || isLong(passages[i - 1])) ? `\n${each}` : each))
    .join("\n");
}

/** Puts passages at the end of a namespace. */
export function appendTo(body: ts.ModuleBlock, passages: readonly string[]): Edit[] {
  if (passages.length === 0) return [];
  const { text } = body.getSourceFile();
  const end = body.end - 1;
  const inside = text.slice(body.getStart() + 1, end);
  const gap = (inside.endsWith("\n") ? "" : "\n") + (inside.trim() ? "\n" : "");
  return [{ start: end, end, text: `${gap}${inSequence(passages.map(indented))}\n` }];
}

/** `let a = 1, b = 2` as two statements, at the top level and in namespaces, so each can move alone. */
export function withOneVariableEach(text: string): string {
  const edits: Edit[] = [];
  walk(parse("split.ts", text), (node) => {
    if (!ts.isVariableStatement(node))
      return ts.isSourceFile(node) || ts.isModuleDeclaration(node) || ts.isModuleBlock(node);
    const { declarations } = node.declarationList;
    for (const each of declarations.slice(1)) {
      const keywords = text.slice(node.getStart(), declarations[0].getStart());
      const comments = text.slice(each.pos, each.getStart()).trimEnd();
      const head = `${comments}\n${indentOf(node)}${keywords}`;
      edits.push({ start: each.pos - ",".length, end: each.getStart(), text: head });
    }
    return false;
  });
  return edited(text, edits);
}
