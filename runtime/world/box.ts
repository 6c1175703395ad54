import type { Spot } from "./spots";

export interface Box {
  readonly low: Spot;
  readonly high: Spot;
}

export function onBothAxes(along: (axis: 0 | 1) => number): Spot {
  return [along(0), along(1)];
}

export function boxRound(spots: readonly Spot[]): Box {
  return {
    low: onBothAxes((axis) => Math.min(...spots.map((spot) => spot[axis]))),
    high: onBothAxes((axis) => Math.max(...spots.map((spot) => spot[axis]))),
  };
}
