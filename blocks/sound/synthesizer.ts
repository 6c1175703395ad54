// Makes every sound of the page, so that a field sounds as the bench does.
import type { Sweep } from "../../runtime/api/sounds";
import { pitchAt } from "./pitch";

/** Square waves are harsh, and a classroom has thirty of them. */
const LOUDNESS = 0.12;
const WOBBLE_HERTZ = { none: 0, vibrato: 8, tremolo: 8, warble: 16 } as const;
const RAMPS_IN_A_CURVE = 32;

/** A running context keeps the processor busy, even in silence. */
const REST_AFTER_MS = 2000;

export type Stop = () => void;

let output: { readonly audio: AudioContext; readonly bench: GainNode } | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;
let sounding = 0;
let hushes = 0;

function once(act: () => void): Stop {
  let isDone = false;
  return () => {
    if (!isDone) act();
    isDone = true;
  };
}

function followHushes(by: number): void {
  hushes += by;
  if (output) output.bench.gain.value = hushes > 0 ? 0 : 1;
}

/** Keeps the bench silent, which starts anew with each edit and would play over a field. */
export function hushBench(): Stop {
  followHushes(1);
  return once(() => followHushes(-1));
}

function wake(): NonNullable<typeof output> {
  if (!output) {
    const audio = new AudioContext();
    output = { audio, bench: new GainNode(audio) };
    output.bench.connect(audio.destination);
    followHushes(0);
  }
  clearTimeout(restTimer);
  // A browser keeps it suspended until the page has been touched.
  void output.audio.resume();
  return output;
}

/** Plays sounds one after another. The caller stops them, even if they have ended. */
export function startSounds(sounds: readonly Sweep[], from: "bench" | "field"): Stop {
  const { audio, bench } = wake();
  let time = audio.currentTime;
  const sources = sounds.flatMap((sound) => {
    const start = time;
    time += (sound.duration ?? 0) / 1000;
    const isRest = sound.volume === 0 && sound.endVolume === 0;
    return isRest ? [] : schedule(sound, start, from === "bench" ? bench : audio.destination);
  });
  sounding++;
  return once(() => {
    for (const source of sources) source.stop();
    if (--sounding === 0) restTimer = setTimeout(() => void audio.suspend(), REST_AFTER_MS);
  });
}

function schedule(sound: Sweep, start: number, into: AudioNode): AudioScheduledSourceNode[] {
  const audio = into.context;
  const frequency = Math.max(sound.frequency, 1);
  const source =
    sound.wave === "noise"
      ? noise(audio)
      : new OscillatorNode(audio, { type: sound.wave, frequency });
  const gain = new GainNode(audio, { gain: sound.volume * LOUDNESS });
  const pitch = source instanceof OscillatorNode ? source.frequency : undefined;
  const end = sound.duration === null ? undefined : start + sound.duration / 1000;
  if (end !== undefined) {
    gain.gain.setValueAtTime(sound.volume * LOUDNESS, start);
    gain.gain.linearRampToValueAtTime(sound.endVolume * LOUDNESS, end);
    pitch?.setValueAtTime(frequency, start);
    const ramps = sound.sweep === "linear" ? 1 : RAMPS_IN_A_CURVE;
    for (let ramp = 1; ramp <= ramps; ramp++) {
      const share = ramp / ramps;
      pitch?.linearRampToValueAtTime(pitchAt(sound, share), start + (end - start) * share);
    }
  }
  source.connect(gain).connect(into);
  const sources = [source, ...wobble(audio, sound, sound.effect === "tremolo" ? gain.gain : pitch)];
  for (const each of sources) {
    each.start(start);
    if (end !== undefined) each.stop(end);
  }
  return sources;
}

function wobble(audio: BaseAudioContext, sound: Sweep, target?: AudioParam): OscillatorNode[] {
  if (sound.effect === "none" || !target) return [];
  const depth = sound.effect === "tremolo" ? (sound.volume * LOUDNESS) / 2 : sound.frequency / 12;
  const oscillator = new OscillatorNode(audio, { frequency: WOBBLE_HERTZ[sound.effect] });
  oscillator.connect(new GainNode(audio, { gain: depth })).connect(target);
  return [oscillator];
}

function noise(audio: BaseAudioContext): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer, loop: true });
}
