// Completion and help for the text editor: TypeScript's language service, with our own help.
import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import type { Span } from "../../runtime/problem";
import { verbatim, type Words } from "../../runtime/words";
import {
  apiDeclarationAt,
  compilerOptions,
  declaringNode,
  filesFor,
  parseProgram,
} from "./ts-program";
import { tooLong } from "./size-limits";
import { MAIN_FILE } from "./syntax";

export interface Cursor {
  readonly device: string;
  readonly source: string;
  readonly offset: number;
  /** As a place names it, if the source is that of a package's file or of a further one. */
  readonly file?: string;
}

export interface Completion {
  readonly name: string;
  /** As TypeScript names them: `function`, `let`, `enum member`, `keyword`… */
  readonly kind: string;
  readonly sortText: string;
  readonly help?: Words;
  /** A whole call, with places to fill in, in the snippet syntax of Monaco. */
  readonly snippet?: string;
}

export interface Hover extends Span {
  readonly signature: string;
  readonly help?: Words;
}

export interface CallHelp {
  readonly signature: string;
  readonly params: readonly string[];
  /** Of each of these. */
  readonly paramHelp: readonly (Words | undefined)[];
  readonly activeParam: number;
  readonly help?: Words;
}

class Assistant {
  readonly service: ts.LanguageService;
  /** The one that is being edited. */
  file: string = MAIN_FILE;
  private files: ReadonlyMap<string, string> = new Map();

  constructor(readonly environment: Environment) {
    const { Force, Legacy } = ts.ModuleDetectionKind;
    const moduleDetection = environment.kind.dialect === "cpp" ? Force : Legacy;
    const host: ts.LanguageServiceHost = {
      getCompilationSettings: () => ({ ...compilerOptions, moduleDetection }),
      getScriptFileNames: () => [...this.files.keys()],
      getScriptVersion: (name) => this.textOf(name) ?? "",
      getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(this.textOf(name) ?? ""),
      getCurrentDirectory: () => "",
      getDefaultLibFileName: () => "",
      fileExists: (name) => this.textOf(name) !== undefined,
      readFile: (name) => this.textOf(name),
    };
    this.service = ts.createLanguageService(host);
  }

  read({ source, file = MAIN_FILE }: Cursor): this {
    const main = parseProgram(file === MAIN_FILE ? source : "", this.environment.kind);
    const files = filesFor(main, this.environment);
    this.files = new Map(files.map(({ fileName, text }) => [fileName, text])).set(file, source);
    this.file = file;
    return this;
  }

  /** The innermost node at an offset. */
  nodeAt(offset: number): ts.Node {
    const within = (node: ts.Node): ts.Node | undefined =>
      node.getStart() <= offset && offset < node.end
        ? (ts.forEachChild(node, within) ?? node)
        : undefined;
    const file = this.service.getProgram()!.getSourceFile(this.file)!;
    return ts.forEachChild(file, within) ?? file;
  }

  declarationAt(node: ts.Node): Declaration | undefined {
    const declaring = declaringNode(node, this.service.getProgram()!.getTypeChecker());
    const isOwn = declaring?.getSourceFile().fileName === this.file;
    return declaring && !isOwn ? apiDeclarationAt(declaring, this.environment) : undefined;
  }

  private textOf(name: string): string | undefined {
    return this.files.get(name);
  }
}

const assistants = new WeakMap<Environment, Assistant>();

function commentOf(parts: ts.SymbolDisplayPart[] | undefined): Words | undefined {
  const text = ts.displayPartsToString(parts);
  return text ? verbatim(text) : undefined;
}

function assistantFor(cursor: Cursor, environment: Environment): Assistant {
  if (!assistants.has(environment)) assistants.set(environment, new Assistant(environment));
  return assistants.get(environment)!.read(cursor);
}

function snippetFor(name: string, declaration: Declaration | undefined): string | undefined {
  if (declaration?.kind !== "function" && declaration?.kind !== "method") return undefined;
  const needed = (declaration.params ?? []).filter(({ optional }) => !optional);
  const args = needed.map(({ name: param, starter, handler, openEnum }, i) => {
    if (handler)
      return `function (${handler.map((each) => each.name).join(", ")}) {\n\t$${i + 1}\n}`;
    // Only the blocks declare an open enum by themselves.
    const value = openEnum ? "1" : (starter ?? param);
    return `\${${i + 1}:${value.replace(/[$}\\]/g, "\\$&")}}`;
  });
  return `${name}(${args.join(", ")})`;
}

export function completionsAt(
  cursor: Cursor,
  environment: Environment = environmentOf(cursor),
): Completion[] {
  if (tooLong(cursor.source)) return [];
  const { service, file } = assistantFor(cursor, environment);
  const found = service.getCompletionsAtPosition(file, cursor.offset, { includeSymbol: true });
  const hasBrackets = /^[\p{ID_Continue}$]*\(/u.test(cursor.source.slice(cursor.offset));
  return (found?.entries ?? []).flatMap(({ name, kind: entryKind, sortText, symbol }) => {
    const declaring = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
    const declaration = declaring && apiDeclarationAt(declaring, environment);
    const isOwn = declaring?.getSourceFile().fileName === file;
    const members = declaration?.kind === "enum" ? declaration.members : [];
    if (members.some((member) => member.name === name && (member.refusal ?? member.hidden)))
      return [];
    if (declaration?.hidden || (name.startsWith("_") && !isOwn)) return [];
    const snippet = hasBrackets ? undefined : snippetFor(name, declaration);
    return { name, kind: entryKind, sortText, help: declaration?.help, snippet };
  });
}

export function hoverAt(
  cursor: Cursor,
  environment: Environment = environmentOf(cursor),
): Hover | undefined {
  if (tooLong(cursor.source)) return undefined;
  const assistant = assistantFor(cursor, environment);
  const info = assistant.service.getQuickInfoAtPosition(assistant.file, cursor.offset);
  if (!info) return undefined;
  const { start, length } = info.textSpan;
  return {
    start,
    end: start + length,
    signature: ts.displayPartsToString(info.displayParts),
    help: assistant.declarationAt(assistant.nodeAt(start))?.help ?? commentOf(info.documentation),
  };
}

export function callHelpAt(
  cursor: Cursor,
  environment: Environment = environmentOf(cursor),
): CallHelp | undefined {
  if (tooLong(cursor.source)) return undefined;
  const assistant = assistantFor(cursor, environment);
  const found = assistant.service.getSignatureHelpItems(assistant.file, cursor.offset, {});
  const item = found?.items[found.selectedItemIndex];
  if (!found || !item) return undefined;
  const text = ts.displayPartsToString;
  const params = item.parameters.map(({ displayParts }) => text(displayParts));
  const call = assistant.declarationAt(assistant.nodeAt(found.applicableSpan.start - 1));
  const declared = call && "params" in call ? call.params : undefined;
  return {
    signature: text(item.prefixDisplayParts) + params.join(", ") + text(item.suffixDisplayParts),
    params,
    paramHelp: item.parameters.map(({ documentation }, i) =>
      declared ? declared.at(i)?.help : commentOf(documentation),
    ),
    activeParam: found.argumentIndex,
    help: call?.help ?? commentOf(item.documentation),
  };
}
