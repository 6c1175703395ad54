// One line for each kind of device that has a file. Only the download dialog fetches these.
import { tileGuide } from "./blinks/guide";
import { microbitDetour } from "./board/detour";
import { calliopeGuide, microbitGuide } from "./board/guides";
import type { Guide } from "./guide";
import { panelGuide } from "./panel/guide";
import { senseHatGuide } from "./sensehat/guide";

export const guides: Readonly<Partial<Record<string, Guide>>> = {
  microbit: microbitGuide,
  calliope: calliopeGuide,
  blinks: tileGuide,
  panel: panelGuide,
  sensehat: senseHatGuide,
};

/** For a program whose file only the device's own editor can make. */
export const detours: typeof guides = { microbit: microbitDetour };
