import { HALF_CIRCLE, PIANO, SWITCH } from "../../../api/controls";
import { blocksIn, bool, enumeration, handler, member, num, param } from "../../../api/declare";
import type { JsonObject } from "../../../json";
import type { Callback, Task } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { PIN_MAX, pinEvents } from "../pins";
import { FULL_VOLUME } from "../sound/speaker";
import { pins } from "./categories";
import {
  alsoNamed,
  EVENT,
  fn,
  maybe,
  MORE,
  sayNotSimulated,
  UNLISTED,
  unsimulated,
  type BoardApi,
} from "./common";

const block = blocksIn(pins);
export const digitalPin = param("pin", "number", "DigitalPin.P0");
const analogPin = param("pin", "number", "AnalogPin.P0");
const pulse = param("pulse", "PulseValue");

const pulls = { down: 0, up: 1, none: 2 } as const;
const eventTypes = { none: 0, edge: 2, pulse: 3, touch: 4 } as const;

const LONGEST_PULSE_MICROS = 2_000_000;

/** Gives 0 if no whole pulse comes in time. */
export function* pulseIn(
  board: Board,
  id: number,
  level: number,
  longest: number = LONGEST_PULSE_MICROS,
): Task<number> {
  const pin = board.pins.get(id);
  if (!pin) return 0;
  const deadline = board.micros + longest;
  const during = level === pinEvents.pulseHigh;
  pin.use("digital-in");
  if (during) board.pins.pulses.waitsAt("measure", pin);
  const answer = during && pin.clip && board.pins.connector.pulseAt(pin.name);
  if (answer) {
    // As on a V1, nothing else runs meanwhile, so two loops can't spoil each other's echo.
    const { now } = board.scheduler;
    yield* board.keepBusy(Math.min(answer.until - now, longest));
    return answer.until - now <= longest ? answer.until - Math.max(now, answer.from) : 0;
  }
  if (pin.clip) return yield* pin.clip.measurePulse(during, longest);
  while (pin.high !== during && board.micros < deadline) yield board.ticks(1);
  const start = board.micros;
  while (pin.high === during && board.micros < deadline) yield board.ticks(1);
  return board.micros < deadline ? board.micros - start : 0;
}

/** Tells the part at a pin what only its picture needs to know. A real board ignores these calls. */
export function hint(board: Board, id: number, settings: JsonObject): void {
  const pin = board.pins.get(id);
  if (pin) board.pins.connector.hint(pin.name, settings);
}

const setAudioPin = fn("pins.setAudioPin", {
  help: words("Sends sound to a pin as well, for headphones."),
  params: [digitalPin],
  block: block(words("send sound to pin {pin}"), MORE),
  run: (board, id: number) => void (board.speaker.pin = board.pins.get(id)),
});

