import * as Blockly from "blockly/core";
import { currentLanguage, say } from "../../speech/reader";
import { asNumberLiteral, numberFrom } from "./number-text";
import { hidePopup, popupContent, showPopup } from "./popup";
import "./number-field.css";

type Range = readonly [min: number, max: number];

/** A number that keeps its spelling, such as `0xff` or `1.50`. A range gives it a slider. */
export class NumberField extends Blockly.FieldTextInput {
  constructor(
    value: string,
    private readonly range?: Range,
  ) {
    super(value, undefined, { spellcheck: false });
  }

  protected override doClassValidation_(value?: unknown): string | null {
    return asNumberLiteral(String(value), currentLanguage()) ?? null;
  }

  override getAriaTypeName(): string {
    return say("number");
  }

  protected override showEditor_(event?: Event): void {
    const { range } = this;
    // A tablet's keyboard would cover the slider.
    const quiet =
      range !== undefined && (event as PointerEvent | undefined)?.pointerType === "touch";
    super.showEditor_(event, quiet);
    if (range) this.showSlider(range);
  }

  private showSlider([min, max]: Range): void {
    const input = this.htmlInput_!;
    const slider = Object.assign(document.createElement("input"), { type: "range", min, max });
    slider.ariaLabel = say("From {min} to {max}", { min, max });
    const follow = (): void => void (slider.valueAsNumber = numberFrom(this.getValue()!));
    const lead = (): void => {
      input.value = slider.value;
      input.dispatchEvent(new Event("input"));
    };
    follow();
    slider.addEventListener("input", lead);
    input.addEventListener("input", follow);
    input.addEventListener("keydown", (event) => {
      if (event.key === "ArrowUp") slider.stepUp();
      else if (event.key === "ArrowDown") slider.stepDown();
      else return;
      event.preventDefault();
      lead();
    });
    popupContent("slider-popup").append(String(min), slider, String(max));
    showPopup<string>(this, false);
  }

  protected override widgetDispose_(): void {
    hidePopup<string>(this);
    super.widgetDispose_();
  }
}
