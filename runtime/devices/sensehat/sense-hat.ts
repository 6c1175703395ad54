import type { Json } from "../../json";
import { Device, type DeviceSetup } from "../../kernel/device";
import { oneOf } from "../../kernel/arguments";
import { Cloud } from "./cloud";
import { toRgb, type Rgb } from "./colours";
import { Display } from "./display";
import { Mailbox } from "./mailbox";
import { AT_REST, SENSORS, setReading, signed, tilt, type Readings } from "./sensors";
import { dataIn, nameOf } from "../../links/cloud-topics";
import { JOYSTICK_KEYS, SIZE, type JoystickKey, type SenseHatView } from "./view";

/** Node-RED's numbers for a joystick key's `state`. */
export const KEY_STATES = { Released: 0, Pressed: 1, Held: 2 } as const;

/** A key that stays down repeats, as a keyboard's does under Linux. */
const KEY_REPEAT_MS = { first: 250, next: 33 };

const KEY_EVENTS_KEPT = 10;

/** A Raspberry Pi with a Sense HAT. Its inputs are what Node-RED's `rpi-sensehat in` reports. */
export class SenseHat extends Device {
  readonly display: Display = new Display(this);
  readonly readings: Readings;
  /** Each key that is down, with a token that tells this press from a later one. */
  readonly held: Map<JoystickKey, object>;
  readonly cloud: Cloud = this.bench.shared(Cloud);
  readonly commands: Map<string, Mailbox<[Json]>> = new Map();
  readonly motion: Mailbox<[number, number, number]> = new Mailbox(this, 0);
  readonly environment: Mailbox<[number, number, number]> = new Mailbox(this, 0);
  private readonly keyMailboxes: Map<string, Mailbox<[]>> = new Map();

  constructor(setup: DeviceSetup, before?: SenseHat) {
    super(setup);
    this.readings = before?.readings ?? { ...AT_REST };
    this.held = before?.held ?? new Map<JoystickKey, object>();
    this.cloud.join(this);
  }

  leds(): Rgb[][] {
    const pixels = this.display.shown().map(toRgb);
    return Array.from({ length: SIZE }, (_, y) => pixels.slice(y * SIZE, (y + 1) * SIZE));
  }

  view(): SenseHatView {
    const { roll, pitch, temperature, humidity, pressure } = this.readings;
    return {
      pixels: this.display.shown(),
      lowLight: this.display.lowLight,
      roll: signed(roll),
      pitch: signed(pitch),
      held: [...this.held.keys()],
      temperature,
      humidity,
      pressure,
    };
  }

  act(action: string, [first, ...rest]: readonly string[]): void {
    if (action === "tilt") tilt(this.readings, Number(first), Number(rest[0]));
    else if (action === "set") setReading(this.readings, oneOf(first, SENSORS), Number(rest[0]));
    else if (action === "command") this.cloud.command(this, nameOf(first), dataIn(rest.join(" ")));
    else if (action === "up") this.release(oneOf(first, JOYSTICK_KEYS));
    else this.press(oneOf(first, JOYSTICK_KEYS), action === "click");
    this.changed();
  }

  keyMailbox(key: JoystickKey, state: number): Mailbox<[]> {
    const id = `${key} ${state}`;
    const capacity = state === KEY_STATES.Held ? 0 : KEY_EVENTS_KEPT;
    if (!this.keyMailboxes.has(id)) this.keyMailboxes.set(id, new Mailbox(this, capacity));
    return this.keyMailboxes.get(id)!;
  }

  every(ms: number, action: () => void): void {
    this.after(ms, () => {
      action();
      if (!this.error) this.every(ms, action);
    });
  }

  private press(key: JoystickKey, briefly: boolean): void {
    if (briefly) this.afterClick((hat) => hat.release(key));
    if (this.held.has(key)) return;
    const token = {};
    const repeat = (): void => {
      if (this.held.get(key) !== token) return;
      this.keyMailbox(key, KEY_STATES.Held).post();
      this.after(KEY_REPEAT_MS.next, repeat);
    };
    this.held.set(key, token);
    this.keyMailbox(key, KEY_STATES.Pressed).post();
    this.after(KEY_REPEAT_MS.first, repeat);
  }

  private release(key: JoystickKey): void {
    if (this.held.delete(key)) this.keyMailbox(key, KEY_STATES.Released).post();
    this.changed();
  }
}
