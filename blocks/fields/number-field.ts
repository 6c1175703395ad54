import * as Blockly from "blockly/core";
import { currentLanguage, say } from "../../speech/reader";
import { element } from "./html";
import { asNumberLiteral, numberFrom } from "./number-text";
import { hidePopup, showBelowText } from "./popup";
import "./number-field.css";

type Range = readonly [min: number, max: number];

/** What opens below a number as it is typed, to set it with in another way. */
export interface NumberAid {
  readonly element: HTMLElement;
  show(value: number): void;
  /** Gets the keys that go up and down. */
  followKey(event: KeyboardEvent): unknown;
  readonly close?: () => void;
}

function sliderAid([min, max]: Range, enter: (value: number) => void): NumberAid {
  const label = say("From {min} to {max}", { min, max });
  const slider = element("input", { type: "range", min, max, "aria-label": label });
  slider.addEventListener("input", () => enter(slider.valueAsNumber));
  return {
    element: element("div", { class: "slider-popup" }, String(min), slider, String(max)),
    show: (value) => void (slider.valueAsNumber = value),
    followKey(event): void {
      if (event.key === "ArrowUp") slider.stepUp();
      else if (event.key === "ArrowDown") slider.stepDown();
      else return;
      event.preventDefault();
      enter(slider.valueAsNumber);
    },
  };
}

/** A number that keeps its spelling, such as `0xff` or `1.50`. A range gives it a slider. */
export class NumberField extends Blockly.FieldTextInput {
  constructor(
    value: string,
    private readonly range?: Range,
  ) {
    super(value, undefined, { spellcheck: false });
  }

  protected get number(): number {
    return numberFrom(this.getValue()!);
  }

  protected aid(enter: (value: number) => void): NumberAid | undefined {
    return this.range && sliderAid(this.range, enter);
  }

  protected override doClassValidation_(value?: unknown): string | null {
    return asNumberLiteral(String(value), currentLanguage()) ?? null;
  }

  override getAriaTypeName(): string {
    return say("number");
  }

  protected override showEditor_(event?: Event): void {
    const aid = this.aid((value) => {
      this.htmlInput_!.value = String(value);
      this.htmlInput_!.dispatchEvent(new Event("input", { bubbles: true }));
    });
    // A tablet's keyboard would cover the aid.
    const quiet = aid !== undefined && (event as PointerEvent | undefined)?.pointerType === "touch";
    super.showEditor_(event, quiet);
    this.htmlInput_!.ariaLabel = this.getAriaTypeName();
    if (aid) this.showAid(aid, event);
  }

  private showAid(aid: NumberAid, opening?: Event): void {
    const input = this.htmlInput_!;
    aid.show(this.number);
    input.addEventListener("input", () => aid.show(this.number));
    input.addEventListener("keydown", (event) => {
      if (/^(Arrow|Page)(Up|Down)$/.test(event.key)) aid.followKey(event);
    });
    showBelowText(this, aid.element, opening, aid.close);
  }

  protected override widgetDispose_(): void {
    hidePopup<string>(this);
    super.widgetDispose_();
  }
}
