import type { Category } from "../../../api/declaration";
import { group } from "../../../api/declare";
import { palette } from "../../../api/palette";
import { words } from "../../../words";

const colours: Category = {
  id: "colours",
  name: words("Colours"),
  colour: palette.pink,
  groups: [
    group(words("Light up"), "setColor setColorOnFace"),
    group(words("Pick a colour"), "RED ORANGE YELLOW GREEN CYAN BLUE MAGENTA WHITE OFF"),
    group(
      words("Mix a colour"),
      "dim lighten makeColorHSB makeColorRGB MAKECOLOR_5BIT_RGB Color.r Color.g Color.b",
    ),
  ],
};

const button: Category = {
  id: "button",
  name: words("Button"),
  colour: palette.violet,
  groups: [
    group(words("Events"), "onClicked onDoubleClicked onLongPressed"),
    group(
      words("Questions"),
      `buttonSingleClicked buttonDoubleClicked buttonLongPressed buttonPressed buttonReleased
      buttonDown buttonMultiClicked buttonClickCount buttonLongLongPressed`,
    ),
  ],
};

const faces: Category = {
  id: "faces",
  name: words("Faces"),
  colour: palette.crimson,
  groups: [
    group(words("Send"), "setValueSentOnAllFaces setValueSentOnFace"),
    group(words("Receive"), "onValueChanged getLastValueReceivedOnFace didValueOnFaceChange"),
    group(
      words("Neighbours"),
      `onNeighbourArrived onNeighbourLeft isAlone hasNeighbourOnFace
      isValueReceivedOnFaceExpired FACES`,
    ),
  ],
};

const time: Category = {
  id: "time",
  name: words("Time"),
  colour: palette.sky,
  groups: [
    group(
      words("Timers"),
      "Timer Timer.set Timer.isExpired Timer.getRemaining Timer.add Timer.never",
    ),
    group(words("Clock"), "millis"),
  ],
};

const tile: Category = {
  id: "tile",
  name: words("Tile"),
  colour: palette.indigo,
  groups: [
    group(words("Chance"), "random randomize randomWord"),
    group(words("Numbers"), "map sin8_C"),
    group(
      words("This tile"),
      "hasWoken startState getSerialNumberByte getBlinkbiosVersion isMAXblink isNFCblink",
    ),
    group(words("Print out"), "Serial.println Serial.print Serial.write DEC HEX OCT BIN"),
  ],
};

const datagrams: Category = {
  id: "datagrams",
  name: words("Datagrams"),
  colour: palette.lagoon,
  advanced: true,
  groups: [
    group(words("Send"), "sendDatagramOnFace"),
    group(
      words("Receive"),
      "isDatagramReadyOnFace getDatagramOnFace getDatagramLengthOnFace markDatagramReadOnFace",
    ),
  ],
};

export const drawers = { colours, button, faces, time, tile, datagrams } as const;
