import type { Voice } from "../devices/small-picture";
import type { Figure } from "./figure";

/** More at once would only be louder. */
const MOST_VOICES = 6;

/** Plays the sounds of the devices on the floor. */
export class Voices {
  private readonly playing: Map<Figure, Voice<object> | undefined> = new Map();

  /** All others fall silent. */
  play(figures: readonly Figure[]): void {
    const { playing } = this;
    const sounding = new Set(figures.filter(({ picture, view }) => picture.isSounding?.(view)));
    for (const [figure, voice] of playing) {
      if (sounding.has(figure)) continue;
      voice?.play(undefined);
      playing.delete(figure);
    }
    for (const figure of sounding) {
      if (!playing.has(figure) && playing.size < MOST_VOICES)
        playing.set(figure, figure.picture.voice?.());
      playing.get(figure)?.play(figure.view);
    }
  }
}
