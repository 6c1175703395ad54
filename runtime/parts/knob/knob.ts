// A potentiometer between 3V and the ground, with its wiper at a pin.
import type { PartKind } from "../../kernel/part";
import { words } from "../../words";
import type { KnobView } from "./view";

const MIDDLE = 512;

export const knob: PartKind = {
  id: "knob",
  title: ({ pin = "none" }) => words("the knob{pin, select, none {} other { at {pin}}}", { pin }),
  facts: {
    value: { say: (part, value) => words("{part} has the value {value}", { part, value }) },
  },
  create(port, plan) {
    const pin = plan.pin!;
    let value = MIDDLE;
    port.hold(pin, value);
    port.onHand(pin, { set: (level): void => port.hold(pin, (value = level)) });
    return { view: (): KnobView => ({ kind: "knob", pin, value }) };
  },
};
