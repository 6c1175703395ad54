// How strong a packet is after some way: a model fitted to published figures. Strengths are in dBm.
// `Math.log10` and `Math.pow` differ from one engine to another, and these two don't.
import exp from "@stdlib/math-base-special-exp";
import ln from "@stdlib/math-base-special-ln";
import type { Random } from "../../../kernel/random";

/** What is sent, for each setting of the power. */
const POWER_LEVELS = [-30, -20, -16, -12, -8, -4, 0, 4];

const LOSS_AT_ONE_METRE = 60;
/** For each tenfold distance. */
const LOSS_PER_DECADE = 22;
/** Each receiver reads each packet up to this much stronger or weaker. */
const NOISE = 2;
/** A weaker packet is not heard. */
export const FAINTEST = -96;
/** The most that a V2 reads. A V1 stops at −42. */
const STRONGEST = -28;
/** Nobody knows how far off the boards on other computers are. */
const LOSS_TO_A_ROOM = 75;

/** With its noise, and not yet rounded. */
export function strengthAt(metres: number, power: number, random: Random): number {
  const loss = LOSS_AT_ONE_METRE + LOSS_PER_DECADE * Math.LOG10E * ln(metres);
  return POWER_LEVELS[power] - loss + NOISE * (2 * random.fraction() - 1);
}

/** What a program reads of a packet that its board has heard. */
export function readingOf(strength: number): number {
  return Math.round(Math.min(Math.max(strength, FAINTEST), STRONGEST));
}

export function strengthInARoom(power: number): number {
  return POWER_LEVELS[power] - LOSS_TO_A_ROOM;
}

function metresUntil(strength: number): number[] {
  return POWER_LEVELS.map((sent) => {
    const decades = (sent - LOSS_AT_ONE_METRE - strength) / LOSS_PER_DECADE;
    return Math.ceil(10 * exp(decades * Math.LN10)) / 10;
  });
}

/** By power: at how many metres half of the packets are heard. */
export const RANGES: readonly number[] = metresUntil(FAINTEST);
/** By power: beyond how many metres none is heard. */
export const REACHES: readonly number[] = metresUntil(FAINTEST - NOISE);
