import type { languages } from "monaco-editor/editor";

type Grammar = languages.IMonarchLanguage;

/**
 * Monaco's grammars know names in ASCII alone, and paint any other letter as a mistake. Theirs are
 * not valid with the flag that `\p{L}` needs, so all beyond ASCII counts as a letter here, and the
 * compiler marks what is none.
 */
const BEYOND_ASCII = "\\u00aa-\\uffff";
const REST = `[\\w$]*[${BEYOND_ASCII}][\\w$${BEYOND_ASCII}]*`;

/** The same colours for names in any script. `state` is where the grammar reads names. */
export function withNamesInAnyScript(grammar: Grammar, state: string, capital: string): Grammar {
  const names: languages.IMonarchLanguageRule[] = [
    [new RegExp(`(?=[A-ZÀ-ÖØ-ÞΑ-ΩЀ-Я])${REST}`), capital],
    [new RegExp(`(?!\\d)${REST}`), "identifier"],
  ];
  const { tokenizer } = grammar;
  return { ...grammar, tokenizer: { ...tokenizer, [state]: [...names, ...tokenizer[state]] } };
}
