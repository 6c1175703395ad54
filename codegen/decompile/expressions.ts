// Expressions, as value blocks.
import ts from "typescript";
import { variableBlock } from "../../blocks/catalogue/parts";
import { MOST_PARTS, type BlockJson, type ConnectionJson } from "../../blocks/catalogue/stored";
import { sourceHash } from "../source-hash";
import { isAccess, operatorOf } from "../frontend/syntax";
import { hasSpareBrackets, tightnessOf, withoutBrackets } from "./brackets";
import { access, apiValue, call, givesValue } from "./calls";
import { list, object, template } from "./collections";
import { addState, attach } from "./comments";
import { functionValue } from "./functions";
import { literal, type Hints } from "./literals";
import { block, type Inputs, type Reader } from "./reader";

const LITERALS = ["number", "text", "picture", "boolean"];

const BINARY_BLOCKS = new Map(
  Object.entries({
    arithmetic: ["+", "-", "*", "/", "%", "**"],
    bitwise: ["&", "|", "^", "<<", ">>", ">>>"],
    compare: ["==", "!=", "===", "!==", "<", "<=", ">", ">="],
    logic: ["&&", "||"],
  }).flatMap(([type, operators]) => operators.map((operator) => [operator, type])),
);

const PREFIX_BLOCKS = new Map([
  [ts.SyntaxKind.MinusToken, "negate"],
  [ts.SyntaxKind.PlusToken, "positive"],
  [ts.SyntaxKind.TildeToken, "bit_not"],
  [ts.SyntaxKind.ExclamationToken, "not"],
]);

/**
 * What an input holds, with the comments beside it. `whole` is the node with its key, if it has one.
 * A literal is a shadow, so that it is typed over and other blocks drop onto it.
 */
export function input(
  node: ts.Expression,
  reader: Reader,
  hints: Hints = {},
  whole: ts.Node = node,
): ConnectionJson {
  const { comments, lines } = reader;
  const inner = withoutBrackets(node);
  // Inside the brackets of a calculation, a comment goes with its first part.
  const hasParts = ts.isBinaryExpression(inner) || ts.isConditionalExpression(inner);
  const before = comments.take(reader.start(hasParts ? node : inner), whole.pos);
  const made = reader.within(inner, () => valueBlock(inner, reader, hints)) ?? code(inner, reader);
  reader.at(inner, addState(made, { brackets: hasSpareBrackets(node) }));
  const after =
    before.length === 0 &&
    comments.takeAfter(node.end, ({ end }, between) => {
      const isBeside = between === "" || (between === "," && lines.endsLine(end));
      return isBeside && end < lines.spanOf(whole.parent).end;
    });
  if (before.length > 0) attach(made, comments.noteOf(before));
  if (after) attach(made, comments.noteOf([after], { trailing: true }));
  const isInstance = reader.catalogue.declarationOf(made.type)?.control?.kind === "instance";
  const isLiteral = LITERALS.includes(made.type) || /^(enum|member):/.test(made.type) || isInstance;
  return isLiteral && !made.icons ? { shadow: made } : { block: made };
}

export function numbered(prefix: string, nodes: readonly ts.Expression[], reader: Reader): Inputs {
  return Object.fromEntries(nodes.map((node, i) => [prefix + i, input(node, reader)]));
}

function code(node: ts.Expression, reader: Reader): BlockJson {
  const CODE = reader.code(node);
  const state = { binds: tightnessOf(node), hash: sourceHash(CODE) };
  return block("code_expression", { CODE }, {}, state);
}

export function valueBlock(
  node: ts.Expression,
  reader: Reader,
  hints: Hints = {},
): BlockJson | undefined {
  const plain = literal(node, hints, reader) ?? apiValue(node, reader);
  if (plain) return plain;
  if (reader.isVariable(node)) return variableBlock(reader.name(node));
  if (ts.isBinaryExpression(node)) return join(node, reader) ?? binary(node, reader);
  if (ts.isPrefixUnaryExpression(node)) {
    const type = PREFIX_BLOCKS.get(node.operator);
    return type ? block(type, {}, { VALUE: input(node.operand, reader) }) : undefined;
  }
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    return givesValue(node, reader) ? call(node, reader) : undefined;
  }
  if (isAccess(node)) return access(node, reader);
  if (ts.isConditionalExpression(node)) return choice(node, reader);
  if (ts.isAssertionExpression(node) && reader.fitsField(node.type)) {
    const VALUE = input(node.expression, reader);
    return block("cast", { TYPE: reader.type(node.type) }, { VALUE });
  }
  if (ts.isArrayLiteralExpression(node)) return list(node, reader);
  if (ts.isObjectLiteralExpression(node)) return object(node, reader);
  if (ts.isTemplateExpression(node)) return template(node, reader);
  return functionValue(node, reader);
}

function choice(node: ts.ConditionalExpression, reader: Reader): BlockJson {
  const parts = [node.condition, node.whenTrue, node.whenFalse];
  const [IF, THEN, ELSE] = parts.map((part) => input(part, reader));
  return block("choose", {}, { IF, THEN, ELSE });
}

function binary(node: ts.BinaryExpression, reader: Reader): BlockJson | undefined {
  const operator = operatorOf(node);
  const type = BINARY_BLOCKS.get(operator);
  if (!type) return undefined;
  const strict = operator === "===" || operator === "!==";
  const inputs = { A: input(node.left, reader), B: input(node.right, reader) };
  return block(type, { OP: strict ? operator.slice(0, 2) : operator }, inputs, { strict });
}

/** The parts of `a + b + c` from where it is text. What comes before that is one sum. */
function joinedParts(node: ts.BinaryExpression, reader: Reader): ts.Expression[] {
  const sums: ts.BinaryExpression[] = [];
  let left: ts.Expression = node;
  for (; ts.isBinaryExpression(left) && operatorOf(left) === "+"; left = left.left) sums.push(left);
  if (sums.length === 0) return [];
  sums.reverse();
  const first = reader.isText(left) ? 0 : sums.findIndex(({ right }) => reader.isText(right));
  return first < 0 ? [] : [sums[first].left, ...sums.slice(first).map(({ right }) => right)];
}

function join(node: ts.BinaryExpression, reader: Reader): BlockJson | undefined {
  const parts = joinedParts(node, reader);
  if (parts.length === 0 || parts.length > MOST_PARTS) return undefined;
  const isNumber = (part?: ts.Expression): boolean =>
    !!part && !!(reader.typeOf(part).flags & ts.TypeFlags.NumberLike);
  // The generator puts this empty text back, for as long as it is needed.
  const isPadded = reader.textOf(parts[0]) === '""' && isNumber(parts[1]) && isNumber(parts[2]);
  const items = isPadded ? parts.slice(1) : parts;
  const joined = !isPadded && !items.slice(0, 2).some(ts.isStringLiteralLike);
  return block("text_join", {}, numbered("ITEM", items, reader), { count: items.length, joined });
}
