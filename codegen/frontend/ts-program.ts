// TypeScript's checker, set up with one environment's declarations and nothing else.
import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { Environment } from "../../runtime/environment/environment";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { declarationsText } from "./declarations-text";
import { filesOf, visiblePackages } from "./package-files";
import { API_FILE, isStatic, MAIN_FILE, parse, qualifiedName, TARGET, unwrap } from "./syntax";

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

const declarationFiles = new WeakMap<DeviceKind, ts.SourceFile>();

function declarationFileOf(kind: DeviceKind): ts.SourceFile {
  if (!declarationFiles.has(kind))
    declarationFiles.set(kind, parse(API_FILE, declarationsText(kind.api)));
  return declarationFiles.get(kind)!;
}

const indexes = new WeakMap<Environment, Map<string, Declaration[]>>();

/** Overloads share a name. */
export function declarationsNamed(name: string, environment: Environment): readonly Declaration[] {
  let byName = indexes.get(environment);
  if (!byName) {
    indexes.set(environment, (byName = new Map<string, Declaration[]>()));
    for (const each of environment.api)
      byName.set(each.name, [...(byName.get(each.name) ?? []), each]);
  }
  return byName.get(name) ?? [];
}

/** On the C++ kinds a program is a module, so its own names hide the device's many global ones. */
export function parseProgram(source: string, kind: DeviceKind): ts.SourceFile {
  const file = parse(MAIN_FILE, source);
  return kind.dialect === "cpp" ? Object.assign(file, { externalModuleIndicator: true }) : file;
}

export function filesFor(main: ts.SourceFile, environment: Environment): ts.SourceFile[] {
  const packages = visiblePackages(main, environment);
  return [declarationFileOf(environment.kind), ...packages.flatMap(filesOf), main];
}

export function createProgram(main: ts.SourceFile, environment: Environment): ts.Program {
  const files = new Map(filesFor(main, environment).map((each) => [each.fileName, each]));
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

/** The API's declaration for a node of the .d.ts or of a package. An enum's member gives its enum. */
export function apiDeclarationAt(node: ts.Node, environment: Environment): Declaration | undefined {
  const { fileName, isDeclarationFile } = node.getSourceFile();
  if (fileName === MAIN_FILE) return undefined;
  const owner = ts.isEnumMember(node) ? node.parent : node;
  const kinds = kindsOf(owner);
  const candidates = declarationsNamed(qualifiedName(owner) ?? "", environment);
  // What a package keeps to itself may have the name of a call of the device's.
  const isNative = (each: Declaration): boolean => "run" in each || "get" in each;
  const hasCode = !isDeclarationFile && !ts.isTypeElement(node);
  const matching = candidates.filter(
    (each) => kinds.includes(each.kind) && !(hasCode && isNative(each)),
  );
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
