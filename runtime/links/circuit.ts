import type { Bench } from "../kernel/bench";
import type { Micros } from "../kernel/clock";
import type { Link } from "../kernel/world";
import { keyOfWords } from "../words";
import { formatEnd, objectionToWire, parseEnd, type Terminal } from "../world/wires";
import { Net, type Contact } from "./net";

/** The nets that the plan's wires make. */
export class Circuit implements Link {
  /** A level crosses a wire at once. */
  readonly runAhead: Micros = 0;
  private readonly contacts: Map<string, Contact[]> = new Map();

  constructor(private readonly bench: Bench) {
    for (const terminals of joinedTerminals(bench.plan.wires ?? [])) {
      const net = new Net(bench);
      for (const terminal of terminals) {
        if (!this.contacts.has(terminal.device)) this.contacts.set(terminal.device, []);
        this.contacts.get(terminal.device)!.push(net.add(terminal));
      }
    }
    // The first board asks for the circuit before the others are there.
    bench.clock.at(bench.clock.now, () => this.warnOfLooseWires());
  }

  /** One for each of its pins that has a lead. */
  contactsOf(device: string): readonly Contact[] {
    return this.contacts.get(device) ?? [];
  }

  private warnOfLooseWires(): void {
    const { plan, devices, warnings } = this.bench;
    for (const wire of plan.wires ?? []) {
      const message = objectionToWire(wire, (id) => devices.get(id)?.setup.kind);
      if (message) warnings.set(keyOfWords(message), { severity: "warning", message });
    }
  }
}

/** Each list is all that one conductor reaches, by however many wires. */
function joinedTerminals(wires: readonly (readonly string[])[]): Terminal[][] {
  const neighbours = new Map<string, string[]>();
  for (const wire of wires) {
    const ends = new Set(wire.flatMap((end) => parseEnd(end) ?? []).map(formatEnd));
    if (ends.size < 2) continue;
    for (const end of ends) {
      if (!neighbours.has(end)) neighbours.set(end, []);
      neighbours.get(end)!.push(...ends);
    }
  }
  const groups: Terminal[][] = [];
  for (const start of neighbours.keys()) {
    const group = new Set([start]);
    for (const end of group) {
      for (const next of neighbours.get(end)!) group.add(next);
      neighbours.delete(end);
    }
    groups.push([...group].map((end) => parseEnd(end)!));
  }
  return groups;
}
