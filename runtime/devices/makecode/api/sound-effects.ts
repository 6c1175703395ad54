import type { DeclarationControl } from "../../../api/controls";
import { blocksIn, classType, enumeration, member, num, param } from "../../../api/declare";
import tables from "../../../generated/microbit-tables.json";
import type { Task } from "../../../kernel/task";
import { newText } from "../../../language/values";
import { words, wordsAs, type Words } from "../../../words";
import type { Board } from "../board";
import { LOUDEST, shapes, Sound, soundFields, type SoundField } from "../sound/expression";
import { kept, SoundExpression } from "../sound/playables";
import { effectSweeps } from "../sound/previews";
import { FULL_VOLUME } from "../sound/speaker";
import { music } from "./categories";
import {
  constant,
  construct,
  fn,
  method,
  plainEnum,
  property,
  UNLISTED,
  type BoardApi,
} from "./common";

const block = blocksIn(music);
const effect = param("effect", "SoundExpression", "soundExpression.giggle");

const EFFECT = words("A sound effect.");
const PART = words("One sweep of a sound effect.");

const EFFECT_NAMES: Readonly<Record<string, Words>> = {
  giggle: wordsAs("sound", "giggle"),
  happy: wordsAs("sound", "happy"),
  hello: wordsAs("sound", "hello"),
  mysterious: wordsAs("sound", "mysterious"),
  sad: wordsAs("sound", "sad"),
  slide: wordsAs("sound", "slide"),
  soaring: wordsAs("sound", "soaring"),
  spring: wordsAs("sound", "spring"),
  twinkle: wordsAs("sound", "twinkle"),
  yawn: wordsAs("sound", "yawn"),
};

/** For each `InterpolationCurve`. */
const CURVES = [
  { shape: shapes.Linear, steps: 128 },
  { shape: shapes.Curve, steps: 90 },
  { shape: shapes.Logarithmic, steps: 90 },
];

/** For each `SoundExpressionEffect`. */
const WOBBLES = [
  {},
  { fxParam: 2, fxnSteps: 512 },
  { fxParam: 3, fxnSteps: 900 },
  { fxParam: 2, fxnSteps: 700 },
];

const FIELD_TYPES: Partial<Record<SoundField, string>> = {
  wave: "WaveShape",
  shape: "soundExpression.InterpolationEffect",
  fx: "SoundExpressionEffect",
};

const ARPEGGIOS = ["Major", "Minor", "Diminished", "Chromatic", "WholeTone"].flatMap(
  (scale, i): [string, number][] => [
    [`ArpeggioRising${scale}`, 8 + 2 * i],
    [`ArpeggioFalling${scale}`, 9 + 2 * i],
  ],
);

const design = [
  param("wave", "WaveShape"),
  num("from", 5000, [1, 5000]),
  num("to", 0, [0, 5000]),
  num("fromVolume", FULL_VOLUME, [0, FULL_VOLUME]),
  num("toVolume", 0, [0, FULL_VOLUME]),
  num("ms", 500),
  param("wobble", "SoundExpressionEffect"),
  param("curve", "InterpolationCurve"),
];

const DESIGN_WORDING = words(
  "{wave} sound for {ms} ms\nfrom {from} to {to} Hz {curve}\nvolume {fromVolume} to {toVolume} {wobble}",
);

function digitsOf(settings: readonly number[]): string {
  const [wave, frequency, endFrequency, fromVolume, toVolume, duration, fx, curve] = settings;
  const [volume, endVolume] = [fromVolume, toVolume].map((each) => (each / FULL_VOLUME) * LOUDEST);
  const fields = {
    wave,
    frequency,
    endFrequency,
    volume,
    endVolume,
    duration,
    fx,
    ...CURVES[curve],
    ...WOBBLES[fx],
  };
  const sound = new Sound();
  for (const [name, value] of Object.entries<number | undefined>(fields))
    sound.set(name as SoundField, value ?? 0);
  return sound.digits;
}

function compose(board: Board, ...settings: number[]): string {
  return newText(board, digitsOf(settings));
}

const drawing: DeclarationControl = {
  kind: "sweep",
  sounds: (settings) => effectSweeps(digitsOf(settings.map(Number))),
};

const readyMade: DeclarationControl = { kind: "sounds", sounds: effectSweeps };

const sweeps: BoardApi = [
  plainEnum(
    "soundExpression.InterpolationEffect",
    words("How a sweep gets from one pitch to another."),
    { ...shapes, ...Object.fromEntries(ARPEGGIOS) },
  ),
  classType("soundExpression.Sound", { help: PART, instances: Sound, variable: "sound" }),
  construct("soundExpression.Sound", { help: PART, run: (board) => kept(board, new Sound()) }),
  property("soundExpression.Sound.src", {
    help: words("The sweep as 72 digits."),
    type: "string",
    get: (_, sound: Sound) => sound.digits,
    set: (_, sound: Sound, digits: string) => (sound.digits = digits),
  }),
  ...(Object.keys(soundFields) as SoundField[]).map((name) =>
    property(`soundExpression.Sound.${name}`, {
      help: words("One of the sweep's settings."),
      type: FIELD_TYPES[name] ?? "number",
      get: (_, sound: Sound) => sound.get(name),
      set: (_, sound: Sound, value: number) => sound.set(name, value),
    }),
  ),
  method("soundExpression.Sound.copy", {
    help: words("A copy of the sweep."),
    returns: "soundExpression.Sound",
    run: (board, sound: Sound) => kept(board, new Sound(sound.digits)),
  }),
  fn("soundExpression.playSound", {
    help: words("Plays sweeps, and waits until they are over."),
    params: [param("sounds", "soundExpression.Sound | soundExpression.Sound[]")],
    *run(board: Board, sounds: Sound | Sound[]): Task {
      yield* board.speaker.playEffect(
        [sounds]
          .flat()
          .map((sound) => sound.digits)
          .join(","),
        true,
      );
    },
  }),
];

