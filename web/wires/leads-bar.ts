import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { watch } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { mayChangeLeads } from "./applies";
import { clippingOf } from "./clipping";
import "./leads-bar.css";
import { open } from "./leads-dialog";
import { partsButton } from "./parts-button";

/** Under the floor: the switch for clipping leads on, and the way to their list. */
@customElement("leads-bar")
export class LeadsBar extends WorkbenchElement {
  constructor() {
    super();
    watch(this, () => clippingOf(this.workbench).changed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clippingOf(this.workbench).set(false);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { workbench } = this;
    if (!mayChangeLeads(workbench)) return nothing;
    const clipping = clippingOf(workbench);
    const { isOn } = clipping;
    return html`<button
        type="button"
        class="button small ${isOn ? "glowing" : ""}"
        aria-pressed=${isOn}
        @click=${(): void => clipping.set(!isOn)}
      >
        ${icon("wires")}${say("Clip on leads")}
      </button>
      ${iconButton("list", say("List of leads"), () => void open(workbench), "small")}
      ${partsButton(workbench)}
      <span role="status"
        >${isOn ? say("For each end, tap a board and then a pin.") : nothing}</span
      >`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<leads-bar .workbench=${workbench}></leads-bar>`;
}
