import { html, nothing, svg, type PropertyValues } from "lit";
import type { SVGTemplateResult, TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { BoardView } from "../../../runtime/devices/makecode/view";
import { say } from "../../../speech/reader";
import { onGameKey } from "../key-owner";
import { keyCap, keyForButton } from "../key-signs";
import { keyOf, seatKeys } from "../keys";
import { buttonAt, PlayedPicture } from "../played-picture";
import "./board-picture.css";
import * as controls from "./controls";
import { drawLeds, drawRgbLeds, drawSound } from "./drawing";
import type { BoardLook } from "./look";
import { drawPins, withRoomForLeads } from "./pin-marks";
import { Speaker } from "./speaker";
import { tiltByKey, tiltTowards, tiltTransform, type Tilt } from "./tilting";

const FLAT: Tilt = { roll: 0, pitch: 0 };

export const SWITCHED_OFF: BoardView = {
  leds: Array.from({ length: 5 }, () => [0, 0, 0, 0, 0]),
  held: [],
  tilt: FLAT,
  radioGroup: null,
  radioRange: null,
  sensors: { temperature: 0, light: 0, sound: 0, heading: 0, magnet: 0 },
  uses: [],
  gestures: [],
  pins: [],
  rgbLeds: [],
  motors: [],
  sound: null,
};

/** A micro:bit or a Calliope mini, played with fingers, the mouse or its seat's keys. */
@customElement("board-picture")
export class BoardPicture extends PlayedPicture<BoardView> {
  @property({ attribute: false }) look!: BoardLook;
  @property({ attribute: false }) muted: boolean = false;

  private readonly speaker: Speaker = new Speaker();

  constructor() {
    super(SWITCHED_OFF);
  }

  protected listen(signal: AbortSignal): void {
    onGameKey((event) => this.pressByKey(event), signal);
    signal.addEventListener("abort", () => this.speaker.play(null));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { uses, gestures, pins, motors, parts } = this.view;
    super.willUpdate(changed);
    // The controls of the run before stay meanwhile, or the card would jump after each edit.
    if (this.view.isYetToStart) this.view = { ...this.view, uses, gestures, pins, motors, parts };
    this.speaker.play(this.muted || !this.isConnected ? null : this.view.sound);
  }

  /** Leads that are drawn over the picture follow it. */
  protected override updated(): void {
    if (this.view.clips) this.dispatchEvent(new Event("pins-drawn", { bubbles: true }));
  }

  private get keys(): Readonly<Partial<Record<string, readonly string[]>>> {
    const keys = seatKeys.at(this.seat);
    return keys ? { A: keys.left, B: keys.right, AB: keys.both } : {};
  }

  private get tiltable(): boolean {
    return this.view.uses.includes("tilt");
  }

  private pressByKey(event: KeyboardEvent): boolean {
    const button = Object.keys(this.keys).find((name) => this.keys[name]!.includes(keyOf(event)));
    if (button && !event.repeat) this.holds.press(event.code, button);
    return button !== undefined;
  }

  private onGrab(event: PointerEvent): void {
    if (!this.tiltable || buttonAt(event) || (event.target as Element).closest("[data-pin]"))
      return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.onDrag(event);
  }

  private onDrag(event: PointerEvent): void {
    const stage = event.currentTarget as Element;
    // A finger that holds a button is captured too, but by the button.
    if (!stage.hasPointerCapture(event.pointerId)) return;
    this.tilt(tiltTowards(event, stage.getBoundingClientRect()));
  }

  private onArrowKey(event: KeyboardEvent): void {
    const tilt = this.tiltable && tiltByKey(event.key, this.view.tilt);
    if (!tilt) return;
    this.tilt(tilt);
    event.preventDefault();
  }

  private tilt({ roll, pitch }: Tilt): void {
    this.act("tilt", roll, pitch);
  }

  protected override render(): TemplateResult {
    const { look, view, act } = this;
    return html`<div class="board on-bench ${view.clips ? "wired" : ""}">
      <div
        class="board-stage ${this.tiltable ? "tiltable" : ""}"
        @pointerdown=${this.onGrab}
        @pointermove=${this.onDrag}
        @keydown=${this.onArrowKey}
      >
        <svg
          viewBox=${view.clips ? withRoomForLeads(look) : look.viewBox}
          data-pins-of=${this.device}
          role="group"
          aria-label=${say("Board {device}", { device: this.device })}
          style=${styleMap({ transform: tiltTransform(view.tilt), maxHeight: heightAbovePins(view) })}
        >
          <g aria-hidden="true">${look.body} ${view.sound && drawSound(look)}</g>
          ${drawRgbLeds(look, view.rgbLeds)}
          <g role="img" aria-label=${describeLeds(view.leds)}>${drawLeds(look, view.leds, true)}</g>
          ${this.drawButton("A")} ${this.drawButton("B")} ${drawPins(look, view.clips)}
          ${this.drawTouchPads()}
        </svg>
      </div>
      ${this.renderKeys()} ${this.renderButtons()} ${this.tiltable ? this.renderTilt() : nothing}
      ${controls.sensorSliders(view, act)} ${controls.pinRows(view, act)}
      ${controls.motorRows(view)} ${controls.serialField(view, act)}
    </div>`;
  }

  private drawButton(name: "A" | "B"): SVGTemplateResult {
    const { x, y, colour } = this.look.buttons[name];
    const held = this.view.held.includes(name);
    return svg`<g class="board-control" data-button=${name} role="button" tabindex="0"
        aria-label=${say("Button {name}", { name })} aria-pressed=${held} aria-keyshortcuts=${this.keys[name]?.join(" ") ?? nothing}>
      <rect x=${x - 38} y=${y - 40} width="76" height="80" fill="transparent"/>
      <rect x=${x - 22} y=${y - 22} width="44" height="44" rx="6" fill="#c9ccd6"/>
      <circle cx=${x} cy=${y} r=${held ? 12 : 15} fill=${held ? "var(--glow)" : colour} stroke="#0006" stroke-width="2"/>
    </g>`;
  }

  private drawTouchPads(): SVGTemplateResult[] {
    const { uses, pins, held } = this.view;
    const sensing = (name: string): boolean =>
      name === "logo"
        ? uses.includes("logo")
        : pins.some((pin) => pin.name === name && pin.mode === "touch");
    return Object.entries(this.look.touchPads)
      .filter(([name]) => sensing(name))
      .map(
        ([name, { x, y }]) => svg`<circle class="board-control board-pad" data-button=${name}
          data-pin=${name in this.look.rings ? name : nothing} role="button" tabindex="0" aria-pressed=${held.includes(name)}
          aria-label=${name === "logo" ? say("Touch the logo") : say("Touch pin {name}", { name })}
          cx=${x} cy=${y} r="24"/>`,
      );
  }

  /** Each stands under its button. */
  private renderKeys(): TemplateResult {
    const [left, right] = ["A", "B"].map((button) => {
      const keys = this.keys[button];
      return keys && keyForButton(keys[0], button);
    });
    const away = left && this.keysAway("letters");
    return html`<div class="board-strip board-under">
      ${away ?? left} ${controls.radioBadge(this.view)} ${away ? nothing : right}
    </div>`;
  }

  private renderButtons(): TemplateResult | typeof nothing {
    const buttons = controls.gestureButtons(this.view, this.act);
    if (this.view.uses.includes("AB")) {
      buttons.unshift(
        html`<button type="button" class="button small board-control" data-button="AB">
          A+B ${this.keys.AB ? keyCap(this.keys.AB[0]) : nothing}
        </button>`,
      );
    }
    return buttons.length > 0
      ? html`<div class="board-strip board-buttons">${buttons}</div>`
      : nothing;
  }

  /** Sliders as well as dragging, for the keyboard and for exact angles. */
  private renderTilt(): TemplateResult {
    const { roll, pitch } = this.view.tilt;
    const range = [-90, 90] as const;
    return html`<div class="board-strip">
        <span class="board-keys">${say("Drag the board to tilt it")}</span>
        <button type="button" class="button small" @click=${(): void => this.tilt(FLAT)}>
          ${say("Lay flat")}
        </button>
      </div>
      ${controls.slider(say("Left, right"), roll, range, "°", (to) => this.tilt({ roll: to, pitch }))}
      ${controls.slider(say("Away, near"), pitch, range, "°", (to) => this.tilt({ roll, pitch: to }))}`;
  }
}

/** A board gives up room for its pins' rows, so that two cards still fit. */
function heightAbovePins(view: BoardView): string | undefined {
  const rows = controls.pinRowCount(view);
  const whole = "var(--picture-height, 100vh)";
  return rows > 0 ? `max(min(130px, ${whole}), ${whole} - ${rows * 34}px)` : undefined;
}

export function describeLeds(leds: BoardView["leds"]): string {
  const rows = leds.flatMap((row, y) => {
    const lit = row.flatMap((level, x) => (level > 0 ? [x] : [])).join(", ");
    return lit ? [say("row {y}: {lit}", { y, lit })] : [];
  });
  return rows.length > 0
    ? say("LEDs that are on: {rows}", { rows: rows.join("; ") })
    : say("All LEDs are off");
}
