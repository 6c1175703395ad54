import type { Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, param } from "../../api/declare";
import { words } from "../../words";
import { arduino } from "./categories";
import type { Panel } from "./panel";

export const DEFAULT_BAUD = 115200;

export const serialBegin: Declaration<Panel> = declarersFor<Panel>().fn("Serial.begin", {
  help: words(
    `Sets the speed of a real board's serial output, which is ${DEFAULT_BAUD} baud without it.`,
    `Stellt das Tempo der seriellen Ausgabe einer echten Platine ein; sonst sind es ${DEFAULT_BAUD} Baud.`,
  ),
  params: [param("baud", "uint32", "9600")],
  block: blocksIn(arduino, "more")("print at {baud} baud", "gib mit {baud} Baud aus"),
  // The bench reads at any speed.
  run: (): void => {},
});
