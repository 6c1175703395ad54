import { KEY_STATES, type SenseHat } from "../../../runtime/devices/sensehat/sense-hat";
import { setReading, type Sensor } from "../../../runtime/devices/sensehat/sensors";
import { JOYSTICK_KEYS } from "../../../runtime/devices/sensehat/view";
import type { FlowMessage } from "./node";

/** The slower stream comes once a second. When the node's process dies, it is away for five. */
const SILENCE_MS = 3000;

type Fields = Readonly<Record<string, unknown>>;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** Gives the bench's Sense HAT what the real one reports. */
export class RealSensors {
  private readonly heardAt: Record<"motion" | "environment", number> = {
    motion: -Infinity,
    environment: -Infinity,
  };

  constructor(private readonly hat: SenseHat) {}

  /** Only readings show that the node's process is up: its status says "connected" before that. */
  areLive(now: number): boolean {
    return Object.values(this.heardAt).every((time) => now - time < SILENCE_MS);
  }

  /** Says whether the message was the Sense HAT's. */
  take({ topic, payload }: FlowMessage, now: number): boolean {
    const fields = fieldsOf(payload);
    if (topic === "joystick") this.joystick(fields);
    else if (topic === "environment") this.read(fields, ["temperature", "humidity", "pressure"]);
    else if (topic === "motion") this.motion(fields);
    else return false;
    if (topic !== "joystick") this.heardAt[topic] = now;
    return true;
  }

  /** A release during a silence is never reported. */
  releaseKeys(): void {
    for (const key of [...this.hat.held.keys()]) this.hat.act("up", [key]);
  }

  private read(fields: Fields, names: readonly string[], sensor: string = ""): void {
    for (const name of names) {
      const value = fields[name];
      const reading = (sensor ? sensor + name.toUpperCase() : name) as Sensor;
      if (Number.isFinite(value)) setReading(this.hat.readings, reading, value as number);
    }
  }

  private motion(fields: Fields): void {
    this.read(fieldsOf(fields.orientation), ["roll", "pitch", "yaw"]);
    for (const sensor of ["acceleration", "gyroscope"])
      this.read(fieldsOf(fields[sensor]), ["x", "y", "z"], sensor);
  }

  /** The bench repeats a key that is held by itself. */
  private joystick({ key, state }: Fields): void {
    const name = JOYSTICK_KEYS.find((each) => each.toUpperCase() === key);
    if (name) this.hat.act(state === KEY_STATES.Released ? "up" : "down", [name]);
  }
}
