// The memory of the real devices. docs/memory.md says where each figure comes from.
import type { Target } from "../../runtime/memory/budget";
import { words, type Words } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import { runsOn } from "../makecode/needs";

function named(name: string): Words {
  return words(name, name);
}

const nrf51 = { stack: 4000, largest: 9000, fibers: 11, doubt: 0.25 };
const nrf52 = { room: 90_000, largest: 11_000, doubt: 0.1 };

/** For each kind of device, the smallest first. */
const targets: Readonly<Partial<Record<string, readonly Target[]>>> = {
  microbit: [
    { id: "v1", name: named("micro:bit V1"), ...nrf51, room: 6700 },
    { id: "v2", name: named("micro:bit V2"), ...nrf52 },
  ],
  calliope: [
    { id: "mini-1", name: named("Calliope mini 1"), ...nrf51, room: 6700 },
    { id: "mini-2", name: named("Calliope mini 2"), room: 16_000, largest: 9000, doubt: 0.25 },
    { id: "mini-3", name: named("Calliope mini 3"), ...nrf52 },
  ],
  panel: [
    { id: "uno", name: named("Arduino Uno"), room: 1980 },
    { id: "d1-mini", name: named("D1 mini"), room: 50_000, stack: 3800, doubt: 0.1 },
  ],
  blinks: [{ id: "blinks", name: words("Blinks tile", "Blinks-Stein"), room: 240, doubt: 0.15 }],
};

/** Without the versions of a board that lack one of the program's calls. */
export function targetsOf(checked: CheckedProgram): readonly Target[] {
  const all = targets[checked.kind.id] ?? [];
  return checked.kind.dialect === "cpp" ? all : all.filter(({ id }) => runsOn(checked, id));
}
