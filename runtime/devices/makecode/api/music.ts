import { PIANO, SWITCH } from "../../../api/controls";
import type { Param } from "../../../api/declaration";
import {
  blocksIn,
  bool,
  enumeration,
  handler,
  member,
  num,
  optional,
  param,
  text,
} from "../../../api/declare";
import tables from "../../../generated/microbit-tables.json";
import type { Callback, Task } from "../../../kernel/task";
import { newList } from "../../../language/values";
import { joined, verbatim, words, wordsAs, type Words } from "../../../words";
import type { Board } from "../board";
import { bytesFromHex } from "../bytes";
import { sources } from "../event-sources";
import {
  BACKGROUND,
  MelodyArrayReader,
  MelodyBufferReader,
  melodyOptions,
  MelodyStringReader,
  spellMelody,
} from "../sound/melody-readers";
import { backgroundEvents, musicEvents } from "../sound/musician";
import {
  kept,
  MelodyPlayable,
  playbackModes,
  TonePlayable,
  type Playable,
} from "../sound/playables";
import { melodySweeps } from "../sound/previews";
import { FULL_VOLUME } from "../sound/speaker";
import { music } from "./categories";
import { alsoNamed, EVENT, fn, MORE, passThrough, UNLISTED, type BoardApi } from "./common";

const block = blocksIn(music);
const frequency: Param = { ...num("frequency", 262), control: PIANO };
const length = param("ms", "number", "music.beat(BeatFraction.Whole)");
const tune = param("melody", "Melodies");
const tempo = num("tempo", 120, [40, 500]);
const notes: Param = {
  ...text("notes", "C D E F G A B C5"),
  control: {
    kind: "melody",
    sounds: ([written, beats]) =>
      melodySweeps(new MelodyStringReader(String(written), true), Number(beats)),
  },
};

const NOTE_NAMES: Readonly<Record<string, Words>> = {
  C: wordsAs("note", "C"),
  CSharp: wordsAs("note", "C♯"),
  D: wordsAs("note", "D"),
  Eb: wordsAs("note", "E♭"),
  E: wordsAs("note", "E"),
  F: wordsAs("note", "F"),
  FSharp: wordsAs("note", "F♯"),
  G: wordsAs("note", "G"),
  GSharp: wordsAs("note", "G♯"),
  A: wordsAs("note", "A"),
  Bb: wordsAs("note", "B♭"),
  B: wordsAs("note", "B"),
};

/** How many places a beat's length is shifted to the right, for each `BeatFraction`. */
const BEAT_SHIFTS: Readonly<Record<number, number>> = { 2: 1, 4: 2, 8: 3, 16: 4, 32: -1, 64: -2 };

const TUNE_LABELS: Readonly<Record<string, Words>> = {
  Dadadadum: wordsAs("melody", "dadadadum"),
  Entertainer: wordsAs("melody", "entertainer"),
  Prelude: wordsAs("melody", "prelude"),
  Ode: wordsAs("melody", "ode"),
  Nyan: wordsAs("melody", "nyan"),
  Ringtone: wordsAs("melody", "ringtone"),
  Funk: wordsAs("melody", "funk"),
  Blues: wordsAs("melody", "blues"),
  Birthday: wordsAs("melody", "birthday"),
  Wedding: wordsAs("melody", "wedding"),
  Funeral: wordsAs("melody", "funeral"),
  Punchline: wordsAs("melody", "punchline"),
  Baddy: wordsAs("melody", "baddy"),
  Chase: wordsAs("melody", "chase"),
  BaDing: wordsAs("melody", "ba ding"),
  Wawawawaa: wordsAs("melody", "wawawawaa"),
  JumpUp: wordsAs("melody", "jump up"),
  JumpDown: wordsAs("melody", "jump down"),
  PowerUp: wordsAs("melody", "power up"),
  PowerDown: wordsAs("melody", "power down"),
};

const tuneNames = Object.keys(tables.melodies);
const tunes = Object.values(tables.melodies).map(bytesFromHex);
export const tuneBytes = (which: number): Uint8Array => (tunes[which] ?? new Uint8Array()).slice();

const play = fn("music.play", {
  help: words("Plays a tone, a melody or a sound effect."),
  params: [
    param("sound", "music.Playable", "music.builtInPlayableMelody(Melodies.Dadadadum)"),
    param("mode", "music.PlaybackMode"),
  ],
  block: block(words("play {sound} {mode}"), MORE),
  *run(board: Board, playable: Playable, mode: number): Task {
    yield* playable.play(board, mode);
  },
});

const startMelody = fn("music.startMelody", {
  help: words("Starts a list of notes, and does not wait for them."),
  params: [
    param("notes", "string[]", "music.builtInMelody(Melodies.Dadadadum)"),
    optional(param("options", "MelodyOptions")),
  ],
  block: block(words("start melody {notes} {options}"), UNLISTED),
  run: (board, list: string[], options: number = melodyOptions.Once) =>
    board.musician.start(new MelodyArrayReader(list), options),
});

