// A list or a text that only ever grows, in a loop that never ends. The bench would find it too, but
// perhaps only after hours. Whatever leaves a doubt is left to the bench.
import ts from "typescript";
import type { Target } from "../../runtime/memory-budget";
import type { Shortage } from "../../runtime/memory/shortage";
import { mostItems } from "../../runtime/memory/makecode-heap";
import { figure, words, wordsAs, type Words } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import {
  declarationAt,
  isAssignment,
  isJump,
  isTopLevel,
  operatorOf,
  placeOf,
} from "../frontend/syntax";
import { isInlineFunction } from "../numbers/syntax";
import { contains, lengthened, LENGTHENS } from "./syntax";

const REPEATS = ["basic.forever", "forever", "loops.everyInterval"];
/** With one of these, a round may wait for a player, or the game may end. */
const INTERRUPTS =
  /^(control\.(reset|panic|waitForEvent)|game\.(gameOver|removeLife|setLife|startCountdown)|pauseUntil|serial\.read(Line|Until))$/;
const KEEPS_ITEMS = [
  ...LENGTHENS,
  "length",
  "get",
  "set",
  "indexOf",
  "join",
  "slice",
  "_pickRandom",
];

/** The body of a loop of the top level that never ends. */
function endlessBody(checked: CheckedProgram, node: ts.Statement): ts.Block | undefined {
  let body: ts.Node | undefined;
  if (ts.isWhileStatement(node) && node.expression.kind === ts.SyntaxKind.TrueKeyword) {
    body = node.statement;
  } else if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) {
    const round = node.expression.arguments.at(-1);
    const isRound = round && isInlineFunction(round);
    if (isRound && REPEATS.includes(checked.declarationOf(node.expression)?.name ?? ""))
      body = round.body;
  }
  return body && ts.isBlock(body) && !contains(body, isJump) ? body : undefined;
}

function extendedText({ checker }: CheckedProgram, node: ts.Node): ts.Expression | undefined {
  if (!isAssignment(node)) return undefined;
  let first = node.right;
  while (ts.isBinaryExpression(first) && operatorOf(first) === "+") first = first.left;
  const extendsIt =
    operatorOf(node) === "+=" || (first !== node.right && first.getText() === node.left.getText());
  const isText = extendsIt && checker.getTypeAtLocation(node.left).flags & ts.TypeFlags.StringLike;
  return isText ? node.left : undefined;
}

/** Whether a mention of a variable could make it shorter, or let other code do so. */
function mayShorten(checked: CheckedProgram, mention: ts.Identifier, isList: boolean): boolean {
  const { parent } = mention;
  if (ts.isVariableDeclaration(parent) && parent.name === mention) return false;
  if (!isList)
    return isAssignment(parent) && parent.left === mention && !extendedText(checked, parent);
  if (ts.isPropertyAccessExpression(parent)) return !KEEPS_ITEMS.includes(parent.name.text);
  return !ts.isElementAccessExpression(parent) && !ts.isForOfStatement(parent);
}

function message(name: string, isList: boolean, target: Target): Words {
  const most = figure(Math.round((isList ? mostItems(target) : target.room / 3) / 100) * 100);
  const amount = isList
    ? wordsAs("after “full after”", "{most} items", { most })
    : wordsAs("after “full after”", "{most} letters", { most });
  return words(
    "“{name}” gets longer for ever, so no board has enough memory for it: the {device} is full after {amount} or sooner. Take the oldest out when it is long enough.",
    { name, device: target.name, amount },
  );
}

export function endlessGrowth(checked: CheckedProgram, targets: readonly Target[]): Shortage[] {
  const { file, checker } = checked;
  const bodies = file.statements.flatMap((node) => endlessBody(checked, node) ?? []);
  const growths = bodies
    .flatMap(({ statements }) => statements.filter(ts.isExpressionStatement))
    .flatMap(({ expression: node }) => {
      const grown = lengthened(node) ?? extendedText(checked, node);
      const variable = grown && ts.isIdentifier(grown) && declarationAt(grown, checker);
      if (!variable || !isTopLevel(variable)) return [];
      const isList = !!checked.declarationOf(node)?.name.startsWith("Array.");
      return isList || isAssignment(node) ? { node, name: grown.text, isList } : [];
    });
  if (growths.length === 0) return [];
  const growing = new Map(growths.reverse().map((growth) => [growth.name, growth]));
  const mayStop = contains(file, (node) => {
    const growth = ts.isIdentifier(node) && growing.get(node.text);
    if (growth && mayShorten(checked, node, growth.isList)) growing.delete(growth.name);
    if (ts.isCallExpression(node)) return INTERRUPTS.test(checked.declarationOf(node)?.name ?? "");
    const waits = ts.isWhileStatement(node) || ts.isDoStatement(node);
    return waits && !bodies.includes(node.statement as ts.Block);
  });
  return (mayStop ? [] : [...growing.values()].reverse()).map(({ node, name, isList }) => ({
    severity: "warning",
    message: message(name, isList, targets[0]),
    place: placeOf(node),
    tooLargeFor: targets.map(({ id }) => id),
  }));
}
