// The keys that press the buttons of devices on the floor.
import { Holds } from "../devices/holds";
import { onGameKey } from "../devices/key-owner";
import { keyOf, seatKeys } from "../devices/keys";
import type { BenchPort } from "../devices/picture";
import type { Figure } from "./figure";

/** A few devices each keep their keys, as on cards. Of many, the chosen ones have the first keys. */
export function seatOf(
  figure: Figure,
  all: readonly Figure[],
  chosen: ReadonlySet<string>,
): number | undefined {
  if (all.length <= seatKeys.length) return all.indexOf(figure);
  return chosen.has(figure.id) || (chosen.size === 0 && figure === all[0]) ? 0 : undefined;
}

function buttonFor({ picture }: Figure, seat: number, key: string): string | undefined {
  const sides = ["left", "right", "both"] as const;
  const side = sides.find((each) => seatKeys[seat][each].includes(key));
  return side && picture.keys?.[side];
}

/** `seated` gives the figures that have keys just now, with their seats. */
export function listenToSeats(
  bench: BenchPort,
  seated: () => (readonly [Figure, number])[],
  signal: AbortSignal,
): void {
  const holds = new Map<string, Holds>();
  const holdsOf = (id: string): Holds => {
    if (!holds.has(id)) holds.set(id, new Holds((action, name) => bench.act(id, action, name)));
    return holds.get(id)!;
  };
  onGameKey((event) => {
    let isTaken = false;
    for (const [figure, seat] of seated()) {
      const button = buttonFor(figure, seat, keyOf(event));
      if (button === undefined) continue;
      if (!event.repeat) holdsOf(figure.id).press(event.code, button);
      isTaken = true;
    }
    return isTaken;
  }, signal);
  const releaseAll = (): void => holds.forEach((each) => each.releaseAll());
  window.addEventListener("keyup", ({ code }) => holds.forEach((each) => each.release(code)), {
    signal,
  });
  window.addEventListener("blur", releaseAll, { signal });
  signal.addEventListener("abort", releaseAll);
}
