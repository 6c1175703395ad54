// Small questions about syntax trees.
import ts from "typescript";
import type { Place } from "../../runtime/problem";
import { keptForPackages } from "./settled";

/** MakeCode compiles for ES5, which also decides the letters that a name may have. */
export const TARGET = ts.ScriptTarget.ES5;

export const MAIN_FILE = "main.ts";

/** No file of a user's can have this name. */
export const API_FILE = "/api.d.ts";

export function parse(name: string, source: string): ts.SourceFile {
  const options = { languageVersion: TARGET, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile(name, source, options, true);
}

/**
 * Visits a tree in the order of its text, leaving out what is under a node for which `visit` says
 * false. It keeps its own stack, because a long sum is a very deep tree.
 */
export function walk(root: ts.Node, visit: (node: ts.Node) => boolean | void): void {
  const stack = [root];
  const children: ts.Node[] = [];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (visit(node) === false) continue;
    ts.forEachChild(node, (child) => void children.push(child));
    while (children.length > 0) stack.push(children.pop()!);
  }
}

/** Gives a search for some nodes of a file, which walks a package's only once. */
export function searchFor<Found extends ts.Node>(
  isWanted: (node: ts.Node) => node is Found,
): (file: ts.SourceFile) => readonly Found[] {
  return keptForPackages<ts.SourceFile, void, Found[]>((file) => {
    const found: Found[] = [];
    walk(file, (node) => void (isWanted(node) && found.push(node)));
    return found;
  });
}

/** For a file that was made from others: where a span of it came from. */
export const originalPlaces: WeakMap<ts.SourceFile, (start: number, end: number) => Place> =
  new WeakMap();

export function placeAt(file: ts.SourceFile, start: number, end: number): Place {
  const original = originalPlaces.get(file);
  if (original) return original(start, end);
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  const byteOrderMark = line === 0 && start > 0 && file.text.startsWith("\ufeff") ? 1 : 0;
  const place = { start, end, line: line + 1, column: character + 1 - byteOrderMark };
  return file.fileName === MAIN_FILE ? place : { ...place, file: file.fileName };
}

export function placeOf(node: ts.Node, file: ts.SourceFile = node.getSourceFile()): Place {
  return placeAt(file, node.getStart(file), node.end);
}

export function isWrapper(
  node: ts.Node,
): node is ts.ParenthesizedExpression | ts.AssertionExpression | ts.NonNullExpression {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node)
  );
}

/** An expression without the brackets and casts around it. */
export function unwrap(expression: ts.Expression): ts.Expression {
  let inner = expression;
  while (isWrapper(inner)) inner = inner.expression;
  return inner;
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && !!node.modifiers?.some((each) => each.kind === kind);
}

export function isStatic(node: ts.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.StaticKeyword);
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression & { __assigns?: true } {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

/** `a && b` or `a || b`. */
export function isLogical(node: ts.Node): node is ts.BinaryExpression & { __logical?: true } {
  return ts.isBinaryExpression(node) && ["&&", "||"].includes(operatorOf(node));
}

export type Step = ts.PrefixUnaryExpression | ts.PostfixUnaryExpression;

/** `x++`, `--x` and the like. */
export function isStep(node: ts.Node): node is Step & { __steps?: true } {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  const { PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  return node.operator === PlusPlusToken || node.operator === MinusMinusToken;
}

export function operatorOf(node: ts.BinaryExpression | Step): string {
  return ts.tokenToString(ts.isBinaryExpression(node) ? node.operatorToken.kind : node.operator)!;
}

export function isAccess(node: ts.Node): node is ts.AccessExpression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

export type Jump = ts.ReturnStatement | ts.BreakOrContinueStatement;

export function isJump(node: ts.Node): node is Jump {
  return ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node);
}

/** Whether a jump ends this function, loop or switch, or this turn of the loop, if none lies between. */
export function isLeftBy(jump: Jump, node: ts.Node): boolean {
  if (ts.isReturnStatement(jump)) return ts.isFunctionLike(node);
  if (jump.label) return ts.isLabeledStatement(node) && node.label.text === jump.label.text;
  return (
    ts.isIterationStatement(node, false) ||
    (ts.isBreakStatement(jump) && ts.isSwitchStatement(node))
  );
}

export function isConst(node: ts.VariableDeclaration): boolean {
  return (node.parent.flags & ts.NodeFlags.Const) !== 0;
}

/** A name as written, for those that are plain words, strings or numbers. */
export function nameOf(node: ts.Node): string | undefined {
  const name = (node as ts.NamedDeclaration).name;
  return name && (ts.isIdentifier(name) || ts.isLiteralExpression(name)) ? name.text : undefined;
}

/** A declaration's name after those of its namespaces and its class, unless it is a local. */
export function qualifiedName(declaration: ts.Node): string | undefined {
  const parts: string[] = [];
  for (let node = declaration; !ts.isSourceFile(node); node = node.parent) {
    if (node !== declaration && (ts.isFunctionLike(node) || ts.isBlock(node))) return undefined;
    const name = nameOf(node);
    if (name !== undefined) parts.unshift(name);
  }
  return parts.join(".");
}

/** Whether a variable, a function or a class belongs to the top level or to a namespace. */
export function isTopLevel(declaration: ts.Node): boolean {
  const root = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration)
    : declaration;
  const statement = ts.isVariableDeclaration(root) ? root.parent.parent : root;
  if (ts.isVariableDeclaration(root) && !ts.isVariableStatement(statement)) return false;
  return ts.isSourceFile(statement.parent) || ts.isModuleBlock(statement.parent);
}

/** Where the value that a name stands for is declared; of overloads, the one with the code. */
export function declarationAt(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  const isName = ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
  return isName ? declarationOfName(node, checker) : undefined;
}

const declarationOfName = keptForPackages((node: ts.Node, checker: ts.TypeChecker) => {
  const named = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  const symbol =
    named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
  const withCode = symbol?.declarations?.find(
    (each) => ts.isFunctionLike(each) && "body" in each && each.body,
  );
  return withCode ?? symbol?.valueDeclaration;
});

export function baseClassOf(
  node: ts.ClassDeclaration,
  checker: ts.TypeChecker,
): ts.ClassDeclaration | undefined {
  const clause = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const base = clause && declarationAt(clause.types[0].expression, checker);
  return base && ts.isClassDeclaration(base) ? base : undefined;
}

export function textAt(
  { file = MAIN_FILE, start, end }: Place,
  files: readonly ts.SourceFile[],
): string {
  return files.find(({ fileName }) => fileName === file)!.text.slice(start, end);
}
