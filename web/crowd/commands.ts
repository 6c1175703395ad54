// What can be done to one device or to several, from a card, the floor's bar or a key.
import { deviceKind } from "../../runtime/devices";
import { say } from "../../speech/reader";
import { kindsIn } from "../../src/project/device-kinds";
import { listedName } from "../../src/project/device-names";
import * as edits from "../../src/project/edits";
import type { Program, Project, ProjectDevice } from "../../src/project/project";
import { programItems } from "../devices/group-items";
import type { BenchController } from "../running/bench-controller";
import { askForName } from "../widgets/dialog";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "../workbench/workbench";
import { seatItems } from "./robot-items";

export function devicesAmong(
  devices: readonly ProjectDevice[],
  ids: Iterable<string>,
): ProjectDevice[] {
  const wanted = new Set(ids);
  return devices.filter(({ id }) => wanted.has(id));
}

export function idsOf(devices: readonly ProjectDevice[]): Set<string> {
  return new Set(devices.map(({ id }) => id));
}

export async function renameDevices({ store }: Workbench, ids: Iterable<string>): Promise<void> {
  const devices = devicesAmong(store.project.devices, ids);
  if (devices.length === 0) return;
  const [{ id, name: first = "" }] = devices;
  const title =
    devices.length === 1
      ? say("A name for device {id}", { id })
      : say("One name for {count} devices", { count: devices.length });
  const shared = devices.every((device) => device.name === first) ? first : "";
  const name = await askForName(title, shared, undefined, say("No name"));
  if (name !== undefined) store.edit((project) => edits.withName(project, idsOf(devices), name));
}

export function removeDevices(bench: BenchController, ids: Iterable<string>): void {
  const devices = devicesAmong(bench.devices, ids);
  if (devices.length === 0) return;
  const toast =
    devices.length === 1
      ? say("Device {id} is removed.", { id: listedName(devices[0]) })
      : say("{count} devices are removed.", { count: devices.length });
  bench.remove(idsOf(devices), toast);
}

/** A tile's program is offered to tiles alone, and a board's to boards. */
function suitablePrograms(project: Project, devices: readonly ProjectDevice[]): Program[] {
  const kindOf = kindsIn(project);
  const sorts = new Set(devices.map(({ id }) => !!kindOf(id)!.tiled));
  return project.programs.filter(({ device }) => sorts.has(!!deviceKind(device).tiled));
}

/** The changes to the project that a menu offers. A `detail` says which devices are meant. */
export function editItems(
  workbench: Workbench,
  devices: readonly ProjectDevice[],
  detail?: string,
): MenuItem[] {
  if (devices.length === 0) return [];
  const { project, store, bench } = workbench;
  const [ids, isOne] = [idsOf(devices), devices.length === 1];
  const give = (program: string): void => {
    store.edit((before) => edits.giveProgram(before, ids, program));
    // On a phone, that would turn away from the floor.
    if (!workbench.showsFloor) bench.showProgram(program);
  };
  return [
    {
      label: isOne ? say("Give it a name") : say("Give them a name"),
      detail,
      icon: "edit",
      action: () => renameDevices(workbench, ids),
    },
    ...programItems(devices, suitablePrograms(project, devices), give, detail),
    ...seatItems(workbench, devices, detail),
    {
      label: isOne ? say("Remove this device") : say("Remove these devices"),
      detail,
      icon: "bin",
      action: () => removeDevices(bench, ids),
    },
  ];
}
