import { deviceKind } from "../../runtime/devices";
import type { DeviceKind } from "../../runtime/kernel/device-kind";

interface Cast {
  readonly programs: readonly { readonly id: string; readonly device: string }[];
  readonly devices: readonly { readonly id: string; readonly program: string }[];
}

/** Gives nothing for a device that is not there. */
export type KindOf = (device: string) => DeviceKind | undefined;

export function kindsIn({ programs, devices }: Cast): KindOf {
  const byProgram = new Map(programs.map(({ id, device }) => [id, deviceKind(device)]));
  const byDevice = new Map(devices.map(({ id, program }) => [id, byProgram.get(program)]));
  return (id) => byDevice.get(id);
}