export const pinsApi: BoardApi = [
  fn("pins.digitalReadPin", {
    help: words("1 if the pin is high, and 0 if it is low."),
    params: [digitalPin],
    returns: "number",
    block: block(words("digital value of pin {pin}")),
    run: (board, id: number) => board.pins.get(id)?.readDigital() ?? 0,
  }),
  fn("pins.digitalWritePin", {
    help: words("Turns a pin on with 1, or off with 0."),
    params: [digitalPin, { ...num("value", 1, [0, 1]), control: SWITCH }],
    block: block(words("set pin {pin} to digital {value}")),
    run: (board, id: number, value: number) => board.pins.get(id)?.writeDigital(value),
  }),
  fn("pins.analogReadPin", {
    help: words("The voltage at a pin, from 0 to 1023."),
    params: [analogPin],
    returns: "number",
    block: block(words("analog value of pin {pin}")),
    run: (board, id: number) => board.pins.get(id)?.readAnalog() ?? 0,
  }),
  fn("pins.analogWritePin", {
    help: words("Turns a pin on for part of the time, from 0 (never) to 1023 (always)."),
    params: [analogPin, num("value", PIN_MAX, [0, PIN_MAX])],
    block: block(words("set pin {pin} to analog {value}")),
    run: (board, id: number, value: number) => board.pins.get(id)?.writeAnalog(value),
  }),
  fn("pins.servoWritePin", {
    help: words("Turns a servo to an angle from 0 to 180 degrees."),
    params: [
      analogPin,
      { ...num("angle", 90, [0, 180]), control: { kind: "dial", dial: HALF_CIRCLE } },
    ],
    block: block(words("turn servo at {pin} to {angle} °")),
    run: (board, id: number, angle: number) => board.pins.get(id)?.writeServo(angle),
  }),
  fn("pins.map", {
    help: words("Carries a number from one range over to another."),
    params: [
      num("value"),
      num("fromLow"),
      num("fromHigh", PIN_MAX),
      num("toLow"),
      num("toHigh", 4),
    ],
    returns: "number",
    block: block(words("scale {value} from {fromLow} … {fromHigh} to {toLow} … {toHigh}")),
    run: (_, value: number, low: number, high: number, newLow: number, newHigh: number) =>
      ((value - low) * (newHigh - newLow)) / (high - low) + newLow,
  }),
  fn("pins.servoSetPulse", {
    help: words("Turns a servo by the length of its pulses."),
    params: [analogPin, num("micros", 1500)],
    block: block(words("set servo pulse at {pin} to {micros} µs"), MORE),
    run: (board, id: number, micros: number) => {
      if ((micros | 0) >= 0) board.pins.get(id)?.pulseServo(micros);
    },
  }),
  fn("pins.servoSetContinuous", {
    help: words("Says that a servo can turn round and round."),
    params: [analogPin, { ...bool("continuous"), control: SWITCH }],
    run: (board, id: number, continuous: boolean) => hint(board, id, { continuous: !!continuous }),
  }),
  fn("pins.analogSetPeriod", {
    help: words("Sets how fast an analog pin turns on and off."),
    params: [analogPin, num("micros", 20000)],
    block: block(words("set period of pin {pin} to {micros} µs"), MORE),
    run: (board, id: number, micros: number) => {
      const pin = board.pins.wired(id);
      if (pin) pin.setPeriod(micros | 0);
      else sayNotSimulated(board, "pins.analogSetPeriod");
    },
  }),
  enumeration("PinPullMode", words("What a pin reads when nothing is connected."), [
    member("PullDown", pulls.down, words("down")),
    member("PullUp", pulls.up, words("up")),
    member("PullNone", pulls.none, words("neither way")),
  ]),
  fn("pins.setPull", {
    help: words("Chooses whether a pin with nothing connected reads 0 or 1."),
    params: [digitalPin, param("pull", "PinPullMode", "PinPullMode.PullUp")],
    block: block(words("pull pin {pin} {pull}"), MORE),
    run: (board, id: number, pull: number) =>
      board.pins.get(id)?.pullTo(pull === pulls.none ? undefined : pull === pulls.up ? PIN_MAX : 0),
  }),
  enumeration("PulseValue", words("A pin's level during a pulse."), [
    member("High", pinEvents.pulseHigh, words("high")),
    member("Low", pinEvents.pulseLow, words("low")),
  ]),
  fn("pins.onPulsed", {
    help: words("Runs some code when a pulse at a pin has ended."),
    params: [{ ...digitalPin, type: "DigitalPin" }, pulse, handler("body")],
    block: block(words("when pin {pin} has pulsed {pulse}"), {
      ...EVENT,
      ...MORE,
    }),
    listensTo: (id: number, event: number) => ({ event: [id, event] }),
    run: (board, id: number, event: number, body: Callback) => {
      board.pins.get(id)?.report("pulses");
      board.listen(id, event, body);
    },
  }),
  fn("pins.pulseDuration", {
    help: words("How many microseconds the last pulse took."),
    returns: "number",
    block: block(words("length of the last pulse (µs)"), MORE),
    run: (board) => board.events.latest?.length ?? board.pins.lastPulse,
  }),
  fn("pins.pulseIn", {
    help: words("Waits for a pulse, and gives its length in microseconds, or 0 if none comes."),
    params: [digitalPin, pulse, maybe("longest")],
    returns: "number",
    block: block(words("measure pulse at {pin} {pulse} (µs)"), MORE),
    run: pulseIn,
  }),
  enumeration("PinEventType", words("Which events a pin raises."), [
    member("Edge", eventTypes.edge, words("edges")),
    member("Pulse", eventTypes.pulse, words("pulses")),
    member("Touch", eventTypes.touch, words("touches")),
    member("None", eventTypes.none, words("nothing")),
  ]),
  fn("pins.setEvents", {
    help: words("Chooses which events a pin raises."),
    params: [digitalPin, param("type", "PinEventType")],
    block: block(words("have pin {pin} report {type}"), MORE),
    run: (board, id: number, type: number) => {
      const pin = board.pins.get(id);
      const pulses = type === eventTypes.pulse ? "pulses" : undefined;
      pin?.report(type === eventTypes.edge ? "edges" : pulses);
      if (type === eventTypes.touch) pin?.use("touch");
    },
  }),
  fn("pins.pushButton", {
    help: words("Treats a pin as a button."),
    params: [digitalPin],
    run: (board, id: number) => board.pins.get(id)?.use("touch"),
  }),
  enumeration("TouchTargetMode", words("How touch is sensed."), [
    member("Capacitive", 1, words("capacitive")),
    member("Resistive", 0, words("resistive")),
  ]),
  unsimulated("pins.touchSetMode", {
    help: words("Chooses whether a touch needs the other hand on GND."),
    params: [param("target", "TouchTarget"), param("mode", "TouchTargetMode")],
    block: block(words("sense touch at {target} {mode}"), MORE),
  }),
  setAudioPin,
  alsoNamed("pins.analogSetPitchPin", setAudioPin),
  fn("pins.setAudioPinEnabled", {
    help: words("Switches the sound at the pin on or off."),
    params: [{ ...bool("on", false), control: SWITCH }],
    block: block(words("sound at the pin {on}"), MORE),
    run: (board, on: boolean) => {
      board.speaker.pinEnabled = on;
      board.changed();
    },
  }),
  fn("pins.analogPitch", {
    help: words("Plays a frequency at the sound pin."),
    params: [{ ...num("frequency", 440), control: PIANO }, num("ms", 500)],
    block: block(words("play {frequency} Hz for {ms} ms"), MORE),
    *run(board: Board, hertz: number, ms: number): Task {
      yield* board.speaker.playTone(hertz, ms);
    },
  }),
  fn("pins.analogSetPitchVolume", {
    help: words("Sets how loud the sound pin is."),
    hidden: true,
    params: [num("volume", FULL_VOLUME, [0, FULL_VOLUME])],
    block: block(words("set pin volume to {volume}"), UNLISTED),
    run: (board, volume: number) => board.speaker.setVolume(volume),
  }),
  fn("pins.analogPitchVolume", {
    help: words("How loud the sound pin is."),
    hidden: true,
    returns: "number",
    block: block(words("pin volume"), UNLISTED),
    run: (board) => board.speaker.volume,
  }),
];
