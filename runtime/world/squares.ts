import type { Spot } from "./spots";

/** More than there are squares along one side of the largest floor, so that no two share a key. */
const KEYS_PER_COLUMN = 2 ** 24;

/** Things sorted into the squares of a grid, to find those near a spot without asking all. */
export class Squares<T> {
  private readonly contents: Map<number, Set<T>> = new Map();

  constructor(private readonly side: number) {}

  /** For a thing that is somewhere on the line between two spots. */
  add(thing: T, from: Spot, to: Spot): void {
    for (const key of this.keysOf(from, to)) {
      this.contents.set(key, (this.contents.get(key) ?? new Set<T>()).add(thing));
    }
  }

  /** With the spots that it was added with. */
  delete(thing: T, from: Spot, to: Spot): void {
    for (const key of this.keysOf(from, to)) {
      const things = this.contents.get(key)!;
      things.delete(thing);
      if (things.size === 0) this.contents.delete(key);
    }
  }

  isSameSquare(a: Spot, b: Spot): boolean {
    const { side } = this;
    const isSameColumn = Math.floor(a[0] / side) === Math.floor(b[0] / side);
    return isSameColumn && Math.floor(a[1] / side) === Math.floor(b[1] / side);
  }

  /** All that are within a square's side of the spot, and some that are further. */
  around([x, y]: Spot): Set<T> {
    const { side } = this;
    const found = new Set<T>();
    for (const key of this.keysOf([x - side, y - side], [x + side, y + side])) {
      for (const thing of this.contents.get(key) ?? []) found.add(thing);
    }
    return found;
  }

  private keysOf([x1, y1]: Spot, [x2, y2]: Spot): number[] {
    const [left, right] = this.span(x1, x2);
    const [top, bottom] = this.span(y1, y2);
    const keys: number[] = [];
    for (let across = 0; across <= right - left; across++) {
      for (let down = 0; down <= bottom - top; down++) {
        keys.push((left + across) * KEYS_PER_COLUMN + top + down);
      }
    }
    return keys;
  }

  private span(a: number, b: number): [first: number, last: number] {
    return [Math.floor(Math.min(a, b) / this.side), Math.floor(Math.max(a, b) / this.side)];
  }
}
