import { blocksIn, bool, enumeration, handler, member, num, param } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { PIN_MAX, pinEvents } from "../pins";
import { FULL_VOLUME } from "../sound/speaker";
import { pins } from "./categories";
import { alsoNamed, EVENT, fn, maybe, MORE, UNLISTED, unsimulated, type BoardApi } from "./common";

const block = blocksIn(pins);
export const digitalPin = param("pin", "number", "DigitalPin.P0");
const analogPin = param("pin", "number", "AnalogPin.P0");
const pulse = param("pulse", "PulseValue");

const pulls = { down: 0, up: 1, none: 2 } as const;
const eventTypes = { none: 0, edge: 2, pulse: 3, touch: 4 } as const;

const LONGEST_PULSE_MICROS = 2_000_000;
/** A servo stands at 0° for a pulse this long, and at 180° for one that is longer by the span. */
const SERVO_MICROS = { shortest: 500, span: 2000 } as const;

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
  while (pin.high !== during && board.micros < deadline) yield board.ticks(1);
  const start = board.micros;
  while (pin.high === during && board.micros < deadline) yield board.ticks(1);
  return board.micros < deadline ? board.micros - start : 0;
}

const setAudioPin = fn("pins.setAudioPin", {
  help: words(
    "Sends sound to a pin as well, for headphones.",
    "Schickt Klänge auch an einen Pin, für Kopfhörer.",
  ),
  params: [digitalPin],
  block: block("send sound to pin {pin}", "schicke Klang an Pin {pin}", MORE),
  run: (board, id: number) => void (board.speaker.pin = board.pins.get(id)),
});

