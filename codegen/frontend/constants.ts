// What MakeCode's compiler works out itself, by JavaScript's rules, so that the board never does.
import ts from "typescript";
import { power } from "../../runtime/language/arithmetic";
import { annotationsOf } from "./annotations";
import type { CheckedProgram } from "./check";
import { declarationAt, hasModifier, isConst, isStatic, operatorOf } from "./syntax";

/** It may also be a truth value or null, with which JavaScript calculates all the same. */
export interface Constant {
  readonly value: number;
}

type Operations = Readonly<Partial<Record<string, (a: number, b: number) => unknown>>>;

const UNARY: Operations = { "+": (a) => +a, "-": (a) => -a, "~": (a) => ~a, "!": (a) => !a };

const BINARY: Operations = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": power,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  /* eslint-disable eqeqeq -- MakeCode's compiler folds these with JavaScript's own */
  "==": (a, b) => a == b,
  "!=": (a, b) => a != b,
  /* eslint-enable eqeqeq */
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
};

const CALLS: Operations = {
  "Math.floor": Math.floor,
  "Math.ceil": Math.ceil,
  "Math.round": Math.round,
};

const WORDS: ReadonlyMap<ts.SyntaxKind, unknown> = new Map([
  [ts.SyntaxKind.TrueKeyword, true],
  [ts.SyntaxKind.FalseKeyword, false],
  [ts.SyntaxKind.NullKeyword, null],
]);

/** `//% enumval=5` wins over what TypeScript would say. */
export function enumValueOf(
  member: ts.EnumMember,
  checker: ts.TypeChecker,
): string | number | undefined {
  const given = annotationsOf(member).get("enumval") ?? "";
  return /^([+-]?\d+|0x[\da-f]+)$/i.test(given) ? Number(given) : checker.getConstantValue(member);
}

const known = new WeakMap<ts.Node, Constant | undefined>();

/** For an expression or a declaration. Brackets hide a constant from MakeCode, and so from this. */
export function constantOf(node: ts.Node, checked: CheckedProgram): Constant | undefined {
  // A long sum is too deep to go down by recursion.
  const links = [node];
  for (let link = node; ts.isBinaryExpression(link) && !known.has(link); link = link.left) {
    links.push(link.left);
  }
  for (const link of links.reverse()) {
    if (known.has(link)) continue;
    known.set(link, undefined);
    known.set(link, workOut(link, checked));
  }
  return known.get(node);
}

function workOut(node: ts.Node, checked: CheckedProgram): Constant | undefined {
  const apply = (operation: Operations[string], ...operands: ts.Node[]): Constant | undefined => {
    if (!operation || !operands.every((each) => constantOf(each, checked))) return undefined;
    const [a, b] = operands.map((each) => known.get(each)!.value);
    return { value: operation(a, b) as number };
  };
  if (ts.isNumericLiteral(node)) return { value: Number(node.text) };
  if (WORDS.has(node.kind)) return { value: WORDS.get(node.kind) as number };
  if (ts.isAsExpression(node)) return constantOf(node.expression, checked);
  if (ts.isPrefixUnaryExpression(node)) return apply(UNARY[operatorOf(node)], node.operand);
  if (ts.isBinaryExpression(node)) return apply(BINARY[operatorOf(node)], node.left, node.right);
  if (ts.isCallExpression(node)) {
    const name = checked.declarationOf(node)?.name ?? "";
    return Object.hasOwn(CALLS, name) ? apply(CALLS[name], ...node.arguments) : undefined;
  }
  if (ts.isEnumMember(node)) return { value: Number(enumValueOf(node, checked.checker)) };
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) {
    const isFixed = ts.isVariableDeclaration(node)
      ? isConst(node)
      : isStatic(node) && hasModifier(node, ts.SyntaxKind.ReadonlyKeyword);
    return isFixed && node.initializer ? constantOf(node.initializer, checked) : undefined;
  }
  const declaration = declarationAt(node, checked.checker);
  if (!declaration) return undefined;
  const api = checked.declarationOf(node);
  return api?.kind === "constant" && api.isOperator
    ? { value: (api.get as () => number)() }
    : constantOf(declaration, checked);
}
