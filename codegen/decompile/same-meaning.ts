// Compares programs by what they say, whatever their layout, brackets, braces and quotes.
import ts from "typescript";
import { pictureRows } from "../../blocks/catalogue/starters";
import { withoutBrackets } from "./brackets";
import { insideOf } from "./branches";

type Piece = ts.Node | string;

/** Leaves out empty statements, and gives each variable a statement of its own. */
function spread(statements: readonly ts.Statement[]): ts.Node[] {
  return statements.flatMap((node): readonly ts.Node[] => {
    if (ts.isVariableStatement(node) && !node.modifiers) return node.declarationList.declarations;
    return ts.isEmptyStatement(node) ? [] : [node];
  });
}

function asBody(node: ts.Statement): Piece[] {
  return ["{", ...spread(ts.isBlock(node) ? node.statements : [node]), "}"];
}

function asElse(node: ts.Statement): Piece[] {
  return ts.isIfStatement(node) ? [node] : asBody(node);
}

function wordOf(node: ts.Node): string {
  if (ts.isNumericLiteral(node)) return node.getText();
  if (ts.isNoSubstitutionTemplateLiteral(node) && ts.isCallExpression(node.parent)) {
    if (node.text.includes("\n")) return JSON.stringify(pictureRows(node.text));
  }
  if (ts.isMemberName(node)) return `:${node.text}`;
  if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node))
    return JSON.stringify(node.text);
  if (ts.isVariableDeclaration(node)) return `var${node.parent.flags & ts.NodeFlags.BlockScoped}`;
  const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return isUnary ? `#${node.kind}.${node.operator}` : `#${node.kind}`;
}

function piecesOf(node: ts.Node): Piece[] {
  if (ts.isParenthesizedExpression(node)) return [withoutBrackets(node)];
  if (ts.isAssertionExpression(node)) return ["as", node.expression, node.type];
  if (ts.isBlock(node)) return asBody(node);
  if (ts.isCaseClause(node) || ts.isDefaultClause(node)) {
    const { statements, braced } = insideOf(node);
    const head = ts.isCaseClause(node) ? node.expression : "default";
    return [head, braced ? "{" : "(", ...spread(statements), ")"];
  }
  if (ts.isForStatement(node)) {
    const parts = [node.initializer, node.condition, node.incrementor];
    return ["for", ...parts.map((part) => part ?? ";"), ...asBody(node.statement)];
  }
  const pieces: Piece[] = [wordOf(node), "("];
  const hasBodies = ts.isIfStatement(node) || ts.isIterationStatement(node, false);
  ts.forEachChild(node, (child) => {
    if (!hasBodies || !ts.isStatement(child)) return void pieces.push(child);
    const isElse = ts.isIfStatement(node) && child === node.elseStatement;
    for (const piece of isElse ? asElse(child) : asBody(child)) pieces.push(piece);
  });
  pieces.push(")");
  return pieces;
}

function meaningOf(root: ts.Node): string {
  const words: string[] = [];
  const waiting: Piece[] = [root];
  for (let piece = waiting.pop(); piece !== undefined; piece = waiting.pop()) {
    if (typeof piece === "string") words.push(piece);
    else for (const part of piecesOf(piece).reverse()) waiting.push(part);
  }
  return words.join(" ");
}

/** Undefined if the two say the same. Otherwise the statements of `file` that `other` lacks. */
export function differences(file: ts.SourceFile, other: ts.SourceFile): ts.Statement[] | undefined {
  const own = file.statements.map((node) => spread([node]).map(meaningOf));
  const [these, those] = [own.flat(), spread(other.statements).map(meaningOf)];
  if (these.length === those.length && these.every((each, i) => each === those[i]))
    return undefined;
  const said = new Set(those);
  return file.statements.filter((_, i) => !own[i].every((each) => said.has(each)));
}
