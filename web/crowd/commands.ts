// What can be done to one device or to several, from a card, the floor's bar or a key.
import { deviceKind } from "../../runtime/devices";
import { say } from "../../speech/reader";
import { listedName } from "../../src/project/device-names";
import * as edits from "../../src/project/edits";
import type { ProjectDevice } from "../../src/project/project";
import { deviceIcon } from "../devices/device-icon";
import type { BenchController } from "../running/bench-controller";
import { askForName } from "../widgets/dialog";
import type { MenuItem } from "../widgets/menu";
import type { Workbench } from "../workbench/workbench";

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
function programItems(workbench: Workbench, devices: readonly ProjectDevice[]): MenuItem[] {
  const { project, store, bench } = workbench;
  const kinds = devices.map(({ program }) => edits.kindRunning(project, program));
  const give = (program: string): void => {
    store.edit((before) => edits.giveProgram(before, idsOf(devices), program));
    if (devices.length === 1) bench.showProgram(program);
  };
  return project.programs
    .filter(({ id }) => devices.some(({ program }) => program !== id))
    .filter(({ device }) => kinds.some(({ tiled }) => !tiled === !deviceKind(device).tiled))
    .map(({ id, device }) => ({
      label:
        devices.length === 1 ? say("Run “{id}” on it", { id }) : say("Run “{id}” on them", { id }),
      icon: deviceIcon(device),
      action: () => give(id),
    }));
}

/** The changes to the project that a menu offers for these devices. */
export function editItems(workbench: Workbench, devices: readonly ProjectDevice[]): MenuItem[] {
  const isOne = devices.length === 1;
  return [
    {
      label: isOne ? say("Give it a name") : say("Give them a name"),
      icon: "edit",
      action: () => renameDevices(workbench, idsOf(devices)),
    },
    ...programItems(workbench, devices),
    {
      label: isOne
        ? say("Remove this device")
        : say("Remove these {count} devices", { count: devices.length }),
      icon: "bin",
      action: () => removeDevices(workbench.bench, idsOf(devices)),
    },
  ];
}
