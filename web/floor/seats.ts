// The keys that press the buttons of devices on the floor.
import { onGameKey } from "../devices/key-owner";
import { keyOf, seatKeys } from "../devices/keys";
import type { BenchController } from "../running/bench-controller";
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
  bench: BenchController,
  seated: () => (readonly [Figure, number])[],
  signal: AbortSignal,
): void {
  /** For each key that is down: by button, the devices on which it holds that. */
  const held = new Map<string, Map<string, string[]>>();
  const release = (code: string): void => {
    for (const [button, ids] of held.get(code) ?? []) bench.actTogether(ids, "up", button);
    held.delete(code);
  };
  onGameKey((event) => {
    const presses = new Map<string, string[]>();
    for (const [figure, seat] of seated()) {
      const button = buttonFor(figure, seat, keyOf(event));
      if (button !== undefined && !presses.get(button)?.push(figure.id))
        presses.set(button, [figure.id]);
    }
    if (!event.repeat && !held.has(event.code)) {
      held.set(event.code, presses);
      for (const [button, ids] of presses) bench.actTogether(ids, "down", button);
    }
    return presses.size > 0;
  }, signal);
  const releaseAll = (): void => [...held.keys()].forEach(release);
  window.addEventListener("keyup", ({ code }) => release(code), { signal });
  window.addEventListener("blur", releaseAll, { signal });
  signal.addEventListener("abort", releaseAll);
}
