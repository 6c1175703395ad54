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
  readonly activeParam: number;
  readonly help?: Words;
}

class Assistant {
  readonly service: ts.LanguageService;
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

  read(source: string): this {
    const files = filesFor(parseProgram(source, this.environment.kind), this.environment);
    this.files = new Map(files.map(({ fileName, text }) => [fileName, text]));
    return this;
  }

  /** The innermost node at an offset. */
  nodeAt(offset: number): ts.Node {
    const within = (node: ts.Node): ts.Node | undefined =>
      node.getStart() <= offset && offset < node.end
        ? (ts.forEachChild(node, within) ?? node)
        : undefined;
    const file = this.service.getProgram()!.getSourceFile(MAIN_FILE)!;
    return ts.forEachChild(file, within) ?? file;
  }

  helpFor(node: ts.Node, ownComment: ts.SymbolDisplayPart[] | undefined): Words | undefined {
    const declaring = declaringNode(node, this.service.getProgram()!.getTypeChecker());
    const own = ts.displayPartsToString(ownComment);
    return (
      (declaring && apiDeclarationAt(declaring, this.environment)?.help) ??
      (own ? verbatim(own) : undefined)
    );
  }

  private textOf(name: string): string | undefined {
    return this.files.get(name);
  }
}

const assistants = new WeakMap<Environment, Assistant>();

function assistantFor({ source }: Cursor, environment: Environment): Assistant {
  if (!assistants.has(environment)) assistants.set(environment, new Assistant(environment));
  return assistants.get(environment)!.read(source);
}

function snippetFor(name: string, declaration: Declaration | undefined): string | undefined {
  if (declaration?.kind !== "function" && declaration?.kind !== "method") return undefined;
  const needed = (declaration.params ?? []).filter(({ optional }) => !optional);
  const args = needed.map(({ name: param, starter, handler }, i) => {
    if (handler)
      return `function (${handler.map((each) => each.name).join(", ")}) {\n\t$${i + 1}\n}`;
    return `\${${i + 1}:${(starter ?? param).replace(/[$}\\]/g, "\\$&")}}`;
  });
  return `${name}(${args.join(", ")})`;
}

export function completionsAt(
  cursor: Cursor,
  environment: Environment = environmentOf(cursor),
): Completion[] {
  if (tooLong(cursor.source)) return [];
  const { service } = assistantFor(cursor, environment);
  const found = service.getCompletionsAtPosition(MAIN_FILE, cursor.offset, { includeSymbol: true });
  const hasBrackets = /^[\p{ID_Continue}$]*\(/u.test(cursor.source.slice(cursor.offset));
  return (found?.entries ?? []).flatMap(({ name, kind: entryKind, sortText, symbol }) => {
    const declaring = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
    const declaration = declaring && apiDeclarationAt(declaring, environment);
    const isOwn = declaring?.getSourceFile().fileName === MAIN_FILE;
    const members = declaration?.kind === "enum" ? declaration.members : [];
    if (members.some((member) => member.name === name && member.refusal)) return [];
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
  const info = assistant.service.getQuickInfoAtPosition(MAIN_FILE, cursor.offset);
  if (!info) return undefined;
  const { start, length } = info.textSpan;
  return {
    start,
    end: start + length,
    signature: ts.displayPartsToString(info.displayParts),
    help: assistant.helpFor(assistant.nodeAt(start), info.documentation),
  };
}

export function callHelpAt(
  cursor: Cursor,
  environment: Environment = environmentOf(cursor),
): CallHelp | undefined {
  if (tooLong(cursor.source)) return undefined;
  const assistant = assistantFor(cursor, environment);
  const found = assistant.service.getSignatureHelpItems(MAIN_FILE, cursor.offset, {});
  const item = found?.items[found.selectedItemIndex];
  if (!found || !item) return undefined;
  const text = ts.displayPartsToString;
  const params = item.parameters.map(({ displayParts }) => text(displayParts));
  const call = assistant.nodeAt(found.applicableSpan.start - 1);
  return {
    signature: text(item.prefixDisplayParts) + params.join(", ") + text(item.suffixDisplayParts),
    params,
    activeParam: found.argumentIndex,
    help: assistant.helpFor(call, item.documentation),
  };
}
