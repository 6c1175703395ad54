// Arduino's calls and names for pins.
import type { BlockWording, Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, param } from "../../api/declare";
import { words, type Words } from "../../words";
import { arduino } from "./categories";
import type { Panel } from "./panel";
import { PIN_MODES, pinNumber, wiringOf } from "./wiring";

const { fn, constant } = declarersFor<Panel>();
const block = blocksIn(arduino);

function named(
  name: string,
  value: number,
  help: Words,
  listing?: BlockWording["listing"],
): Declaration<Panel> {
  const wording = block(name, name, { listing });
  return constant(name, { help, type: "uint8", block: wording, get: (): number => value });
}

/** The compiler asks without a panel, and then gets the number of a program that names no board. */
function pinName(name: string, help: Words, listing?: BlockWording["listing"]): Declaration<Panel> {
  const get = (panel?: Panel): number => pinNumber(name, panel?.board)!;
  return constant(name, { help, type: "uint8", block: block(name, name, { listing }), get });
}

const { buttonPins, ledPins, analogPins, digitalPins } = wiringOf(undefined);

const names: readonly Declaration<Panel>[] = [
  named("HIGH", 1, words("A pin at full voltage.", "Ein Pin mit voller Spannung.")),
  named("LOW", 0, words("A pin with no voltage.", "Ein Pin ohne Spannung.")),
  named("OUTPUT", PIN_MODES.OUTPUT, words("A pin that is written.", "Ein Pin zum Schreiben.")),
  named(
    "INPUT_PULLUP",
    PIN_MODES.INPUT_PULLUP,
    words(
      "A pin that is read, and is HIGH unless something pulls it LOW.",
      "Ein Pin zum Lesen, der HIGH ist, solange ihn nichts auf LOW zieht.",
    ),
  ),
  named(
    "INPUT",
    PIN_MODES.INPUT,
    words(
      "A pin that is read, and floats unless something drives it.",
      "Ein Pin zum Lesen, der schwankt, solange ihn nichts festhält.",
    ),
    "more",
  ),
  ...buttonPins.map((_, side) =>
    pinName(
      `BUTTON_${side}`,
      words(
        `The pin of button ${side}, which is LOW while the button is down.`,
        `Der Pin von Knopf ${side}; er ist LOW, solange der Knopf unten ist.`,
      ),
    ),
  ),
  ...ledPins.map((_, side) =>
    pinName(
      `LED_${side}`,
      words(
        `The pin of LED ${side}, which is lit while the pin is LOW.`,
        `Der Pin von LED ${side}; sie leuchtet, solange der Pin LOW ist.`,
      ),
    ),
  ),
  pinName(
    "LED_BUILTIN",
    words("The pin of the board's own small LED.", "Der Pin der kleinen LED auf der Platine."),
    "more",
  ),
  pinName(
    "A0",
    words("An analogue pin with nothing wired to it.", "Ein analoger Pin, an dem nichts hängt."),
    "more",
  ),
  ...analogPins
    .slice(1)
    .map((_, index) =>
      pinName(
        `A${index + 1}`,
        words("An analogue pin that only an Uno has.", "Ein analoger Pin, den nur ein Uno hat."),
        "hidden",
      ),
    ),
  ...digitalPins.map((_, index) =>
    pinName(
      `D${index}`,
      words(`The pin marked D${index} on a D1 mini.`, `Der Pin D${index} eines D1 mini.`),
      "hidden",
    ),
  ),
];

export const pinsApi: readonly Declaration<Panel>[] = [
  fn("pinMode", {
    help: words(
      "Makes a pin an input or an output.",
      "Macht einen Pin zum Eingang oder zum Ausgang.",
    ),
    params: [param("pin", "uint8", "LED_0"), param("mode", "uint8", "OUTPUT")],
    block: block("set mode of pin {pin} to {mode}", "setze Modus von Pin {pin} auf {mode}"),
    run: (panel, pin: number, mode: number): void => panel.pins.setMode(pin, mode),
  }),
  fn("digitalWrite", {
    help: words(
      "Sets an output HIGH or LOW; on an input it switches the pull-up.",
      "Setzt einen Ausgang auf HIGH oder LOW; bei einem Eingang schaltet es den Pull-up.",
    ),
    params: [param("pin", "uint8", "LED_0"), param("value", "uint8", "LOW")],
    block: block("digital write {value} to pin {pin}", "schreibe digital {value} auf Pin {pin}"),
    run: (panel, pin: number, value: number): void => panel.pins.write(pin, Boolean(value)),
  }),
  fn("digitalRead", {
    help: words("Whether a pin is HIGH (1) or LOW (0).", "Ob ein Pin HIGH (1) oder LOW (0) ist."),
    params: [param("pin", "uint8", "BUTTON_0")],
    returns: "int16",
    block: block("digital read pin {pin}", "lies Pin {pin} digital"),
    run: (panel, pin: number): number => Number(panel.pins.read(pin)),
  }),
  fn("analogWrite", {
    help: words(
      "Keeps a pin HIGH for a part of the time, from 0 (never) to 255 (always).",
      "Hält einen Pin für einen Teil der Zeit auf HIGH, von 0 (nie) bis 255 (immer).",
    ),
    params: [
      param("pin", "uint8", "LED_0"),
      { ...param("value", "int16", "192"), range: [0, 255] },
    ],
    block: block("analog write {value} to pin {pin}", "schreibe analog {value} auf Pin {pin}"),
    run: (panel, pin: number, value: number): void => panel.pins.writeDuty(pin, value),
  }),
  fn("analogRead", {
    help: words(
      "A pin's voltage, from 0 to 1023; the panel's analogue pins are open, so they read noise.",
      "Die Spannung an einem Pin, von 0 bis 1023; die analogen Pins des Panels sind offen und lesen Rauschen.",
    ),
    params: [param("pin", "uint8", "A0")],
    returns: "int16",
    block: block("analog read pin {pin}", "lies Pin {pin} analog", { listing: "more" }),
    run: (panel): number => panel.random.between(0, 1023),
  }),
  ...names,
];
