// The ways to write a melody down: "C D E", ["c4:2", "d"], or two bytes a note.
import pow from "@stdlib/math-base-special-pow";

export const melodyOptions = {
  Once: 1,
  Forever: 2,
  OnceInBackground: 4,
  ForeverInBackground: 8,
} as const;

/** Added to the number of an event about a melody in the background. */
export const BACKGROUND = 0xf0;

export const REST = -0xffff;

const MIDDLE_OCTAVE = 4;
/** Lengths count quarters of a beat. */
const ONE_BEAT = 4;
const SEMITONES = 12;
const NOTE_NAMES = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];

/** Anything before the letter, the letter, its sharps, flats and octave, and the length. */
const NOTE = / *([^a-grA-GR :-]*)([a-grA-GR-])?([^ac-grA-GR :-]*)(?::(\d*))? */y;

/** `note` counts from 1 for C. Below the lowest B there is silence. */
export function frequencyOf(octave: number, note: number): number {
  const fromConcertA = (octave - MIDDLE_OCTAVE) * SEMITONES + note - 10;
  const audible = (octave - 1) * SEMITONES + note >= 0;
  return audible ? Math.round(440 * pow(2, fromConcertA / SEMITONES)) : 0;
}

/** An octave and a length hold until a later note changes them. */
export class MelodyReader {
  octave: number = MIDDLE_OCTAVE;
  note: number = 0;
  length: number = ONE_BEAT;
  options: number = 0;
  position: number = 0;

  get background(): number {
    const { OnceInBackground, ForeverInBackground } = melodyOptions;
    return this.options & (OnceInBackground | ForeverInBackground) ? BACKGROUND : 0;
  }

  get repeating(): boolean {
    return (this.options & (melodyOptions.Forever | melodyOptions.ForeverInBackground)) !== 0;
  }

  reset(): void {
    this.octave = MIDDLE_OCTAVE;
    this.note = 0;
    this.length = ONE_BEAT;
    this.position = 0;
  }

  hasNextNote(): boolean {
    return false;
  }

  readNote(): void {
    this.note = REST;
  }
}

export class MelodyStringReader extends MelodyReader {
  constructor(
    public melody: string,
    public resetOctave: boolean,
  ) {
    super();
  }

  override hasNextNote(): boolean {
    this.take(/ */y);
    return this.position < this.melody.length;
  }

  override readNote(): void {
    if (this.resetOctave) this.octave = MIDDLE_OCTAVE;
    this.position = this.parse(this.melody, this.position);
  }

  /** Moves past what a sticky pattern matches, and gives that text. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.position;
    const text = pattern.exec(this.melody)?.[0] ?? "";
    this.position += text.length;
    return text;
  }

  /** Gives the position after the note. */
  protected parse(text: string, position: number): number {
    NOTE.lastIndex = position;
    const [all = "", before = "", letter = "r", marks = "", length] = NOTE.exec(text) ?? [];
    const semitone = NOTE_NAMES.indexOf(letter.toLowerCase());
    const raised = (before + marks).split("#").length - marks.split("b").length;
    this.note = semitone < 0 ? REST : semitone + raised + 1;
    this.octave = Number(marks.match(/\d+/g)?.at(-1) ?? this.octave);
    if (length !== undefined) this.length = Math.max(1, Number(length));
    return position + all.length;
  }
}

export class MelodyArrayReader extends MelodyStringReader {
  constructor(readonly notes: readonly string[]) {
    super(notes[0], false);
  }

  override hasNextNote(): boolean {
    return this.position < this.notes.length;
  }

  override readNote(): void {
    this.melody = this.notes[this.position++];
    this.parse(this.melody, 0);
  }
}

/** Each note is its number, or 0 for a rest, and then its length. */
export class MelodyBufferReader extends MelodyReader {
  constructor(readonly bytes: Uint8Array) {
    super();
  }

  override hasNextNote(): boolean {
    return this.position < this.bytes.length;
  }

  override readNote(): void {
    const number = this.bytes[this.position++] ?? 0;
    this.length = this.bytes[this.position++] ?? 0;
    this.note = number === 0 ? REST : (number % SEMITONES) + 1;
    if (number !== 0) this.octave = Math.trunc(number / SEMITONES - 2);
  }
}

/** Writes each note with its octave and length only where they change. */
export function spellMelody(bytes: Uint8Array): string[] {
  const reader = new MelodyBufferReader(bytes);
  const notes: string[] = [];
  let before = { octave: -1, length: ONE_BEAT };
  while (reader.hasNextNote()) {
    reader.readNote();
    const { note, length } = reader;
    const octave = note === REST ? MIDDLE_OCTAVE : reader.octave;
    const name = NOTE_NAMES[note - 1] ?? "r";
    const octaveMark = octave === before.octave ? "" : octave;
    notes.push(`${name}${octaveMark}${length === before.length ? "" : `:${length}`}`);
    before = { octave, length };
  }
  return notes;
}
