import type { Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, param } from "../../api/declare";
import { words } from "../../words";
import { arduino } from "./categories";
import type { Panel } from "./panel";

export const DEFAULT_BAUD = 115200;

export const serialBegin: Declaration<Panel> = declarersFor<Panel>().fn("Serial.begin", {
  help: words(
    "Sets the speed of a real board's serial output, which is {defaultBaud} baud without it.",
    { defaultBaud: DEFAULT_BAUD },
  ),
  params: [param("baud", "uint32", "9600")],
  block: blocksIn(arduino, "more")(words("print at {baud} baud")),
  // The bench reads at any speed.
  run: (): void => {},
});
