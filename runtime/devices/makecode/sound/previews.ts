// What a melody or an effect will sound like, for its block to draw and to play.
import { toneOf, type Sweep } from "../../../api/sounds";
import { Random } from "../../../kernel/random";
import { soundsIn } from "./expression";
import type { MelodyReader } from "./melody-readers";
import { beatAt, nextTone, USUAL_TEMPO } from "./musician";

/** A text may be of any length. */
const MOST_NOTES = 256;

export function melodySweeps(melody: MelodyReader, tempo: number = USUAL_TEMPO): Sweep[] {
  const beat = beatAt(tempo > 0 ? Math.max(1, tempo) : USUAL_TEMPO);
  const sweeps: Sweep[] = [];
  while (melody.hasNextNote() && sweeps.length < MOST_NOTES) {
    const [hertz, ms] = nextTone(melody, beat);
    sweeps.push(toneOf(hertz | 0, Math.max(0, ms | 0)));
  }
  return sweeps;
}

export function effectSweeps(text: string): Sweep[] {
  const random = new Random(0, "preview");
  return soundsIn(text).map((sound) => sound.sweep(random));
}