export const soundEffectsApi: BoardApi = [
  classType("SoundExpression", {
    help: EFFECT,
    extends: "music.Playable",
    instances: SoundExpression,
    variable: "effect",
    usedIn: "music.play",
  }),
  construct("SoundExpression", {
    help: EFFECT,
    params: [param("notes", "string")],
    run: (board, notes: string) => kept(board, new SoundExpression(notes)),
  }),
  fn("music.builtinPlayableSoundEffect", {
    help: words("A ready-made sound effect to play; older boards can't."),
    params: [effect],
    returns: "SoundExpression",
    block: block(words("sound effect {effect}")),
    run: (_, chosen: SoundExpression) => chosen,
  }),
  fn("music.createSoundExpression", {
    help: words("A sound effect of your own."),
    params: design,
    returns: "SoundExpression",
    block: block(DESIGN_WORDING),
    control: drawing,
    run: (board, ...settings: number[]) =>
      kept(board, new SoundExpression(compose(board, ...settings))),
  }),
  ...Object.keys(tables.sounds).map((name) =>
    constant(`soundExpression.${name}`, {
      help: words("A ready-made sound effect."),
      type: "SoundExpression",
      block: block(EFFECT_NAMES[name], UNLISTED),
      control: readyMade,
      get: (board) => kept(board, new SoundExpression(name)),
    }),
  ),
  enumeration("WaveShape", words("What a sound is like."), [
    member("Sine", 0, words("sine")),
    member("Sawtooth", 1, words("sawtooth")),
    member("Triangle", 2, words("triangle")),
    member("Square", 3, words("square")),
    member("Noise", 4, words("noise")),
  ]),
  enumeration("InterpolationCurve", words("How the pitch changes."), [
    member("Linear", 0, words("evenly")),
    member("Curve", 1, words("in a curve")),
    member("Logarithmic", 2, words("fast at first")),
  ]),
  enumeration("SoundExpressionEffect", words("How a sound wobbles."), [
    member("None", 0, words("steady")),
    member("Vibrato", 1, words("vibrato")),
    member("Tremolo", 2, words("tremolo")),
    member("Warble", 3, words("warble")),
  ]),
  enumeration("SoundExpressionPlayMode", words("Whether the program waits for the effect."), [
    member("UntilDone", 0, words("until done")),
    member("InBackground", 1, words("in the background")),
  ]),
  method("SoundExpression.play", {
    help: words("Starts the sound effect."),
    block: block(words("start {this}"), UNLISTED),
    *run(board: Board, { notes }: SoundExpression): Task {
      yield* board.speaker.playEffect(notes, false);
    },
  }),
  method("SoundExpression.playUntilDone", {
    help: words("Plays the sound effect, and waits until it is over."),
    block: block(words("play {this} until done"), UNLISTED),
    *run(board: Board, { notes }: SoundExpression): Task {
      yield* board.speaker.playEffect(notes, true);
    },
  }),
  method("SoundExpression.getNotes", {
    help: words("The sound effect as text."),
    returns: "string",
    run: (_, { notes }: SoundExpression) => notes,
  }),
  fn("music.playSoundEffect", {
    help: words("Plays a sound effect that is given as text."),
    params: [
      param("sound", "string", "music.builtinSoundEffect(soundExpression.giggle)"),
      param("mode", "SoundExpressionPlayMode"),
    ],
    block: block(words("play effect {sound} {mode}"), UNLISTED),
    *run(board: Board, notes: string, mode: number): Task {
      yield* board.speaker.playEffect(notes, mode !== 1);
    },
  }),
  fn("music.createSoundEffect", {
    help: words("A sound effect of your own, as text."),
    params: design,
    returns: "string",
    block: block(DESIGN_WORDING, UNLISTED),
    control: drawing,
    run: compose,
  }),
  fn("music.builtinSoundEffect", {
    help: words("A ready-made sound effect, as text."),
    params: [effect],
    returns: "string",
    block: block(words("text of effect {effect}"), UNLISTED),
    run: (_, { notes }: SoundExpression) => notes,
  }),
  fn("music.__playSoundExpression", {
    help: words("Plays a sound effect that is given as text."),
    hidden: true,
    params: [param("notes", "string"), param("wait", "boolean")],
    *run(board: Board, notes: string, wait: boolean): Task {
      yield* board.speaker.playEffect(notes, wait);
    },
  }),
  fn("music.__stopSoundExpressions", {
    help: words("Stops all sound effects."),
    hidden: true,
    run: (board) => board.speaker.stopEffects(),
  }),
  ...sweeps,
];
