// How a file gets onto each kind of device, in three steps.
import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import type { RealBoard } from "../../src/export/formats";
import { dropOnDrive, openIn, plugIn, saveAs, sendTo } from "./drawings";

type Step = readonly [picture: TemplateResult, text: string];

function panelWiring(board?: RealBoard): string {
  return board === "uno"
    ? say(
        "Wire the buttons from pins 5 and 4 to GND, and the LEDs from 5V, through resistors, to pins 10 and 9.",
      )
    : say(
        "Wire the buttons from D1 and D2 to GND, and the LEDs from 3V3, through resistors, to D6 and D5.",
      );
}

function stepsFor(device: string, board?: RealBoard): Step[] {
  switch (device) {
    case "microbit":
      return [
        [plugIn(device), say("Plug the micro:bit into the computer.")],
        [saveAs(".hex"), say("Save the file with the button below.")],
        [
          dropOnDrive(".hex", "MICROBIT"),
          say("Drag it onto the drive MICROBIT. When the light stops blinking, play!"),
        ],
      ];
    case "calliope":
      return [
        [saveAs(".mkcd"), say("Save the file with the button below.")],
        [
          openIn(".mkcd", say("Import")),
          say("Import it at makecode.calliope.cc, and download it from there."),
        ],
        [
          dropOnDrive(".hex", "MINI"),
          say("Plug the Calliope mini in, and drag that file onto the drive MINI."),
        ],
      ];
    case "blinks":
      return [
        [
          openIn(".ino", "Arduino"),
          say("Save the sketch, and open it in the Arduino IDE with Move38's Blinks package."),
        ],
        [plugIn(device), say("Connect one tile with the Blinks programmer.")],
        [sendTo(device, say("Upload")), say("Upload the sketch. Do the same for each tile.")],
      ];
    case "panel":
      return [
        [plugIn(device), panelWiring(board)],
        [
          openIn(".ino", "Arduino"),
          say("Save the sketch, open it in the Arduino IDE and choose your board."),
        ],
        [sendTo(device, say("Upload")), say("Plug the board in, and upload the sketch.")],
      ];
    default:
      return [
        [saveAs(".json"), say("Save the file with the button below.")],
        [
          openIn(".json", say("Import")),
          say("Import it into Node-RED on the Raspberry Pi. It needs node-red-node-pi-sense-hat."),
        ],
        [sendTo(device, "Deploy"), say("Check the broker in the MQTT nodes, and press Deploy.")],
      ];
  }
}

export function guide(device: string, board?: RealBoard): TemplateResult {
  return html`<ol class="guide">
    ${stepsFor(device, board).map(([picture, text]) => html`<li>${picture}<span>${text}</span></li>`)}
  </ol>`;
}
