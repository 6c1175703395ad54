// The frame round one drawn device: its name, its program, and what is wrong with it.
import { html, nothing, type TemplateResult } from "lit";
import { deviceKind } from "../../runtime/devices";
import type { Problem } from "../../runtime/problem";
import { say } from "../../speech/reader";
import type { ProjectDevice } from "../../src/project/project";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { deviceIcon } from "../devices/device-icon";
import { iconButton, textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import "./device-card.css";

function deviceItems({ project, bench }: Workbench, device: ProjectDevice): MenuItem[] {
  const give = (program: string) => (): void => {
    bench.editDevices((all) =>
      all.map((each) => (each.id === device.id ? { ...each, program } : each)),
    );
    bench.showProgram(program);
  };
  const remove = (): void => {
    // The others play on, unless a check is being recorded, which must do without it from the start.
    if (!bench.isRecording) bench.act(device.id, "off");
    const toast = say("Device {id} is removed.", { id: device.id });
    bench.editDevices((all) => all.filter(({ id }) => id !== device.id), toast);
  };
  const others = project.programs.filter(
    (program) => program.id !== device.program && !deviceKind(program.device).tiled,
  );
  return [
    ...others.map(({ id, device: kind }) => ({
      label: say("Run “{id}” on it", { id }),
      icon: deviceIcon(kind),
      action: give(id),
    })),
    { label: say("Remove this device"), icon: "bin", action: remove },
  ];
}

function problemNote(workbench: Workbench, problem: Problem): TemplateResult {
  const { program, place, message, severity } = problem;
  const show = (): void => workbench.markSpans(program!, place ? [place] : []);
  return html`<div class="note ${severity} device-problem">
    ${icon(severity)}<span>${say(message)}</span>
    ${program && !isPlayOnly ? textButton("target", say("Show me"), show, "small") : nothing}
  </div>`;
}

export function deviceCard(
  workbench: Workbench,
  device: ProjectDevice,
  picture: unknown,
): TemplateResult {
  const { bench, layout, project } = workbench;
  const { id, program } = device;
  const kind = deviceKind(project.programs.find((each) => each.id === program)!.device);
  const crash = bench.problems.find((each) => each.device === id && each.severity === "error");
  const marked = layout.markedDevices.has(id);
  const more = (event: Event): unknown => showMenu(event, deviceItems(workbench, device));
  const programButton = html`<button
    type="button"
    class="button small quiet device-program"
    title=${say("Show its program")}
    @click=${(): void => bench.showProgram(program)}
  >
    <span>${program}</span>
  </button>`;
  return html`<section
    class="device-card ${marked ? "marked" : ""}"
    data-device=${id}
    aria-label="${say(kind.name)} ${id}"
  >
    <div class="device-title">
      <strong class="device-id">${id}</strong>
      ${isPlayOnly ? nothing : programButton}
      ${marked ? html`<span class="device-mark">${icon("target")}${say("Look here")}</span>` : nothing}
      <span class="spacer"></span>
      ${iconButton("power", say("Reset device {id}", { id }), () => bench.act(id, "reset"), "quiet small")}
      ${layout.playing ? nothing : iconButton("more", say("More for device {id}", { id }), more, "quiet small")}
    </div>
    ${picture} ${crash ? problemNote(workbench, crash) : nothing}
  </section>`;
}
