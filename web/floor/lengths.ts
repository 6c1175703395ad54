// Lengths on the floor, for people.
import { say } from "../../speech/reader";

/** What lessons take as touching. */
export const TOUCHING_METRES = 0.2;

/** The shortest of 1, 2, 5, 10, 20… centimetres that is at least so long. */
export function roundLength(metres: number): number {
  const least = Math.max(metres, 0.01);
  const tens = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((times) => times * tens).find((length) => length >= least)!;
}

export function metresText(metres: number): string {
  const digits = Math.abs(metres) < 1 ? 2 : Math.abs(metres) < 20 ? 1 : 0;
  return say("{metres, number} m", { metres: Number(metres.toFixed(digits)) + 0 });
}

export function distanceText(metres: number): string {
  const distance = metresText(metres);
  return metres < TOUCHING_METRES ? say("{distance}: touching", { distance }) : distance;
}
