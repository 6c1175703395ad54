// A call has a C++ form if the chip's core declares its name, or the chip has a helper for it.
import type { Declaration } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { chipsOf } from "../devices/chips";
import type { CheckedProgram } from "../frontend/check";
import { isNumberType } from "../numbers/number-types";
import { isPrintCall } from "../numbers/printed";
import type { Chip } from "../targets/chip";
import { missingCalls, needsRealForm } from "../targets/missing-calls";

/** The back end writes these itself, and the analysis refuses the parts of `Math` that it can't. */
function isBuiltIn(name: string): boolean {
  return (
    isPrintCall(name) ||
    isNumberType(name) ||
    /^(Math\..*|Array|Array\.length|Serial\.write)$/.test(name)
  );
}

const known = new WeakMap<DeviceKind, Map<Chip, Declaration[]>>();

/** What the kind declares and the chip has no form for. A pin that it lacks is among its `differences`. */
export function missingOnChip(kind: DeviceKind, chip: Chip): Declaration[] {
  const byChip = known.get(kind) ?? new Map<Chip, Declaration[]>();
  known.set(kind, byChip);
  if (!byChip.has(chip)) {
    const there = new Set([...chip.coreNames.split(/\s+/), ...Object.keys(chip.helpers)]);
    const hasForm = ({ kind: what, name }: Declaration): boolean =>
      there.has(what === "constructor" ? `new${name}` : name) ||
      isBuiltIn(name) ||
      kind.pinNames?.numberOf(name) !== undefined;
    byChip.set(
      chip,
      kind.api.filter((each) => needsRealForm(each) && !hasForm(each)),
    );
  }
  return byChip.get(chip)!;
}

/** A program that names no board may use whatever one of its kind's boards has. */
export function callsMissingInCpp(checked: CheckedProgram, board?: string): Problem[] {
  const { kind } = checked;
  const named = kind.boards?.find(({ id }) => id === board);
  const chips = chipsOf(kind).filter(({ id }) => !named || id === named.id);
  const [first = [], ...others] = chips.map((chip) => missingOnChip(kind, chip));
  const missing = first.filter((each) => others.every((other) => other.includes(each)));
  return missingCalls(checked, missing, named?.name ?? kind.name);
}
