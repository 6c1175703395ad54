// The frame round one drawn device: its name, its program, and what is wrong with it.
import { html, nothing, type TemplateResult } from "lit";
import { deviceKind } from "../../runtime/devices";
import type { Problem } from "../../runtime/problem";
import { ROBOT_NAMES } from "../../runtime/world/robot-models";
import { say } from "../../speech/reader";
import { listedName } from "../../src/project/device-names";
import type { ProjectDevice } from "../../src/project/project";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { editItems } from "../crowd/commands";
import { iconButton, textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import "./device-card.css";

export interface CardOptions {
  /** For a card that is opened from the floor, where the small board stands for the device. */
  readonly onClose?: () => void;
}

function problemNote(workbench: Workbench, problem: Problem): TemplateResult {
  const { program, place, message, severity } = problem;
  const show = (): void => workbench.markSpans(program!, place ? [place] : []);
  return html`<div class="note ${severity} device-problem">
    ${icon(severity)}<span>${say(message)}</span>
    ${program && !isPlayOnly ? textButton("target", say("Show me"), show, "small") : nothing}
  </div>`;
}

function robotSign(model: string): TemplateResult {
  const label = say("in a {model}", { model });
  return html`<span class="device-robot" role="img" title=${label} aria-label=${label}
    >${icon("robot")}</span
  >`;
}

export function deviceCard(
  workbench: Workbench,
  device: ProjectDevice,
  picture: unknown,
  { onClose }: CardOptions = {},
): TemplateResult {
  const { bench, layout, project } = workbench;
  const { id, program, name } = device;
  const kind = deviceKind(project.programs.find((each) => each.id === program)!.device);
  const crash = bench.problems.find((each) => each.device === id && each.severity === "error");
  const marked = layout.markedDevices.has(id);
  const partsItem: MenuItem = {
    label: say("Clip on a part"),
    detail: say("An LED, a button, a knob or a sonar"),
    icon: "chip",
    action: async () => (await import("../parts/parts-dialog")).open(workbench, id),
  };
  const more = (event: Event): unknown =>
    showMenu(event, [...(kind.partsOf ? [partsItem] : []), ...editItems(workbench, [device])]);
  // The bench fetches its code once a device has a part.
  const hasTray = kind.partsOf && customElements.get("parts-tray");
  const tray = html`<parts-tray
    .workbench=${workbench}
    .bench=${bench}
    .device=${id}
  ></parts-tray>`;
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
    data-device=${onClose ? nothing : id}
    data-card=${onClose ? id : nothing}
    aria-label="${say(kind.name)} ${listedName(device)}"
  >
    <div class="device-title">
      <strong class="device-id">${id}</strong>
      ${name ? html`<bdi class="device-name" title=${name}>${name}</bdi>` : nothing}
      ${device.robot ? robotSign(ROBOT_NAMES[device.robot]) : nothing}
      ${isPlayOnly ? nothing : programButton}
      ${marked ? html`<span class="device-mark">${icon("target")}${say("Look here")}</span>` : nothing}
      <span class="spacer"></span>
      ${iconButton("power", say("Reset device {id}", { id }), () => bench.act(id, "reset"), "quiet small")}
      ${layout.playing ? nothing : iconButton("more", say("More for device {id}", { id }), more, "quiet small")}
      ${onClose ? iconButton("close", say("Close"), onClose, "quiet small") : nothing}
    </div>
    ${picture} ${hasTray ? tray : nothing} ${crash ? problemNote(workbench, crash) : nothing}
  </section>`;
}
