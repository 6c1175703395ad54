// What a package's author has written above a declaration, read as forgivingly as it is written.
import ts from "typescript";
import { annotationsOf } from "../frontend/annotations";
import { hasModifier, nameOf } from "../frontend/syntax";
import { isWord } from "../generate/identifiers";

/** MakeCode's, for a block or a drawer that gives none. Heavier ones come first. */
const USUAL_WEIGHT = 50;
/** In characters, of an annotation or a translation. The rest is cut off before it is read. */
export const LONGEST_TEXT = 2000;

export class Annotations {
  private readonly values: ReadonlyMap<string, string>;

  /** Of all the nodes that declare one thing. The later ones win. */
  constructor(nodes: readonly ts.Node[]) {
    this.values = new Map(nodes.flatMap((node) => [...annotationsOf(node)]));
  }

  get(key: string): string | undefined {
    return this.values.get(key)?.slice(0, LONGEST_TEXT);
  }

  /** Nothing, if the key stands alone or its value is empty. */
  text(key: string): string | undefined {
    const value = this.get(key)?.trim();
    return value && value !== "true" ? value : undefined;
  }

  isOn(key: string): boolean {
    return /^(true|1)\b/.test(this.get(key) ?? "");
  }

  /** Whether it is kept out of the toolbox and the menus. */
  get isHidden(): boolean {
    return this.isOn("blockHidden") || this.isOn("deprecated");
  }

  get weight(): number {
    return parseFloat(this.get("weight") ?? "") || USUAL_WEIGHT;
  }

  /** The texts of `key='["one", "two"]'`. */
  list(key: string): string[] {
    const items = (this.get(key) ?? "").matchAll(/"([^"]+)"|'([^']+)'/g);
    return [...items].map(([, double, single]) => (double ?? single).trim());
  }

  /** The values of `key.loc.LANGUAGE`, by language. */
  localised(key: string): [string, string][] {
    const start = `${key}.loc.`;
    return [...this.values]
      .filter(([each]) => each.startsWith(start))
      .map(([each, value]) => [each.slice(start.length), value]);
  }
}

const known = new WeakMap<ts.Node, Annotations>();

export function annotated(node: ts.Node): Annotations {
  if (!known.has(node)) known.set(node, new Annotations([node]));
  return known.get(node)!;
}

function isAmbient(node: ts.Node): boolean {
  const isDeclared = (each: ts.Node): boolean => hasModifier(each, ts.SyntaxKind.DeclareKeyword);
  return !!ts.findAncestor(node.parent, isDeclared);
}

function isExported(node: ts.Node): boolean {
  const { ExportKeyword, PrivateKeyword, ProtectedKeyword } = ts.SyntaxKind;
  if (ts.isClassElement(node) || ts.isTypeElement(node))
    return !hasModifier(node, PrivateKeyword) && !hasModifier(node, ProtectedKeyword);
  const isOnTop = ts.isSourceFile(node.parent) || ts.isModuleDeclaration(node.parent);
  return isOnTop || hasModifier(node, ExportKeyword) || isAmbient(node);
}

/** A name that is no word could not be written after a dot. */
export function isNamedByWord(node: ts.Node): boolean {
  return isWord(nameOf(node) ?? "");
}

function hasBlock(node: ts.Node): boolean {
  return annotated(node).get("block") !== undefined || annotated(node).isOn("blockCombine");
}

function isOffered(node: ts.Node): boolean {
  if (ts.isConstructorDeclaration(node)) return true;
  if (!isNamedByWord(node)) return false;
  if (ts.isInterfaceDeclaration(node)) return node.members.some(hasBlock);
  return !nameOf(node)!.startsWith("_") || hasBlock(node);
}

/** All that a program is meant to name among some statements, in the order of their text. */
export function publicNodesIn(nodes: readonly ts.Node[]): ts.Node[] {
  return nodes.filter(isExported).flatMap((node): ts.Node[] => {
    if (ts.isVariableStatement(node)) return node.declarationList.declarations.filter(isOffered);
    if (!isOffered(node)) return [];
    if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
      return [node, ...publicNodesIn(node.members)];
    if (!ts.isModuleDeclaration(node) || !node.body) return [node];
    const { body } = node;
    return [node, ...publicNodesIn(ts.isModuleBlock(body) ? body.statements : [body])];
  });
}
