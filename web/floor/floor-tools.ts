import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { say } from "../../speech/reader";
import { ZOOM_STEP } from "../surface/surface";
import { chooseSeveralButton } from "../surface/choose-button";
import { iconButton, textButton } from "../widgets/buttons";
import { watch } from "../widgets/signal";
import { WorkbenchElement } from "../workbench/workbench-element";
import type { Floor } from "./floor";
import "./floor-tools.css";
import { gridStep } from "./ground";
import { showFloorHelp } from "./help";
import { metresText } from "./lengths";

/** The line under the floor: its scale, what its colours mean, and the buttons that choose and zoom. */
@customElement("floor-tools")
export class FloorTools extends WorkbenchElement {
  @property({ attribute: false }) floor!: Floor;

  private shownRange: number | undefined;

  constructor() {
    super();
    watch(this, () => this.floor.surface.changed);
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.range !== this.shownRange && this.requestUpdate(),
    );
  }

  private get range(): number | undefined {
    const { opened } = this.floor;
    return opened?.picture.range?.(opened.view) ?? undefined;
  }

  protected override render(): TemplateResult {
    const { surface, ruler } = this.floor;
    const step = gridStep(ruler);
    const small = "quiet small";
    return html`<span class="floor-scale">
        <span style=${styleMap({ width: `${step * ruler.pixelsPerMetre}px` })}></span>
        <bdi>${metresText(step)}</bdi>
      </span>
      <span class="floor-facts">${this.renderRange() ?? this.renderPrograms()}</span>
      <span class="floor-buttons" role="group" aria-label=${say("Floor")}>
        ${chooseSeveralButton(surface, surface.choosing ? "glowing small" : small)}
        ${iconButton("all", say("Choose all"), () => surface.chooseAll(), small)}
        ${iconButton("subtract", say("Zoom out of the floor"), () => surface.zoom(1 / ZOOM_STEP), small)}
        ${iconButton("add", say("Zoom in on the floor"), () => surface.zoom(ZOOM_STEP), small)}
        ${iconButton("target", say("Show the whole floor"), () => surface.showAll(), small)}
        ${iconButton("help", say("Playing on the floor"), () => showFloorHelp(this.floor.figures.staging.isArena), small)}
      </span>`;
  }

  /** The ring is often far out of view. */
  private renderRange(): TemplateResult | undefined {
    const { floor, range } = this;
    this.shownRange = range;
    if (range === undefined) return undefined;
    const label = say("Reaches {distance}", { distance: metresText(range) });
    return textButton("radio", label, () => floor.showRange(floor.opened!, range), "quiet small");
  }

  private renderPrograms(): TemplateResult[] | string {
    const { things } = this.floor.figures;
    const colours = new Map(things.map(({ device, colour }) => [device.program, colour]));
    if (colours.size < 2) return say("Drag a device, or tap it");
    return [...colours].map(
      ([program, background]) =>
        html`<span class="floor-program"
          ><i style=${styleMap({ background })}></i>${program}</span
        >`,
    );
  }
}
