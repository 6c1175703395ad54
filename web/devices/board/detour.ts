import { say } from "../../../speech/reader";
import type { Guide } from "../guide";

export const microbitDetour: Guide = (draw) => [
  [draw.saveAs(".mkcd"), say("Save the file with the button below.")],
  [
    draw.openIn(".mkcd", say("Import")),
    say("Import it at makecode.microbit.org, and download it from there."),
  ],
  [
    draw.dropOnDrive(".hex", "MICROBIT"),
    say("Plug the micro:bit in, and drag that file onto the drive MICROBIT."),
  ],
];
