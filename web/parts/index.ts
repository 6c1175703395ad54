import type { PartView } from "../../runtime/kernel/part";
import { button } from "./button/button";
import { display } from "./display/display";
import { knob } from "./knob/knob";
import { led } from "./led/led";
import type { PartPicture } from "./picture";
import { servo } from "./servo/servo";
import { sonar } from "./sonar/sonar";
import { strip } from "./strip/strip";

/** By the id of the part's kind. */
export const partPictures: ReadonlyMap<string, PartPicture> = new Map<string, PartPicture>(
  Object.entries({ led, button, knob, sonar, strip, servo, display }),
);

/** Nothing for a part that is drawn elsewhere, as a robot is. */
export function pictureOf(part: PartView): PartPicture | undefined {
  const picture = partPictures.get(part.kind);
  return picture?.isView(part) ? picture : undefined;
}
