// On how many devices each variable has each of its values.
import type { Json } from "../../runtime/json";

export interface Tally {
  readonly variable: string;
  readonly value: Json;
  readonly count: number;
  /** One whose program has the variable, and so knows what its values are called. */
  readonly device: string;
}

/** The commonest ones, of a variable that has many. */
const VALUES_OFFERED = 8;

/** Variables with few values come first, since those are the states of a game. */
export function talliesOf(all: ReadonlyMap<string, Readonly<Record<string, Json>>>): Tally[] {
  const byVariable = new Map<string, Map<Json, Tally>>();
  const add = (tally: Tally): void => {
    const { variable, value, count } = tally;
    const values = byVariable.get(variable) ?? new Map<Json, Tally>();
    values.set(value, { ...tally, count: count + (values.get(value)?.count ?? 0) });
    byVariable.set(variable, values);
  };
  for (const [device, variables] of all) {
    for (const [variable, value] of Object.entries(variables)) {
      if (typeof value !== "object") add({ variable, value, count: 1, device });
      // "Nobody is sick yet" is worth expecting too.
      if (typeof value === "boolean") add({ variable, value: !value, count: 0, device });
    }
  }
  const interest = ({ size }: Map<Json, Tally>): number => (size === 1 ? Infinity : size);
  return [...byVariable.values()]
    .sort((a, b) => interest(a) - interest(b) || 0)
    .flatMap((values) =>
      [...values.values()].sort((a, b) => b.count - a.count).slice(0, VALUES_OFFERED),
    );
}
