// What a run leaves behind. Times are virtual milliseconds since the bench was switched on.
import type { JsonObject } from "../json";
import type { Place } from "../problem";

export interface SerialLine {
  readonly time: number;
  readonly device: string;
  readonly text: string;
}

export type MissReason =
  | "other-group"
  | "lost"
  | "out-of-range"
  | "not-yet-on"
  | "switched-off"
  | "collision"
  | "sending"
  | "no-handler"
  | "queue-full"
  | "too-long"
  | "dead-link";

/** What became of a message at one device. */
export interface Reception {
  readonly device: string;
  /** Absent if the program got it. */
  readonly missed?: MissReason;
  /** Where the handler that got it was registered. */
  readonly handler?: Place;
  /** In dBm, if a radio packet reached it. */
  readonly signal?: number;
}

/** A message reaches a device even if its program then has no handler or no room for it. */
export function wasReached({ missed }: Reception): boolean {
  return missed === undefined || missed === "no-handler" || missed === "queue-full";
}

export interface Message {
  /** When it was sent. */
  readonly time: number;
  readonly via: "radio" | "face" | "cloud" | "i2c";
  readonly from: string;
  /** The devices that it reached, whether or not their programs took it. */
  readonly to: readonly string[];
  /** As received. */
  readonly data: JsonObject;
  readonly sender?: Place;
  readonly receptions?: readonly Reception[];
  /** On a large bench: how many boards were far out of range, and are not among the receptions. */
  readonly tooFar?: number;
  /** The name or text as the program gave it, if the link cut it short. */
  readonly cutFrom?: string;
}

/** The `data` of an I²C transfer that nothing answered. */
export type Transfer = {
  readonly address: number;
  readonly direction: "write" | "read";
  readonly length: number;
  /** Of a write: the first of them. */
  readonly bytes?: readonly number[];
  /** It stands for this many more like one that is listed before it. */
  readonly repeats?: number;
  /** Those were not all alike, but too many to list. */
  readonly varied?: boolean;
};

/** As data sheets write it: `0x3C`. */
export function addressText(address: number): string {
  return `0x${address.toString(16).toUpperCase().padStart(2, "0")}`;
}

/**
 * A moment that the page plays rather than draws: a sound, a wire's pulse, or, with the type
 * `announce` and a `text` (and perhaps its German, `de`), something for a screen reader to say.
 */
export interface Effect {
  readonly time: number;
  readonly device: string;
  readonly type: string;
  readonly data: JsonObject;
}
