import cos from "@stdlib/math-base-special-cos";
import sin from "@stdlib/math-base-special-sin";
import type { Board } from "./board";
import { clamp } from "./clamp";
import { sources } from "./event-sources";
import { gestures, type GestureName } from "./view";

/** In thousandths of gravity: to the right, towards the pins, and out of the display. */
export type Vector = readonly [x: number, y: number, z: number];

export const RADIANS_PER_DEGREE = Math.PI / 180;

const GRAVITY = 1023;
const POSTURE_THRESHOLD = 800;
/** A posture counts once it has held for five samples. */
const SETTLING_MS = 100;
const JOLT_MS = 400;

/** A hand swings the board round a flat loop four times, and the sensor samples that. */
const SHAKE = { ms: 880, swingMs: 220, sampleMs: 20, pull: [2000, 1300, -700] } as const;

/** What the sensor reads during a fall or a knock. */
const jolts: Partial<Record<GestureName, Vector>> = {
  "free-fall": [0, 0, 0],
  "3g": [0, 0, -3200],
  "6g": [0, 0, -6300],
  "8g": [0, 0, -8300],
};

/** The accelerometer: how the board is tilted, and what was last done to it. */
export class Motion {
  /** In degrees. */
  roll: number;
  pitch: number;
  /** The most that it can measure, in multiples of gravity. */
  range: number = 2;

  private posture: { readonly name: GestureName | undefined } = { name: undefined };
  private settled: GestureName | undefined;
  private jolt: { readonly name: GestureName; readonly since: number } | undefined;
  private offersShake: boolean = false;

  constructor(
    private readonly board: Board,
    before?: Motion,
  ) {
    this.roll = before?.roll ?? 0;
    this.pitch = before?.pitch ?? 0;
    if (this.roll !== 0 || this.pitch !== 0) this.watchPosture();
  }

  tilt(roll: number, pitch: number): void {
    this.roll = signedDegrees(roll);
    this.pitch = signedDegrees(pitch);
    this.watchPosture();
  }

  /** Tilting alone never takes a reading past gravity's. */
  offerShake(): void {
    if (!this.offersShake) this.board.useGesture(gestures.shake.event);
    this.offersShake = true;
  }

  perform(name: GestureName): void {
    if (name === "shake" || jolts[name]) this.jolt = { name, since: this.board.time };
    else this.settled = name;
    this.board.raise(sources.gesture, gestures[name].event);
  }

  /** The event number of the gesture that holds now, or 0. */
  gesture(): number {
    const name = this.currentJolt() ?? this.settled;
    return name ? gestures[name].event : 0;
  }

  acceleration(): Vector {
    const name = this.currentJolt();
    const pull = this.shaking() ?? (name && jolts[name]);
    if (!pull) return this.gravity();
    const most = this.range * 1024;
    const [x, y, z] = pull.map((part) => clamp(-most, most, part));
    return [x, y, z];
  }

  private shaking(): number[] | undefined {
    const ms = this.jolt?.name === "shake" ? this.board.time - this.jolt.since : Infinity;
    if (ms >= SHAKE.ms) return undefined;
    const turn = (2 * Math.PI * (ms - (ms % SHAKE.sampleMs))) / SHAKE.swingMs;
    const shares = [cos(turn), sin(turn), cos(turn)];
    return this.gravity().map((part, i) => (part + SHAKE.pull[i] * shares[i]) | 0);
  }

  private currentJolt(): GestureName | undefined {
    return this.jolt && this.board.time - this.jolt.since < JOLT_MS ? this.jolt.name : undefined;
  }

  private gravity(): Vector {
    const roll = this.roll * RADIANS_PER_DEGREE;
    const pitch = this.pitch * RADIANS_PER_DEGREE;
    const scaled = (part: number): number => Math.round(part * GRAVITY) | 0;
    return [scaled(sin(roll) * cos(pitch)), scaled(sin(pitch)), scaled(-cos(roll) * cos(pitch))];
  }

  private watchPosture(): void {
    const name = postureOf(this.gravity());
    if (name === this.posture.name) return;
    const posture = (this.posture = { name });
    this.board.after(SETTLING_MS, () => {
      if (this.posture !== posture || this.settled === name) return;
      if (name) this.perform(name);
      else this.settled = undefined;
    });
  }
}

function postureOf([x, y, z]: Vector): GestureName | undefined {
  if (Math.abs(x) > POSTURE_THRESHOLD) return x < 0 ? "tilt-left" : "tilt-right";
  if (Math.abs(y) > POSTURE_THRESHOLD) return y < 0 ? "logo-down" : "logo-up";
  if (Math.abs(z) > POSTURE_THRESHOLD) return z < 0 ? "screen-up" : "screen-down";
  return undefined;
}

function signedDegrees(degrees: number): number {
  return Math.abs(degrees) <= 180 ? degrees : (((degrees % 360) + 540) % 360) - 180;
}