export const pinsApi: BoardApi = [
  fn("pins.digitalReadPin", {
    help: words(
      "1 if the pin is high, and 0 if it is low.",
      "1, wenn am Pin Spannung anliegt, und sonst 0.",
    ),
    params: [digitalPin],
    returns: "number",
    block: block("digital value of pin {pin}", "digitaler Wert von Pin {pin}"),
    run: (board, id: number) => board.pins.get(id)?.readDigital() ?? 0,
  }),
  fn("pins.digitalWritePin", {
    help: words(
      "Turns a pin on with 1, or off with 0.",
      "Schaltet einen Pin mit 1 ein oder mit 0 aus.",
    ),
    params: [digitalPin, num("value", 1, [0, 1])],
    block: block("set pin {pin} to digital {value}", "setze Pin {pin} digital auf {value}"),
    run: (board, id: number, value: number) => board.pins.get(id)?.writeDigital(value),
  }),
  fn("pins.analogReadPin", {
    help: words(
      "The voltage at a pin, from 0 to 1023.",
      "Die Spannung an einem Pin, von 0 bis 1023.",
    ),
    params: [analogPin],
    returns: "number",
    block: block("analog value of pin {pin}", "analoger Wert von Pin {pin}"),
    run: (board, id: number) => board.pins.get(id)?.readAnalog() ?? 0,
  }),
  fn("pins.analogWritePin", {
    help: words(
      "Turns a pin on for part of the time, from 0 (never) to 1023 (always).",
      "Schaltet einen Pin zeitweise ein, von 0 (nie) bis 1023 (immer).",
    ),
    params: [analogPin, num("value", PIN_MAX, [0, PIN_MAX])],
    block: block("set pin {pin} to analog {value}", "setze Pin {pin} analog auf {value}"),
    run: (board, id: number, value: number) => board.pins.get(id)?.writeAnalog(value),
  }),
  fn("pins.servoWritePin", {
    help: words(
      "Turns a servo to an angle from 0 to 180 degrees.",
      "Dreht einen Servo auf einen Winkel von 0 bis 180 Grad.",
    ),
    params: [analogPin, num("angle", 90, [0, 180])],
    block: block("turn servo at {pin} to {angle} °", "drehe Servo an {pin} auf {angle} °"),
    run: (board, id: number, angle: number) => board.pins.get(id)?.writeServo(angle),
  }),
  fn("pins.map", {
    help: words(
      "Carries a number from one range over to another.",
      "Überträgt eine Zahl von einem Bereich in einen anderen.",
    ),
    params: [
      num("value"),
      num("fromLow"),
      num("fromHigh", PIN_MAX),
      num("toLow"),
      num("toHigh", 4),
    ],
    returns: "number",
    block: block(
      "scale {value} from {fromLow} … {fromHigh} to {toLow} … {toHigh}",
      "übertrage {value} von {fromLow} … {fromHigh} auf {toLow} … {toHigh}",
    ),
    run: (_, value: number, low: number, high: number, newLow: number, newHigh: number) =>
      ((value - low) * (newHigh - newLow)) / (high - low) + newLow,
  }),
  fn("pins.servoSetPulse", {
    help: words(
      "Turns a servo by the length of its pulses.",
      "Dreht einen Servo über die Länge seiner Pulse.",
    ),
    params: [analogPin, num("micros", 1500)],
    block: block(
      "set servo pulse at {pin} to {micros} µs",
      "setze Servo-Puls an {pin} auf {micros} µs",
      MORE,
    ),
    run: (board, id: number, micros: number) => {
      const angle = ((micros - SERVO_MICROS.shortest) * 180) / SERVO_MICROS.span;
      if ((micros | 0) >= 0) board.pins.get(id)?.turnServo(angle);
    },
  }),
  unsimulated("pins.servoSetContinuous", {
    help: words(
      "Says that a servo can turn round and round.",
      "Sagt, dass sich ein Servo immer weiter drehen kann.",
    ),
    params: [analogPin, bool("continuous")],
  }),
  unsimulated("pins.analogSetPeriod", {
    help: words(
      "Sets how fast an analog pin turns on and off.",
      "Legt fest, wie schnell ein analoger Pin ein- und ausschaltet.",
    ),
    params: [analogPin, num("micros", 20000)],
    block: block(
      "set period of pin {pin} to {micros} µs",
      "setze Periode von Pin {pin} auf {micros} µs",
      MORE,
    ),
  }),
  enumeration(
    "PinPullMode",
    words(
      "What a pin reads when nothing is connected.",
      "Was ein Pin liest, wenn nichts angeschlossen ist.",
    ),
    [
      member("PullDown", pulls.down, "down", "nach unten"),
      member("PullUp", pulls.up, "up", "nach oben"),
      member("PullNone", pulls.none, "neither way", "gar nicht"),
    ],
  ),
  fn("pins.setPull", {
    help: words(
      "Chooses whether a pin with nothing connected reads 0 or 1.",
      "Wählt, ob ein offener Pin 0 oder 1 liest.",
    ),
    params: [digitalPin, param("pull", "PinPullMode", "PinPullMode.PullUp")],
    block: block("pull pin {pin} {pull}", "ziehe Pin {pin} {pull}", MORE),
    run: (board, id: number, pull: number) =>
      board.pins.get(id)?.pullTo(pull === pulls.up ? PIN_MAX : 0),
  }),
  enumeration(
    "PulseValue",
    words("A pin's level during a pulse.", "Der Pegel eines Pins während eines Pulses."),
    [
      member("High", pinEvents.pulseHigh, "high", "hoch"),
      member("Low", pinEvents.pulseLow, "low", "tief"),
    ],
  ),
  fn("pins.onPulsed", {
    help: words(
      "Runs some code when a pulse at a pin has ended.",
      "Führt Code aus, wenn ein Puls an einem Pin zu Ende ist.",
    ),
    params: [{ ...digitalPin, type: "DigitalPin" }, pulse, handler("body")],
    block: block("when pin {pin} has pulsed {pulse}", "wenn Pin {pin} {pulse} gepulst hat", {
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
    help: words(
      "How many microseconds the last pulse took.",
      "Wie viele Mikrosekunden der letzte Puls gedauert hat.",
    ),
    returns: "number",
    block: block("length of the last pulse (µs)", "Länge des letzten Pulses (µs)", MORE),
    run: (board) => board.pins.lastPulse,
  }),
  fn("pins.pulseIn", {
    help: words(
      "Waits for a pulse, and gives its length in microseconds, or 0 if none comes.",
      "Wartet auf einen Puls und liefert seine Länge in Mikrosekunden, oder 0, wenn keiner kommt.",
    ),
    params: [digitalPin, pulse, maybe("longest")],
    returns: "number",
    block: block("measure pulse at {pin} {pulse} (µs)", "miss Puls an {pin} {pulse} (µs)", MORE),
    run: pulseIn,
  }),
  enumeration(
    "PinEventType",
    words("Which events a pin raises.", "Welche Ereignisse ein Pin auslöst."),
    [
      member("Edge", eventTypes.edge, "edges", "Flanken"),
      member("Pulse", eventTypes.pulse, "pulses", "Pulse"),
      member("Touch", eventTypes.touch, "touches", "Berührungen"),
      member("None", eventTypes.none, "nothing", "nichts"),
    ],
  ),
  fn("pins.setEvents", {
    help: words("Chooses which events a pin raises.", "Wählt, welche Ereignisse ein Pin auslöst."),
    params: [digitalPin, param("type", "PinEventType")],
    block: block("have pin {pin} report {type}", "lass Pin {pin} {type} melden", MORE),
    run: (board, id: number, type: number) => {
      const pin = board.pins.get(id);
      const pulses = type === eventTypes.pulse ? "pulses" : undefined;
      pin?.report(type === eventTypes.edge ? "edges" : pulses);
      if (type === eventTypes.touch) pin?.use("touch");
    },
  }),
  fn("pins.pushButton", {
    help: words("Treats a pin as a button.", "Behandelt einen Pin als Knopf."),
    params: [digitalPin],
    run: (board, id: number) => board.pins.get(id)?.use("touch"),
  }),
  enumeration("TouchTargetMode", words("How touch is sensed.", "Wie Berührung gespürt wird."), [
    member("Capacitive", 1, "capacitive", "kapazitiv"),
    member("Resistive", 0, "resistive", "resistiv"),
  ]),
  unsimulated("pins.touchSetMode", {
    help: words(
      "Chooses whether a touch needs the other hand on GND.",
      "Wählt, ob beim Berühren die andere Hand an GND sein muss.",
    ),
    params: [param("target", "TouchTarget"), param("mode", "TouchTargetMode")],
    block: block("sense touch at {target} {mode}", "spüre Berührung an {target} {mode}", MORE),
  }),
  setAudioPin,
  alsoNamed("pins.analogSetPitchPin", setAudioPin),
  fn("pins.setAudioPinEnabled", {
    help: words(
      "Switches the sound at the pin on or off.",
      "Schaltet den Klang am Pin ein oder aus.",
    ),
    params: [bool("on", false)],
    block: block("sound at the pin on {on}", "Klang am Pin an {on}", MORE),
    run: (board, on: boolean) => {
      board.speaker.pinEnabled = on;
      board.changed();
    },
  }),
  fn("pins.analogPitch", {
    help: words("Plays a frequency at the sound pin.", "Spielt eine Frequenz am Klang-Pin."),
    params: [num("frequency", 440), num("ms", 500)],
    block: block("play {frequency} Hz for {ms} ms", "spiele {frequency} Hz für {ms} ms", MORE),
    *run(board: Board, hertz: number, ms: number): Task {
      yield* board.speaker.playTone(hertz, ms);
    },
  }),
  fn("pins.analogSetPitchVolume", {
    help: words("Sets how loud the sound pin is.", "Legt fest, wie laut der Klang-Pin ist."),
    hidden: true,
    params: [num("volume", FULL_VOLUME, [0, FULL_VOLUME])],
    block: block("set pin volume to {volume}", "setze Pin-Lautstärke auf {volume}", UNLISTED),
    run: (board, volume: number) => board.speaker.setVolume(volume),
  }),
  fn("pins.analogPitchVolume", {
    help: words("How loud the sound pin is.", "Wie laut der Klang-Pin ist."),
    hidden: true,
    returns: "number",
    block: block("pin volume", "Pin-Lautstärke", UNLISTED),
    run: (board) => board.speaker.volume,
  }),
];
