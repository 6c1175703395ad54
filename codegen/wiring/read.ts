import type ts from "typescript";
import { hasErrors, type Span } from "../../runtime/problem";
import { wireKey, type Wire } from "../../runtime/signals/wire";
import type { CheckedProgram } from "../frontend/check";
import { Ends, topStatementOf } from "./ends";

export interface Thing {
  readonly name: string;
  /** It stands for the things of this name on the other devices. */
  readonly remote: boolean;
  readonly signals: string[];
  readonly slots: string[];
}

export interface PlacedWire {
  readonly wire: Wire;
  /** Its `connect`. */
  readonly span: Span;
  /** Connected in a handler, a function or an `if`, rather than once at the start. */
  readonly sometimes: boolean;
}

/** What the text of a program says of its things and wires. */
export interface Wiring {
  readonly things: readonly Thing[];
  readonly wires: readonly PlacedWire[];
  /** How many `connect`s have ends that are only known once the program runs. */
  readonly hiddenWires: number;
  readonly hasErrors: boolean;
}

export function readWiring(program: CheckedProgram): Wiring {
  const ends = new Ends(program);
  const connects = ends.callsOf("signals.Signal.connect");
  const wires = new Map<string, PlacedWire>();
  let hiddenWires = 0;
  for (const connect of connects) {
    const wire = ends.wireOf(connect);
    if (!wire) hiddenWires++;
    else if (wires.get(wireKey(wire))?.sometimes !== false) {
      wires.set(wireKey(wire), {
        wire,
        span: spanOf(connect),
        sometimes: !topStatementOf(connect),
      });
    }
  }
  const things = thingsIn(ends);
  return {
    things,
    wires: [...wires.values()],
    hiddenWires,
    hasErrors: hasErrors(program.problems),
  };
}

function spanOf(node: ts.Node): Span {
  return { start: node.getStart(), end: node.end };
}

function thingsIn(ends: Ends): Thing[] {
  const things = new Map<string, Thing>();
  const thing = (name: string, remote: boolean = false): Thing => {
    const key = `${remote} ${name}`;
    if (!things.has(key)) things.set(key, { name, remote, signals: [], slots: [] });
    return things.get(key)!;
  };
  const add = (ports: string[], name: string): unknown => ports.includes(name) || ports.push(name);
  for (const { node } of ends.calls) {
    const [owner, signal, slot] = [ends.ownerOf(node), ends.signalOf(node), ends.slotOf(node)];
    if (owner !== undefined) thing(owner);
    if (signal) add(thing(signal.owner).signals, signal.signal);
    if (slot) add(thing(slot.slotOwner, slot.remote).slots, slot.slot);
  }
  return [...things.values()];
}
