import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { textButton } from "../widgets/buttons";
import { attempt } from "../widgets/failures";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { mayChangeLeads, wantsLeads } from "./applies";
import type { CardLeads } from "./card-leads";
import { pinAt } from "./drawn-pins";
import "./leads-pane.css";
import { partsButton } from "./parts-button";

/** The pictures' pins take the pointer only while this says so. */
const PIN_EVENTS = "--pin-events";

/** Says that pins take leads, and fetches the code for them once there is one, or a hand is near a pin. */
@customElement("leads-pane")
export class LeadsPane extends WorkbenchElement {
  private isFetched: boolean = false;
  private listeners: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    const bench = this.closest<HTMLElement>("bench-view")!;
    bench.addEventListener("pointerover", (event) => pinAt(event) && void this.fetch(), { signal });
    bench.addEventListener("pointerdown", (event) => void this.pull(event), { signal });
    bench.addEventListener("touchstart", keepFromScrolling, { signal, passive: false });
    signal.addEventListener("abort", () => bench.style.removeProperty(PIN_EVENTS));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listeners?.abort();
  }

  private async fetch(): Promise<CardLeads | null> {
    await attempt(async () => {
      await import("./card-leads");
      if (!this.isFetched) this.requestUpdate();
      this.isFetched = true;
    });
    await this.updateComplete;
    return this.querySelector<CardLeads>("card-leads");
  }

  private async pull(event: PointerEvent): Promise<void> {
    const from = pinAt(event);
    if (!from || event.button !== 0 || this.workbench.showsFloor) return;
    // A finger may be lifted again before the code is here.
    const lifted = new AbortController();
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => lifted.abort(), { signal: lifted.signal });
    }
    const leads = await this.fetch();
    if (!lifted.signal.aborted) leads?.pull(event, { from });
    lifted.abort();
  }

  protected override updated(): void {
    const { project, showsFloor } = this.workbench;
    const takesLeads = mayChangeLeads(this.workbench) && (!showsFloor || wantsLeads(project));
    this.closest<HTMLElement>("bench-view")?.style.setProperty(
      PIN_EVENTS,
      takesLeads ? "all" : "none",
    );
    if (project.wires?.length && !this.isFetched) void this.fetch();
  }

  protected override render(): TemplateResult {
    const { workbench } = this;
    const offers =
      mayChangeLeads(workbench) && !workbench.showsFloor && wantsLeads(workbench.project);
    return html`${this.isFetched ? html`<card-leads .workbench=${workbench}></card-leads>` : nothing}
    ${offers ? this.renderOffer() : nothing}`;
  }

  private renderOffer(): TemplateResult {
    const { workbench } = this;
    const open = (): void =>
      void attempt(async () => (await import("./leads-dialog")).open(workbench));
    return html`<div class="leads-offer on-bench">
      <span>${say("Drag a lead from pin to pin.")}</span>
      <div>${textButton("wires", say("Leads"), open, "small")} ${partsButton(workbench)}</div>
    </div>`;
  }
}

/** Browsers don't heed `touch-action` on the shapes inside a drawing. */
function keepFromScrolling(event: TouchEvent): void {
  if ((event.target as Element).closest("[data-pin], [data-clip]")) event.preventDefault();
}

export function render(workbench: Workbench): TemplateResult {
  return html`<leads-pane .workbench=${workbench}></leads-pane>`;
}
