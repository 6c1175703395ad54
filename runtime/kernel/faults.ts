// What is wrong with a bench on purpose.
import { unknownKeys } from "../unknown-keys";
import { words, type Words } from "../words";

/** Two devices, by their ids. */
export type DevicePair = readonly [from: string, to: string];

export interface Faults {
  /** How many of a hundred radio packets each board misses. */
  readonly radioLoss?: number;
  /** Milliseconds that each radio packet is late. */
  readonly radioDelay?: number;
  /** Boards that hear no other, and that no other hears. */
  readonly outOfRange?: readonly string[];
  readonly switchedOff?: readonly string[];
  /** Tiles or boards that can't hear each other. */
  readonly deadLinks?: readonly DevicePair[];
  /** The second hears the first, but the first does not hear the second. */
  readonly oneWayLinks?: readonly DevicePair[];
}

export const MOST_RADIO_DELAY = 10_000;

/** For each device, those that its packets don't reach. */
export function deafDevices({
  deadLinks = [],
  oneWayLinks = [],
}: Faults): Map<string, Set<string>> {
  const deaf = new Map<string, Set<string>>();
  const backwards = [...deadLinks, ...oneWayLinks].map(([from, to]): DevicePair => [to, from]);
  for (const [from, to] of [...deadLinks, ...backwards]) {
    deaf.set(from, (deaf.get(from) ?? new Set<string>()).add(to));
  }
  return deaf;
}

export interface BrokenLink {
  readonly from: string;
  readonly to: string;
  /** `to` still hears `from`. */
  readonly isOneWay: boolean;
}

/** The same for both ways. */
export function endsKey(one: string, other: string): string {
  return JSON.stringify([one, other].sort());
}

/** Each link once. One that is one-way both ways is dead. */
export function brokenLinks({ deadLinks = [], oneWayLinks = [] }: Faults): BrokenLink[] {
  const links = new Map<string, BrokenLink>();
  for (const [from, to] of oneWayLinks) {
    const known = links.get(endsKey(from, to));
    const isOneWay = !known || (known.isOneWay && known.from === from);
    links.set(endsKey(from, to), { from, to, isOneWay });
  }
  for (const [from, to] of deadLinks) links.set(endsKey(from, to), { from, to, isOneWay: false });
  return [...links.values()].filter(({ from, to }) => from !== to);
}

/** A complaint for each device that a fault names and the bench lacks. */
export function strayFaults(faults: Faults, devices: readonly { readonly id: string }[]): Words[] {
  const { outOfRange = [], switchedOff = [], deadLinks = [], oneWayLinks = [] } = faults;
  const named = new Set([
    ...outOfRange,
    ...switchedOff,
    ...deadLinks.flat(),
    ...oneWayLinks.flat(),
  ]);
  for (const { id } of devices) named.delete(id);
  return [...named].map((id) =>
    words("A fault is set for the device “{id}”, but there is no such device.", { id }),
  );
}

export const FAULT_KEYS: Readonly<Record<keyof Faults, true>> = {
  radioLoss: true,
  radioDelay: true,
  outOfRange: true,
  switchedOff: true,
  deadLinks: true,
  oneWayLinks: true,
};

/** The keys that name no fault. */
export function unknownFaults(faults: Faults): string[] {
  return Object.keys(faults).filter((key) => !Object.hasOwn(FAULT_KEYS, key));
}

/** A complaint for each fault that can have no effect, because of its key or its device. */
export function ignoredFaults(
  faults: Faults,
  devices: readonly { readonly id: string }[],
): Words[] {
  return [...unknownKeys(faults, FAULT_KEYS, words("the faults")), ...strayFaults(faults, devices)];
}
