import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { deviceFaults, radioFaults } from "./fault-list";
import "./faults-strip.css";

const MOST_NAMED = 3;

/** Under the bench, so that nobody hunts for a bug that they put there on purpose. */
export function render({ project, bench }: Workbench): TemplateResult {
  const { faults } = bench;
  const ofDevices = deviceFaults(faults, project.devices).map(({ text }) => text);
  const all = [...radioFaults(faults), ...ofDevices];
  const named = all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), "…"] : all;
  const none = Object.fromEntries(Object.keys(faults).map((key) => [key, undefined]));
  const mend = (): void => bench.changeFaults(none, say("All faults are mended."));
  return html`<div class="faults-strip on-bench" ?hidden=${all.length === 0}>
    ${icon("bolt")}<span>${named.join(" · ")}</span>
    ${textButton("check", say("Mend"), mend, "small")}
  </div>`;
}
