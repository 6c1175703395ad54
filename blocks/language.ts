import * as Blockly from "blockly/core";
import * as english from "blockly/msg/en";
import { currentLocale, type Locale } from "../speech/reader";

let applied: Locale | undefined;

/** Blockly looks this key's name up as it loads, before it can have been given a language. */
function nameControlKey({ target }: Event): void {
  if (!(target instanceof Element)) return;
  for (const keys of target.closest(".blocklyWidgetDiv")?.querySelectorAll(".blocklyShortcut") ??
    []) {
    keys.textContent = keys.textContent.replace(/\bControl\b/, Blockly.Msg.CONTROL_KEY);
  }
}

/** Gives Blockly's own texts the reader's language. Blocks that exist keep their wording. */
export function followLanguage(): void {
  if (applied === currentLocale()) return;
  applied = currentLocale();
  // A menu takes the focus as it opens.
  globalThis.document?.addEventListener("focusin", nameControlKey, { capture: true });
  // The module also has a default export, which Blockly ignores.
  Blockly.setLocale({ ...(english as unknown as Record<string, string>), ...applied.blockly });
}
