import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import type { Choice } from "../base/choice";
import { DrawnField } from "./drawn-field";
import { numberFrom } from "./number-text";
import { draw, roundedBox } from "./svg";
import "./switch-field.css";

const HEIGHT = 32;
const TRACK = { width: 40, height: 22 };
const PADDING = 6;

/** Flips with one tap. A value that is neither of its two is kept, and counts as on unless it is 0. */
export class SwitchField extends DrawnField {
  private track?: SVGPathElement;
  private knob?: SVGCircleElement;

  constructor(
    value: string,
    private readonly off: Choice,
    private readonly on: Choice,
  ) {
    super(value);
  }

  private get isOn(): boolean {
    return this.text !== this.off.value && numberFrom(this.text) !== 0;
  }

  protected override initView(): void {
    super.initView();
    this.fieldGroup_!.classList.add("switch-field");
    this.track = draw("path", { class: "switch-track" }, this.fieldGroup_);
    const knob = { class: "switch-knob", cy: HEIGHT / 2, r: TRACK.height / 2 - 3 };
    this.knob = draw("circle", knob, this.fieldGroup_);
    this.createTextElement_();
    this.textElement_!.classList.add("blocklyDropdownText");
  }

  protected override render_(): void {
    this.textContent_!.nodeValue = this.getDisplayText_();
    const textWidth = Blockly.utils.dom.getTextWidth(this.textElement_!);
    const textStart = TRACK.width + 2 * PADDING;
    const width = textStart + textWidth + PADDING + 2;
    const { RTL } = this.getSourceBlock()!;
    const [left, round] = [RTL ? width - PADDING - TRACK.width : PADDING, TRACK.height / 2];
    const d = roundedBox(left, HEIGHT / 2 - round, TRACK.width, TRACK.height, round);
    this.track!.setAttribute("d", d);
    this.knob!.setAttribute("cx", String(left + (this.isOn === RTL ? round : TRACK.width - round)));
    this.fieldGroup_!.classList.toggle("switched-on", this.isOn);
    this.resize(width, HEIGHT);
    this.positionTextElement_(textStart, textWidth);
  }

  override getText(): string {
    return [this.off, this.on].find(({ value }) => value === this.text)?.label ?? this.text;
  }

  override getAriaTypeName(): string {
    return say("on or off");
  }

  override recomputeAriaContext(): boolean {
    const shown = super.recomputeAriaContext();
    if (shown) Object.assign(this.fieldGroup_!, { role: "switch", ariaChecked: String(this.isOn) });
    return shown;
  }

  protected override showEditor_(): void {
    this.choose((this.isOn ? this.off : this.on).value);
  }
}
