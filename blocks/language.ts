import * as Blockly from "blockly/core";
import * as english from "blockly/msg/en";
import { currentLocale, type Locale } from "../speech/reader";

let applied: Locale | undefined;

/** Gives Blockly's own texts the reader's language. Blocks that exist keep their wording. */
export function followLanguage(): void {
  if (applied === currentLocale()) return;
  applied = currentLocale();
  // The module also has a default export, which Blockly ignores.
  Blockly.setLocale({ ...(english as unknown as Record<string, string>), ...applied.blockly });
}
