import { html, nothing, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { currentStep, isDone } from "../../src/project/lesson";
import { icon, type IconName } from "../widgets/icons";
import { applicable } from "../workbench/parts";
import type { Side } from "../workbench/sides";
import type { Workbench } from "../workbench/workbench";
import { panels } from "./registry";
import "./side-switch.css";

function badge(name: "check" | "error", label: string): TemplateResult {
  return html`<span class="side-badge" data-kind=${name} role="img" aria-label=${label}>
    ${icon(name)}
  </span>`;
}

/** Only a phone shows it. A badge tells of news on a side that can't be seen. */
export function sideSwitch(workbench: Workbench): TemplateResult {
  const { project, layout, bench, view } = workbench;
  const { lesson } = project;
  const choose = (side: Side) => (): void => {
    const first = side === "tools" ? applicable(panels, project)[0].id : undefined;
    workbench.arrange({ side, panel: layout.panel ?? first });
  };
  const choice = (side: Side, name: IconName, label: string, news?: unknown): TemplateResult =>
    html`<button
      type="button"
      class="button quiet"
      aria-pressed=${side === workbench.side}
      @click=${choose(side)}
    >
      ${icon(name)}<span>${label}</span>${news || nothing}
    </button>`;
  const done = lesson && isDone(lesson, currentStep(lesson)) && badge("check", say("You did it!"));
  const hasError = bench.problems.some(({ severity }) => severity === "error");
  const error = hasError && badge("error", say("has an error"));
  const isText = view === "text" || view === "cpp";
  return html`<nav class="side-switch on-bench" aria-label=${say("Parts of the project")}>
    ${lesson ? choice("lesson", "lesson", say("Lesson"), done) : nothing}
    ${choice("bench", "chip", say("Bench"))}
    ${choice("editor", isText ? "code" : "blocks", isText ? say("Code") : say("Blocks"), error)}
    ${choice("tools", "bug", say("Tools"))}
  </nav>`;
}
