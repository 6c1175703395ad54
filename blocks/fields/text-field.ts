import * as Blockly from "blockly/core";

/** A one-line editor would drop line breaks, so each is shown as this sign. */
const LINE_BREAK = "⏎";

export const toOneLine = (text: string): string => text.replaceAll("\n", LINE_BREAK);
export const fromOneLine = (line: string): string => line.replaceAll(LINE_BREAK, "\n");

export class TextField extends Blockly.FieldTextInput {
  constructor(
    value: string,
    private readonly quoted: boolean,
  ) {
    super(value, undefined, { spellcheck: false });
  }

  protected override getDisplayText_(): string {
    const shown = super.getDisplayText_();
    return this.quoted && !this.isBeingEdited_ ? `“${shown}”` : shown;
  }

  protected override getText_(): string {
    return super.getText_() ?? this.getEditorText_(this.getValue());
  }

  protected override getEditorText_(value: unknown): string {
    return toOneLine(String(value));
  }

  protected override getValueFromEditorText_(text: string): string {
    return fromOneLine(text);
  }
}
