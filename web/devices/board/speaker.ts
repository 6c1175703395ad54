import type { SoundView } from "../../../runtime/devices/makecode/view";

/** Square waves are harsh, and a classroom has thirty of them. */
const LOUDNESS = 0.12;
const WOBBLE_HERTZ = { none: 0, vibrato: 8, tremolo: 8, warble: 16 } as const;

/** A running context keeps the processor busy, even in silence. */
const REST_AFTER_MS = 2000;

let shared: AudioContext | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;
const sounding: Set<Speaker> = new Set();

function restIfSilent(): void {
  clearTimeout(restTimer);
  if (sounding.size === 0) restTimer = setTimeout(() => void shared?.suspend(), REST_AFTER_MS);
}

/** Plays one board's sounds, one at a time. */
export class Speaker {
  private playing: { readonly key: string; readonly sources: AudioScheduledSourceNode[] } | null =
    null;

  /** Goes on if this sound is already playing; `null` is silence. */
  play(sound: SoundView | null): void {
    const key = JSON.stringify(sound);
    if (key === this.playing?.key) return;
    for (const source of this.playing?.sources ?? []) source.stop();
    this.playing = null;
    if (sound) sounding.add(this);
    else if (!sounding.delete(this)) return;
    restIfSilent();
    if (!sound) return;
    const audio = (shared ??= new AudioContext());
    // A browser keeps it suspended until the page has been touched.
    void audio.resume();
    this.playing = { key, sources: start(audio, sound) };
  }
}

function start(audio: AudioContext, sound: SoundView): AudioScheduledSourceNode[] {
  const source =
    sound.wave === "noise" ? noise(audio) : new OscillatorNode(audio, { type: sound.wave });
  const gain = new GainNode(audio, { gain: sound.volume * LOUDNESS });
  const pitch = source instanceof OscillatorNode ? source.frequency : undefined;
  const end = sound.duration === null ? undefined : audio.currentTime + sound.duration / 1000;
  pitch?.setValueAtTime(Math.max(sound.frequency, 1), audio.currentTime);
  if (end !== undefined) {
    gain.gain.setValueAtTime(sound.volume * LOUDNESS, audio.currentTime);
    gain.gain.linearRampToValueAtTime(sound.endVolume * LOUDNESS, end);
    if (sound.sweep === "linear") pitch?.linearRampToValueAtTime(sound.endFrequency, end);
    else pitch?.exponentialRampToValueAtTime(Math.max(sound.endFrequency, 1), end);
  }
  source.connect(gain).connect(audio.destination);
  const sources = [source, ...wobble(audio, sound, sound.effect === "tremolo" ? gain.gain : pitch)];
  for (const each of sources) {
    each.start();
    if (end !== undefined) each.stop(end);
  }
  return sources;
}

function wobble(audio: AudioContext, sound: SoundView, target?: AudioParam): OscillatorNode[] {
  if (sound.effect === "none" || !target) return [];
  const depth = sound.effect === "tremolo" ? (sound.volume * LOUDNESS) / 2 : sound.frequency / 12;
  const oscillator = new OscillatorNode(audio, { frequency: WOBBLE_HERTZ[sound.effect] });
  oscillator.connect(new GainNode(audio, { gain: depth })).connect(target);
  return [oscillator];
}

function noise(audio: AudioContext): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer, loop: true });
}