const builtInMelody = fn("music.builtInMelody", {
  help: words("The notes of a ready-made melody."),
  params: [tune],
  returns: "string[]",
  block: block(words("notes of {melody}"), UNLISTED),
  run: (board, which: number) => newList(board, spellMelody(tuneBytes(which))),
});

const enums: BoardApi = [
  {
    control: PIANO,
    ...enumeration(
      "Note",
      words("A note, as its frequency in hertz."),
      Object.entries(tables.enums.Note).map(([name, value]) => {
        const [note, octave = ""] = name.split(/(?=\d)/);
        return member(name, value, joined([NOTE_NAMES[note], octave], ""));
      }),
    ),
  },
  enumeration("BeatFraction", words("A length, in beats."), [
    member("Whole", 1, verbatim("1")),
    member("Half", 2, verbatim("1/2")),
    member("Quarter", 4, verbatim("1/4")),
    member("Eighth", 8, verbatim("1/8")),
    member("Sixteenth", 16, verbatim("1/16")),
    member("Double", 32, verbatim("2")),
    member("Breve", 64, verbatim("4")),
  ]),
  {
    control: {
      kind: "sounds",
      sounds: (name) => melodySweeps(new MelodyBufferReader(tuneBytes(tuneNames.indexOf(name)))),
    },
    ...enumeration(
      "Melodies",
      words("The ready-made melodies."),
      tuneNames.map((name, value) => member(name, value, TUNE_LABELS[name])),
    ),
  },
  enumeration("music.PlaybackMode", words("Whether the program waits for a sound."), [
    member("UntilDone", playbackModes.UntilDone, words("until done")),
    member("InBackground", playbackModes.InBackground, words("in the background")),
    member("LoopingInBackground", playbackModes.LoopingInBackground, words("over and over")),
  ]),
  enumeration("MelodyOptions", words("How often a melody plays, and where."), [
    member("Once", melodyOptions.Once, words("once")),
    member("Forever", melodyOptions.Forever, words("over and over")),
    member("OnceInBackground", melodyOptions.OnceInBackground, words("once in the background")),
    member(
      "ForeverInBackground",
      melodyOptions.ForeverInBackground,
      words("over and over in the background"),
    ),
  ]),
  enumeration("MelodyStopOptions", words("Which melodies to stop."), [
    member("All", melodyOptions.Once | melodyOptions.OnceInBackground, words("all")),
    member("Foreground", melodyOptions.Once, words("in the foreground")),
    member("Background", melodyOptions.OnceInBackground, words("in the background")),
  ]),
  enumeration("MusicEvent", words("What can happen in a melody."), [
    ...[0, BACKGROUND].flatMap((layer) => {
      const name = layer ? "BackgroundMelody" : "Melody";
      const melody = layer ? words("a background melody") : words("a melody");
      return [
        member(
          `${name}NotePlayed`,
          layer | musicEvents.notePlayed,
          words("{melody} plays a note", { melody }),
        ),
        member(`${name}Started`, layer | musicEvents.started, words("{melody} starts", { melody })),
        member(`${name}Ended`, layer | musicEvents.ended, words("{melody} ends", { melody })),
        member(
          `${name}Repeated`,
          layer | musicEvents.repeated,
          words("{melody} repeats", { melody }),
        ),
      ];
    }),
    member("BackgroundMelodyPaused", backgroundEvents.paused, words("a background melody pauses")),
    member(
      "BackgroundMelodyResumed",
      backgroundEvents.resumed,
      words("a background melody goes on"),
    ),
  ]),
];

