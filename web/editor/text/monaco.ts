// Monaco, as a bundle of its own (monaco.js and monaco.css), so that none of it weighs on the first
// load. It has no TypeScript service: our compiler worker answers in its place.
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/contextmenu/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/iPadShowKeyboard/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/parameterHints/register";
import "monaco-editor/features/snippet/register";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/wordOperations/register";
import { languages } from "monaco-editor/editor";
import * as cpp from "monaco-editor/languages/definitions/cpp/cpp.js";
import * as typescript from "monaco-editor/languages/definitions/typescript/typescript.js";
import { withNamesInAnyScript } from "./any-script";

export { editor, languages, MarkerSeverity, Range } from "monaco-editor/editor";

for (const [id, { conf, language }, state, capital] of [
  ["typescript", typescript, "common", "type.identifier"],
  ["cpp", cpp, "root", "identifier"],
] as const) {
  languages.register({ id });
  languages.setLanguageConfiguration(id, conf);
  languages.setMonarchTokensProvider(id, withNamesInAnyScript(language, state, capital));
}

self.MonacoEnvironment = { getWorker: (): Worker => new Worker("workers/monaco.js") };
