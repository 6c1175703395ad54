// The parts that MakeCode's music is built from, which extensions and some programs use too.
import { PIANO } from "../../../api/controls";
import type { Declaration } from "../../../api/declaration";
import { classType, handler, param } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { allocate, newList, sizes } from "../../../language/values";
import { words, type Words } from "../../../words";
import type { Board } from "../board";
import {
  frequencyOf,
  MelodyArrayReader,
  MelodyBufferReader,
  MelodyReader,
  MelodyStringReader,
  spellMelody,
} from "../sound/melody-readers";
import { kept, MelodyPlayable, Playable, TonePlayable } from "../sound/playables";
import {
  construct,
  fn,
  maybe,
  method,
  number,
  property,
  unsimulated,
  type BoardApi,
} from "./common";
import { tuneBytes } from "./music";

const SOUND = words("Something that can be played.");
const READER = words("Reads a melody note by note.");
const options = param("options", "MelodyOptions");

/** A property that is simply a field of the runtime's object. */
function field<T>(name: string, type: string, key: keyof T, help: Words): Declaration<Board> {
  return property(name, {
    help,
    type,
    get: (_, object: T) => object[key],
    set: (_, object: T, value: never) => (object[key] = value),
  });
}

/** After a C5, the notes that name no octave are told to return to the fourth. */
function splitNotes(melody: string): string[] {
  const notes = melody.split(" ").filter(Boolean);
  let high = false;
  const spelt = notes.map((note) => {
    if (note === "-") return "R";
    const returns = high && note !== "C5";
    high = note === "C5";
    return returns ? `${note}4` : note;
  });
  if (spelt.at(-1) === "C5" && spelt[0] !== "C5") spelt[0] += "4";
  return spelt;
}

const playables: BoardApi = [
  classType("music.Playable", {
    help: SOUND,
    instances: Playable,
    variable: "sound",
    usedIn: "music.play",
  }),
  construct("music.Playable", { help: SOUND, run: (board) => kept(board, new Playable()) }),
  field<Playable>(
    "music.Playable.stopped",
    "boolean",
    "stopped",
    words("Whether it has stopped repeating."),
  ),
  method("music.Playable.loop", {
    help: words("Plays it over and over, in the background."),
    run: (board, playable: Playable) => playable.loop(board),
  }),
  method("music.Playable._play", {
    help: words("Plays it."),
    hidden: true,
    params: [param("mode", "music.PlaybackMode")],
    *run(board: Board, playable: Playable, mode: number): Task {
      yield* playable.play(board, mode);
    },
  }),
  classType("music.StringArrayPlayable", {
    help: SOUND,
    extends: "music.Playable",
    instances: MelodyPlayable,
    variable: "melody",
    usedIn: "music.play",
  }),
  construct("music.StringArrayPlayable", {
    help: SOUND,
    params: [param("notes", "string[] | string | Buffer"), number("tempo")],
    run: (board, notes: string, tempo: number) => kept(board, new MelodyPlayable(notes, tempo)),
  }),
  classType("music.TonePlayable", {
    help: SOUND,
    extends: "music.Playable",
    instances: TonePlayable,
    variable: "tone",
  }),
  construct("music.TonePlayable", {
    help: SOUND,
    params: [{ ...number("pitch"), control: PIANO }, number("duration")],
    run: (board, pitch: number, ms: number) => kept(board, new TonePlayable(pitch, ms)),
  }),
  field<TonePlayable>("music.TonePlayable.pitch", "number", "pitch", words("In hertz.")),
  field<TonePlayable>(
    "music.TonePlayable.duration",
    "number",
    "duration",
    words("In milliseconds."),
  ),
];

const POSITION = words("How far it has read.");

