// The parts that MakeCode's music is built from, which extensions and some programs use too.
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

const SOUND = words("Something that can be played.", "Etwas, das sich abspielen lässt.");
const READER = words("Reads a melody note by note.", "Liest eine Melodie Note für Note.");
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
    words("Whether it has stopped repeating.", "Ob es aufgehört hat, sich zu wiederholen."),
  ),
  method("music.Playable.loop", {
    help: words(
      "Plays it over and over, in the background.",
      "Spielt es im Hintergrund immer wieder.",
    ),
    run: (board, playable: Playable) => playable.loop(board),
  }),
  method("music.Playable._play", {
    help: words("Plays it.", "Spielt es ab."),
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
    params: [number("pitch"), number("duration")],
    run: (board, pitch: number, ms: number) => kept(board, new TonePlayable(pitch, ms)),
  }),
  field<TonePlayable>(
    "music.TonePlayable.pitch",
    "number",
    "pitch",
    words("In hertz.", "In Hertz."),
  ),
  field<TonePlayable>(
    "music.TonePlayable.duration",
    "number",
    "duration",
    words("In milliseconds.", "In Millisekunden."),
  ),
];

const POSITION = words("How far it has read.", "Wie weit er gelesen hat.");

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
    words("The last note's octave.", "Die Oktave der letzten Note."),
  ),
  field<MelodyReader>(
    "music.MelodyReader.currentNote",
    "number",
    "note",
    words("The last note, from 1 for C.", "Die letzte Note, ab 1 für C."),
  ),
  field<MelodyReader>(
    "music.MelodyReader.currentDuration",
    "number",
    "length",
    words(
      "The last note's length, in quarters of a beat.",
      "Die Länge der letzten Note, in Viertelschlägen.",
    ),
  ),
  field<MelodyReader>(
    "music.MelodyReader.options",
    "MelodyOptions",
    "options",
    words("How the melody is played.", "Wie die Melodie gespielt wird."),
  ),
  property("music.MelodyReader.background", {
    help: words("Whether it plays in the background.", "Ob sie im Hintergrund spielt."),
    type: "boolean",
    get: (_, reader: MelodyReader) => reader.background !== 0,
  }),
  property("music.MelodyReader.repeating", {
    help: words("Whether it plays over and over.", "Ob sie immer wieder spielt."),
    type: "boolean",
    get: (_, reader: MelodyReader) => reader.repeating,
  }),
  method("music.MelodyReader.setOptions", {
    help: words("Sets how the melody is played.", "Legt fest, wie die Melodie gespielt wird."),
    params: [options],
    run: (_, reader: MelodyReader, chosen: number) => void (reader.options = chosen),
  }),
  method("music.MelodyReader.reset", {
    help: words("Goes back to the start.", "Geht zurück an den Anfang."),
    run: (_, reader: MelodyReader) => reader.reset(),
  }),
  method("music.MelodyReader.readNote", {
    help: words("Reads the next note.", "Liest die nächste Note."),
    run: (_, reader: MelodyReader) => reader.readNote(),
  }),
  method("music.MelodyReader.hasNextNote", {
    help: words("Whether a note is left.", "Ob noch eine Note übrig ist."),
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
    help: words("Reads the digits that come next.", "Liest die nächsten Ziffern."),
    returns: "number",
    run: (_, reader: MelodyStringReader) => Number(reader.take(/\d*/y)),
  }),
  method("music.MelodyStringReader.eatWhitespace", {
    help: words("Skips spaces.", "Überspringt Leerzeichen."),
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
    help: words(
      "Starts the melody that a reader reads.",
      "Startet die Melodie, die ein Leser liest.",
    ),
    params: [param("reader", "music.MelodyReader"), options],
    run: (board, reader: MelodyReader, chosen: number) => board.musician.start(reader, chosen),
  }),
  fn("music._getMelodyBuffer", {
    help: words("A ready-made melody as bytes.", "Eine fertige Melodie als Bytes."),
    params: [param("melody", "Melodies")],
    returns: "Buffer",
    run: (board, which: number) => kept(board, tuneBytes(which)),
  }),
  fn("music._bufferToMelody", {
    help: words(
      "The notes of a melody that is given as bytes.",
      "Die Noten einer Melodie, die als Bytes vorliegt.",
    ),
    params: [param("melody", "Buffer")],
    returns: "string[]",
    run: (board, bytes: Uint8Array) => newList(board, spellMelody(bytes)),
  }),
  fn("music._onStopSound", {
    help: words(
      "Runs some code when all sounds are stopped.",
      "Führt Code aus, wenn alle Klänge gestoppt werden.",
    ),
    params: [handler("body")],
    run: (board, body: Callback) => {
      allocate(board, sizes.slot);
      board.musician.stopHandlers.push(body);
    },
  }),
  fn("music._stopPlayables", {
    help: words("Stops whatever plays over and over.", "Stoppt alles, was immer wieder spielt."),
    run: (board) => board.musician.stopLoops(),
  }),
];

export const melodyClassesApi: BoardApi = [
  ...playables,
  ...[...readers, ...internals].map((each) => ({ ...each, hidden: true })),
  fn("music.waitForMelodyEnd", {
    help: words(
      "Waits until the melody in the foreground is over.",
      "Wartet, bis die Melodie im Vordergrund vorbei ist.",
    ),
    *run(board: Board): Task {
      yield* board.musician.waitForEnd();
    },
  }),
  fn("music.getMelodyNotes", {
    help: words("Splits a melody into its notes.", "Zerlegt eine Melodie in ihre Noten."),
    params: [param("melody", "string")],
    returns: "string[]",
    run: (board, melody: string) => newList(board, splitNotes(melody)),
  }),
  fn("music.getFrequencyForNote", {
    help: words(
      "The frequency of a note in an octave; C is note 1.",
      "Die Frequenz einer Note in einer Oktave; C ist Note 1.",
    ),
    params: [number("octave"), number("note")],
    returns: "number",
    run: (_, octave: number, note: number) => frequencyOf(octave, note),
  }),
  fn("music.setPlayTone", {
    help: words(
      "Has your own code play every tone, in place of the speaker.",
      "Lässt deinen eigenen Code jeden Ton spielen, statt des Lautsprechers.",
    ),
    params: [handler("instrument", [number("frequency"), number("duration")])],
    run: (board, instrument: Callback<[number, number]>) =>
      void (board.musician.instrument = instrument),
  }),
  unsimulated("music.setSilenceLevel", {
    help: words(
      "Sets the speaker's voltage during silence.",
      "Legt die Spannung am Lautsprecher bei Stille fest.",
    ),
    params: [maybe("level")],
  }),
];
