import * as Blockly from "blockly/core";
import { asOneStep } from "../base/edits";
import { DrawnField } from "./drawn-field";
import { hidePopup, ignoreOpeningTap, popupContent, showPopup } from "./popup";
import { draw } from "./svg";
import "./popup-field.css";

/** Pictures are drawn this high. */
export const PICTURE = 30;
const PADDING = 4;
const TEXT_GAP = 6;
const ARROW = 8;
/** With the room after it. */
const ARROW_WIDTH = 18;

/** A picture of a value with its name, which opens a popup to change it. */
export abstract class PopupField extends DrawnField {
  protected abstract readonly className: string;
  protected readonly pictureWidth: number = PICTURE;
  private picture?: SVGGElement;
  private arrow?: SVGPathElement;
  private undoGroup: string = "";

  protected abstract drawPicture(value: string, into: SVGElement): void;

  /** Gives what the keyboard starts on. */
  protected abstract fillPopup(popup: HTMLElement): HTMLElement | undefined;

  /** Called as the popup opens. What it gives is called as that closes. */
  protected whileOpen(): (() => void) | undefined {
    return undefined;
  }

  protected override initView(): void {
    super.initView();
    this.fieldGroup_!.classList.add("popup-field", this.className);
    this.picture = draw("g", {}, this.fieldGroup_);
    this.createTextElement_();
    this.textElement_!.classList.add("blocklyDropdownText");
    this.arrow = draw("path", { class: "popup-arrow", d: "M0 -2l4 4l4 -4" }, this.fieldGroup_);
  }

  protected override render_(): void {
    this.picture!.replaceChildren();
    this.drawPicture(this.text, this.picture!);
    const text = (this.textContent_!.nodeValue = this.getDisplayText_());
    const textStart = PADDING + this.pictureWidth + TEXT_GAP;
    const textWidth = Blockly.utils.dom.getTextWidth(this.textElement_!);
    const arrowStart = textStart + (text ? textWidth + TEXT_GAP : 0);
    const height = PICTURE + 2 * PADDING;
    const width = arrowStart + ARROW_WIDTH;
    const leftOf = (start: number, size: number): number =>
      this.getSourceBlock()!.RTL ? width - start - size : start;
    this.resize(width, height);
    const pictureLeft = leftOf(PADDING, this.pictureWidth);
    this.picture!.setAttribute("transform", `translate(${pictureLeft} ${PADDING})`);
    this.positionTextElement_(textStart, textWidth);
    this.arrow!.setAttribute("transform", `translate(${leftOf(arrowStart, ARROW)} ${height / 2})`);
  }

  protected override showEditor_(opening?: Event): void {
    this.undoGroup = Blockly.utils.idGenerator.genUid();
    const popup = popupContent(this.className);
    ignoreOpeningTap(popup, opening);
    popup.role = "dialog";
    popup.ariaLabel = this.getAriaTypeName() ?? this.computeAriaLabel();
    const first = this.fillPopup(popup);
    popup.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape") hidePopup<string>(this);
    });
    showPopup<string>(this, true, this.whileOpen());
    first?.focus();
  }

  /** All that is changed while the popup is open is one step to undo. */
  protected edit(change: () => void): void {
    asOneStep(change, this.undoGroup);
  }
}
