// TypeScript's checker, set up with one kind's declarations and nothing else.
import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { declarationsText } from "./declarations-text";
import { librariesFor } from "./libraries";
import { isStatic, parse, qualifiedName, TARGET, unwrap } from "./syntax";

export const MAIN_FILE = "main.ts";

/** MakeCode's own settings. */
export const compilerOptions: ts.CompilerOptions = {
  target: TARGET,
  module: ts.ModuleKind.ESNext,
  noLib: true,
  noResolve: true,
  types: [],
  noImplicitAny: true,
  noImplicitReturns: true,
  allowUnreachableCode: true,
  allowUnusedLabels: true,
};

interface Environment {
  readonly file: ts.SourceFile;
  /** Overloads share a name. */
  readonly byName: ReadonlyMap<string, readonly Declaration[]>;
}

const environments = new WeakMap<DeviceKind, Environment>();

function environmentOf(kind: DeviceKind): Environment {
  let environment = environments.get(kind);
  if (!environment) {
    const byName = new Map<string, Declaration[]>();
    for (const each of kind.api) byName.set(each.name, [...(byName.get(each.name) ?? []), each]);
    environment = { file: parse("api.d.ts", declarationsText(kind)), byName };
    environments.set(kind, environment);
  }
  return environment;
}

/** On the C++ kinds a program is a module, so its own names hide the device's many global ones. */
export function parseProgram(source: string, kind: DeviceKind): ts.SourceFile {
  const file = parse(MAIN_FILE, source);
  return kind.dialect === "cpp" ? Object.assign(file, { externalModuleIndicator: true }) : file;
}

export function filesFor(file: ts.SourceFile, kind: DeviceKind): ts.SourceFile[] {
  return [environmentOf(kind).file, ...librariesFor(file, kind).map((each) => each.file), file];
}

export function createProgram(file: ts.SourceFile, kind: DeviceKind): ts.Program {
  const files = new Map(filesFor(file, kind).map((each) => [each.fileName, each]));
  return ts.createProgram([...files.keys()], compilerOptions, {
    getSourceFile: (name) => files.get(name),
    fileExists: (name) => files.has(name),
    readFile: (name) => files.get(name)?.text,
    writeFile: () => undefined,
    getDefaultLibFileName: () => "",
    getCurrentDirectory: () => "",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  });
}

/** The API's declaration for a node of the .d.ts or of a library. An enum's member gives its enum. */
export function apiDeclarationAt(node: ts.Node, kind: DeviceKind): Declaration | undefined {
  if (node.getSourceFile().fileName === MAIN_FILE) return undefined;
  const owner = ts.isEnumMember(node) ? node.parent : node;
  const kinds = kindsOf(owner);
  const candidates = environmentOf(kind).byName.get(qualifiedName(owner) ?? "") ?? [];
  const matching = candidates.filter((each) => kinds.includes(each.kind));
  return matching.length > 1 ? (matching[overloadIndex(owner)] ?? matching[0]) : matching[0];
}

function kindsOf(node: ts.Node): Declaration["kind"][] {
  if (ts.isConstructorDeclaration(node)) return ["constructor"];
  if (ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node) || isStatic(node)) {
    return ["function", "constant"];
  }
  if (ts.isClassElement(node) || ts.isTypeElement(node)) return ["method", "property"];
  return ts.isModuleDeclaration(node) || ts.isParameter(node) ? [] : ["class", "enum", "alias"];
}

function overloadIndex(node: ts.Node): number {
  const name = qualifiedName(node);
  let index = 0;
  ts.forEachChild(node.parent, (sibling) => {
    if (sibling !== node && sibling.kind === node.kind && qualifiedName(sibling) === name) index++;
    return sibling === node;
  });
  return index;
}

/** Where the thing that a name, a property access, a call or a `new` stands for is declared. */
export function declaringNode(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  const named = isCall
    ? unwrap(node.expression)
    : ts.isTaggedTemplateExpression(node)
      ? node.tag
      : node;
  const found = checker.getSymbolAtLocation(named);
  const symbol =
    found && found.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
  const overloaded = isCall && (symbol?.declarations?.length ?? 0) > 1;
  if (overloaded || ts.isNewExpression(node)) {
    const chosen = checker.getResolvedSignature(node)?.declaration;
    if (chosen) return chosen;
  }
  return symbol?.valueDeclaration ?? symbol?.declarations?.[0];
}
