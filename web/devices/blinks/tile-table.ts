import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Json } from "../../../runtime/json";
import { say } from "../../../speech/reader";
import { localized } from "../../language";
import { contrastChanged } from "../../settings";
import { LightElement } from "../../widgets/light-element";
import type { Unsubscribe } from "../../widgets/signal";
import type { PictureContext } from "../picture";
import { centreOf, TILE_WIDTH } from "./geometry";
import { inspector } from "./inspector";
import { Keyboard } from "./keyboard";
import { describe } from "./light";
import { Painter } from "./painter";
import { Pointers } from "./pointers";
import { Table } from "./table";
import "./table.css";
import type { ShownTile } from "./tiles";
import { Toolbar } from "./toolbar";

/** Up to this many tiles each have an element over the canvas, for screen readers and scripts. */
const MOST_ELEMENTS = 128;

/** Words and numbers are brought up to date this often; the canvas, every frame. */
const TEXT_EVERY_MS = 150;

/** All the Blinks tiles of a bench, on one canvas. */
@localized
@customElement("tile-table")
export class TileTable extends LightElement {
  @property({ attribute: false }) context!: PictureContext;

  private table!: Table;
  private toolbar!: Toolbar;
  private pointers!: Pointers;
  private keyboard!: Keyboard;
  private painter: Painter | undefined;
  private variables: { tile?: string; values: Record<string, Json> } = { values: {} };
  private frame: number | undefined;
  private stops: Unsubscribe[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.stops.splice(0)) stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("context")) return;
    const before = changed.get("context");
    const { bench, devices, programs } = this.context;
    const isNew = before?.bench !== bench;
    if (isNew) {
      for (const stop of this.stops.splice(0)) stop();
      this.table = new Table(bench);
      this.toolbar = new Toolbar(this.table);
      this.pointers = new Pointers(this.table);
      this.keyboard = new Keyboard(this.table, this.toolbar);
    }
    this.toolbar.programs = programs
      .filter(({ device }) => device === "blinks")
      .map(({ id }) => id);
    const isSame =
      before?.devices.length === devices.length &&
      devices.every((device, i) => device === before.devices[i]);
    if (isNew || !isSame) this.table.setDevices(devices);
    if (!isSame || before.marked !== this.context.marked) this.repaint();
  }

  protected override updated(): void {
    if (this.stops.length > 0 || !this.isConnected) return;
    const { table } = this;
    const canvas = this.querySelector("canvas")!;
    const painter = (this.painter = new Painter(canvas, table));
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      Object.assign(table.camera, { width: contentRect.width, height: contentRect.height });
      painter.resize();
      if (!table.camera.steered) table.showAll();
      this.paint();
    });
    sizes.observe(canvas);
    const timer = setInterval(() => void this.refreshText(), TEXT_EVERY_MS);
    this.stops = [
      table.bench.onViews((changed) => this.readViews(changed)),
      table.changed.on(() => this.repaint()),
      contrastChanged.on(() => {
        painter.takeColours();
        this.repaint();
      }),
      (): void => sizes.disconnect(),
      (): void => clearInterval(timer),
    ];
    this.readViews(table.tiles.byId.keys());
  }

  private readViews(ids: Iterable<string>): void {
    const { tiles, bench } = this.table;
    const changed: ShownTile[] = [];
    for (const id of ids) {
      const tile = tiles.byId.get(id);
      if (!tile) continue;
      changed.push(tile);
      if (tiles.read(tile, bench.viewOf(id), bench.lagsBehind(id))) this.repaint();
    }
    if (this.frame === undefined && changed.length > 0) this.painter?.paintChanged(changed);
  }

  private repaint(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.paint();
    });
    this.requestUpdate();
  }

  private paint(): void {
    if (!this.painter) return;
    const { all } = this.table.tiles;
    const namePrograms = all.some(({ program }) => program !== all[0].program);
    this.painter.decoration = { marked: this.context.marked, namePrograms };
    this.painter.paintAll();
  }

  private async refreshText(): Promise<void> {
    const tile = this.table.inspected?.id;
    if (tile !== undefined)
      this.variables = { tile, values: await this.table.bench.variablesOf(tile) };
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { table, pointers, keyboard, variables } = this;
    const { inspected, tiles } = table;
    return html`<div class="tile-table on-bench">
      <div class="tile-frame">
        <div
          class="tile-stage ${table.hovered && tiles.at(table.hovered) ? "over-tile" : ""}"
          role="application"
          tabindex="0"
          aria-label=${say("Table of tiles. Arrow keys go from tile to tile, Enter presses, M moves and T turns.")}
          @pointerdown=${(event: PointerEvent): void => pointers.down(event)}
          @pointermove=${(event: PointerEvent): void => pointers.move(event)}
          @pointerup=${(event: PointerEvent): void => pointers.up(event)}
          @pointercancel=${(event: PointerEvent): void => pointers.up(event)}
          @pointerleave=${(): void => table.set({ hovered: undefined })}
          @wheel=${(event: WheelEvent): void => pointers.wheel(event)}
          @contextmenu=${(event: Event): void => event.preventDefault()}
          @keydown=${(event: KeyboardEvent): void => keyboard.down(event)}
          @keyup=${(event: KeyboardEvent): void => keyboard.up(event)}
          @blur=${(): void => keyboard.release()}
        >
          <canvas aria-hidden="true"></canvas>
          ${tiles.all.length <= MOST_ELEMENTS ? tiles.all.map((tile) => this.renderTile(tile)) : nothing}
        </div>
        ${this.toolbar.renderZoom()}
      </div>
      <div class="visually-hidden" role="status">${this.announcement()}</div>
      ${this.toolbar.render()}
      <div class="tile-inspector">
        ${inspector(inspected, variables.tile === inspected?.id ? variables.values : {})}
      </div>
    </div>`;
  }

  private renderTile(tile: ShownTile): TemplateResult {
    const { camera } = this.table;
    const { x, y } = camera.toScreen(centreOf(tile.cell));
    const [left, top, width] = [x, y, TILE_WIDTH * camera.scale].map((size) => `${size}px`);
    return html`<div
      data-device=${tile.id}
      ?data-marked=${this.context.marked.has(tile.id)}
      role="img"
      aria-label=${describe(tile)}
      style=${styleMap({ left, top, width })}
    ></div>`;
  }

  private announcement(): string {
    const { tiles, cursor, hand } = this.table;
    if (!this.querySelector(".tile-stage:focus-visible")) return "";
    if (hand) return say("Picked up. Arrow keys carry it, and Enter puts it down.");
    const tile = tiles.at(cursor);
    return tile ? describe(tile) : say("An empty place. N puts a tile here.");
  }
}
