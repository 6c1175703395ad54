// Finds what a reader meets in a shipped program: its notes, its names and its texts.
import ts from "typescript";
import { deviceKind } from "../../runtime/devices";
import type { Phrase } from "../../runtime/words";
import { textIn } from "../../src/project/lesson";
import type { Project } from "../../src/project/project";

/** Code in a lesson's Markdown: the line that opens it, and the code. */
export const FENCE = /^(```blocks?\n)([^]*?)(?=^```$)/gm;

/** What translators see as the context of each. */
export const CONTEXTS = {
  note: "a note in a program",
  name: "a name in a program",
  text: "a text in a program",
  program: "a program's tab",
  device: "a device's name",
  card: "card",
} as const;

/** Other devices and services, or the speaker, expect the texts of these calls as they are. */
const PROTOCOLS = /^(radio|cloud|players|music)\./;

export interface Piece {
  readonly kind: "note" | "identifier" | "literal";
  /** Without the slashes or the quotes. */
  readonly text: string;
  readonly start: number;
  readonly node?: ts.Node;
}

/** In the order of the text. */
export function piecesOf(code: string): Piece[] {
  const file = ts.createSourceFile("program.ts", code, ts.ScriptTarget.Latest, true);
  const pieces = new Map<number, Piece>();
  const visit = (node: ts.Node): void => {
    for (const { pos, end } of ts.getLeadingCommentRanges(code, node.pos) ?? []) {
      const start = pos + "// ".length;
      pieces.set(start, { kind: "note", text: code.slice(start, end), start });
    }
    const start = node.getStart();
    if (ts.isIdentifier(node) && node.text) {
      pieces.set(start, { kind: "identifier", text: node.text, start, node });
    } else if (ts.isStringLiteral(node)) {
      const text = node.getText().slice(1, -1);
      pieces.set(start + 1, { kind: "literal", text, start: start + 1, node });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return [...pieces.values()].sort((a, b) => a.start - b.start);
}

/** A lesson may leave a variable for the pupil to make, so setting one counts. */
function isDeclared({ node }: Piece): boolean {
  const parent = node!.parent;
  if (ts.isBinaryExpression(parent)) {
    return parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.PlusEqualsToken;
  }
  const declares =
    ts.isVariableDeclaration(parent) ||
    ts.isParameter(parent) ||
    ts.isFunctionDeclaration(parent) ||
    ts.isEnumDeclaration(parent) ||
    ts.isEnumMember(parent);
  return declares && parent.name === node;
}

function isProtocol({ node }: Piece): boolean {
  const call = node!.parent;
  return ts.isCallExpression(call) && PROTOCOLS.test(call.expression.getText());
}

/** The programs, and then the code that a lesson shows. */
export function codeOf({ programs, lesson }: Project): { own: Piece[]; shown: Piece[] } {
  const texts = lesson?.steps.flatMap(({ text, hint }) => [text, hint]) ?? [];
  const fences = texts.flatMap((text) => [...textIn(text, "en").matchAll(FENCE)]);
  return {
    own: programs.flatMap(({ source }) => piecesOf(source)),
    shown: fences.flatMap(([, , code]) => piecesOf(code)),
  };
}

export interface Wording {
  readonly notes: readonly string[];
  /** Of variables, functions and things with signals. */
  readonly names: readonly string[];
  readonly texts: readonly string[];
}

export function wordingOf(project: Project): Wording {
  const { own, shown } = codeOf(project);
  // A handler that the pupil takes from a drawer brings its parameters' names along.
  const all = [...own, ...shown.filter(({ node }) => !node || !ts.isParameter(node.parent))];
  const of = (kind: Piece["kind"], test: (piece: Piece) => boolean = () => true): string[] =>
    all.filter((piece) => piece.kind === kind && test(piece)).map(({ text }) => text);
  const fixed = new Set([
    ...of("literal", isProtocol),
    ...project.programs.flatMap(({ device }) => Object.keys(deviceKind(device).entryPoints ?? {})),
  ]);
  const free = (texts: string[]): string[] =>
    [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text) && !fixed.has(text));
  const isWord = ({ text }: Piece): boolean => /^\w+$/.test(text);
  return {
    notes: free(of("note")),
    names: free([...of("identifier", isDeclared), ...of("literal", isWord)]),
    texts: free(of("literal", (piece) => !isWord(piece))),
  };
}

/** All that the catalogues translate of a project. A lesson's steps have files of their own. */
export function phrasesOfProject(project: Project): Phrase[] {
  const { notes, names, texts } = wordingOf(project);
  const checks = project.lesson ? [] : (project.checks ?? []).map(({ name }) => name);
  const as = (context: string, ids: readonly string[]): Phrase[] =>
    ids.map((id) => ({ id, context }));
  return [
    ...as(CONTEXTS.note, notes),
    ...as(CONTEXTS.name, names),
    ...as(CONTEXTS.text, texts),
    ...as(
      CONTEXTS.program,
      project.programs.map(({ id }) => id).filter((id) => id !== "main"),
    ),
    ...as(
      CONTEXTS.device,
      project.devices.flatMap(({ name }) => name ?? []),
    ),
    ...as(CONTEXTS.card, [project.howToPlay as string, ...checks]),
  ];
}
