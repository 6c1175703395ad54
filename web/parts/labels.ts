import type { PartPlan } from "../../runtime/kernel/part";
import { addressText } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";

/** Where a part is joined on: "P0", "P1 P2" or "0x3C". */
export function placeOf({ pin, echo, address }: PartPlan): string {
  if (pin === undefined) return addressText(address ?? 0);
  return typeof echo === "string" && echo !== pin ? `${pin} ${echo}` : pin;
}

/** An entry with no place stands for all of its kind. */
export function titleOf(name: string, part: PartPlan): string {
  if (part.pin === undefined && part.address === undefined) return name;
  return say("{name} at {place}", { name, place: placeOf(part) });
}

export function keyOf({ kind, pin, address }: PartPlan): string {
  return `${kind} ${pin ?? address}`;
}
