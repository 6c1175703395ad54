import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { say } from "../../speech/reader";
import { localized } from "../language";
import { contrastChanged } from "../settings";
import { iconButton } from "../widgets/buttons";
import { LightElement } from "../widgets/light-element";
import type { Unsubscribe } from "../widgets/signal";
import { Keyboard } from "./keyboard";
import { shapeOf, type Layer, type Thing } from "./layer";
import { Painter } from "./painter";
import { distance, ORIGIN } from "./plane";
import { Pointers } from "./pointers";
import { ZOOM_STEP, type Commands, type Surface } from "./surface";
import "./surface-view.css";
import type { Piece } from "./things";

/** While no more things than this are in view, each has an element over the canvas, for screen readers and scripts. */
const MOST_ELEMENTS = 128;

/** Words are brought up to date this often; the canvas, every frame. */
export const TEXT_EVERY_MS = 150;

/** A surface on one canvas, played with fingers, the mouse and keys. */
@localized
@customElement("surface-view")
export class SurfaceView extends LightElement {
  @property({ attribute: false }) surface!: Surface;
  /** Keys beside the surface's own. */
  @property({ attribute: false }) commands: Commands = {};
  /** Names the surface and its keys. */
  @property({ attribute: false }) label: string = "";
  @property({ attribute: false }) showAllLabel: string = "";
  /** The buttons that zoom are left to its owner. */
  @property({ type: Boolean }) bare: boolean = false;
  /** Read out when the cursor is on no thing. */
  @property({ attribute: false }) emptyPlaceLabel: string = "";

  private pointers!: Pointers;
  private keyboard!: Keyboard;
  private painter: Painter | undefined;
  private frame: number | undefined;
  /** Whether the elements are to follow the next painting. */
  private areElementsStale: boolean = false;
  private stops: Unsubscribe[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("surface")) return;
    this.stopListening();
    this.pointers = new Pointers(this.surface);
    this.keyboard = new Keyboard(this.surface);
  }

  protected override updated(): void {
    if (this.stops.length > 0 || !this.isConnected) return;
    const { surface } = this;
    const canvas = this.querySelector("canvas")!;
    const painter = (this.painter = new Painter(canvas, surface));
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      Object.assign(surface.camera, { width: contentRect.width, height: contentRect.height });
      painter.resize();
      if (!surface.camera.steered) surface.showAll();
      else if (surface.chosen.size === 1) surface.revealChosen();
      this.areElementsStale = true;
      this.paint();
    });
    sizes.observe(canvas);
    const timer = setInterval(() => this.requestUpdate(), TEXT_EVERY_MS);
    this.stops = [
      surface.changed.on(() => this.repaint()),
      ...surface.layers.map((layer) =>
        layer.watch((changed, haveMoved) => this.follow(layer, changed, haveMoved)),
      ),
      contrastChanged.on(() => {
        painter.brush.takeColours();
        this.repaint();
      }),
      (): void => sizes.disconnect(),
      (): void => clearInterval(timer),
    ];
  }

  private stopListening(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  private follow(layer: Layer, changed: readonly Thing[], haveMoved: boolean): void {
    const { surface } = this;
    if (haveMoved) {
      surface.things.haveMoved(layer);
      surface.changed.emit();
    }
    if (!surface.grid) this.paintSoon();
    else if (this.frame === undefined && changed.length > 0)
      this.painter?.paintChanged(layer, changed);
  }

  private repaint(): void {
    this.areElementsStale = true;
    this.paintSoon();
    if (this.surface.grid) this.requestUpdate();
  }

  /** The canvas alone, in the next frame. */
  paintSoon(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.isConnected) this.paint();
    });
  }

  private paint(): void {
    if (this.surface.arrange()) this.paintSoon();
    this.painter?.paintAll();
    if (this.areElementsStale) this.requestUpdate();
    this.areElementsStale = false;
  }

  protected override render(): TemplateResult {
    const { surface, pointers, keyboard } = this;
    return html`<div
        class="stage ${surface.hovered ? "over-thing" : ""}"
        style=${styleMap({ cursor: pointers.cursor })}
        role="application"
        tabindex="0"
        aria-label=${this.label}
        @pointerdown=${(event: PointerEvent): void => pointers.down(event)}
        @pointermove=${(event: PointerEvent): void => pointers.move(event)}
        @pointerup=${(event: PointerEvent): void => pointers.up(event)}
        @pointercancel=${(event: PointerEvent): void => pointers.up(event)}
        @pointerleave=${(): void => pointers.hover(undefined)}
        @wheel=${(event: WheelEvent): void => pointers.wheel(event)}
        @contextmenu=${(event: Event): void => event.preventDefault()}
        @keydown=${(event: KeyboardEvent): void => keyboard.down(event, this.commands)}
        @keyup=${(event: KeyboardEvent): void => keyboard.up(event)}
        @blur=${(): void => keyboard.leave()}
      >
        <canvas aria-hidden="true"></canvas>
        ${repeat(
          this.piecesWithElements(),
          ({ thing }) => thing.id,
          (piece) => this.renderPiece(piece),
        )}
      </div>
      ${this.bare ? nothing : this.renderZoom()}
      <div class="visually-hidden" role="status">${this.announcement()}</div>`;
  }

  private renderZoom(): TemplateResult {
    const { surface } = this;
    return html`<div class="zoom">
      ${iconButton("add", say("Zoom in on the table"), () => surface.zoom(ZOOM_STEP), "quiet small")}
      ${iconButton("subtract", say("Zoom out of the table"), () => surface.zoom(1 / ZOOM_STEP), "quiet small")}
      ${iconButton("target", this.showAllLabel, () => surface.showAll(), "quiet small")}
    </div>`;
  }

  private piecesWithElements(): readonly Piece[] {
    const { things, camera } = this.surface;
    if (things.all.length <= MOST_ELEMENTS) return things.all;
    const inView = things.all.filter(({ thing }) => camera.sees(camera.toScreen(thing.centre), 0));
    return inView.length <= MOST_ELEMENTS ? inView : [];
  }

  private renderPiece({ thing, layer }: Piece): TemplateResult {
    const { camera, marked } = this.surface;
    const { size, box } = shapeOf(layer, thing);
    const { x, y } = camera.toScreen(thing.centre);
    const scale = size * camera.scale;
    const [left, top, width, height] = [x, y, box.width * scale, box.height * scale].map(
      (pixels) => `${pixels}px`,
    );
    return html`<div
      data-device=${thing.id}
      ?data-marked=${marked.has(thing.id)}
      role=${layer.partsOf ? "group" : "img"}
      aria-label=${layer.describe(thing)}
      style=${styleMap({ left, top, width, height })}
    >
      ${layer.partsOf?.(thing)}
    </div>`;
  }

  private announcement(): string {
    if (!this.querySelector(".stage:focus-visible")) return "";
    const { atCursor, hand } = this.surface;
    if (hand) {
      const place = distance(hand.shift, ORIGIN) > 0 && atCursor?.layer.describeHeld?.();
      return place || say("Picked up. Arrow keys carry it, and Enter puts it down.");
    }
    return atCursor ? atCursor.layer.describe(atCursor.thing) : this.emptyPlaceLabel;
  }
}
