// Names and numbers that meant another pin in an earlier release.
import ts from "typescript";
import { dottedName, replace, type Rewrite } from "./source-edits";

/** The micro:bit's pins, in the order in which they were numbered from `FIRST_OLD_NUMBER`. */
const NUMBERED_PINS = [...Array(17).keys(), 19, 20];
const FIRST_OLD_NUMBER = 7;

const TAKES_PIN =
  /^pins\.(digital|analog(Read|Write|SetP)|servo|set(Pull|Events)|pulseIn|onPulsed)/;

/** Such as `pins.digitalWritePin(7, 1)`, which was P0. */
export function numberedPinRewrite(node: ts.Node): Rewrite | undefined {
  if (!ts.isCallExpression(node) || !TAKES_PIN.test(dottedName(node.expression))) return undefined;
  const first = node.arguments.at(0);
  if (!first || !ts.isNumericLiteral(first)) return undefined;
  const pin = NUMBERED_PINS[Number(first.text) - FIRST_OLD_NUMBER] as number | undefined;
  if (pin === undefined) return undefined;
  return { old: dottedName(node.expression), edits: [replace(first, `DigitalPin.P${pin}`)] };
}

/** A Calliope's events went by the micro:bit's pin at the same leg of the chip. Here: that pin, to its own. */
const CALLIOPE_PINS: Readonly<Partial<Record<string, number>>> = {
  ...{ P12: 0, P0: 1, P1: 2, P16: 3, P3: 4, P4: 5, P10: 6, P13: 7, P14: 8 },
  ...{ P15: 9, P9: 10, P7: 11, P6: 12, P2: 16, P8: 17, P19: 19, P20: 20 },
};
const LAST_EVENT_SOURCE = 15;

export function pinEventRewrite(node: ts.Node): Rewrite | undefined {
  const old = dottedName(node);
  const [, owner, pin] = /^(EventBusSource|DAL)\.MICROBIT_ID_IO_(P\d+)$/.exec(old) ?? [];
  const own = CALLIOPE_PINS[pin];
  if (own === undefined) return undefined;
  const today = own > LAST_EVENT_SOURCE ? `DigitalPin.P${own}` : `${owner}.MICROBIT_ID_IO_P${own}`;
  return { old, edits: [replace(node, today)] };
}

/** C18 was the Grove socket's data line. */
export function grovePinRewrite(node: ts.Node): Rewrite | undefined {
  const old = dottedName(node);
  if (old !== "DigitalPin.C18") return undefined;
  return { old, edits: [replace(node, "DigitalPin.A0_SDA")] };
}
