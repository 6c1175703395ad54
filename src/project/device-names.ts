// What people call a device. Inputs, checks and wires go by its id.

export interface Named {
  readonly id: string;
  readonly name?: string;
}

/** For the device itself to wear: "teacher", or else "3". */
export function shownName({ id, name }: Named): string {
  return name?.trim() || id;
}

/** For lists, where two may have one name: "teacher (3)", or else "3". */
export function listedName(device: Named): string {
  const name = shownName(device);
  return name === device.id ? name : `${name} (${device.id})`;
}

const byId = new WeakMap<readonly Named[], ReadonlyMap<string, Named>>();

/** Quick enough for every row of a log. A device that is gone is listed by its id. */
export function listedNameOf(devices: readonly Named[], id: string): string {
  if (!byId.has(devices)) byId.set(devices, new Map(devices.map((each) => [each.id, each])));
  return listedName(byId.get(devices)!.get(id) ?? { id });
}
