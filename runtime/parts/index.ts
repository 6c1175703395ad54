import type { PartKind } from "../kernel/part";
import { button } from "./button/button";
import { cutebot } from "./cutebot/cutebot";
import { display } from "./display/display";
import { knob } from "./knob/knob";
import { led } from "./led/led";
import { maqueen } from "./maqueen/maqueen";
import { servo } from "./servo/servo";
import { sonar } from "./sonar/sonar";
import { strip } from "./strip/strip";

export const partKinds: readonly PartKind[] = [
  strip,
  servo,
  sonar,
  display,
  led,
  button,
  knob,
  maqueen,
  cutebot,
];
