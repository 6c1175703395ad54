import type { Board } from "./board";
import { clamp } from "./clamp";
import { displayModes } from "./display";
import { sources } from "./event-sources";
import { sensors, type SensorName } from "./view";

export const soundEvents = { quiet: 1, loud: 2 } as const;

/** What the board's sensors measure, and the microphone's two thresholds. */
export class Surroundings {
  readonly values: Record<SensorName, number>;
  private quietAt: number = 86;
  private loudAt: number = 165;
  private lastSoundEvent: number | undefined;

  constructor(
    private readonly board: Board,
    before?: Surroundings,
  ) {
    const initial = Object.entries(sensors).map(([name, sensor]) => [name, sensor.initial]);
    this.values = { ...(Object.fromEntries(initial) as typeof this.values), ...before?.values };
  }

  read(name: SensorName): number {
    this.board.use(name);
    // The LEDs are the light sensor, and have no shades while they measure.
    if (name === "light") this.board.display.setMode(displayModes.sensingLight);
    return this.values[name];
  }

  set(name: SensorName, value: number): void {
    this.values[name] = Math.round(value);
    if (name === "sound") this.hear(this.values.sound);
  }

  /** The other threshold gives way, so that quiet always stays below loud. */
  setThreshold(event: number, level: number): void {
    const threshold = clamp(sensors.sound.min, sensors.sound.max, level);
    if (event === soundEvents.loud) {
      this.loudAt = threshold;
      this.quietAt = Math.min(this.quietAt, threshold - 1);
    } else {
      this.quietAt = threshold;
      this.loudAt = Math.max(this.loudAt, threshold + 1);
    }
  }

  private hear(level: number): void {
    const quiet = level <= this.quietAt ? soundEvents.quiet : undefined;
    const event = level >= this.loudAt ? soundEvents.loud : quiet;
    if (event && event !== this.lastSoundEvent) this.board.raise(sources.microphone, event);
    this.lastSoundEvent = event;
  }
}
