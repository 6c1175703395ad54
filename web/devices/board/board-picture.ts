import { localized, msg, str } from "@lit/localize";
import { html, nothing, svg, type PropertyValues } from "lit";
import type { SVGTemplateResult, TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { BoardView } from "../../../runtime/devices/makecode/view";
import { LightElement } from "../../widgets/light-element";
import { isForTheGame, keyLabel, seatKeys } from "../keys";
import type { BenchPort, Unsubscribe } from "../picture";
import "./board.css";
import * as controls from "./controls";
import { drawLeds, drawRgbLeds } from "./drawing";
import { Holds } from "./holds";
import type { BoardLook } from "./look";
import { Speaker } from "./speaker";
import { tiltByKey, tiltTowards, tiltTransform, type Tilt } from "./tilting";

const DARK: BoardView["leds"] = Array.from({ length: 5 }, () => [0, 0, 0, 0, 0]);
const FLAT: Tilt = { roll: 0, pitch: 0 };
const PRESSING_KEYS = ["Enter", "Space"];

/** A micro:bit or a Calliope mini, played with fingers, the mouse or its seat's keys. */
@localized()
@customElement("board-picture")
export class BoardPicture extends LightElement {
  @property({ attribute: false }) look!: BoardLook;
  @property({ attribute: false }) bench!: BenchPort;
  @property({ attribute: false }) device!: string;
  @property({ attribute: false }) seat: number = 0;
  @property({ attribute: false }) muted: boolean = false;
  @state() private view: BoardView | undefined;

  private readonly speaker: Speaker = new Speaker();
  private readonly holds: Holds = new Holds((action, control) => this.act(action, control));
  private stopListening: Unsubscribe | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const listeners = new AbortController();
    const { signal } = listeners;
    const release = (event: PointerEvent): void => this.holds.release(event.pointerId);
    window.addEventListener("keydown", (event) => this.onGameKey(event), { signal });
    window.addEventListener("keyup", (event) => this.holds.release(event.code), { signal });
    window.addEventListener("pointerup", release, { signal });
    window.addEventListener("pointercancel", release, { signal });
    window.addEventListener("blur", () => this.holds.releaseAll(), { signal });
    const stopViews = this.bench.onViews((changed) => {
      if (changed.has(this.device)) this.readView();
    });
    this.stopListening = (): void => {
      listeners.abort();
      stopViews();
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
    this.speaker.play(null);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("device") || changed.has("look")) this.readView();
    this.speaker.play(this.muted ? null : (this.view?.sound ?? null));
  }

  private readView(): void {
    const view = this.bench.viewOf(this.device) as Partial<BoardView> | undefined;
    // Just after a device is given another kind's program, its last view is still that kind's.
    this.view = view?.rgbLeds ? (view as BoardView) : undefined;
  }

  private readonly act: controls.Act = (action, ...args): void =>
    this.bench.act(this.device, action, ...args);

  private get keys(): Readonly<Partial<Record<string, string>>> {
    const keys = seatKeys.at(this.seat);
    return keys ? { A: keys.left, B: keys.right, AB: keys.both } : {};
  }

  private get tiltable(): boolean {
    return this.view?.uses.includes("tilt") ?? false;
  }

  private onGameKey(event: KeyboardEvent): void {
    const button = Object.keys(this.keys).find((name) => this.keys[name] === event.code);
    if (button && isForTheGame(event)) this.holds.press(event.code, button);
  }

  private onPointerDown(event: PointerEvent): void {
    const control = controlAt(event);
    if (control) this.holds.press(event.pointerId, control);
    else if (this.tiltable && (event.target as Element).closest(".board-stage")) {
      this.querySelector(".board-stage")!.setPointerCapture(event.pointerId);
      this.onDrag(event);
    }
  }

  private onDrag(event: PointerEvent): void {
    const stage = this.querySelector(".board-stage")!;
    if (!stage.hasPointerCapture(event.pointerId)) return;
    this.tilt(tiltTowards(event, stage.getBoundingClientRect()));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const control = controlAt(event);
    const onStage = (event.target as Element).closest(".board-stage");
    const tilt = this.tiltable && onStage && tiltByKey(event.key, this.view!.tilt);
    if (control && PRESSING_KEYS.includes(event.code)) this.holds.press(event.code, control);
    else if (tilt) this.tilt(tilt);
    else return;
    event.preventDefault();
  }

  /** A screen reader clicks without a pointer or a key ever going down. */
  private onClick(event: MouseEvent): void {
    const control = controlAt(event);
    if (control && event.detail === 0) this.act("click", control);
  }

  private tilt({ roll, pitch }: Tilt): void {
    this.act("tilt", roll, pitch);
  }

  protected override render(): TemplateResult {
    const { look, view } = this;
    const leds = view?.leds ?? DARK;
    return html`<div
      class="board on-bench"
      @pointerdown=${this.onPointerDown}
      @pointermove=${this.onDrag}
      @keydown=${this.onKeyDown}
      @click=${this.onClick}
      @contextmenu=${(event: Event): void => void (controlAt(event) && event.preventDefault())}
    >
      <div class="board-stage ${this.tiltable ? "tiltable" : ""}">
        <svg
          viewBox=${look.viewBox}
          role="group"
          aria-label=${msg(str`Board ${this.device}`)}
          style=${styleMap({ transform: tiltTransform(view?.tilt ?? FLAT) })}
        >
          <g aria-hidden="true">${look.body} ${drawRgbLeds(look, view?.rgbLeds ?? [])}</g>
          <g role="img" aria-label=${describeLeds(leds)}>${drawLeds(look, leds, true)}</g>
          ${this.drawButton("A")} ${this.drawButton("B")} ${this.drawTouchPads()}
        </svg>
      </div>
      <div class="board-strip">${this.renderKeys()} ${view && controls.radioBadge(view)}</div>
      ${view && this.renderControls(view)}
    </div>`;
  }

  private isHeld(control: string): boolean {
    return this.view?.held.includes(control) ?? false;
  }

  private drawButton(name: "A" | "B"): SVGTemplateResult {
    const { x, y, colour } = this.look.buttons[name];
    const held = this.isHeld(name);
    return svg`<g class="board-control" data-button=${name} role="button" tabindex="0"
        aria-label=${msg(str`Button ${name}`)} aria-pressed=${held}>
      <rect x=${x - 28} y=${y - 30} width="56" height="60" fill="transparent"/>
      <rect x=${x - 22} y=${y - 22} width="44" height="44" rx="6" fill="#c9ccd6"/>
      <circle cx=${x} cy=${y} r=${held ? 12 : 15} fill=${held ? "var(--glow)" : colour} stroke="#0006" stroke-width="2"/>
    </g>`;
  }

  private drawTouchPads(): SVGTemplateResult[] {
    const sensing = (name: string): boolean | undefined =>
      name === "logo"
        ? this.view?.uses.includes("logo")
        : this.view?.pins.some((pin) => pin.name === name && pin.mode === "touch");
    return Object.entries(this.look.touchPads)
      .filter(([name]) => sensing(name))
      .map(
        ([name, { x, y }]) => svg`<circle class="board-control board-pad" data-button=${name}
          role="button" tabindex="0" aria-pressed=${this.isHeld(name)}
          aria-label=${name === "logo" ? msg("Touch the logo") : msg(str`Touch pin ${name}`)}
          cx=${x} cy=${y} r="24"/>`,
      );
  }

  private renderKeys(): TemplateResult {
    const cap = (button: string): TemplateResult | typeof nothing =>
      this.keys[button] ? html`<kbd>${keyLabel(this.keys[button])}</kbd>` : nothing;
    const both = html`<button type="button" class="button small board-control" data-button="AB">
      A+B ${cap("AB")}
    </button>`;
    return html`${this.keys.A && html`<span class="board-keys">${msg("Keys")} ${cap("A")}${cap("B")}</span>`}
    ${this.view?.uses.includes("AB") ? both : nothing}`;
  }

  private renderControls(view: BoardView): TemplateResult {
    const { act } = this;
    const { roll, pitch } = view.tilt;
    const tilting = html`<span class="board-keys">${msg("Drag the board to tilt it")}</span>
      <button
        type="button"
        class="button small"
        ?disabled=${roll === 0 && pitch === 0}
        @click=${(): void => this.tilt(FLAT)}
      >
        ${msg("Lay flat")}
      </button>`;
    return html`${
      this.tiltable || view.gestures.length > 0
        ? html`<div class="board-strip">
            ${controls.gestureButtons(view, act)} ${this.tiltable ? tilting : nothing}
          </div>`
        : nothing
    }
    ${controls.sensorSliders(view, act)} ${controls.pinRows(view, act)} ${controls.motorRows(view)}
    ${controls.serialField(view, act)}`;
  }
}

function controlAt(event: Event): string | null | undefined {
  return (event.target as Element).closest("[data-button]")?.getAttribute("data-button");
}

function describeLeds(leds: BoardView["leds"]): string {
  const rows = leds.flatMap((row, y) => {
    const lit = row.flatMap((level, x) => (level > 0 ? [x] : [])).join(", ");
    return lit ? [msg(str`row ${y}: ${lit}`)] : [];
  });
  return rows.length > 0 ? msg(str`LEDs that are on: ${rows.join("; ")}`) : msg("All LEDs are off");
}
