// How MakeCode's runtime keeps numbers and lists, on any board.
import type { Target } from "../memory-budget";

export const WORD = 4;

/** A whole number of 31 bits needs no memory of its own. */
export function isSmallNumber(value: number): boolean {
  return (value << 1) >> 1 === value;
}

/** A list moves to a larger place whenever it is full: the places for this length, and before it. */
export function capacities(length: number): [now: number, before: number] {
  let [now, before] = [0, 0];
  while (now < length) {
    before = now;
    if (now < 64) now = now * 2 || 4;
    else now = now < 512 ? Math.floor((now * 5) / 3) : now + 256;
  }
  return [now, before];
}

export function itemsBytes(length: number): number {
  return length === 0 ? 0 : WORD * (1 + capacities(length)[0]);
}

/** The most items that a list can get to, if they are small numbers and there is nothing else. */
export function mostItems({ room, largest = room }: Target): number {
  let length = 0;
  const fits = (next: number): boolean =>
    itemsBytes(next) <= largest && itemsBytes(length) + itemsBytes(next) <= room;
  while (fits(length + 1)) [length] = capacities(length + 1);
  return length;
}
