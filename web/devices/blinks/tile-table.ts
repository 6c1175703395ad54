import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Json } from "../../../runtime/json";
import { say } from "../../../speech/reader";
import type { Program } from "../../../src/project/project";
import { localized } from "../../language";
import type { Surface } from "../../surface/surface";
import { TEXT_EVERY_MS } from "../../surface/surface-view";
import { LightElement } from "../../widgets/light-element";
import { watch } from "../../widgets/signal";
import { inspector } from "./inspector";
import { Table } from "./table";
import "./tile-table.css";
import type { Tiles } from "./tiles";
import { Toolbar } from "./toolbar";

/** All the Blinks tiles of a bench on their surface, with their buttons and the inspector. */
@localized
@customElement("tile-table")
export class TileTable extends LightElement {
  @property({ attribute: false }) surface!: Surface;
  @property({ attribute: false }) tiles!: Tiles;
  @property({ attribute: false }) programs: readonly Program[] = [];
  /** Another element shows the surface, which the tiles share with other kinds. */
  @property({ type: Boolean }) guest: boolean = false;

  private table!: Table;
  private toolbar!: Toolbar;
  private variables: { tile?: string; values: Record<string, Json> } = { values: {} };
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor() {
    super();
    watch(this, () => this.surface?.changed);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = setInterval(() => void this.refreshText(), TEXT_EVERY_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("surface") || changed.has("tiles")) {
      const table = (this.table = new Table(this.surface, this.tiles));
      const toolbar = (this.toolbar = new Toolbar(table));
      this.surface.commands = {
        t: (): void => table.turn(),
        n: toolbar.add,
        Delete: toolbar.remove,
      };
    }
    this.toolbar.programs = this.programs.filter(({ device }) => device === "blinks");
  }

  private async refreshText(): Promise<void> {
    const tile = this.table.inspected?.id;
    if (tile !== undefined)
      this.variables = { tile, values: await this.table.bench.variablesOf(tile) };
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { variables } = this;
    const { inspected } = this.table;
    const view = html`<surface-view
      .surface=${this.surface}
      .label=${say("Table of tiles. Arrow keys go from tile to tile, Enter presses, M moves and T turns.")}
      .showAllLabel=${say("Show all tiles")}
      .emptyPlaceLabel=${say("An empty place. N puts a tile here.")}
    ></surface-view>`;
    return html`<div class="tile-table on-bench">
      ${this.guest ? nothing : view}
      <div class="tile-tools" role="group" aria-label=${say("Tiles")}>${this.toolbar.render()}</div>
      <div class="tile-inspector">
        ${inspector(this.table.bench, inspected, variables.tile === inspected?.id ? variables.values : {})}
      </div>
    </div>`;
  }
}
