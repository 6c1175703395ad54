// One line for each kind of device. Only the home screen's cards fetch these.
import { tileStill } from "./blinks/still";
import { calliopeStill, microbitStill } from "./board/still";
import { panelStill } from "./panel/still";
import { senseHatStill } from "./sensehat/still";
import type { Stills } from "./still";

export const stills: Stills = {
  microbit: microbitStill,
  calliope: calliopeStill,
  blinks: tileStill,
  panel: panelStill,
  sensehat: senseHatStill,
};
