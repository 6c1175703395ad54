import { say } from "../../../speech/reader";
import type { Guide } from "../guide";

export const tileGuide: Guide = (draw) => [
  [
    draw.openIn(".ino", "Arduino"),
    say("Save the sketch, and open it in the Arduino IDE with Move38's Blinks package."),
  ],
  [draw.plugIn(), say("Connect one tile with the Blinks programmer.")],
  [draw.sendTo(say("Upload")), say("Upload the sketch. Do the same for each tile.")],
];
