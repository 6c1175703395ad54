import { startSounds, type Stop } from "../../../blocks/sound/synthesizer";
import type { SoundView } from "../../../runtime/devices/makecode/view";

/** Plays one board's sounds, one at a time. */
export class Speaker {
  private playing?: { readonly key: string; readonly stop: Stop };

  /** Goes on if this sound is already playing; `null` is silence. */
  play(sound: SoundView | null): void {
    const key = JSON.stringify(sound);
    if (key === this.playing?.key) return;
    this.playing?.stop();
    this.playing = sound ? { key, stop: startSounds([sound], "bench") } : undefined;
  }
}
