// Monaco's completion, hover and parameter hints, answered by the compiler worker.
import type { editor, IPosition, languages } from "monaco-editor/editor";
import { say } from "../../../speech/reader";
import { compiler } from "../../compiler/compiler";
import type { ProgramCursor } from "../../compiler/service";
import type { Monaco } from "./load-monaco";
import { Positions } from "./positions";

const ICONS: Readonly<Record<string, keyof typeof languages.CompletionItemKind>> = {
  function: "Function",
  method: "Method",
  property: "Property",
  module: "Module",
  class: "Class",
  interface: "Interface",
  enum: "Enum",
  "enum member": "EnumMember",
  const: "Constant",
  keyword: "Keyword",
};

type Setting = Pick<ProgramCursor, "device" | "file" | "extensions">;

/** What each editable sheet may call. */
const settings = new WeakMap<editor.ITextModel, Setting>();
let isRegistered = false;

function cursorIn(model: editor.ITextModel, position: IPosition): ProgramCursor | undefined {
  const setting = settings.get(model);
  return setting && { ...setting, source: model.getValue(), offset: model.getOffsetAt(position) };
}

/** Hovers are Markdown, and help may be a shared program's own comment. */
function asPlainText(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

function completion({ languages }: Monaco): languages.CompletionItemProvider {
  return {
    triggerCharacters: ["."],
    async provideCompletionItems(model, position): Promise<languages.CompletionList> {
      const cursor = cursorIn(model, position);
      const { lineNumber, column } = position;
      const { startColumn } = model.getWordUntilPosition(position);
      const range = {
        startLineNumber: lineNumber,
        endLineNumber: lineNumber,
        startColumn,
        endColumn: column,
      };
      const found = cursor ? await compiler.completionsAt(cursor) : [];
      const suggestions = found.map(({ name, kind, sortText, help, snippet }) => ({
        label: name,
        kind: languages.CompletionItemKind[ICONS[kind] ?? "Variable"],
        sortText,
        range,
        detail: help && say(help),
        insertText: snippet ?? name,
        insertTextRules: snippet
          ? languages.CompletionItemInsertTextRule.InsertAsSnippet
          : undefined,
      }));
      return { suggestions };
    },
  };
}

const hover: languages.HoverProvider = {
  async provideHover(model, position): Promise<languages.Hover | undefined> {
    const cursor = cursorIn(model, position);
    const found = cursor && (await compiler.hoverAt(cursor));
    if (!cursor || !found) return undefined;
    const code = `\`\`\`typescript\n${found.signature.replaceAll("`", "'")}\n\`\`\``;
    const texts = found.help ? [asPlainText(say(found.help)), code] : [code];
    const range = new Positions(cursor.source).rangeOf(found);
    return { range, contents: texts.map((value) => ({ value })) };
  },
};

const parameterHints: languages.SignatureHelpProvider = {
  signatureHelpTriggerCharacters: ["(", ","],
  async provideSignatureHelp(model, position): Promise<languages.SignatureHelpResult | undefined> {
    const cursor = cursorIn(model, position);
    const found = cursor && (await compiler.callHelpAt(cursor));
    if (!found) return undefined;
    const signature = {
      label: found.signature,
      documentation: found.help && say(found.help),
      parameters: found.params.map((label, i) => {
        const help = found.paramHelp[i];
        return { label, documentation: help && say(help) };
      }),
    };
    const value = {
      signatures: [signature],
      activeSignature: 0,
      activeParameter: found.activeParam,
    };
    return { value, dispose: (): void => undefined };
  },
};

export function assist(monaco: Monaco, model: editor.ITextModel, setting: Setting): void {
  settings.set(model, setting);
  if (isRegistered) return;
  isRegistered = true;
  monaco.languages.registerCompletionItemProvider("typescript", completion(monaco));
  monaco.languages.registerHoverProvider("typescript", hover);
  monaco.languages.registerSignatureHelpProvider("typescript", parameterHints);
}
