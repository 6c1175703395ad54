// The buttons over the bench.
import { html, type TemplateResult } from "lit";
import { deviceKind } from "../../runtime/devices";
import { limits } from "../../runtime/limits";
import { say } from "../../speech/reader";
import { addDevice } from "../../src/project/edits";
import { floorPrograms } from "../../src/project/floor-places";
import { newProgramItems } from "../workbench/new-program";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { newRobotItems } from "../crowd/robot-items";
import { deviceIcon } from "../devices/device-icon";
import { speedBadge } from "../timeline/speeds";
import { iconButton, textButton } from "../widgets/buttons";
import { showMessage } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import "./bench-bar.css";

function chooseDevice(event: Event, workbench: Workbench): Promise<void> {
  const { project, store } = workbench;
  if (project.devices.length >= limits.devices) {
    const reason = say("A bench holds up to {devices} devices.", { devices: limits.devices });
    return showMessage(say("The bench is full"), reason);
  }
  const copies = project.programs.map(({ id, device }): MenuItem => ({
    label: say(deviceKind(device).name),
    detail: say("that runs “{id}”", { id }),
    icon: deviceIcon(device),
    action: () => store.edit((before) => addDevice(before, id)),
  }));
  const many: MenuItem = {
    label: say("Many at once"),
    detail: say("a whole class, in one step"),
    icon: "people",
    action: async () => (await import("../crowd/add-many")).addMany(workbench),
  };
  const crowds = floorPrograms(project).length > 0 ? [many] : [];
  return showMenu(event, [
    ...copies,
    ...crowds,
    ...newRobotItems(workbench),
    ...newProgramItems(workbench),
  ]);
}

function wayOut(workbench: Workbench): TemplateResult {
  const setPlaying = (playing: boolean) => (): void => workbench.arrange({ playing });
  if (isPlayOnly) {
    const editor = location.pathname + location.hash;
    return html`<a class="button quiet" href=${editor} target="_blank" rel="noopener">
      ${icon("edit")}${say("See inside")}
    </a>`;
  }
  if (workbench.layout.playing) {
    return textButton("shrink", say("Back to the editor"), setPlaying(false));
  }
  const add = (event: Event): unknown => chooseDevice(event, workbench);
  return html`${textButton("add", say("Device"), add, "add-device")}
  ${iconButton("expand", say("Play in the whole window"), setPlaying(true))}`;
}

export function benchBar(workbench: Workbench): TemplateResult {
  const { bench } = workbench;
  const { paused, muted } = bench;
  return html`<div class="bench-bar">
    ${iconButton(
      paused ? "play" : "pause",
      paused ? say("Play") : say("Pause"),
      () => bench.setPaused(!paused),
      paused ? "glowing" : "quiet",
    )}
    ${iconButton("restart", say("Restart all devices"), () => bench.restart())}
    ${iconButton(
      muted ? "muted" : "sound",
      muted ? say("Turn the sound on") : say("Turn the sound off"),
      () => bench.setMuted(!muted),
    )}
    ${speedBadge(workbench)}
    <span class="spacer"></span>
    ${wayOut(workbench)}
  </div>`;
}
