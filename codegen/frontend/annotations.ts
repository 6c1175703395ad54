// The comments by which MakeCode's packages describe their calls.
import ts from "typescript";

/** `key=value`, where the value is in either kind of quotes, a list or a word. Or a key alone. */
const ANNOTATION =
  /([\w.$-]+)(?:\s*=\s*(?:"((?:\\.|[^"\\])*|[^"]*)"|'([^']*)'|(\[[^[\]]*\]|\S*)))?/g;

function commentsAbove(declaration: ts.Node): string[] {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  const { text } = node.getSourceFile();
  return (ts.getLeadingCommentRanges(text, node.pos) ?? []).map(({ pos, end }) =>
    text.slice(pos, end),
  );
}

/** As in JSON, but a backslash that escapes nothing stays. */
export function unescaped(text: string): string {
  return text.replace(
    /\\(?:u[\da-fA-F]{4}|["\\/nt])/g,
    (each) => JSON.parse(`"${each}"`) as string,
  );
}

/** What the `//%` lines above a declaration say. A key with no value has "true". */
export function annotationsOf(declaration: ts.Node): Map<string, string> {
  return new Map(
    commentsAbove(declaration)
      .flatMap((comment) => comment.match(/\/\/%.*/g) ?? [])
      .flatMap((line) => [...line.matchAll(ANNOTATION)])
      .map(([, key, double, single, bare]: readonly (string | undefined)[]) => [
        key!,
        double === undefined ? (single ?? bare ?? "true") : unescaped(double),
      ]),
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

/** What the doc comment's `@param` lines say, by the parameters' names. */
export function paramNotesOf(declaration: ts.Node): Map<string, string> {
  const lines = docCommentOf(declaration).matchAll(/^[ \t]*@param[ \t]+([\w$]+)[ \t:,-]*(.*)/gm);
  return new Map([...lines].map(([, name, note]) => [name, note.trim()]));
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
