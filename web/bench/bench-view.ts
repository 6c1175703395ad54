import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Effect } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";
import { say } from "../../speech/reader";
import { addDevice } from "../../src/project/edits";
import type { Project, ProjectDevice } from "../../src/project/project";
import { applicable, type Pane } from "../workbench/parts";
import { plugged } from "../workbench/plugged-pane";
import { isPlayOnly } from "../workbench/routes";
import { WorkbenchElement } from "../workbench/workbench-element";
import { loadPicture } from "../devices";
import { announcementOf } from "../devices/announcement";
import { partsIn, type Picture, type PictureContext, type SharedPicture } from "../devices/picture";
import type { Pictured } from "../floor/floor";
import type { Card } from "../floor/floor-view";
import type { OverlayPart } from "../floor/overlay";
import { iconButton, textButton } from "../widgets/buttons";
import type { Unsubscribe } from "../widgets/signal";
import { benchBar } from "./bench-bar";
import { benchNote } from "./bench-note";
import { benchSwitch } from "./bench-switch";
import "./bench-view.css";
import { deviceCard } from "./device-card";
import "./how-to-play";
import "./paused-note";
import "./shared-picture";

/** More cards than this would slow the page down. The other devices still run. */
const MOST_CARDS = 60;
const ANNOUNCEMENTS_KEPT = 5;

const PARTS_ON_FLOOR: OverlayPart = { id: "parts", load: () => import("../parts/floor-parts") };

/** By the project alone, so that the bench has its width before a program has driven anything. */
function mayHaveParts({ programs, devices }: Project): boolean {
  return (
    programs.some(({ uses }) => uses?.length) ||
    devices.some(({ parts }) => parts?.some(({ off }) => !off))
  );
}

export interface FloorParts {
  readonly bars: readonly Pane[];
  readonly overlays: readonly OverlayPart[];
}

