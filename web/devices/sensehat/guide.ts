import { say } from "../../../speech/reader";
import type { Guide } from "../guide";

export const senseHatGuide: Guide = (draw) => [
  [draw.saveAs(".json"), say("Save the file with the button below.")],
  [
    draw.openIn(".json", say("Import")),
    say("Import it into Node-RED on the Raspberry Pi. It needs node-red-node-pi-sense-hat."),
  ],
  [draw.sendTo("Deploy"), say("Check the broker in the MQTT nodes, and press Deploy.")],
];
