import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PanelView } from "../../../runtime/devices/panel/view";
import { say } from "../../../speech/reader";
import { textButton } from "../../widgets/buttons";
import { askForText } from "../../widgets/dialog";
import { onGameKey } from "../key-owner";
import { keyForButton } from "../key-signs";
import { keyOf, seatKeys } from "../keys";
import { PlayedPicture } from "../played-picture";
import { drawButton, drawChip, drawLed } from "./drawing";
import "./panel-picture.css";
import { describeLed, SWITCHED_OFF } from "./small-panel";

const SIDES = [0, 1];
const LABEL_LENGTH = 2000;

/** Two buttons, an LED above each, and the project's label below. */
@customElement("panel-picture")
export class PanelPicture extends PlayedPicture<PanelView> {
  @property({ attribute: false }) label: string = "";

  constructor() {
    super(SWITCHED_OFF);
  }

  /** For each side. The first panel's buttons also take the digits that they are named by. */
  private get keys(): (readonly string[])[] {
    const keys = seatKeys.at(this.seat);
    const sides = keys ? [keys.left, keys.right] : [];
    return this.seat === 0 ? sides.map((each, side) => [String(side), ...each]) : sides;
  }

  protected override listen(signal: AbortSignal): void {
    onGameKey((event) => {
      const side = this.keys.findIndex((keys) => keys.includes(keyOf(event)));
      if (side >= 0 && !event.repeat) this.holds.press(event.code, String(side));
      return side >= 0;
    }, signal);
  }

  protected override render(): TemplateResult {
    const label = this.label.slice(0, LABEL_LENGTH);
    const columns = Math.max(...label.split("\n").map((line) => [...line].length), 1);
    const printed = html`<div
      class="panel-label"
      style="--columns: ${columns}"
      .textContent=${label}
    ></div>`;
    const keys = this.keys.map(([key], side) => keyForButton(key, String(side)));
    return html`<div class="board on-bench">
      <div class="panel-case">
        <svg
          viewBox="0 0 300 160"
          role="group"
          aria-label=${say("Panel {device}", { device: this.device })}
        >
          <g aria-hidden="true">${drawChip(this.view.builtInLed)}</g>
          ${SIDES.map((side) => this.drawSide(side))}
        </svg>
        ${label ? printed : nothing}
      </div>
      <div class="board-strip">
        ${(keys.length > 0 && this.keysAway("letters")) || keys}
        ${textButton("edit", say("Label"), () => void this.editLabel(), "quiet small")}
      </div>
    </div>`;
  }

  private drawSide(side: number): SVGTemplateResult {
    const [level, held] = [this.view.leds[side], this.view.held[side]];
    const led = describeLed(side, level);
    return svg`<g role="img" aria-label=${led}>${drawLed(side, level, true)}</g>
      <g class="board-control" data-button=${side} role="button" tabindex="0"
        aria-label=${say("Button {side}", { side })} aria-pressed=${held}
        aria-keyshortcuts=${this.keys.at(side)?.join(" ") ?? nothing}>${drawButton(side, held)}</g>`;
  }

  private async editLabel(): Promise<void> {
    const hint = say("Write what players need to know, such as a table of codes.");
    const label = await askForText(say("The label on the panel"), this.label, hint);
    if (label === undefined) return;
    this.bench.editDevices((devices) =>
      devices.map((each) => (each.id === this.device ? { ...each, label } : each)),
    );
  }
}
