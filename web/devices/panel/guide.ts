import { say } from "../../../speech/reader";
import type { Guide } from "../guide";

function panelWiring(board?: string): string {
  return board === "uno"
    ? say(
        "Wire the buttons from pins 5 and 4 to GND, and the LEDs from 5V, through resistors, to pins 10 and 9.",
      )
    : say(
        "Wire the buttons from D1 and D2 to GND, and the LEDs from 3V3, through resistors, to D6 and D5.",
      );
}

export const panelGuide: Guide = (draw, board) => [
  [draw.plugIn(), panelWiring(board)],
  [
    draw.openIn(".ino", "Arduino"),
    say("Save the sketch, open it in the Arduino IDE and choose your board."),
  ],
  [draw.sendTo(say("Upload")), say("Plug the board in, and upload the sketch.")],
];
