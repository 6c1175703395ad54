import { say } from "../../speech/reader";
import { hushBench } from "../sound/synthesizer";
import { drawKeys, Piano, type Key } from "./piano";
import { hidePopup } from "./popup";
import { PICTURE, PopupField } from "./popup-field";

/** A member of the enum of notes, picked on a piano. */
export class NoteField extends PopupField {
  protected readonly className: string = "note-field";
  protected override readonly pictureWidth: number = 42;

  constructor(
    value: string,
    private readonly notes: readonly Key[],
  ) {
    super(value);
  }

  private get note(): Key | undefined {
    return this.notes.find(({ name }) => name === this.text);
  }

  override getText(): string {
    return this.note?.label ?? this.text;
  }

  override getAriaTypeName(): string {
    return say("musical note");
  }

  protected drawPicture(_value: string, into: SVGElement): void {
    drawKeys(this.note?.frequency ?? NaN, this.pictureWidth, PICTURE, into);
  }

  protected override whileOpen(): () => void {
    return hushBench();
  }

  protected fillPopup(popup: HTMLElement): HTMLElement | undefined {
    const piano = new Piano(this.notes, ({ name, frequency }) => {
      // A note can have two names.
      if (frequency !== this.note?.frequency) this.edit(() => this.setValue(name));
    });
    piano.show(this.note?.frequency ?? 0);
    popup.append(piano.element);
    popup.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      hidePopup<string>(this);
    });
    return piano.chosen;
  }
}
