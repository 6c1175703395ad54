/** How tightly an expression binds. One that binds less than its place asks for gets brackets. */
export const binds = {
  comma: 1,
  assignment: 2,
  choice: 3,
  or: 4,
  relation: 10,
  power: 14,
  prefix: 15,
  postfix: 16,
  member: 17,
  atom: 18,
} as const;

const BINARY_LEVELS = [
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!=", "===", "!=="],
  ["<", "<=", ">", ">=", "instanceof", "in"],
  ["<<", ">>", ">>>"],
  ["+", "-"],
  ["*", "/", "%"],
  ["**"],
];

export function bindingOf(operator: string): number | undefined {
  const level = BINARY_LEVELS.findIndex((operators) => operators.includes(operator));
  return level < 0 ? undefined : binds.or + level;
}

/** What an operator asks of its left and right sides. */
export function sidesOf(operator: string): [left: number, right: number] {
  const own = bindingOf(operator)!;
  // `-2 ** 2` is an error, and `a < b > (c)` is a call.
  if (own === binds.power) return [binds.postfix, own];
  return [own === binds.relation ? own + 1 : own, own + 1];
}
