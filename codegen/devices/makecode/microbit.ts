import ts from "typescript";
import type { MakeCodeEditor } from "../../targets/editor";
import { dottedName, replace, type Rewrite } from "../../targets/source-edits";

/** The micro:bit's pins, in the order in which they were numbered from `FIRST_OLD_NUMBER`. */
const NUMBERED_PINS = [...Array(17).keys(), 19, 20];
const FIRST_OLD_NUMBER = 7;

const TAKES_PIN =
  /^pins\.(digital|analog(Read|Write|SetP)|servo|set(Pull|Events)|pulseIn|onPulsed)/;

/** Such as `pins.digitalWritePin(7, 1)`, which was P0. */
function numberedPinRewrite(node: ts.Node): Rewrite | undefined {
  if (!ts.isCallExpression(node) || !TAKES_PIN.test(dottedName(node.expression))) return undefined;
  const first = node.arguments.at(0);
  if (!first || !ts.isNumericLiteral(first)) return undefined;
  const pin = NUMBERED_PINS[Number(first.text) - FIRST_OLD_NUMBER] as number | undefined;
  if (pin === undefined) return undefined;
  return { old: dottedName(node.expression), edits: [replace(first, `DigitalPin.P${pin}`)] };
}

export const microbitEditor: MakeCodeEditor = {
  device: "microbit",
  targets: ["microbit"],
  versions: { target: "9.1.1", pxt: "13.0.1" },
  packages: ["core", "radio", "microphone"],
  otherPackages: [
    "pxt-microbit-v2-extension",
    ...["", "-radio", "-led", "-music", "-game", "-pins", "-serial"].map(
      (part) => `microbit${part}`,
    ),
  ],
  fractionsSince: "1.0.0",
  oldMeanings: [["3.0.0", numberedPinRewrite]],
};
