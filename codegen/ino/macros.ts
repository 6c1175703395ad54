// C's macros, with and without parameters.
import { limits } from "../../runtime/limits";
import { refuse } from "./refusals";
import { counts, TOKEN_LIMIT, tokenise, type Token } from "./tokens";

export interface Macro {
  readonly params?: readonly string[];
  /** Its last parameter takes all the arguments that are left. */
  readonly isVariadic?: boolean;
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
  const written = rest.slice(1, end).flatMap((token) => (counts(token) ? token.text : []));
  const isVariadic = written.at(-1) === "...";
  const params = written.filter((text) => text !== "," && text !== "...");
  if (isVariadic && (written.at(-2) ?? ",") === ",") params.push("__VA_ARGS__");
  return [name, { params, isVariadic, body: rest.slice(end + 1).filter(counts) }];
}

/** The macros that are there without a `#define` of the sketch's. */
export interface Predefined {
  has(name: string): boolean;
  inCode(name: Token): Macro | undefined;
  inCondition(name: Token, isCalled: boolean): Macro | undefined;
}

/** What only the preprocessor can say. */
export interface Surroundings {
  /** For a name that changes from place to place, such as `__LINE__`. */
  valueAt(name: Token): string | undefined;
  /** `header` has its quotes or angle brackets. */
  canInclude(header: string): boolean;
}

export class Macros {
  /** A name with no macro has had an `#undef`. */
  readonly own: Map<string, Macro | undefined> = new Map();
  private budget: number = TOKEN_LIMIT;

  constructor(
    private readonly predefined: Predefined,
    private readonly surroundings: Surroundings,
  ) {}

  /** How many tokens filling in has cost. */
  get spent(): number {
    return TOKEN_LIMIT - this.budget;
  }

  has(name: string): boolean {
    return this.own.has(name) ? !!this.own.get(name) : this.predefined.has(name);
  }

  private find(name: Token, inCondition: boolean, waiting: readonly Token[]): Macro | undefined {
    if (name.kind !== "name" || name.from?.has(name.text)) return undefined;
    if (this.own.has(name.text)) return this.own.get(name.text);
    const value = this.surroundings.valueAt(name);
    if (value) return { body: tokenise(value) };
    return inCondition
      ? this.predefined.inCondition(name, isCallNext(waiting))
      : this.predefined.inCode(name);
  }

  /** Answers `defined` or `__has_include`, whose operand is not filled in. */
  private answer(question: Token, waiting: Token[]): Token {
    const [operand] = isCallNext(waiting)
      ? takeArguments(question, { params: ["operand"], body: [] }, waiting, [])
      : [waiting.splice(-1)];
    const isName = operand.length === 1 && operand[0].kind === "name";
    if (question.text === "defined" && !isName) refuse(question, "syntax");
    const isYes =
      question.text === "defined"
        ? this.has(operand[0].text)
        : this.surroundings.canInclude(spelling(operand));
    return { ...question, kind: "number", text: isYes ? "1" : "0" };
  }

  expand(tokens: readonly Token[], inCondition: boolean = false, depth: number = 0): Token[] {
    const waiting = [...tokens].reverse();
    const done: Token[] = [];
    for (let token = waiting.pop(); token; token = waiting.pop()) {
      if (inCondition && (token.text === "defined" || token.text === "__has_include")) {
        done.push(this.answer(token, waiting));
        continue;
      }
      const macro = this.find(token, inCondition, waiting);
      const isUsed =
        macro && (inCondition || !macro.isKept) && (!macro.params || isCallNext(waiting));
      if (!isUsed) {
        done.push(token);
        continue;
      }
      if (depth + (token.from?.size ?? 0) > limits.nesting) refuse(token, "nesting");
      const between: Token[] = [];
      const args = macro.params ? takeArguments(token, macro, waiting, between) : [];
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
    { params = [], isVariadic, body }: Macro,
    args: Token[][],
    expand: (arg: Token[]) => Token[],
  ): Token[] {
    const from = new Set(at.from).add(at.text);
    const expanded: Token[][] = [];
    const result: Token[] = [];
    /** Where the left side of a `##` starts. It can be an empty argument. */
    let left = 0;
    body.forEach((token, i) => {
      const index = params.indexOf(token.text);
      const [before, after] = [body[i - 1]?.text, body[i + 1]?.text];
      if (token.text === "##" || (token.text === "#" && params.includes(after))) return;
      const isRaw = before === "#" || before === "##" || after === "##";
      let tokens =
        index < 0 ? [token] : isRaw ? args[index] : (expanded[index] ??= expand(args[index]));
      if (before === "#" && index >= 0) {
        tokens = tokenise(JSON.stringify(spelling(tokens)));
        this.budget -= tokens[0].text.length;
      }
      const isRest = isVariadic && index === params.length - 1;
      if (before !== "##") left = result.length;
      else if (isRest && body[i - 2]?.text === ",") {
        // GCC drops the comma before an empty rest.
        if (tokens.length === 0) result.pop();
      } else if (tokens.length > 0 && result.length > left) {
        const pasted = result.pop()!.text + tokens[0].text;
        this.budget -= pasted.length;
        tokens = [...tokenise(pasted), ...tokens.slice(1)];
      }
      if (result.length + tokens.length > this.budget) refuse(at, "size");
      const start = result.length === 0 ? at : token;
      for (const [place, each] of tokens.entries()) {
        result.push({
          ...each,
          isAfterSpace: (place === 0 ? start : each).isAfterSpace,
          line: at.line,
          from: each.from?.has(each.text) ? new Set(from).add(each.text) : from,
        });
      }
    });
    return result;
  }
}

/** As it was written, with one space where there was any. */
export function spelling(tokens: readonly Token[]): string {
  return tokens
    .map(({ text, isAfterSpace }, i) => (i && isAfterSpace ? ` ${text}` : text))
    .join("");
}

function isCallNext(waiting: readonly Token[]): boolean {
  let i = waiting.length - 1;
  while (i >= 0 && !counts(waiting[i])) i--;
  return waiting[i]?.text === "(";
}

function takeArguments(
  at: Token,
  { params = [], isVariadic }: Macro,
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
    if (token.text === "," && depth === 1 && !(isVariadic && args.length === params.length))
      args.push([]);
    else args.at(-1)!.push(token);
  }
  if (isVariadic && args.length === params.length - 1) args.push([]);
  const isRight =
    args.length === params.length || (params.length === 0 && args.flat().length === 0);
  return isRight ? args : refuse(at, "arguments");
}
