// A melody as its grid holds it: a note or a rest for each beat, with spaces between.

/** From the highest down. */
export const GRID_NOTES = ["C5", "B", "A", "G", "F", "E", "D", "C"] as const;
export const REST = "-";

const BAR = 8;
const MOST_BEATS = 16;

/** Nothing, if the text has more than the grid can hold, such as lengths or sharps. */
export function beatsOf(text: string): string[] | undefined {
  const beats = (text.match(/[^ ]+/g) ?? []).map((beat) => beat.toUpperCase());
  const known: readonly string[] = [...GRID_NOTES, REST];
  const fits = beats.length <= MOST_BEATS && beats.every((beat) => known.includes(beat));
  return fits ? beats : undefined;
}

export function columnsFor(beats: readonly string[]): number {
  return beats.length > BAR ? MOST_BEATS : BAR;
}

/** Changes one beat, so that the rest stays as its writer spelt it. A short melody grows to reach it. */
export function withBeat(text: string, index: number, note: string): string {
  const count = beatsOf(text)!.length;
  if (index >= count) {
    const rests = Array<string>(index - count).fill(REST);
    return [text.trimEnd(), ...rests, note].filter(Boolean).join(" ");
  }
  let at = 0;
  return text.replace(/[^ ]+/g, (beat) => (at++ === index ? note : beat));
}

export const SILENCE = Array<string>(BAR).fill(REST).join(" ");
