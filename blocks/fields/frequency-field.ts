import { say } from "../../speech/reader";
import { hushBench } from "../sound/synthesizer";
import type { NumberAid } from "./number-field";
import { drawKeys, Piano, type Key } from "./piano";
import { PicturedNumberField, SMALL_PICTURE } from "./pictured-number-field";

const PICTURE_WIDTH = 35;

/** A frequency to type, or to pick on a piano. One that is a note's goes by the note's name. */
export class FrequencyField extends PicturedNumberField {
  constructor(
    value: string,
    private readonly notes: readonly Key[],
  ) {
    super(value);
  }

  private get note(): Key | undefined {
    return this.notes.find(({ frequency }) => frequency === this.number);
  }

  protected override getText_(): string | null {
    return super.getText_() ?? this.note?.label ?? null;
  }

  override getAriaTypeName(): string {
    return say("musical note");
  }

  protected drawPicture(into: SVGElement): number {
    drawKeys(this.note?.frequency ?? NaN, PICTURE_WIDTH, SMALL_PICTURE, into);
    return PICTURE_WIDTH;
  }

  protected override aid(enter: (value: number) => void): NumberAid {
    const piano = new Piano(this.notes, ({ frequency }) => enter(frequency));
    return {
      element: piano.element,
      show: (value) => piano.show(value),
      followKey: (event) => piano.followKey(event),
      close: hushBench(),
    };
  }
}