export const musicApi: BoardApi = [
  ...enums,
  fn("music.playTone", {
    help: words("Plays a tone, and waits until it is over."),
    params: [frequency, length],
    block: block(words("play tone {frequency} for {ms}")),
    *run(board: Board, hertz: number, ms: number): Task {
      yield* board.musician.playTone(hertz, ms);
    },
  }),
  play,
  alsoNamed("music._playDefaultBackground", play),
  fn("music.builtInPlayableMelody", {
    help: words("A ready-made melody to play."),
    params: [tune],
    returns: "music.StringArrayPlayable",
    block: block(words("melody {melody}")),
    run: (board, which: number) => kept(board, new MelodyPlayable(tuneBytes(which))),
  }),
  fn("music.stringPlayable", {
    help: words("A melody of your own: letters for notes, and - for a rest."),
    params: [notes, tempo],
    returns: "music.Playable",
    block: block(words("notes {notes} at tempo {tempo}")),
    run: (board, written: string, beats: number) =>
      kept(board, new MelodyPlayable(written ?? "", beats)),
  }),
  fn("music.tonePlayable", {
    help: words("One tone to play."),
    params: [frequency, length],
    returns: "music.Playable",
    block: block(words("tone {frequency} for {ms}")),
    run: (board, hertz: number, ms: number) => kept(board, new TonePlayable(hertz, ms)),
  }),
  fn("music.ringTone", {
    help: words("Starts a tone that rings until another sound takes over."),
    params: [frequency],
    block: block(words("ring tone {frequency}")),
    *run(board: Board, hertz: number): Task {
      yield* board.musician.playTone(hertz, 0);
    },
  }),
  fn("music.rest", {
    help: words("Is silent for a while."),
    params: [length],
    block: block(words("rest for {ms}")),
    *run(board: Board, ms: number): Task {
      yield* board.musician.playTone(0, ms);
    },
  }),
  fn("music.stopAllSounds", {
    help: words("Stops every tone, melody and sound effect."),
    block: block(words("stop all sounds")),
    *run(board: Board): Task {
      yield* board.musician.stopAll();
    },
  }),
  fn("music.setVolume", {
    help: words("Sets how loud the board plays, from 0 to 255."),
    params: [optional(num("volume", 127, [0, FULL_VOLUME]))],
    block: block(words("set volume to {volume}")),
    run: (board, volume: number = 127) => board.speaker.setVolume(volume),
  }),
  fn("music.volume", {
    help: words("How loud the board plays."),
    returns: "number",
    block: block(words("volume")),
    run: (board) => board.speaker.volume,
  }),
  fn("music.beat", {
    help: words("How many milliseconds so many beats take."),
    params: [optional(param("beats", "BeatFraction"))],
    returns: "number",
    block: block(words("{beats} beat")),
    run: ({ musician: { beat } }, fraction: number) => {
      const shift = BEAT_SHIFTS[fraction] ?? 0;
      return shift < 0 ? beat << -shift : beat >> shift;
    },
  }),
  fn("music.noteFrequency", {
    help: words("A note's frequency, in hertz."),
    params: [param("note", "Note")],
    returns: "number",
    block: block(words("note {note}")),
    run: (_, hertz: number) => hertz,
  }),
  fn("music.setTempo", {
    help: words("Sets how many beats there are in a minute."),
    params: [tempo],
    block: block(words("set tempo to {tempo}")),
    run: (board, beats: number) => board.musician.setTempo(beats),
  }),
  fn("music.changeTempoBy", {
    help: words("Makes the music faster or slower."),
    params: [num("change", 20)],
    block: block(words("change tempo by {change}")),
    run: ({ musician }, change: number) => musician.setTempo(musician.tempo + change),
  }),
  fn("music.tempo", {
    help: words("How many beats there are in a minute."),
    returns: "number",
    block: block(words("tempo")),
    run: (board) => board.musician.tempo,
  }),
  fn("music.stopMelody", {
    help: words("Stops melodies."),
    params: [param("which", "MelodyStopOptions")],
    block: block(words("stop melodies {which}")),
    run: (board, which: number) => board.musician.stopMelodies(which),
  }),
  fn("music.onEvent", {
    help: words("Runs some code when something happens in a melody."),
    params: [param("event", "MusicEvent"), handler("body")],
    block: block(words("when {event}"), EVENT),
    listensTo: (event: number) => ({ event: [sources.melody, event] }),
    run: (board, event: number, body: Callback) => board.listen(sources.melody, event, body),
  }),
  fn("music.isSoundPlaying", {
    help: words("Whether the board is making a sound."),
    returns: "boolean",
    block: block(words("a sound is playing")),
    run: (board) => board.speaker.playing,
  }),
  fn("music.setBuiltInSpeakerEnabled", {
    help: words("Switches the board's own speaker on or off."),
    params: [{ ...bool("on", false), control: SWITCH }],
    block: block(words("built-in speaker {on}")),
    run: (board, on: boolean) => {
      board.speaker.builtInEnabled = on;
      board.changed();
    },
  }),
  fn("music.playMelody", {
    help: words("Plays a melody of your own, and waits until it is over."),
    params: [notes, tempo],
    block: block(words("play notes {notes} at tempo {tempo}"), MORE),
    *run(board: Board, written: string, beats: number): Task {
      yield* new MelodyPlayable(written ?? "", beats).play(board, playbackModes.UntilDone);
    },
  }),
  startMelody,
  alsoNamed("music.beginMelody", startMelody),
  alsoNamed("music.startMelodyInternal", {
    ...startMelody,
    params: startMelody.params!.map((each) => ({ ...each, optional: false })),
  }),
  builtInMelody,
  alsoNamed("music.getMelody", builtInMelody),
  passThrough("music.melodyEditor", notes, "string"),
];
