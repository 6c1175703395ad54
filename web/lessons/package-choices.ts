// In the lesson's editor: what pupils get of each extension.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "../../speech/reader";
import { handingOf, withHanding, type Handing } from "../../src/lessons/handed-out";
import { usedKeys } from "../../src/project/given-packages";
import type { Lesson } from "../../src/project/lesson";
import { titleOf } from "../extensions/titles";
import type { Workbench } from "../workbench/workbench";
import "./package-choices.css";

export function packageChoices(
  workbench: Workbench,
  change: (edit: (lesson: Lesson) => Lesson) => void,
): TemplateResult[] {
  const { project } = workbench;
  const { programs, packages = {} } = project;
  const used = usedKeys(project);
  const needed = Object.keys(packages).filter(
    (key) => !packages[key].from && handingOf(project, key) !== "kept",
  );
  const labels: readonly (readonly [Handing, string])[] = [
    ["kept", say("Pupils start without it")],
    ["open", say("Pupils get it, and can look inside")],
    ["hidden", say("Pupils get it, with its insides hidden")],
  ];
  return [...new Set([...used, ...needed])].map((key) => {
    const now = handingOf(project, key);
    const choose = ({ target }: Event): void => {
      const handing = (target as HTMLSelectElement).value as Handing;
      change((before) => withHanding(before, programs, key, handing));
    };
    return html`<div class="lesson-package">
      <label>
        ${say("The extension “{key}”:", { key: titleOf(workbench, key) })}
        <select class="field" @change=${choose}>
          ${labels.map(([value, label]) => html`<option value=${value} .selected=${live(value === now)}>${label}</option>`)}
        </select>
      </label>
      ${now === "hidden" ? html`<small>${say("The editor won't show its text, but the project's file still holds it.")}</small>` : nothing}
    </div>`;
  });
}
