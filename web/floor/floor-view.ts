import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { say } from "../../speech/reader";
import type { ProjectDevice } from "../../src/project/project";
import { removeDevices, renameDevices } from "../crowd/commands";
import { seatKeys } from "../devices/keys";
import type { PictureContext, SharedPicture } from "../devices/picture";
import type { Commands } from "../surface/surface";
import "../surface/surface-view";
import { watch } from "../widgets/signal";
import { applicable, type Pane } from "../workbench/parts";
import { plugged } from "../workbench/plugged-pane";
import { isPlayOnly } from "../workbench/routes";
import { WorkbenchElement } from "../workbench/workbench-element";
import { Floor, type Pictured } from "./floor";
import "./floor-tools";
import "./floor-view.css";
import type { Overlay, OverlayPart } from "./overlay";

/** Frames a device's full picture. */
export type Card = (device: ProjectDevice, picture: unknown, onClose: () => void) => TemplateResult;

/** All devices where they stand, with the full controls of the one that is chosen. */
@customElement("floor-view")
export class FloorView extends WorkbenchElement {
  @property({ attribute: false }) pictured: readonly Pictured[] = [];
  @property({ attribute: false }) card!: Card;
  @property({ attribute: false }) bars: readonly Pane[] = [];
  @property({ attribute: false }) overlays: readonly OverlayPart[] = [];

  private floor: Floor | undefined;
  /** One that is still on its way is there, but undefined. */
  private readonly laid: Map<OverlayPart, Overlay | undefined> = new Map();
  private shownOpen: string | undefined;

  private readonly commands: Commands = {
    F2: (): unknown => isPlayOnly || renameDevices(this.workbench, this.targets),
    Delete: (): unknown => isPlayOnly || removeDevices(this.workbench.bench, this.targets),
  };

  constructor() {
    super();
    watch(
      this,
      () => this.floor?.surface.changed,
      () => this.floor?.opened?.id !== this.shownOpen && this.requestUpdate(),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.floor?.close();
    this.floor = undefined;
  }

  private get targets(): string[] {
    return this.floor!.surface.targets.map(({ thing }) => thing.id);
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const pictures = new Set(this.pictured.map(({ picture }) => picture));
    const shared = [...pictures].filter((each): each is SharedPicture => each.layout === "shared");
    const tables = this.floor?.tables.map(({ picture }) => picture) ?? [];
    const isSame = tables.length === shared.length && shared.every((each) => tables.includes(each));
    if (!this.floor || !isSame || changed.has("workbench")) {
      this.floor?.close();
      this.laid.clear();
      this.floor = new Floor(this.workbench, shared);
    }
    this.floor.show(this.pictured);
    this.layOverlays(this.floor);
  }

  private layOverlays(floor: Floor): void {
    const { laid } = this;
    const wanted = applicable(this.overlays, this.workbench.project);
    for (const [part, overlay] of laid) {
      if (wanted.includes(part)) continue;
      overlay?.close?.();
      laid.delete(part);
    }
    for (const part of wanted.filter((each) => !laid.has(each))) {
      laid.set(part, undefined);
      part.load().then((module) => {
        if (floor !== this.floor || !laid.has(part) || laid.get(part)) return;
        laid.set(part, module.overlay(floor));
        this.requestUpdate();
      }, reportError);
    }
    floor.setOverlays(wanted.flatMap((part) => laid.get(part) ?? []));
  }

  protected override render(): TemplateResult {
    const { workbench } = this;
    const floor = this.floor!;
    this.shownOpen = floor.opened?.id;
    const dock = this.renderCard(floor) ?? this.renderTables(floor);
    this.toggleAttribute("docked", !!dock);
    this.toggleAttribute("opened", !!floor.opened);
    return html`<div class="floor-room">
      <div class="floor-stage">
        <surface-view
          bare
          .surface=${floor.surface}
          .commands=${this.commands}
          .label=${say("The floor. Arrow keys go from device to device, and Enter chooses one. With Shift, they move it.")}
          .emptyPlaceLabel=${say("An empty place")}
        ></surface-view>
        <floor-tools .workbench=${workbench} .floor=${floor}></floor-tools>
        <div class="floor-bars">
          ${plugged(applicable(this.bars, workbench.project), workbench)}
        </div>
      </div>
      ${dock ? html`<div class="floor-dock">${dock}</div>` : nothing}
    </div>`;
  }

  /** The floor plays all sounds, so no picture does. */
  private contextFor(devices: readonly ProjectDevice[], seat?: number): PictureContext {
    const { bench, project, layout } = this.workbench;
    const { programs } = project;
    const marked = layout.markedDevices;
    return { bench, devices, programs, seat: seat ?? seatKeys.length, muted: true, marked };
  }

  private renderCard(floor: Floor): unknown {
    const { opened, surface } = floor;
    const { device, picture } = this.pictured.find((each) => each.device.id === opened?.id) ?? {};
    if (!opened || !device || picture?.layout !== "one-each") return undefined;
    const close = (): void => {
      surface.choose([]);
      this.querySelector<HTMLElement>("[role=application]")?.focus();
    };
    const context = this.contextFor([device], floor.seatOf(opened));
    return keyed(device.id, this.card(device, picture.render(context), close));
  }

  private renderTables({ tables, surface }: Floor): TemplateResult[] | undefined {
    if (tables.length === 0) return undefined;
    return tables.map(({ picture, layer, devices }) =>
      picture.renderControls(this.contextFor(devices), surface, layer),
    );
  }
}
