import { say } from "../../../speech/reader";
import type { Guide } from "../guide";

export const microbitGuide: Guide = (draw) => [
  [draw.plugIn(), say("Plug the micro:bit into the computer.")],
  [draw.saveAs(".hex"), say("Save the file with the button below.")],
  [
    draw.dropOnDrive(".hex", "MICROBIT"),
    say("Drag it onto the drive MICROBIT. When the light stops blinking, play!"),
  ],
];

export const calliopeGuide: Guide = (draw) => [
  [draw.saveAs(".mkcd"), say("Save the file with the button below.")],
  [
    draw.openIn(".mkcd", say("Import")),
    say("Import it at makecode.calliope.cc, and download it from there."),
  ],
  [
    draw.dropOnDrive(".hex", "MINI"),
    say("Plug the Calliope mini in, and drag that file onto the drive MINI."),
  ],
];
