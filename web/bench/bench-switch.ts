// Goes between the column of cards and the floor.
import { html, nothing, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { standersOf } from "../../src/project/floor-places";
import { icon } from "../widgets/icons";
import type { BenchView } from "../workbench/bench-views";
import type { Workbench } from "../workbench/workbench";
import "./bench-switch.css";

/** A single device has nobody to be near or far from. */
export function benchSwitch(workbench: Workbench): TemplateResult | typeof nothing {
  const { project, showsFloor } = workbench;
  const isLone = project.devices.length < 2 && !showsFloor && !workbench.layout.benchView;
  if (isLone || standersOf(project).length === 0) return nothing;
  const button = (benchView: BenchView, label: string): TemplateResult =>
    html`<button
      type="button"
      class="button small quiet"
      title=${label}
      aria-pressed=${showsFloor === (benchView === "floor")}
      @click=${(): void => workbench.arrange({ benchView })}
    >
      ${icon(benchView)}<span>${label}</span>
    </button>`;
  return html`<div
    class="bench-switch ${project.howToPlay || workbench.store.background.howToPlay ? "tight" : ""}"
    role="group"
    aria-label=${say("Show the devices as")}
  >
    ${button("cards", say("Cards"))} ${button("floor", say("Floor"))}
  </div>`;
}
