import * as Blockly from "blockly/core";
import { NumberField } from "./number-field";
import { draw } from "./svg";

export const SMALL_PICTURE = 22;
const TEXT_GAP = 5;

/** A number to type, with a small picture of it before it. */
export abstract class PicturedNumberField extends NumberField {
  private picture?: SVGGElement;

  /** Gives its width, or 0 if there is none. */
  protected abstract drawPicture(into: SVGElement): number;

  override initView(): void {
    super.initView();
    this.picture = draw("g", {}, this.fieldGroup_);
  }

  protected override updateSize_(margin?: number): void {
    super.updateSize_(margin);
    this.picture!.replaceChildren();
    const pictureWidth = this.drawPicture(this.picture!);
    if (pictureWidth === 0) return;
    const textWidth = Blockly.utils.dom.getTextWidth(this.textElement_!);
    const width = this.size_.width + pictureWidth + TEXT_GAP;
    const { height } = this.size_;
    this.size_ = new Blockly.utils.Size(width, height);
    this.positionTextElement_(pictureWidth + TEXT_GAP, textWidth);
    const left = this.getSourceBlock()!.RTL ? width - pictureWidth : 0;
    this.picture!.setAttribute("transform", `translate(${left} ${(height - SMALL_PICTURE) / 2})`);
  }
}
