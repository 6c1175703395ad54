// What the top level of a program, or a namespace, declares, and who refers to it.
import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { hasModifier, isAssignment, isConst, nameOf, unwrap, walk } from "../frontend/syntax";

/** All that is declared under one name: a function's overloads are one item. */
export interface Item {
  readonly name: string;
  readonly statements: ts.Statement[];
  readonly variable?: ts.VariableDeclaration;
}

export interface Reference {
  readonly item: Item;
  /** The name, with all that stands before its dot. */
  readonly node: ts.Node;
}

export function isFunction({ statements }: Item): boolean {
  return statements.every(ts.isFunctionDeclaration);
}

export function isExported({ statements }: Item): boolean {
  return statements.some((each) => hasModifier(each, ts.SyntaxKind.ExportKeyword));
}

/** With the namespace or the object before it, if it stands after a dot. */
export function wholeName(name: ts.Identifier): ts.Node {
  const { parent } = name;
  const isAfterDot =
    (ts.isPropertyAccessExpression(parent) && parent.name === name) ||
    (ts.isQualifiedName(parent) && parent.right === name);
  return isAfterDot ? parent : name;
}

/** The names in some code that a new one could hide, or be hidden by. */
export function namesIn(...roots: readonly ts.Node[]): Set<string> {
  const names = new Set<string>();
  for (const root of roots) {
    walk(root, (node) => {
      if (ts.isIdentifier(node) && wholeName(node) === node) names.add(node.text);
    });
  }
  return names;
}

/** Adds the name that it gives to those that are taken. */
export function claimName(wish: string, taken: Set<string>): string {
  let name = wish;
  for (let number = 2; taken.has(name); number++) name = `${wish}${number}`;
  taken.add(name);
  return name;
}

export function isAssigned({ node }: Reference): boolean {
  return isAssignment(node.parent) && node.parent.left === node;
}

export function declarationsOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Declaration[] {
  const symbol = ts.isShorthandPropertyAssignment(name.parent)
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name);
  return symbol?.declarations ?? [];
}

export class Scope {
  /** In the order of the text. */
  readonly items: Map<string, Item> = new Map();
  readonly checker: ts.TypeChecker;
  /** On the kinds whose programs become C++, an object is a value, and is copied when it is passed on. */
  readonly copiesObjects: boolean;
  private readonly owners: Map<ts.Node, Item> = new Map();

  /** Each statement may declare only one variable: see `withOneVariableEach`. */
  constructor(
    readonly statements: readonly ts.Statement[],
    readonly checked: CheckedProgram,
  ) {
    this.checker = checked.checker;
    this.copiesObjects = checked.kind.dialect === "cpp";
    for (const statement of statements) {
      const variable = ts.isVariableStatement(statement)
        ? statement.declarationList.declarations.at(0)
        : undefined;
      const name = nameOf(variable ?? statement);
      if (name === undefined) continue;
      const item = this.items.get(name) ?? { name, statements: [], variable };
      item.statements.push(statement);
      this.items.set(name, item);
      this.owners.set(statement, item).set(variable ?? statement, item);
    }
  }

  itemOf(statement: ts.Node): Item | undefined {
    return this.owners.get(statement);
  }

  /** In the order of the text. A declaration's own name is among them. */
  referencesIn(...roots: readonly (ts.Node | undefined)[]): Reference[] {
    const found: Reference[] = [];
    const note = (node: ts.Node): void => {
      const item = ts.isIdentifier(node) && this.itemNamedBy(node);
      if (item) found.push({ item, node: wholeName(node) });
    };
    for (const root of roots) if (root) walk(root, note);
    return found;
  }

  itemsIn(...roots: readonly (ts.Node | undefined)[]): Item[] {
    return this.referencesIn(...roots).map(({ item }) => item);
  }

  /** Whether it gives the same at any time, and working it out changes nothing. */
  isInert(expression: ts.Expression | undefined): boolean {
    if (!expression) return true;
    let isInert = true;
    walk(unwrap(expression), (node) => {
      if (ts.isFunctionLike(node)) return false;
      const acts =
        (ts.isCallLikeExpression(node) && !(this.copiesObjects && ts.isNewExpression(node))) ||
        ts.isPostfixUnaryExpression(node) ||
        isAssignment(node);
      if (acts || (ts.isIdentifier(node) && !this.isFixed(node))) isInert = false;
      return isInert;
    });
    return isInert;
  }

  holdsObject(variable: ts.VariableDeclaration): boolean {
    return (this.checker.getTypeAtLocation(variable).flags & ts.TypeFlags.Object) !== 0;
  }

  /** A constant list or object is not: what it holds can change. */
  private isFixed(name: ts.Identifier): boolean {
    return declarationsOf(name, this.checker).every((each) => {
      if (ts.isPropertyDeclaration(each) || ts.isAccessor(each)) return false;
      if (!ts.isVariableDeclaration(each)) return true;
      const canChange = this.holdsObject(each) && !each.getSourceFile().isDeclarationFile;
      return isConst(each) && !canChange && this.isInert(each.initializer);
    });
  }

  private itemNamedBy(name: ts.Identifier): Item | undefined {
    const item = this.items.get(name.text);
    const declares = (node: ts.Node): boolean => this.owners.get(node) === item;
    return item && declarationsOf(name, this.checker).some(declares) ? item : undefined;
  }
}

/** These items, and all that they lead to. */
export function closureOf(first: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const all = new Set(first);
  for (const item of all) for (const each of next(item)) all.add(each);
  return all;
}
