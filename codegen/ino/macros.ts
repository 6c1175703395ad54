// C's macros, with and without parameters.
import { limits } from "../../runtime/limits";
import { refuse } from "./refusals";
import { counts, TOKEN_LIMIT, tokenise, type Token } from "./tokens";

export interface Macro {
  readonly params?: readonly string[];
  readonly body: readonly Token[];
  /** It has become a constant of the program's, and is filled in only in an `#if`. */
  readonly isKept?: boolean;
}

/** Reads what follows `#define`. */
export function readMacro(tokens: readonly Token[], at: Token): [name: string, macro: Macro] {
  const start = tokens.findIndex(counts);
  if (tokens[start]?.kind !== "name") refuse(at, "syntax", "#define");
  const name = tokens[start].text;
  const rest = tokens.slice(start + 1);
  if (rest[0]?.text !== "(") return [name, { body: rest.filter(counts) }];
  const end = rest.findIndex(({ text }) => text === ")");
  if (end < 0) refuse(at, "missing", ")");
  const params = rest
    .slice(1, end)
    .filter((token) => counts(token) && token.text !== ",")
    .map(({ text }) => (text === "..." ? "__VA_ARGS__" : text));
  return [name, { params, body: rest.slice(end + 1).filter(counts) }];
}

export class Macros extends Map<string, Macro> {
  private budget: number = TOKEN_LIMIT;

  expand(tokens: readonly Token[], inCondition: boolean = false, depth: number = 0): Token[] {
    const waiting = [...tokens].reverse();
    const done: Token[] = [];
    for (let token = waiting.pop(); token; token = waiting.pop()) {
      const macro =
        token.kind === "name" && !token.from?.has(token.text) ? this.get(token.text) : undefined;
      const isUsed =
        macro && (inCondition || !macro.isKept) && (!macro.params || isCallNext(waiting));
      if (!isUsed) {
        done.push(token);
        continue;
      }
      if (depth + (token.from?.size ?? 0) > limits.nesting) refuse(token, "nesting");
      const between: Token[] = [];
      const args = macro.params ? takeArguments(token, macro.params, waiting, between) : [];
      const filled = this.filled(token, macro, args, (arg) =>
        this.expand(arg, inCondition, depth + 1),
      );
      this.budget -= filled.length + 1 + (token.from?.size ?? 0) + args.flat().length;
      if (this.budget < 0) refuse(token, "size");
      // Comments and line ends among the arguments follow the result, so that lines keep their numbers.
      for (const each of [...filled, ...between].reverse()) waiting.push(each);
    }
    return done;
  }

  private filled(
    at: Token,
    { params = [], body }: Macro,
    args: Token[][],
    expand: (arg: Token[]) => Token[],
  ): Token[] {
    const from = new Set(at.from).add(at.text);
    const expanded: Token[][] = [];
    const result: Token[] = [];
    body.forEach((token, i) => {
      const index = params.indexOf(token.text);
      const [before, after] = [body[i - 1]?.text, body[i + 1]?.text];
      if (token.text === "##" || (token.text === "#" && params.includes(after))) return;
      const isRaw = before === "#" || before === "##" || after === "##";
      let tokens =
        index < 0 ? [token] : isRaw ? args[index] : (expanded[index] ??= expand(args[index]));
      if (before === "#" && index >= 0)
        tokens = tokenise(JSON.stringify(tokens.map(({ text }) => text).join("")));
      if (before === "##" && tokens.length > 0 && result.length > 0) {
        tokens = [...tokenise(result.pop()!.text + tokens[0].text), ...tokens.slice(1)];
      }
      if (result.length + tokens.length > this.budget) refuse(at, "size");
      for (const each of tokens) {
        result.push({
          ...each,
          line: at.line,
          from: each.from?.has(each.text) ? new Set(from).add(each.text) : from,
        });
      }
    });
    return result;
  }
}

function isCallNext(waiting: readonly Token[]): boolean {
  let i = waiting.length - 1;
  while (i >= 0 && !counts(waiting[i])) i--;
  return waiting[i]?.text === "(";
}

function takeArguments(
  at: Token,
  params: readonly string[],
  waiting: Token[],
  between: Token[],
): Token[][] {
  const args: Token[][] = [[]];
  for (let depth = 0; ;) {
    const token = waiting.pop() ?? refuse(at, "missing", ")");
    if (!counts(token)) {
      if (token.kind !== "space") between.push(token);
      continue;
    }
    if (token.text === "(" && depth++ === 0) continue;
    if (token.text === ")" && --depth === 0) break;
    if (token.text === "," && depth === 1 && params[args.length - 1] !== "__VA_ARGS__")
      args.push([]);
    else args.at(-1)!.push(token);
  }
  if (params[args.length] === "__VA_ARGS__") args.push([]);
  const isRight =
    args.length === params.length || (params.length === 0 && args.flat().length === 0);
  return isRight ? args : refuse(at, "arguments");
}
