// A push button between a pin and 3V or the ground. Unless `to` says which, it is the one that the
// program would notice.
import type { PartKind } from "../../kernel/part";
import { FULL_LEVEL } from "../../links/drive";
import { words } from "../../words";
import { GROUND, SUPPLY } from "../../world/wires";
import type { ButtonView } from "./view";

export const button: PartKind = {
  id: "button",
  title: ({ pin = "none" }) => words("the button{pin, select, none {} other { at {pin}}}", { pin }),
  facts: {
    pressed: {
      say: (part, pressed) =>
        words("{part} is {pressed, select, true {pressed} other {not pressed}}", { part, pressed }),
    },
  },
  create(port, plan) {
    const pin = plan.pin!;
    const isToGround = (): boolean =>
      plan.to === GROUND || (plan.to !== SUPPLY && port.idlesHigh(pin));
    let pressed = false;
    port.onHand(pin, {
      press(isDown): void {
        if (isDown === pressed) return;
        pressed = isDown;
        port.hold(pin, isDown ? (isToGround() ? 0 : FULL_LEVEL) : undefined);
      },
    });
    port.hold(pin, undefined);
    return { view: (): ButtonView => ({ kind: "button", pin, pressed }) };
  },
};
