import * as Blockly from "blockly/core";
import type { Choice } from "../base/choice";
import { followArrowKey } from "./arrow-keys";
import { DrawnField } from "./drawn-field";
import { hidePopup, popupContent, showPopup } from "./popup";
import { draw } from "./svg";
import "./picker-field.css";

/** Pictures are drawn in a square of this size. */
export const PICTURE = 30;
const PADDING = 4;
const TEXT_GAP = 6;
const ARROW = 8;
/** With the room after it. */
const ARROW_WIDTH = 18;

/** A dropdown whose choices are pictures. A value that is none of them is kept, and shown as text. */
export abstract class PickerField extends DrawnField {
  protected abstract readonly className: string;
  private picture?: SVGGElement;
  private arrow?: SVGPathElement;

  protected abstract choices(): readonly Choice[];

  protected abstract drawPicture(value: string, into: SVGElement): void;

  /** What the popup shows below the choices. */
  protected extras(): HTMLElement[] {
    return [];
  }

  protected override initView(): void {
    super.initView();
    this.fieldGroup_!.classList.add("picker-field", this.className);
    this.picture = draw("g", {}, this.fieldGroup_);
    this.createTextElement_();
    this.textElement_!.classList.add("blocklyDropdownText");
    this.arrow = draw("path", { class: "picker-arrow", d: "M0 -2l4 4l4 -4" }, this.fieldGroup_);
  }

  protected override render_(): void {
    this.picture!.replaceChildren();
    this.drawPicture(this.text, this.picture!);
    this.textContent_!.nodeValue = this.getDisplayText_();
    const textStart = PADDING + PICTURE + TEXT_GAP;
    const textWidth = Blockly.utils.dom.getTextWidth(this.textElement_!);
    const arrowStart = textStart + textWidth + TEXT_GAP;
    const height = PICTURE + 2 * PADDING;
    const width = arrowStart + ARROW_WIDTH;
    const leftOf = (start: number, size: number): number =>
      this.getSourceBlock()!.RTL ? width - start - size : start;
    this.resize(width, height);
    this.picture!.setAttribute("transform", `translate(${leftOf(PADDING, PICTURE)} ${PADDING})`);
    this.positionTextElement_(textStart, textWidth);
    this.arrow!.setAttribute("transform", `translate(${leftOf(arrowStart, ARROW)} ${height / 2})`);
  }

  override getText(): string {
    return this.choices().find(({ value }) => value === this.text)?.label ?? this.text;
  }

  protected override showEditor_(): void {
    const popup = popupContent(`picker-popup ${this.className}`);
    const list = document.createElement("div");
    list.role = "listbox";
    list.ariaLabel = this.computeAriaLabel();
    const buttons = this.choices().map((choice, index) => this.buttonFor(choice, index));
    list.append(...buttons);
    popup.append(list, ...this.extras());
    popup.addEventListener("keydown", (event) => {
      event.stopPropagation();
      followArrowKey(event, [...popup.querySelectorAll<HTMLElement>("button, input")]);
      if (event.key === "Escape") hidePopup<string>(this);
    });
    showPopup<string>(this, true);
    (buttons.find((button) => button.ariaSelected === "true") ?? buttons.at(0))?.focus();
  }

  private buttonFor({ value, label }: Choice, index: number): HTMLButtonElement {
    const button = document.createElement("button");
    button.role = "option";
    button.ariaSelected = String(value === this.text);
    const picture = draw("svg", { viewBox: `0 0 ${PICTURE} ${PICTURE}`, "aria-hidden": "true" });
    this.drawPicture(value, picture);
    button.append(picture, Object.assign(document.createElement("span"), { textContent: label }));
    button.style.setProperty("--index", String(index));
    button.addEventListener("click", () => {
      hidePopup<string>(this);
      this.setValue(value);
    });
    return button;
  }
}
