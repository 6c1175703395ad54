// MakeCode compiles only those parts of an extension that a program reaches, and so does this.
import ts from "typescript";
import type { Place } from "../../runtime/problem";
import { annotationsOf } from "./annotations";
import { lastBefore } from "./last-before";
import { helperOf } from "./shims";
import {
  declarationAt,
  isStatic,
  isTopLevel,
  isWrapper,
  nameOf,
  operatorOf,
  placeOf,
  walk,
} from "./syntax";

/** What some code names. */
interface Needs {
  readonly declarations: Set<ts.Node>;
  /** A method is reached by its name, on whatever object. */
  readonly members: Set<string>;
}

/** One file of a package, cut into the parts that wait until something names them. */
export interface Outline {
  readonly file: ts.SourceFile;
  /** In the order of the text. The first is the file, whose top level always runs. */
  readonly parts: readonly ts.Node[];
  readonly needs: ReadonlyMap<ts.Node, Needs>;
  /** Only these words in a program can lead into the file. */
  readonly names: ReadonlySet<string>;
}

function isPlainValue(node: ts.Expression | undefined, checker: ts.TypeChecker): boolean {
  let isPlain = true;
  if (!node) return isPlain;
  walk(node, (each) => {
    const named = declarationAt(each, checker);
    if (named) isPlain &&= ts.isEnumMember(named) || isTopLevel(named);
    else if (ts.isBinaryExpression(each) || ts.isPrefixUnaryExpression(each))
      isPlain &&= /^([-+*/%&|^~!]|<<|>>>?)$/.test(operatorOf(each));
    else if (ts.isTaggedTemplateExpression(each)) isPlain &&= each.tag.getText() === "hex";
    else isPlain &&= ts.isToken(each) || ts.isArrayLiteralExpression(each) || isWrapper(each);
    return isPlain && !named;
  });
  return isPlain;
}

function waitsForUse(node: ts.Node, checker: ts.TypeChecker): boolean {
  if (ts.isMethodDeclaration(node))
    return ts.isClassDeclaration(node.parent) && nameOf(node) !== "toString";
  if (ts.isVariableDeclaration(node)) {
    if (!ts.isIdentifier(node.name) || !isTopLevel(node)) return false;
    return isPlainValue(node.initializer, checker) || annotationsOf(node).has("whenUsed");
  }
  if (ts.isClassDeclaration(node) && isTopLevel(node)) {
    const fields = node.members.filter(ts.isPropertyDeclaration).filter(isStatic);
    return fields.every(({ initializer }) => isPlainValue(initializer, checker));
  }
  const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  return (
    (ts.isFunctionDeclaration(node) || ts.isEnumDeclaration(node) || isType) && isTopLevel(node)
  );
}

function memberNamedBy(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  if (ts.isBindingElement(node)) return (node.propertyName ?? node.name).getText();
  return ts.isStringLiteralLike(node) ? node.text : undefined;
}

/** All that a name stands for, as a value or as a type; of overloads, only the one with the code. */
export function declarationsAt(name: ts.Identifier, checker: ts.TypeChecker): ts.Node[] {
  const value = declarationAt(name, checker);
  if (value && !ts.isClassDeclaration(value) && !ts.isEnumDeclaration(value)) {
    const helper = ts.isMethodSignature(value) ? helperOf(value, checker) : undefined;
    return helper ? [value, helper] : [value];
  }
  const named = checker.getSymbolAtLocation(name);
  const isAlias = named && named.flags & ts.SymbolFlags.Alias;
  return (isAlias ? checker.getAliasedSymbol(named) : named)?.declarations ?? [];
}

export function outlineOf(file: ts.SourceFile, checker: ts.TypeChecker): Outline {
  const needs = new Map<ts.Node, Needs>();
  const names = new Set<string>();
  const parts: ts.Node[] = [file];
  for (const part of parts) {
    const own: Needs = { declarations: new Set(), members: new Set() };
    needs.set(part, own);
    walk(part, (node) => {
      const isPart = node !== part && waitsForUse(node, checker);
      if (isPart || ts.isMethodSignature(node)) names.add(nameOf(node) ?? "");
      if (isPart) parts.push(node);
      const member = memberNamedBy(node);
      if (member !== undefined) own.members.add(member);
      if (ts.isIdentifier(node))
        for (const each of declarationsAt(node, checker)) own.declarations.add(each);
      return !isPart;
    });
  }
  return { file, parts: parts.sort((a, b) => a.pos - b.pos), needs, names };
}

