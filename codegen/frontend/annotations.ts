// The comments by which MakeCode's packages describe their calls.
import ts from "typescript";

/** `key=value`, with either kind of quotes or none, or a key alone. */
const ANNOTATION = /([\w.]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

function commentsAbove(declaration: ts.Node): string[] {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  const { text } = node.getSourceFile();
  return (ts.getLeadingCommentRanges(text, node.pos) ?? []).map(({ pos, end }) =>
    text.slice(pos, end),
  );
}

/** What the `//%` lines above a declaration say. A key with no value has "true". */
export function annotationsOf(declaration: ts.Node): Map<string, string> {
  return new Map(
    commentsAbove(declaration)
      .filter((comment) => comment.startsWith("//%"))
      .flatMap((comment) => [...comment.matchAll(ANNOTATION)])
      .map(([, key, double, single, bare]) => [key, double ?? single ?? bare ?? "true"]),
  );
}

/** The doc comment above a declaration, up to its first tag, on one line. */
export function descriptionOf(declaration: ts.Node): string {
  const comment = commentsAbove(declaration).findLast((each) => each.startsWith("/**")) ?? "";
  const text = comment.slice(3, -2).replace(/^[ \t]*\*/gm, "");
  const [description] = text.split(/^[ \t]*@/m);
  return description.replace(/\s+/g, " ").trim();
}