const readers: BoardApi = [
  classType("music.MelodyReader", { help: READER, instances: MelodyReader }),
  construct("music.MelodyReader", {
    help: READER,
    run: (board) => kept(board, new MelodyReader()),
  }),
  field<MelodyReader>(
    "music.MelodyReader.currentOctave",
    "number",
    "octave",
    words("The last note's octave."),
  ),
  field<MelodyReader>(
    "music.MelodyReader.currentNote",
    "number",
    "note",
    words("The last note, from 1 for C."),
  ),
  field<MelodyReader>(
    "music.MelodyReader.currentDuration",
    "number",
    "length",
    words("The last note's length, in quarters of a beat."),
  ),
  field<MelodyReader>(
    "music.MelodyReader.options",
    "MelodyOptions",
    "options",
    words("How the melody is played."),
  ),
  property("music.MelodyReader.background", {
    help: words("Whether it plays in the background."),
    type: "boolean",
    get: (_, reader: MelodyReader) => reader.background !== 0,
  }),
  property("music.MelodyReader.repeating", {
    help: words("Whether it plays over and over."),
    type: "boolean",
    get: (_, reader: MelodyReader) => reader.repeating,
  }),
  method("music.MelodyReader.setOptions", {
    help: words("Sets how the melody is played."),
    params: [options],
    run: (_, reader: MelodyReader, chosen: number) => void (reader.options = chosen),
  }),
  method("music.MelodyReader.reset", {
    help: words("Goes back to the start."),
    run: (_, reader: MelodyReader) => reader.reset(),
  }),
  method("music.MelodyReader.readNote", {
    help: words("Reads the next note."),
    run: (_, reader: MelodyReader) => reader.readNote(),
  }),
  method("music.MelodyReader.hasNextNote", {
    help: words("Whether a note is left."),
    returns: "boolean",
    run: (_, reader: MelodyReader) => reader.hasNextNote(),
  }),
  classType("music.MelodyStringReader", {
    help: READER,
    extends: "music.MelodyReader",
    instances: MelodyStringReader,
  }),
  construct("music.MelodyStringReader", {
    help: READER,
    params: [param("melody", "string"), param("resetOctave", "boolean")],
    run: (board, melody: string, reset: boolean) =>
      kept(board, new MelodyStringReader(melody, reset)),
  }),
  field<MelodyReader>("music.MelodyStringReader.melodyStringIndex", "number", "position", POSITION),
  method("music.MelodyStringReader.readNumber", {
    help: words("Reads the digits that come next."),
    returns: "number",
    run: (_, reader: MelodyStringReader) => Number(reader.take(/\d*/y)),
  }),
  method("music.MelodyStringReader.eatWhitespace", {
    help: words("Skips spaces."),
    run: (_, reader: MelodyStringReader) => void reader.take(/ */y),
  }),
  classType("music.MelodyArrayReader", {
    help: READER,
    extends: "music.MelodyStringReader",
    instances: MelodyArrayReader,
  }),
  construct("music.MelodyArrayReader", {
    help: READER,
    params: [param("notes", "string[]")],
    run: (board, notes: string[]) => kept(board, new MelodyArrayReader(notes)),
  }),
  classType("music.MelodyBufferReader", {
    help: READER,
    extends: "music.MelodyReader",
    instances: MelodyBufferReader,
  }),
  construct("music.MelodyBufferReader", {
    help: READER,
    params: [param("melody", "Buffer")],
    run: (board, bytes: Uint8Array) => kept(board, new MelodyBufferReader(bytes)),
  }),
  field<MelodyReader>("music.MelodyBufferReader.position", "number", "position", POSITION),
];

const internals: BoardApi = [
  fn("music._startMelodyInternal", {
    help: words("Starts the melody that a reader reads."),
    params: [param("reader", "music.MelodyReader"), options],
    run: (board, reader: MelodyReader, chosen: number) => board.musician.start(reader, chosen),
  }),
  fn("music._getMelodyBuffer", {
    help: words("A ready-made melody as bytes."),
    params: [param("melody", "Melodies")],
    returns: "Buffer",
    run: (board, which: number) => kept(board, tuneBytes(which)),
  }),
  fn("music._bufferToMelody", {
    help: words("The notes of a melody that is given as bytes."),
    params: [param("melody", "Buffer")],
    returns: "string[]",
    run: (board, bytes: Uint8Array) => newList(board, spellMelody(bytes)),
  }),
  fn("music._onStopSound", {
    help: words("Runs some code when all sounds are stopped."),
    params: [handler("body")],
    run: (board, body: Callback) => {
      allocate(board, sizes.slot);
      board.musician.stopHandlers.push(body);
    },
  }),
  fn("music._stopPlayables", {
    help: words("Stops whatever plays over and over."),
    run: (board) => board.musician.stopLoops(),
  }),
];

export const melodyClassesApi: BoardApi = [
  ...playables,
  ...[...readers, ...internals].map((each) => ({ ...each, hidden: true })),
  fn("music.waitForMelodyEnd", {
    help: words("Waits until the melody in the foreground is over."),
    *run(board: Board): Task {
      yield* board.musician.waitForEnd();
    },
  }),
  fn("music.getMelodyNotes", {
    help: words("Splits a melody into its notes."),
    params: [param("melody", "string")],
    returns: "string[]",
    run: (board, melody: string) => newList(board, splitNotes(melody)),
  }),
  fn("music.getFrequencyForNote", {
    help: words("The frequency of a note in an octave; C is note 1."),
    params: [number("octave"), number("note")],
    returns: "number",
    run: (_, octave: number, note: number) => frequencyOf(octave, note),
  }),
  fn("music.setPlayTone", {
    help: words("Has your own code play every tone, in place of the speaker."),
    params: [handler("instrument", [number("frequency"), number("duration")])],
    run: (board, instrument: Callback<[number, number]>) =>
      void (board.musician.instrument = instrument),
  }),
  unsimulated("music.setSilenceLevel", {
    help: words("Sets the speaker's voltage during silence."),
    params: [maybe("level")],
  }),
];
