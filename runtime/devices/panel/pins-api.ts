// Arduino's calls and names for pins.
import { SWITCH, type DeclarationControl } from "../../api/controls";
import type { BlockWording, Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, param } from "../../api/declare";
import { verbatim, words, type Words } from "../../words";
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
  const wording = block(verbatim(name), { listing });
  return constant(name, { help, type: "uint8", block: wording, get: (): number => value });
}

/** The compiler asks without a panel, and then gets the number of a program that names no board. */
function pinName(name: string, help: Words, listing?: BlockWording["listing"]): Declaration<Panel> {
  const get = (panel?: Panel): number => pinNumber(name, panel?.board)!;
  return constant(name, { help, type: "uint8", block: block(verbatim(name), { listing }), get });
}

const { buttonPins, ledPins, analogPins, digitalPins } = wiringOf(undefined);

const level: DeclarationControl = { kind: "switch", off: "LOW", on: "HIGH" };

const names: readonly Declaration<Panel>[] = [
  { ...named("HIGH", 1, words("A pin at full voltage.")), control: level },
  { ...named("LOW", 0, words("A pin with no voltage.")), control: level },
  named("OUTPUT", PIN_MODES.OUTPUT, words("A pin that is written.")),
  named(
    "INPUT_PULLUP",
    PIN_MODES.INPUT_PULLUP,
    words("A pin that is read, and is HIGH unless something pulls it LOW."),
  ),
  named(
    "INPUT",
    PIN_MODES.INPUT,
    words("A pin that is read, and floats unless something drives it."),
    "more",
  ),
  ...buttonPins.map((_, side) =>
    pinName(
      `BUTTON_${side}`,
      words("The pin of button {side}, which is LOW while the button is down.", { side }),
    ),
  ),
  ...ledPins.map((_, side) =>
    pinName(
      `LED_${side}`,
      words("The pin of LED {side}, which is lit while the pin is LOW.", { side }),
    ),
  ),
  pinName("LED_BUILTIN", words("The pin of the board's own small LED."), "more"),
  pinName("A0", words("An analogue pin with nothing wired to it."), "more"),
  ...analogPins
    .slice(1)
    .map((_, index) =>
      pinName(`A${index + 1}`, words("An analogue pin that only an Uno has."), "hidden"),
    ),
  ...digitalPins.map((_, index) =>
    pinName(`D${index}`, words("The pin marked D{index} on a D1 mini.", { index }), "hidden"),
  ),
];

export const pinsApi: readonly Declaration<Panel>[] = [
  fn("pinMode", {
    help: words("Makes a pin an input or an output."),
    params: [param("pin", "uint8", "LED_0"), param("mode", "uint8", "OUTPUT")],
    block: block(words("set mode of pin {pin} to {mode}")),
    run: (panel, pin: number, mode: number): void => panel.pins.setMode(pin, mode),
  }),
  fn("digitalWrite", {
    help: words("Sets an output HIGH or LOW; on an input it switches the pull-up."),
    params: [
      param("pin", "uint8", "LED_0"),
      { ...param("value", "uint8", "LOW"), control: SWITCH },
    ],
    block: block(words("digital write {value} to pin {pin}")),
    run: (panel, pin: number, value: number): void => panel.pins.write(pin, Boolean(value)),
  }),
  fn("digitalRead", {
    effect: "asks",
    help: words("Whether a pin is HIGH (1) or LOW (0)."),
    params: [param("pin", "uint8", "BUTTON_0")],
    returns: "int16",
    block: block(words("digital read pin {pin}")),
    run: (panel, pin: number): number => Number(panel.pins.read(pin)),
  }),
  fn("analogWrite", {
    help: words("Keeps a pin HIGH for a part of the time, from 0 (never) to 255 (always)."),
    params: [
      param("pin", "uint8", "LED_0"),
      { ...param("value", "int16", "192"), range: [0, 255] },
    ],
    block: block(words("analog write {value} to pin {pin}")),
    run: (panel, pin: number, value: number): void => panel.pins.writeDuty(pin, value),
  }),
  fn("analogRead", {
    effect: "asks",
    help: words(
      "A pin's voltage, from 0 to 1023; the panel's analogue pins are open, so they read noise.",
    ),
    params: [param("pin", "uint8", "A0")],
    returns: "int16",
    block: block(words("analog read pin {pin}"), { listing: "more" }),
    run: (panel): number => panel.random.between(0, 1023),
  }),
  ...names,
];
