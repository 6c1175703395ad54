import type { Json } from "../../runtime/json";
import { readTopic } from "../../runtime/links/cloud-topics";
import type { Message } from "../../runtime/kernel/records";

const readingLimits = { events: 500, series: 6, points: 200 } as const;

export interface CloudEvent {
  readonly time: number;
  readonly from: string;
  readonly name: string;
  readonly topic: string;
  /** As JSON text. */
  readonly data: string;
}

export type Point = readonly [time: number, value: number];

/** The latest cloud events of a run, and a series for each number in them. */
export class Readings {
  readonly events: CloudEvent[] = [];
  readonly series: Map<string, Point[]> = new Map();

  /** Says whether the message was one of the cloud's. */
  add({ via, time, from, data }: Message): boolean {
    const topic = typeof data.topic === "string" ? data.topic : "";
    const name = readTopic(topic)?.name;
    if (via !== "cloud" || name === undefined) return false;
    const value = (data.payload as { d?: Json } | undefined)?.d ?? null;
    this.events.push({ time, from, name, topic, data: JSON.stringify(value) });
    if (this.events.length > readingLimits.events) this.events.shift();
    this.plot(name, time, value);
    return true;
  }

  private plot(name: string, time: number, value: Json | undefined): void {
    if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries<Json | undefined>({ ...value })) {
        this.plot(`${name}.${key}`, time, inner);
      }
    } else if (typeof value === "number" && Number.isFinite(value)) {
      if (!this.series.has(name) && this.series.size < readingLimits.series)
        this.series.set(name, []);
      const points = this.series.get(name) ?? [];
      points.push([time, value]);
      if (points.length > readingLimits.points) points.shift();
    }
  }
}
