// A first look at one file, before it is known which sketch it belongs to.
import { LineError } from "../../runtime/problem";
import { declaredBy, outlineOf } from "./outline";
import { counts, tokenise, type Token } from "./tokens";

export interface Survey {
  /** The files that its directives name. */
  readonly includes: readonly string[];
  /** The functions that it defines, and those of them that no `#if` can take away. */
  readonly defines: ReadonlySet<string>;
  readonly alwaysDefines: ReadonlySet<string>;
  /** The names that it calls, or hands to a call or a list, as one does with a function. */
  readonly calls: ReadonlySet<string>;
}

export const ENTRY_POINTS = ["setup", "loop"] as const;

/** A file with a comment that never ends, or past the limits, is refused when it is read. */
function tokensOf(text: string): Token[] {
  try {
    return tokenise(text);
  } catch (error) {
    if (error instanceof LineError) return [];
    throw error;
  }
}

export function survey(text: string): Survey {
  const lines: Token[][] = [[]];
  for (const token of tokensOf(text)) {
    if (token.kind === "newline") lines.push([]);
    else if (counts(token)) lines.at(-1)!.push(token);
  }
  const includes: string[] = [];
  const code: Token[] = [];
  const conditional = new Set<Token>();
  let depth = 0;
  for (const line of lines) {
    if (line[0]?.text !== "#") {
      for (const token of line) code.push(token);
      if (depth > 0) for (const token of line) conditional.add(token);
      continue;
    }
    const [, word = "", ...rest] = line.map((token) => token.text);
    depth += Number(word.startsWith("if")) - Number(word === "endif");
    // A `#define` may name the file for a later `#include`.
    const name = /"([^"]+\.\w+)"|<([^<>]+\.\w+)>/.exec(rest.join(""));
    if (name && (word === "include" || /\.h\w*.$/.test(name[0]))) includes.push(name[1] ?? name[2]);
  }
  const bodies = outlineOf(code).declarations.filter(({ hasBody }) => hasBody);
  const namesOf = (some: typeof bodies): Set<string> =>
    new Set(some.flatMap((each) => declaredBy(each).names));
  const all = lines.flat();
  const used = [...all.keys()].filter(
    (i) => all[i].kind === "name" && !/^(\.|->)$/.test(all[i - 1]?.text),
  );
  const isDeclared = (i: number): boolean =>
    all[i - 1]?.kind === "name" && all[i + 1]?.text !== "(";
  const variables = new Set(used.filter(isDeclared).map((i) => all[i].text));
  const isLikeFunction = (i: number): boolean =>
    all[i + 1]?.text === "(" ||
    (/^[(,{=&][),};]$/.test(all[i - 1]?.text + all[i + 1]?.text) && !variables.has(all[i].text));
  return {
    includes,
    defines: namesOf(bodies),
    alwaysDefines: namesOf(bodies.filter(({ tokens }) => !conditional.has(tokens[0]))),
    calls: new Set(used.filter(isLikeFunction).map((i) => all[i].text)),
  };
}