/** The drawn devices, with the buttons that run them. */
@customElement("bench-view")
export class BenchView extends WorkbenchElement {
  /** Shown under the devices, whenever they apply. */
  @property({ attribute: false }) panes: readonly Pane[] = [];
  @property({ attribute: false }) floorParts: FloorParts = { bars: [], overlays: [] };
  /** By kind. One that is still on its way is there, but undefined. */
  private readonly pictures: Map<string, Picture | undefined> = new Map();
  private floorFetched?: Promise<void>;
  private hasParts: boolean = false;
  private stopListening: readonly Unsubscribe[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    const { bench } = this.workbench;
    this.stopListening = [
      bench.onEffect((effect) => this.announce(effect)),
      bench.onViews((changed) => this.lookForParts(changed)),
    ];
    this.lookForParts(bench.devices.map(({ id }) => id));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.stopListening) stop();
  }

  private lookForParts(devices: Iterable<string>): void {
    const { bench } = this.workbench;
    if (this.hasParts || ![...devices].some((id) => partsIn(bench.viewOf(id)).length > 0)) return;
    this.hasParts = true;
    import("../parts/parts-tray").then(() => this.requestUpdate(), reportError);
  }

  private announce(effect: Effect): void {
    const text = announcementOf(effect);
    const log = this.querySelector(".announcements");
    if (text === undefined || !log) return;
    const { device } = effect;
    // A game that shows the same thing round after round is not to be read out each time.
    const last = [...log.children].findLast((line) => line.getAttribute("data-from") === device);
    if (last?.textContent === text) return;
    const line = log.appendChild(document.createElement("p"));
    line.setAttribute("data-from", device);
    line.textContent = text;
    if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild!.remove();
  }

  private pictureOf(kind: string): Picture | undefined {
    if (!this.pictures.has(kind)) {
      this.pictures.set(kind, undefined);
      loadPicture(kind).then((picture) => {
        this.pictures.set(kind, picture);
        this.requestUpdate();
      }, reportError);
    }
    return this.pictures.get(kind);
  }

  private get pictured(): Pictured[] {
    const { project, bench } = this.workbench;
    const kinds = new Map(project.programs.map(({ id, device }) => [id, device]));
    return bench.shownDevices.flatMap((device) => {
      const kind = kinds.get(device.program)!;
      const picture = this.pictureOf(kind);
      return picture ? { device, kind, picture } : [];
    });
  }

  protected override render(): TemplateResult {
    const { workbench, pictured } = this;
    const { project, bench, showsFloor } = workbench;
    const hasTable = pictured.some(({ picture }) => picture.layout === "shared");
    this.toggleAttribute("wide", hasTable && !showsFloor);
    this.toggleAttribute("floor", showsFloor);
    this.toggleAttribute("fitted", pictured.length > 1 && mayHaveParts(project));
    this.dataset.state = bench.state;
    const notice = this.renderNotice();
    return html`${benchBar(workbench)}
      <paused-note .workbench=${workbench}></paused-note>
      ${notice}
      <div class="bench-head">
        <how-to-play .workbench=${workbench} ?hidden=${!!notice}></how-to-play>
        ${benchSwitch(workbench)}
      </div>
      ${showsFloor ? this.renderFloor(pictured) : this.renderCards(pictured)}
      ${plugged(applicable(this.panes, project), workbench)}
      <div class="announcements visually-hidden" role="log"></div>`;
  }

  private renderFloor(pictured: readonly Pictured[]): unknown {
    const { workbench, floorParts } = this;
    const card: Card = (device, picture, onClose) =>
      deviceCard(workbench, device, picture, { onClose });
    if (!customElements.get("floor-view")) {
      this.floorFetched ??= import("../floor/floor-view").then(
        () => this.requestUpdate(),
        reportError,
      );
      return html`<div class="bench-devices"></div>`;
    }
    return html`<floor-view
      .workbench=${workbench}
      .pictured=${pictured}
      .card=${card}
      .bars=${floorParts.bars}
      .overlays=${this.hasParts ? [PARTS_ON_FLOOR, ...floorParts.overlays] : floorParts.overlays}
    ></floor-view>`;
  }

  private renderCards(pictured: readonly Pictured[]): TemplateResult {
    const { workbench } = this;
    const { project, bench, layout } = workbench;
    const { programs } = project;
    const contextFor = (devices: ProjectDevice[], seat: number): PictureContext => ({
      bench,
      devices,
      programs,
      seat,
      muted: bench.muted || bench.paused,
      marked: layout.markedDevices,
    });
    const singles = pictured.flatMap(({ device, picture }) =>
      picture.layout === "one-each" ? { device, picture } : [],
    );
    const tables = [...new Set(pictured.map(({ picture }) => picture))].filter(
      (picture) => picture.layout === "shared",
    );
    const cards = repeat(
      singles.slice(0, MOST_CARDS),
      ({ device }) => device.id,
      ({ device, picture }, seat) =>
        deviceCard(workbench, device, picture.render(contextFor([device], seat))),
    );
    const table = (picture: SharedPicture): TemplateResult => {
      const devices = pictured.flatMap((each) => (each.picture === picture ? each.device : []));
      const context = contextFor(devices, singles.length);
      return html`<shared-picture
        class="shared-picture"
        .picture=${picture}
        .context=${context}
      ></shared-picture>`;
    };
    const undrawn = singles.length - MOST_CARDS;
    return html`<div class="bench-devices" style="--cards: ${Math.max(1, singles.length)}">
      ${tables.map(table)} ${cards}
      ${undrawn > 0 ? html`<p>${say("{undrawn} more devices run without a picture.", { undrawn })}</p>` : nothing}
    </div>`;
  }

  private showErrorButton(id: string): TemplateResult | undefined {
    const { workbench } = this;
    const show = (): void => {
      const { place } =
        workbench.bench.problems.find((each) => each.program === id && each.severity === "error") ??
        {};
      workbench.markSpans(id, place ? [place] : []);
    };
    return isPlayOnly ? undefined : iconButton("target", say("Go to the error"), show, "small");
  }

  private renderNotice(): TemplateResult | undefined {
    const { workbench } = this;
    const { bench, project, layout } = workbench;
    if (bench.state === "stuck") {
      const again = textButton("restart", say("Restart"), () => bench.restart(), "small");
      return benchNote("trouble", say("The bench has stopped. Your program is safe."), again);
    }
    if (project.devices.length === 0) {
      return benchNote("hint", say("The bench is empty. Add a device to run your program."));
    }
    const behind = project.programs.find(({ id }) => bench.isBehind(id));
    if (behind) {
      const text = say("“{id}” has an error. Your changes will run once it is mended.", {
        id: behind.id,
      });
      return benchNote("trouble", text, this.showErrorButton(behind.id));
    }
    if (bench.isRecording) {
      const show = (): void => workbench.arrange({ panel: "checks", playing: false });
      const isHidden = layout.panel !== "checks" || layout.playing;
      const button = isHidden ? textButton("record", say("Show me"), show, "small") : undefined;
      return benchNote("hint", say("A check is being recorded."), button);
    }
    if (bench.table.isFromReplay) {
      return benchNote(
        "hint",
        say("This is a replay. At its end, the devices are where you left them."),
      );
    }
    const { id } = workbench.program;
    if (!isPlayOnly && !project.devices.some(({ program }) => program === id)) {
      const add = (): void => workbench.store.edit((before) => addDevice(before, id));
      const hasRoom = project.devices.length < limits.devices;
      const button = hasRoom ? textButton("add", say("Add one"), add, "small") : undefined;
      return benchNote("hint", say("No device runs “{id}”.", { id }), button);
    }
    if (bench.shownDevices.length < project.devices.length) {
      const all = textButton("undo", say("Bring them back"), () => bench.setAside([]), "small");
      return benchNote(
        "hint",
        say("The other boards are set aside until you leave the room."),
        all,
      );
    }
    return undefined;
  }
}
