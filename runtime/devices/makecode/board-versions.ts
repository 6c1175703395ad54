// The versions of the two boards, and what holds for both boards.
import { forAll } from "../../api/differences";
import type { Target } from "../../memory-budget";
import { verbatim, words, type Words } from "../../words";

const nrf51 = { room: 6700, stack: 4000, largest: 9000, fibers: 11, doubt: 0.25 };
const nrf52 = { room: 90_000, largest: 11_000, doubt: 0.1 };

export const microbitBoards: readonly Target[] = [
  { id: "v1", name: verbatim("micro:bit V1"), ...nrf51 },
  { id: "v2", name: verbatim("micro:bit V2"), ...nrf52 },
];

export const calliopeBoards: readonly Target[] = [
  { id: "mini-1", name: verbatim("Calliope mini 1"), ...nrf51 },
  { id: "mini-2", name: verbatim("Calliope mini 2"), room: 16_000, largest: 9000, doubt: 0.25 },
  { id: "mini-3", name: verbatim("Calliope mini 3"), ...nrf52 },
];

/** What plays a sound effect, or makes one for `music.play`. */
const soundEffects: readonly string[] = [
  ...["SoundExpression", "SoundExpression.play", "SoundExpression.playUntilDone"],
  ...["music.playSoundEffect", "music.__playSoundExpression", "soundExpression.playSound"],
  ...["music.createSoundExpression", "music.builtinPlayableSoundEffect"],
  ..."giggle happy hello mysterious sad slide soaring spring twinkle yawn"
    .split(" ")
    .map((name) => `soundExpression.${name}`),
];

/** The calls for hardware that came with the micro:bit V2 and the Calliope mini 3. */
export const newerHardware: readonly string[] = [
  ...["input.onLogoEvent", "input.logoIsPressed", "pins.touchSetMode"],
  ...["input.onSound", "input.setSoundThreshold"],
  ...["music.setBuiltInSpeakerEnabled", "music.isSoundPlaying"],
  ...soundEffects,
];

/** Declared for the bench's own use: `buffer[i]` calls the first two, and our packages the rest. */
export const benchOnly: readonly [string, Words][] = [
  ...forAll(
    ["Buffer.get", "Buffer.set"],
    words("MakeCode's buffers don't have this. Write buffer[index] instead."),
  ),
  ...forAll(["wiringView", "_flashlog"], words("A real board doesn't have this.")),
];
