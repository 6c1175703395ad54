// Reads and writes the comments that give a namespace its drawer and a function its block.
import ts from "typescript";
import { annotationsOf, descriptionOf } from "../frontend/annotations";
import { hasModifier, nameOf } from "../frontend/syntax";
import type { Edit } from "../targets/source-edits";
import type { BlockDesign, DrawerDesign } from "./design";
import type { Home } from "./home";
import { attachedComments, indentOf } from "./passages";
import { shownWording, writtenWording } from "./wording";

const DEFAULT = ".defl";

const isAnnotation = (comment: string): boolean => comment.startsWith("//%");
const isDoc = (comment: string): boolean => comment.startsWith("/**");
const onOneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Those that a program can call. Of overloads, the first. */
export function functionsIn({ body }: Home): Map<string, ts.FunctionDeclaration> {
  const exported = body.statements
    .filter(ts.isFunctionDeclaration)
    .filter((each) => hasModifier(each, ts.SyntaxKind.ExportKeyword));
  const isFirst = (node: ts.Node): boolean =>
    exported.find((each) => nameOf(each) === nameOf(node)) === node;
  return new Map(exported.filter(isFirst).map((each) => [nameOf(each) ?? "", each]));
}

function commentsOf(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  return attachedComments(node).map(({ pos, end }) => text.slice(pos, end));
}

/** What the ordinary comments directly above it say, as a block's bubble does. */
function remarkOn(node: ts.Node): string {
  const remarks = commentsOf(node).filter((each) => !isAnnotation(each) && !isDoc(each));
  const bare = remarks.map((each) => (each.startsWith("//") ? each.slice(2) : each.slice(2, -2)));
  return onOneLine(bare.join(" "));
}

export function drawerDesignOf(home: Home): DrawerDesign {
  const annotations = annotationsOf(home);
  return {
    name: annotations.get("block") ?? nameOf(home)!,
    colour: annotations.get("color") ?? "",
    icon: annotations.get("icon") ?? "",
  };
}

/** The wording is empty for a function that has no block of its own. */
export function blockDesignOf(node: ts.FunctionDeclaration): BlockDesign {
  const annotations = annotationsOf(node);
  const params = node.parameters.map(({ name }) => name.getText());
  const written = annotations.get("block") ?? "";
  const defaults = params.flatMap((param) => {
    const given = annotations.get(param + DEFAULT);
    return given === undefined ? [] : [[param, given] as const];
  });
  return {
    wording: written === "true" ? nameOf(node)! : shownWording(written, params),
    help: descriptionOf(node) || remarkOn(node),
    defaults: Object.fromEntries(defaults),
  };
}

/** Double quotes hold JSON, which MakeCode ends at the next double quote, escaped or not. */
function quoted(value: string): string {
  if (/^[^'\n\r\u2028\u2029]*$/.test(value) && value.includes('"')) return `'${value}'`;
  const escape = (letter: string): string =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const inner = value
    .replaceAll("\\", "\\\\")
    .replace(/["\p{Cc}\u2028\u2029\ue000-\uf8ff]/gu, escape);
  return `"${inner}"`;
}

function annotationLines(annotations: ReadonlyMap<string, string>): string[] {
  const written = ([key, value]: [string, string]): string =>
    key !== "block" && /^-?[\w.]+$/.test(value) ? `${key}=${value}` : `${key}=${quoted(value)}`;
  const all = [...annotations];
  const rows = [
    all.filter(([key]) => !key.includes(".")),
    all.filter(([key]) => key.includes(".")),
  ];
  return rows.filter((row) => row.length > 0).map((row) => `//% ${row.map(written).join(" ")}`);
}

/** Keeps the tags, such as `@param`, of the comment that it had. */
function docComment(help: string, before: string = "", indent: string): string[] {
  const text = onOneLine(help).replaceAll("*/", "* /").replace(/^@/, "");
  const tags = /^[ \t]*\*?[ \t]*@[^]*/m.exec(before.slice("/**".length))?.[0];
  if (tags) return [`/**\n${indent} * ${text}\n${tags}`];
  return text ? [`/** ${text} */`] : [];
}

/** Writes the annotations anew, directly above a declaration, and leaves its other comments. */
function reannotated(
  node: ts.Node,
  annotations: ReadonlyMap<string, string>,
  rewrite: (comments: string[]) => string[] = (comments): string[] => comments,
): Edit[] {
  const { text } = node.getSourceFile();
  const start = attachedComments(node).at(0)?.pos ?? node.getStart();
  const farther = (ts.getLeadingCommentRanges(text, node.pos) ?? [])
    .filter(({ pos, end }) => pos < start && isAnnotation(text.slice(pos, end)))
    .map(({ pos, end }) => ({ start: pos, end, text: "" }));
  const others = rewrite(commentsOf(node).filter((each) => !isAnnotation(each)));
  const lines = [...others, ...annotationLines(annotations), ""];
  return [...farther, { start, end: node.getStart(), text: lines.join(`\n${indentOf(node)}`) }];
}

function setOrDelete(annotations: Map<string, string>, key: string, value: string = ""): void {
  if (value === "") annotations.delete(key);
  else annotations.set(key, value);
}

export function drawerEdits(home: Home, wish: Partial<DrawerDesign>): Edit[] {
  if (Object.keys(wish).length === 0) return [];
  const annotations = annotationsOf(home);
  if (wish.name !== undefined) setOrDelete(annotations, "block", onOneLine(wish.name));
  if (wish.colour !== undefined) setOrDelete(annotations, "color", wish.colour);
  if (wish.icon !== undefined) setOrDelete(annotations, "icon", wish.icon);
  return reannotated(home, annotations);
}

/** What the wish leaves out stays as it is written. */
export function blockEdits(node: ts.FunctionDeclaration, wish: Partial<BlockDesign>): Edit[] {
  if (Object.keys(wish).length === 0) return [];
  const annotations = annotationsOf(node);
  const params = node.parameters.map(({ name }) => name.getText());
  if (wish.wording !== undefined)
    setOrDelete(annotations, "block", writtenWording(wish.wording, node.parameters));
  for (const [param, value] of Object.entries(wish.defaults ?? {}))
    if (params.includes(param)) setOrDelete(annotations, param + DEFAULT, value);
  const { help = blockDesignOf(node).help } = wish;
  return reannotated(node, annotations, (comments) => {
    if (help === descriptionOf(node)) return comments;
    // A remark that becomes the help needn't stand there twice.
    const remarks = help === remarkOn(node) ? [] : comments.filter((each) => !isDoc(each));
    return [...remarks, ...docComment(help, comments.findLast(isDoc), indentOf(node))];
  });
}
