import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { PartView } from "../../runtime/kernel/part";
import { say } from "../../speech/reader";
import { partsIn } from "../devices/picture";
import { PlayedPicture } from "../devices/played-picture";
import { iconButton } from "../widgets/buttons";
import { attempt } from "../widgets/failures";
import { watch } from "../widgets/signal";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { pictureOf } from "./index";
import { keyOf, placeOf, titleOf } from "./labels";
import { partDrawing } from "./part-drawing";
import "./parts-tray.css";

/** A device's parts, under its picture. */
@customElement("parts-tray")
export class PartsTray extends PlayedPicture<{ readonly isYetToStart?: true }> {
  /** Absent in a block's help, where parts can't be changed. */
  @property({ attribute: false }) workbench?: Workbench;
  private parts: readonly PartView[] = [];

  constructor() {
    super({});
    watch(this, () => this.workbench?.changed);
  }

  protected listen(): void {}

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const view = this.bench.viewOf(this.device);
    // Those of the run before stay meanwhile, or the card would jump after each edit.
    const isStarting = view === undefined || this.view.isYetToStart;
    if (!isStarting || changed.has("device")) this.parts = partsIn(view);
  }

  protected override render(): TemplateResult | typeof nothing {
    const shown = this.parts.filter((part) => !part.builtIn && pictureOf(part));
    if (shown.length === 0) return nothing;
    return html`<div class="parts on-bench" ?data-paused=${this.workbench?.bench.paused}>
      ${repeat(shown, keyOf, (part) => this.renderPart(part))}
    </div>`;
  }

  private renderPart(part: PartView): TemplateResult {
    const { workbench, device } = this;
    const picture = pictureOf(part)!;
    const [name, place] = [picture.name(part), placeOf(part)];
    const open = (): void =>
      void attempt(async () => (await import("./parts-dialog")).open(workbench!, device, part));
    const mayChange = workbench && !isPlayOnly && !workbench.layout.playing;
    return html`<div
      class="part ${picture.isWide ? "wide" : ""}"
      data-part=${part.kind}
      data-at=${place}
      role="group"
      aria-label=${titleOf(name, part)}
    >
      <div class="part-title">
        <bdi class="part-place">${place}</bdi>
        <span class="part-name">${name}</span>
        ${mayChange ? iconButton("more", say("Change or take off: {name} at {place}", { name, place }), open, "quiet small") : nothing}
      </div>
      ${partDrawing(picture, part, this.act)}
    </div>`;
  }
}
