import { deviceKinds } from "../../runtime/devices";
import { limits } from "../../runtime/limits";
import { say } from "../../speech/reader";
import * as edits from "../../src/project/edits";
import type { Program } from "../../src/project/project";
import { deviceIcon } from "../devices/device-icon";
import type { MenuItem } from "../widgets/menu";
import { showToast } from "../widgets/toast";
import type { Workbench } from "./workbench";

export function addProgram(workbench: Workbench, program: Program): void {
  if (workbench.project.devices.length >= limits.devices) {
    return showToast(say("A bench holds up to {devices} devices.", { devices: limits.devices }));
  }
  const id = edits.freeProgramId(workbench.project, program.id);
  workbench.store.edit((project) => edits.addProgram(project, { ...program, id }));
  workbench.markSpans(id, []);
}

/** For each kind of device, a new program with a device that runs it. */
export function newProgramItems(workbench: Workbench): MenuItem[] {
  return deviceKinds.map(({ id: device, name, starter }) => ({
    label: say(name),
    detail: say("with a new program"),
    icon: deviceIcon(device),
    action: () => addProgram(workbench, { id: say(name), device, source: starter }),
  }));
}
