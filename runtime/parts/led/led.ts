// An LED with its resistor, between a pin and the ground.
import type { PartKind } from "../../kernel/part";
import { words } from "../../words";
import { colours, type LedView } from "./view";

export const led: PartKind = {
  id: "led",
  title: ({ pin = "none" }) => words("the LED{pin, select, none {} other { at {pin}}}", { pin }),
  facts: {
    on: { say: (part, on) => words("{part} is {on, select, true {on} other {off}}", { part, on }) },
    level: { say: (part, level) => words("{part} has the level {level}", { part, level }) },
  },
  create(port, plan) {
    const pin = plan.pin!;
    const colour = colours.find((each) => each === plan.colour) ?? colours[0];
    let level = 0;
    port.onLevel(pin, (now) => (level = now));
    return { view: (): LedView => ({ kind: "led", pin, colour, on: level > 0, level }) };
  },
};
