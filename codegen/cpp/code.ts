// Expressions as text with just the brackets they need. C++ and TypeScript rank operators alike.

export interface Code {
  readonly text: string;
  /** How tightly it holds together. */
  readonly rank: number;
}

const RANKS = [
  [","],
  ["=", "?"],
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["<<", ">>", ">>>"],
  ["+", "-"],
  ["*", "/", "%"],
];

const PREFIX = RANKS.length;
const ATOM = PREFIX + 1;

function rankOf(operator: string): number {
  return RANKS.findIndex((operators) => operators.includes(operator));
}

/** Few readers know how these rank, so other operators inside them get brackets anyway. */
const UNCLEAR = ["|", "^", "&", "<<"].map(rankOf);

export function atom(text: string): Code {
  return { text, rank: text.startsWith("-") ? PREFIX : ATOM };
}

function atLeast(rank: number, code: Code): string {
  return code.rank >= rank ? code.text : `(${code.text})`;
}

/** As an argument, an item or a first value. */
export function item(code: Code): string {
  return atLeast(rankOf("="), code);
}

export function binary(left: Code, operator: string, right: Code): Code {
  const rank = rankOf(operator);
  const side = (code: Code, least: number): string => {
    const isUnclear =
      (UNCLEAR.includes(rank) && code.rank !== rank && code.rank < PREFIX) ||
      (operator === "||" && code.rank === rankOf("&&")) ||
      (rank === rankOf("==") && code.rank <= rankOf("<"));
    return atLeast(isUnclear ? ATOM : least, code);
  };
  const gap = operator === "," ? "" : " ";
  return { text: `${side(left, rank)}${gap}${operator} ${side(right, rank + 1)}`, rank };
}

export function assignment(target: Code, operator: string, value: Code): Code {
  return { text: `${target.text} ${operator} ${item(value)}`, rank: rankOf("=") };
}

export function prefix(operator: string, operand: Code): Code {
  const wouldMerge = /[+-]$/.test(operator) && operand.text.startsWith(operator[0]);
  return { text: operator + atLeast(wouldMerge ? ATOM : PREFIX, operand), rank: PREFIX };
}

/** `.name`, `[index]`, `(arguments)` or `++`. */
export function suffix(operand: Code, text: string): Code {
  return { text: atLeast(ATOM, operand) + text, rank: ATOM };
}

export function call(callee: string | Code, ...args: readonly Code[]): Code {
  return suffix(
    typeof callee === "string" ? atom(callee) : callee,
    `(${args.map(item).join(", ")})`,
  );
}

export function choice(test: Code, yes: Code, no: Code): Code {
  const rank = rankOf("?");
  const [first, second, third] = [test, yes, no].map((code) => atLeast(rank + 1, code));
  return { text: `${first} ? ${second} : ${third}`, rank };
}
