import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { JOYSTICK_KEYS } from "../../../runtime/devices/sensehat/view";
import type { JoystickKey, SenseHatView } from "../../../runtime/devices/sensehat/view";
import { say } from "../../../speech/reader";
import { showMessage } from "../../widgets/dialog";
import { slider } from "../board/controls";
import { keyCap } from "../key-signs";
import { buttonAt, PlayedPicture } from "../played-picture";
import { body, drawKey, drawPixels, VIEW_BOX } from "./drawing";
import "./sense-hat-picture.css";
import { describePixels, SWITCHED_OFF } from "./small-hat";
import { followTablet } from "./tablet";
import { FLAT, isArrow, tiltByDrag, tiltByKeys, tiltTransform, type Tilt } from "./tilting";

/** Motion is reported every 100 ms, so a quicker tap of a key could go unnoticed. */
const SHORTEST_TILT_MS = 115;

/** A Sense HAT. It tilts while it is dragged or an arrow key is down, and then lies flat again. */
@customElement("sense-hat-picture")
export class SenseHatPicture extends PlayedPicture<SenseHatView> {
  @state() private tablet: AbortController | undefined;

  private dragStart: PointerEvent | undefined;
  private lastTilt: Tilt = FLAT;
  /** Each arrow key that tilts the board, with the press that began it. */
  private readonly arrows: Map<string, KeyboardEvent> = new Map();

  constructor() {
    super(SWITCHED_OFF);
  }

  protected override listen(signal: AbortSignal): void {
    const releaseAll = (): void => [...this.arrows.keys()].forEach((code) => this.letGo(code));
    window.addEventListener("keydown", (event) => this.onArrow(event), { signal });
    window.addEventListener("keyup", (event) => this.letGo(event.code), { signal });
    window.addEventListener("blur", releaseAll, { signal });
    signal.addEventListener("abort", () => this.tablet?.abort());
  }

  private onArrow(event: KeyboardEvent): void {
    if (!isArrow(event.code) || !this.takesKeysFrom(event.target as Element)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (buttonAt(event)) return this.holds.press(event.code, event.code.slice(5).toLowerCase());
    this.arrows.set(event.code, event);
    this.tilt(tiltByKeys(this.arrows.keys()));
  }

  /** The first Sense HAT also takes the arrow keys that nothing else has a use for. */
  private takesKeysFrom(target: Element): boolean {
    if (this.querySelector(".hat-stage")!.contains(target)) return true;
    const isIdle = target.matches("body, .button:not(dialog *, [role=tab])");
    return isIdle && document.querySelector("sense-hat-picture") === this;
  }

  private letGo(code: string): void {
    const press = this.arrows.get(code);
    if (!press) return;
    const release = (): void => {
      if (this.arrows.get(code) !== press) return;
      this.arrows.delete(code);
      this.tilt(tiltByKeys(this.arrows.keys()));
    };
    setTimeout(release, press.timeStamp + SHORTEST_TILT_MS - performance.now());
  }

  private startDrag(event: PointerEvent): void {
    if (buttonAt(event)) return;
    this.dragStart = event;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  private drag(event: PointerEvent): void {
    if (this.dragStart?.pointerId !== event.pointerId) return;
    const board = (event.currentTarget as Element).getBoundingClientRect();
    this.tilt(tiltByDrag(this.dragStart, event, board));
  }

  private endDrag(event: PointerEvent): void {
    if (this.dragStart?.pointerId !== event.pointerId) return;
    this.dragStart = undefined;
    this.tilt(FLAT);
  }

  private tilt(tilt: Tilt): void {
    const isSame = ({ roll, pitch }: Tilt): boolean => roll === tilt.roll && pitch === tilt.pitch;
    if (!isSame(this.lastTilt) || !isSame(this.view)) this.act("tilt", tilt.roll, tilt.pitch);
    this.lastTilt = tilt;
  }

  private async toggleTablet(): Promise<void> {
    this.tablet?.abort();
    this.tablet = this.tablet ? undefined : new AbortController();
    if (!this.tablet) return this.tilt(FLAT);
    const refusal = await followTablet((tilt) => this.tilt(tilt), this.tablet.signal);
    if (!refusal) return;
    this.tablet = undefined;
    await showMessage(say("Tilt the tablet"), refusal);
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const tablet = html`<button
      type="button"
      class="button small"
      aria-pressed=${this.tablet !== undefined}
      @click=${this.toggleTablet}
    >
      ${say("Tilt the tablet")}
    </button>`;
    return html`<div class="board on-bench">
      <div
        class="board-stage tiltable hat-stage"
        tabindex="0"
        role="group"
        aria-label=${say("Sense HAT {device}. The arrow keys tilt it.", { device: this.device })}
        @pointerdown=${this.startDrag}
        @pointermove=${this.drag}
        @lostpointercapture=${this.endDrag}
      >
        <svg viewBox=${VIEW_BOX} style="transform: ${tiltTransform(view)}">
          <g aria-hidden="true">${body}</g>
          <g
            role="img"
            aria-label=${describePixels(view.pixels)}
            opacity=${view.lowLight ? 0.5 : 1}
          >
            ${drawPixels(view.pixels, true)}
          </g>
          ${JOYSTICK_KEYS.map((key) => this.drawJoystick(key))}
        </svg>
      </div>
      <div class="board-strip">
        <span class="board-keys">
          ${say("Drag to tilt")} ${this.keysAway("arrows") ?? [..."←↑↓→"].map(keyCap)}
        </span>
        ${navigator.maxTouchPoints > 0 ? tablet : nothing}
      </div>
      ${this.renderWeather()}
    </div>`;
  }

  private drawJoystick(key: JoystickKey): SVGTemplateResult {
    const held = this.view.held.includes(key);
    const names = {
      up: say("Joystick up"),
      down: say("Joystick down"),
      left: say("Joystick left"),
      right: say("Joystick right"),
      enter: say("Joystick middle"),
    };
    // The middle stands for the whole stick in the tab order: from there the arrow keys push it.
    return svg`<g class="board-control" data-button=${key} role="button" tabindex=${key === "enter" ? 0 : -1}
      aria-label=${names[key]} aria-pressed=${held}>${drawKey(key, held)}</g>`;
  }

  private renderWeather(): TemplateResult {
    const { temperature, humidity, pressure } = this.view;
    const set =
      (sensor: string) =>
      (value: number): void =>
        this.act("set", sensor, value);
    return html`<details class="hat-weather">
      <summary>${say("Weather")}</summary>
      ${slider(say("Temperature"), temperature, [-20, 60], "°C", set("temperature"))}
      ${slider(say("Humidity"), humidity, [0, 100], "%", set("humidity"))}
      ${slider(say("Air pressure"), pressure, [900, 1100], "mbar", set("pressure"))}
    </details>`;
  }
}
