import type { editor } from "monaco-editor/editor";
import { contrastChanged, isHighContrast } from "../../settings";

export type Monaco = typeof import("./monaco");

/** Monaco's own high contrast has greens and a teal that stay below 7:1. */
const STRONG_THEME: editor.IStandaloneThemeData = {
  base: "hc-light",
  inherit: true,
  rules: [
    { token: "comment", foreground: "005c00" },
    { token: "number", foreground: "055c3c" },
    { token: "type", foreground: "005a5a" },
  ],
  colors: { "editorBracketHighlight.foreground2": "#1c5c1c" },
};

let loading: Promise<Monaco> | undefined;
let failures = 0;

function loadStyles(): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = "monaco.css";
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    // Before the page's own styles, which adjust Monaco's.
    document.head.prepend(link);
  });
}

async function load(): Promise<Monaco> {
  // A browser remembers a module that failed to load by its address.
  const url = new URL(failures ? `monaco.js?try=${failures}` : "monaco.js", document.baseURI);
  const [monaco] = await Promise.all([import(url.href) as Promise<Monaco>, loadStyles()]);
  monaco.editor.defineTheme("strong", STRONG_THEME);
  const setTheme = (): void => monaco.editor.setTheme(isHighContrast() ? "strong" : "vs");
  contrastChanged.on(setTheme);
  setTheme();
  return monaco;
}

/** Downloads Monaco the first time, and again after a failure. */
export function loadMonaco(): Promise<Monaco> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    failures++;
    throw error;
  }));
}

/** What the editor and the viewer have in common. */
export function commonOptions(host: HTMLElement): editor.IStandaloneEditorConstructionOptions {
  return {
    automaticLayout: true,
    fontFamily: getComputedStyle(host).getPropertyValue("--font-code"),
    fontSize: 14,
    lineNumbersMinChars: 3,
    minimap: { enabled: false },
    scrollBeyondLastLine: false,
    // On Linux the last line's number would be too faint to read.
    renderFinalNewline: "on",
    padding: { top: 12, bottom: 12 },
    fixedOverflowWidgets: true,
    unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
  };
}
