// The memory of the real devices. docs/maintainers/memory-figures.md says where each figure comes from.
import type { Target } from "../../runtime/memory-budget";
import { verbatim, wordsAs } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import { runsOn } from "../makecode/needs";

const nrf51 = { stack: 4000, largest: 9000, fibers: 11, doubt: 0.25 };
const nrf52 = { room: 90_000, largest: 11_000, doubt: 0.1 };

/** For each kind of device, the smallest first. */
const targets: Readonly<Partial<Record<string, readonly Target[]>>> = {
  microbit: [
    { id: "v1", name: verbatim("micro:bit V1"), ...nrf51, room: 6700 },
    { id: "v2", name: verbatim("micro:bit V2"), ...nrf52 },
  ],
  calliope: [
    { id: "mini-1", name: verbatim("Calliope mini 1"), ...nrf51, room: 6700 },
    { id: "mini-2", name: verbatim("Calliope mini 2"), room: 16_000, largest: 9000, doubt: 0.25 },
    { id: "mini-3", name: verbatim("Calliope mini 3"), ...nrf52 },
  ],
  panel: [
    { id: "uno", name: verbatim("Arduino Uno"), room: 1980 },
    { id: "d1-mini", name: verbatim("D1 mini"), room: 50_000, stack: 3800, doubt: 0.1 },
  ],
  blinks: [{ id: "blinks", name: wordsAs("after “the”", "Blinks tile"), room: 240, doubt: 0.15 }],
};

/** Without the versions of a board that lack one of the program's calls. */
export function targetsOf(checked: CheckedProgram): readonly Target[] {
  const all = targets[checked.kind.id] ?? [];
  return checked.kind.dialect === "cpp" ? all : all.filter(({ id }) => runsOn(checked, id));
}
