// Lists all that MakeCode's libraries for the micro:bit declare, to tell which of our calls it lacks.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { parse, qualifiedName, walk } from "../../codegen/frontend/syntax";
import { microbitSources } from "./makecode-files";

export const MAKECODE_NAMES = "runtime/generated/makecode-names.json";

function isPublic(node: ts.Node): boolean {
  const isNamed =
    ts.isFunctionDeclaration(node) ||
    ts.isVariableDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isEnumDeclaration(node);
  const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
  if (!isNamed && !isMember && !ts.isInterfaceDeclaration(node)) return false;
  const flags = ts.getCombinedModifierFlags(node);
  if (isMember) return !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier);
  const namespace = ts.findAncestor(node, ts.isModuleDeclaration);
  const isAmbient = ts.findAncestor(
    namespace,
    (each) =>
      ts.isModuleDeclaration(each) &&
      !!(ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Ambient),
  );
  return !namespace || !!isAmbient || !!(flags & ts.ModifierFlags.Export);
}

function namesIn(sources: readonly (readonly [name: string, text: string])[]): string[] {
  const names = new Set<string | undefined>();
  for (const [name, text] of sources) {
    walk(parse(name, text), (node) => {
      if (ts.isParameterPropertyDeclaration(node, node.parent))
        names.add(`${qualifiedName(node.parent.parent)}.${node.name.text}`);
      else if (isPublic(node)) names.add(qualifiedName(node));
      return !ts.isBlock(node) && !ts.isEnumDeclaration(node);
    });
  }
  return [...names].flatMap((name) => name || []).sort();
}

export function writeMakeCodeNames(): void {
  fs.mkdirSync(path.dirname(MAKECODE_NAMES), { recursive: true });
  fs.writeFileSync(MAKECODE_NAMES, JSON.stringify(namesIn(microbitSources()).join(" ")));
}
