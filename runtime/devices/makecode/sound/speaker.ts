import { toneOf } from "../../../api/sounds";
import type { Random } from "../../../kernel/random";
import type { Task } from "../../../kernel/task";
import { spend } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { clamp } from "../clamp";
import type { Pin } from "../pins";
import type { SoundView } from "../view";
import { soundsIn, type Sound } from "./expression";

export const FULL_VOLUME = 255;

/** Sound effects in the background are dropped while this many wait. */
const QUEUE_LENGTH = 100;

/** A square wave is high for half of the time. */
const TONE_LEVEL = 512;

interface QueuedEffect {
  readonly sounds: Sound[];
  onEnd?: () => void;
}

/** Plays one tone, and one sound effect after another. An effect drowns out the tone. */
export class Speaker {
  volume: number = FULL_VOLUME;
  builtInEnabled: boolean = true;
  /** The pin that the program has sent the sound to as well. */
  pin: Pin | undefined;
  pinEnabled: boolean = true;

  private tone: SoundView | undefined;
  private sweep: SoundView | undefined;
  private readonly effects: QueuedEffect[] = [];
  /** Its own stream, so that adding a sound leaves a game's dice as they were. */
  private readonly random: Random;

  constructor(private readonly board: Board) {
    this.random = board.bench.random(`sound ${board.id}`);
  }

  get playing(): boolean {
    return this.tone !== undefined || this.sweep !== undefined;
  }

  setVolume(volume: number): void {
    this.volume = clamp(0, FULL_VOLUME, volume | 0);
    this.board.changed();
  }

  /** Without a length, it rings on and the caller doesn't wait. A frequency of 0 is a rest. */
  *playTone(hertz: number, ms: number): Task {
    const frequency = hertz | 0;
    const duration = (ms | 0) > 0 ? ms | 0 : null;
    if (duration === null && this.tone?.duration === null && this.tone.frequency === frequency) {
      return;
    }
    const tone =
      frequency > 0 ? { start: this.board.time, ...toneOf(frequency, duration) } : undefined;
    this.setTone(tone);
    if (duration === null) return;
    yield this.board.ticks(duration);
    if (this.tone === tone) this.setTone(undefined);
  }

  *playEffect(text: string, wait: boolean): Task {
    spend(this.board, text.length);
    const effect: QueuedEffect = { sounds: soundsIn(text) };
    if (effect.sounds.length === 0) {
      return this.board.warn("sound", words("This text is not a sound effect."));
    }
    if (!wait && this.effects.length >= QUEUE_LENGTH) return;
    if (this.effects.push(effect) === 1) this.nextSweep();
    if (!wait) return;
    yield (wake): void => {
      effect.onEnd = wake;
    };
  }

  stopEffects(): void {
    for (const effect of this.effects.splice(0)) effect.onEnd?.();
    this.nextSweep();
  }

  view(): SoundView | null {
    const sound = this.sweep ?? this.tone;
    const audible = this.builtInEnabled || (this.pin && this.pinEnabled);
    if (!sound || !audible || this.board.error) return null;
    const gain = this.volume / FULL_VOLUME;
    return { ...sound, volume: sound.volume * gain, endVolume: sound.endVolume * gain };
  }

  private setTone(tone: SoundView | undefined): void {
    this.tone = tone;
    if (this.pinEnabled) {
      if (tone) this.pin?.setPeriod(Math.round(1_000_000 / tone.frequency));
      this.pin?.write("analog-out", tone ? TONE_LEVEL : 0);
    }
    this.board.changed();
  }

  private nextSweep(): void {
    if (this.effects[0]?.sounds.length === 0) this.effects.shift()!.onEnd?.();
    const sound = this.effects[0]?.sounds.shift();
    const sweep = sound && { ...sound.sweep(this.random), start: this.board.time };
    this.sweep = sweep;
    this.board.changed();
    if (!sweep) return;
    this.board.after(this.board.ticks(sweep.duration!), () => {
      if (this.sweep === sweep) this.nextSweep();
    });
  }
}
