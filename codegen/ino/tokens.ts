import { limits } from "../../runtime/limits";
import { refuse } from "./refusals";

export interface Token {
  readonly kind: "space" | "newline" | "comment" | "name" | "number" | "quoted" | "sign";
  readonly text: string;
  readonly line: number;
  readonly isAfterSpace?: boolean;
  /** The macros that this came out of, which it can't start again. */
  readonly from?: ReadonlySet<string>;
}

/** With macros filled in, a sketch may have this many tokens. */
export const TOKEN_LIMIT = limits.programTokens;

const PATTERNS: Readonly<Record<Token["kind"], RegExp>> = {
  newline: /\n/,
  space: /[^\S\n]+|\u200B+/,
  comment: /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/,
  quoted: /R"(?<fence>\w{0,16})\([^]*?(?:\)\k<fence>"|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'/,
  name: /[\p{XID_Start}_$][\p{XID_Continue}$]*/u,
  number: /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/,
  sign: /%:%:|<%|%>|<:(?!:[^:>])|:>|%:|<<=|>>=|\.\.\.|##|::|->|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|[^]/,
};

const KINDS = Object.keys(PATTERNS) as Token["kind"][];
const TOKEN = new RegExp(
  KINDS.map((kind) => `(?<${kind}>${PATTERNS[kind].source})`).join("|"),
  "gu",
);

/** C has only those that are no words. */
const ALTERNATIVES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ and: "&&", or: "||", not: "!", not_eq: "!=", compl: "~" },
    ...{ bitand: "&", bitor: "|", xor: "^", and_eq: "&=", or_eq: "|=", xor_eq: "^=" },
    ...{ "<%": "{", "%>": "}", "<:": "[", ":>": "]", "%:": "#", "%:%:": "##" },
  }),
);

/** Joins lines that end in a backslash. Blank lines after them keep the later lines' numbers. */
function spliced(text: string): string {
  let owed = 0;
  return text.replace(/(\\[ \t]{0,80})?\n/g, (_, backslash?: string) => {
    const newlines = backslash ? "" : "\n".repeat(owed + 1);
    owed = backslash ? owed + 1 : 0;
    return newlines;
  });
}

function spelt(kind: Token["kind"], text: string, isC: boolean): Pick<Token, "kind" | "text"> {
  // Code from a web page has non-breaking and other spaces that the parser doesn't know.
  if (kind === "space") return { kind, text: text.replace(/[^ \t]/g, " ") };
  if (kind === "number") return { kind, text: text.replaceAll("'", "") };
  if (kind === "quoted" && text.startsWith("R"))
    return { kind, text: JSON.stringify(text.slice(text.indexOf("(") + 1, text.lastIndexOf(")"))) };
  const sign = kind === "sign" || !isC ? ALTERNATIVES.get(text) : undefined;
  return sign ? { kind: "sign", text: sign } : { kind, text };
}

/** Each thing gets its usual spelling: `bitand` becomes `&`, and `1'000` becomes `1000`. */
export function tokenise(text: string, isC: boolean = false): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const { 0: written, groups } of spliced(text).matchAll(TOKEN)) {
    const kind = KINDS.find((each) => groups![each] !== undefined)!;
    const isAfterSpace = tokens.length > 0 && !counts(tokens.at(-1)!);
    const token = { ...spelt(kind, written, isC), line, isAfterSpace };
    if (tokens.push(token) > TOKEN_LIMIT) refuse(token, "size");
    if (kind === "comment" && written.startsWith("/*") && !written.slice(2).endsWith("*/"))
      refuse(token, "missing", "*/");
    if (groups!.fence !== undefined && !written.endsWith(`)${groups!.fence}"`))
      refuse(token, "missing", `)${groups!.fence}"`);
    if (!written.includes("\n")) continue;
    for (let breaks = written.split("\n").length - 1; breaks > 0; breaks--, line++)
      if (kind === "quoted") tokens.push({ kind: "newline", text: "\n", line });
  }
  return tokens;
}

/** Nothing but its line breaks, so that later lines keep their numbers. */
export function blanked(token: Token): Token {
  return { ...token, kind: "newline", text: token.text.replace(/[^\n]/g, "") };
}

/** Whether the compiler sees it. */
export function counts({ kind }: Token): boolean {
  return kind !== "space" && kind !== "newline" && kind !== "comment";
}

/** For each opening bracket, where its partner is. */
export function closers(tokens: readonly Token[]): Map<number, number> {
  const found = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach(({ text }, i) => {
    if (text === "(") open.push(i);
    else if (text === ")" && open.length > 0) found.set(open.pop()!, i);
  });
  return found;
}
