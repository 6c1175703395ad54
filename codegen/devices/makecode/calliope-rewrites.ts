// What has changed in the Calliope's editor over its releases.
import ts from "typescript";
import { dottedName, replace, wrap, type Rewrite } from "../../targets/source-edits";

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

/** The Calliope's editor has dropped `input.onShake` and its like. */
export function gestureRewrite(node: ts.Node): Rewrite | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const old = dottedName(node.expression);
  const gesture = /^input\.on(Shake|(?:Logo|Screen)(?:Up|Down))$/.exec(old)?.[1];
  if (!gesture) return undefined;
  const { pos } = node.arguments;
  const first = { start: pos, end: pos, text: `Gesture.${gesture}, ` };
  return { old, edits: [replace(node.expression, "input.onGesture"), first] };
}

const renamed: ReadonlyMap<string, string> = new Map([
  ["input.loudness", "input.soundLevel"],
  ["input.buttonEventValueId", "input.buttonEventValue"],
  ["basic.rgbw", "basic.rgb"],
  ["Motor.A", "Motor.M0"],
  ["Motor.B", "Motor.M1"],
  ["Motor.AB", "Motor.M0_M1"],
  ["DigitalPin.C19", "DigitalPin.A0_SCL"],
  ["BaudRate.BaudRate56700", "BaudRate.BaudRate57600"],
]);

export function oldCallRewrite(node: ts.Node): Rewrite | undefined {
  const today = renamed.get(dottedName(node));
  if (today) return { old: dottedName(node), edits: [replace(node, today)] };
  if (!ts.isCallExpression(node)) return undefined;
  const old = dottedName(node.expression);
  const args = node.arguments;
  if (old === "basic.rgbw" && args.length === 4) {
    return { old, edits: [{ start: args[2].end, end: args[3].end, text: "" }] };
  }
  const takesEvent = old === "input.onButtonEvent" || old === "input.onPinTouchEvent";
  if (takesEvent && args.length > 1 && dottedName(args[1]).startsWith("ButtonEvent.")) {
    return { old, edits: wrap(args[1], "input.buttonEventValue(", ")") };
  }
  return undefined;
}
