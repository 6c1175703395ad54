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

/** Without its marks and the stars that begin its lines. */
function docCommentOf(declaration: ts.Node): string {
  const comment = commentsAbove(declaration).findLast((each) => each.startsWith("/**")) ?? "";
  return comment.slice(3, -2).replace(/^[ \t]*\*/gm, "");
}

/** The doc comment above a declaration, up to its first tag, on one line. */
export function descriptionOf(declaration: ts.Node): string {
  const [description] = docCommentOf(declaration).split(/^[ \t]*@/m);
  return description.replace(/\s+/g, " ").trim();
}

/** The program after the doc comment's first `@example`, with or without Markdown's fences. */
export function exampleOf(declaration: ts.Node): string | undefined {
  const tags = docCommentOf(declaration).split(/^[ \t]*(?=@)/m);
  const tag = tags.find((each) => /^@example\b/.test(each)) ?? "";
  const lines = tag
    .slice("@example".length)
    .split(/\r?\n/)
    .filter((line) => !line.trim().startsWith("```"));
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const program = lines.map((line) => line.slice(indent).trimEnd()).join("\n");
  return program.trim() ? `${program.trim()}\n` : undefined;
}
