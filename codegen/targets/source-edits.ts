// Changes parts of a program's text, and leaves its layout and comments as they are.
import ts from "typescript";

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** It ends what another edit began. */
  readonly closes?: boolean;
}

export interface Rewrite {
  /** What the user is told had changed. */
  readonly old: string;
  readonly edits: readonly Edit[];
}

export function replace(node: ts.Node, text: string): Edit {
  return { start: node.getStart(), end: node.end, text };
}

export function prepend(node: ts.Node, text: string): Edit {
  return { start: node.getStart(), end: node.getStart(), text };
}

export function append(node: ts.Node, text: string): Edit {
  return { start: node.end, end: node.end, text, closes: true };
}

export function wrap(node: ts.Node, before: string, after: string): Edit[] {
  return [prepend(node, before), append(node, after)];
}

/** The rewrites must come outer node first, as `walk` finds them, for their brackets to nest. */
export function rewritten(source: string, rewrites: readonly Rewrite[]): string {
  const edits = rewrites.flatMap((each) => each.edits);
  const closing = edits.filter(({ closes }) => closes).reverse();
  const ordered = [...closing, ...edits.filter(({ closes }) => !closes)];
  let [result, done] = ["", 0];
  for (const { start, end, text } of ordered.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done);
}

export function namesIn(rewrites: readonly Rewrite[]): string[] {
  return [...new Set(rewrites.map(({ old }) => old))];
}

/** Such as "Math.random", or "" for anything but two words with a dot between. */
export function dottedName(node: ts.Node): string {
  const dotted = ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.expression);
  return dotted ? `${node.expression.getText()}.${node.name.text}` : "";
}

/** Brackets for an operand that would otherwise bind less tightly than its new neighbour. */
export function bracketed(node: ts.Node): Edit[] {
  const isLoose = ts.isBinaryExpression(node) || ts.isConditionalExpression(node);
  return isLoose ? wrap(node, "(", ")") : [];
}
