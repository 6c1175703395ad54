import { invoke, type Callback, type Task } from "../../../kernel/task";
import type { Board } from "../board";
import { sources } from "../event-sources";
import {
  BACKGROUND,
  frequencyOf,
  MelodyArrayReader,
  melodyOptions,
  REST,
  type MelodyReader,
} from "./melody-readers";
import type { Playable } from "./playables";

export const musicEvents = { notePlayed: 1, started: 2, ended: 3, repeated: 4 } as const;
export const backgroundEvents = { paused: BACKGROUND | 5, resumed: BACKGROUND | 6 } as const;

/** Wakes the calls that wait for a melody in the foreground. */
const FOREGROUND_OVER = 5;

const MS_PER_MINUTE = 60_000;

export const USUAL_TEMPO = 120;

/** In whole milliseconds. */
export function beatAt(tempo: number): number {
  return Math.trunc(MS_PER_MINUTE / Math.trunc(tempo));
}

export function nextTone(melody: MelodyReader, beat: number): [frequency: number, ms: number] {
  melody.readNote();
  const frequency = melody.note === REST ? 0 : frequencyOf(melody.octave, melody.note);
  return [frequency, melody.length * (beat >> 2)];
}

/** Keeps the tempo, and plays one melody at a time. One in the foreground pauses the background. */
export class Musician {
  /** Beats a minute. */
  tempo: number = USUAL_TEMPO;
  /** The program's own way to play a tone, in place of the speaker. */
  instrument: Callback<[frequency: number, ms: number]> | undefined;
  readonly stopHandlers: Callback[] = [];
  readonly looping: Set<Playable> = new Set();

  private melody: MelodyReader | undefined;
  private paused: MelodyReader | undefined;

  constructor(private readonly board: Board) {}

  get beat(): number {
    return beatAt(this.tempo);
  }

  setTempo(tempo: number): void {
    if (tempo > 0) this.tempo = Math.max(1, tempo);
  }

  *playTone(frequency: number, ms: number): Task {
    if (isNaN(frequency) || isNaN(ms)) return;
    if (this.instrument) yield* invoke(this.instrument, frequency, ms);
    else yield* this.board.speaker.playTone(frequency, ms);
  }

  start(melody: MelodyReader, options: number): void {
    const before = this.melody;
    melody.options = options;
    this.melody = melody;
    if (before?.background && !melody.background) {
      this.paused = before;
      this.raise(backgroundEvents.paused);
    } else if (before) {
      this.raise(before.background | musicEvents.ended);
    }
    this.raise(melody.background | musicEvents.started);
    if (!before) this.board.scheduler.spawn(this.perform());
  }

  *waitForEnd(): Task {
    yield* this.board.events.waitFor(sources.melody, FOREGROUND_OVER);
  }

  /** A melody is stopped by putting an empty one in its place. */
  stopMelodies(which: number): void {
    for (const options of [melodyOptions.OnceInBackground, melodyOptions.Once]) {
      if (which & options) this.start(new MelodyArrayReader([]), options);
    }
  }

  *stopAll(): Task {
    yield* this.playTone(0, 0);
    this.stopMelodies(melodyOptions.Once | melodyOptions.OnceInBackground);
    this.board.speaker.stopEffects();
    this.stopLoops();
    for (const handler of [...this.stopHandlers]) yield* invoke(handler);
  }

  stopLoops(): void {
    for (const playable of this.looping) playable.stopped = true;
    this.looping.clear();
  }

  /** One round of something that repeats. It takes time even if it has nothing to play. */
  *round(playing: Task): Task {
    const start = this.board.millis;
    yield* playing;
    if (this.board.millis === start) yield this.board.ticks(0);
  }

  private *perform(): Task {
    while (this.melody!.hasNextNote()) {
      yield* this.round(this.playNote(this.melody!));
      if (this.paused && !this.melody!.hasNextNote()) {
        this.melody = this.paused;
        this.paused = undefined;
        this.raise(FOREGROUND_OVER, musicEvents.ended, backgroundEvents.resumed);
      }
    }
    const { background } = this.melody!;
    this.melody = undefined;
    if (!background) this.raise(FOREGROUND_OVER);
    this.raise(background | musicEvents.ended);
  }

  private *playNote(melody: MelodyReader): Task {
    yield* this.playTone(...nextTone(melody, this.beat));
    this.raise(melody.background | musicEvents.notePlayed);
    if (melody.repeating && !melody.hasNextNote()) {
      melody.reset();
      this.raise(melody.background | musicEvents.repeated);
    }
  }

  private raise(...events: number[]): void {
    for (const event of events) this.board.raise(sources.melody, event);
  }
}
