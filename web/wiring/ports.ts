import type { Thing, Wiring } from "../../codegen/wiring/read";
import type { Wire } from "../../runtime/signals/wire";

/**
 * Adds the ports that a wire could go to although the text doesn't name them: the slots of the other
 * devices' programs, and the ends of wires that were cut, whose `connect` may have been their only
 * mention.
 */
export function withSparePorts(
  wiring: Wiring,
  others: readonly Wiring[],
  cut: readonly Wire[],
): Wiring {
  const things = structuredClone(wiring.things) as Thing[];
  const find = (name: string, remote: boolean): Thing | undefined =>
    things.find((thing) => thing.name === name && thing.remote === remote);
  const add = (ports: string[] | undefined, name: string): void => {
    if (ports && !ports.includes(name)) ports.push(name);
  };
  const addRemote = (name: string, slot: string): void => {
    if (!find(name, true)) things.push({ name, remote: true, signals: [], slots: [] });
    add(find(name, true)?.slots, slot);
  };
  for (const wire of cut) {
    add(find(wire.owner, false)?.signals, wire.signal);
    if (wire.remote) addRemote(wire.slotOwner, wire.slot);
  }
  const canEmit = things.some(({ signals }) => signals.length > 0);
  for (const { name, remote, slots } of canEmit ? others.flatMap((other) => other.things) : []) {
    if (!remote) for (const slot of slots) addRemote(name, slot);
  }
  return { ...wiring, things };
}
