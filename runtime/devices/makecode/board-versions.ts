// The versions of the two boards, and what holds for both boards.
import { forAll } from "../../api/differences";
import { words, type Words } from "../../words";

export const calliopeVersions = ["mini-1", "mini-2", "mini-3"] as const;
export type CalliopeVersion = (typeof calliopeVersions)[number];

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

/** Declared for the bench's own use: `buffer[i]` calls the first two, and the signals package the rest. */
export const benchOnly: readonly [string, Words][] = [
  ...forAll(
    ["Buffer.get", "Buffer.set"],
    words("MakeCode's buffers don't have this. Write buffer[index] instead."),
  ),
  ...forAll(["wiringView"], words("A real board doesn't have this.")),
];
