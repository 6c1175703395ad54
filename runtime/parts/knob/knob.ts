// A potentiometer between 3V and the ground, with its wiper at a pin.
import type { PartKind } from "../../kernel/part";
import type { KnobView } from "./view";

const MIDDLE = 512;

export const knob: PartKind = {
  id: "knob",
  create(port, plan) {
    const pin = plan.pin!;
    let value = MIDDLE;
    port.hold(pin, value);
    port.onHand(pin, { set: (level): void => port.hold(pin, (value = level)) });
    return { view: (): KnobView => ({ kind: "knob", pin, value }) };
  },
};