/** The innermost part round a position, or else the file. */
export function partAt({ file, parts, needs }: Outline, position: number): ts.Node {
  const before = lastBefore(parts, ({ pos }) => pos <= position);
  return ts.findAncestor(before, (each) => needs.has(each) && position < each.end) ?? file;
}

/** As `walk`, without the parts of extensions that the program doesn't reach. */
export function walkReached(
  root: ts.Node,
  { unreached }: { readonly unreached: ReadonlySet<ts.Node> },
  visit: (node: ts.Node) => boolean | void,
): void {
  walk(root, (node) => !unreached.has(node) && visit(node));
}

export function isWithin(node: ts.Node, parts: ReadonlySet<ts.Node>): boolean {
  if (parts.size === 0) return false;
  for (let each = node; each; each = each.parent) if (parts.has(each)) return true;
  return false;
}

export class Reach {
  /** Each part that is reached, with the name in the program that first leads to it, if one does. */
  readonly origins: Map<ts.Node, ts.Node | undefined> = new Map();
  /** The files of all that those parts name. */
  readonly namedFiles: Set<ts.SourceFile> = new Set();

  private readonly needs: ReadonlyMap<ts.Node, Needs>;
  private readonly members: Map<string, ts.Node | undefined> = new Map();
  /** The methods of reached classes that nothing has named so far. */
  private readonly waiting: Map<string, ts.Node[]> = new Map();
  private readonly unread: ts.Node[] = [];

  constructor(
    private readonly outlines: readonly Outline[],
    ownFiles: Iterable<ts.SourceFile>,
    checker: ts.TypeChecker,
  ) {
    this.needs = new Map(outlines.flatMap(({ needs }) => [...needs]));
    if (outlines.length === 0) return;
    for (const part of this.needs.keys())
      if (ts.isMethodDeclaration(part) && !this.needs.has(part.parent)) this.offer(part);
    const names = new Set(outlines.flatMap((each) => [...each.names]));
    for (const file of ownFiles) {
      walk(file, (node) => {
        const member = memberNamedBy(node);
        if (member !== undefined) this.nameMember(member, node);
        if (!ts.isIdentifier(node) || !names.has(node.text)) return;
        const { parent } = node;
        const whole = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent : node;
        for (const each of declarationsAt(node, checker)) this.name(each, whole);
      });
    }
    this.follow();
    for (const { file } of outlines) this.name(file, undefined);
    this.follow();
  }

  get unreached(): Set<ts.Node> {
    return new Set([...this.needs.keys()].filter((part) => !this.origins.has(part)));
  }

  callLeadingTo({ file: name, start }: Place): Place | undefined {
    const outline = this.outlines.find(({ file }) => file.fileName === name);
    const origin = outline && this.origins.get(partAt(outline, start));
    return origin && placeOf(origin);
  }

  private follow(): void {
    for (let part = this.unread.pop(); part; part = this.unread.pop()) {
      const origin = this.origins.get(part);
      const { declarations, members } = this.needs.get(part)!;
      for (const each of declarations) {
        this.namedFiles.add(each.getSourceFile());
        if (!ts.isSourceFile(each)) this.name(each, origin);
      }
      for (const each of members) this.nameMember(each, origin);
      if (ts.isClassDeclaration(part))
        for (const each of part.members) if (this.needs.has(each)) this.offer(each);
    }
  }

  /** A declaration needs the parts that it stands in. */
  private name(declaration: ts.Node, origin: ts.Node | undefined): void {
    for (let node = declaration; node; node = node.parent) {
      if (!this.needs.has(node) || (ts.isSourceFile(node) && node !== declaration)) continue;
      if (this.origins.has(node)) return;
      this.origins.set(node, origin);
      this.unread.push(node);
    }
  }

  private offer(method: ts.Node): void {
    const name = nameOf(method) ?? "";
    if (this.members.has(name)) this.name(method, this.members.get(name));
    else this.waiting.set(name, [...(this.waiting.get(name) ?? []), method]);
  }

  private nameMember(name: string, origin: ts.Node | undefined): void {
    if (this.members.has(name)) return;
    this.members.set(name, origin);
    for (const method of this.waiting.get(name) ?? []) this.name(method, origin);
  }
}
