// The help's examples for Blinks tiles.
import { words } from "../../../runtime/words";
import { braced, countTo, ifElse, ifThen, repeat, withHandler } from "../../targets/example-book";
import type { ExampleBook, Lines, Written } from "../../targets/example-book";

const setup = (...body: Lines): string => braced("function setup()", ...body);
const loop = (...body: Lines): string => braced("function loop()", ...body);
const onClick = (...body: Lines): string => withHandler("onClicked(", "", ...body);
const eachFace = (...body: Lines): string => braced("for (const f of FACES)", ...body);
const paint = (colour: string): string => `setColor(${colour})`;
const paintFace = (colour: string, face: string): string => `setColorOnFace(${colour}, ${face})`;
const greenIf = (condition: string): string => ifElse(condition, paint("GREEN"), paint("RED"));
const print = (value: string): string => `Serial.println(${value})`;

const ANY_COLOUR = paint("makeColorHSB(random(255), 255, 255)");
const TIMER = "let timer = new Timer()";

const colours: Written = {
  "setColor entry:setup": [setup(paint("BLUE")), onClick(paint("YELLOW"))],
  setColorOnFace: [setup(paintFace("RED", "0"), paintFace("GREEN", "2"), paintFace("BLUE", "4"))],
  OFF: [setup(paint("BLUE")), onClick(paint("OFF"))],
  dim: [setup(paint("RED")), onClick(paint("dim(RED, 60)"))],
  lighten: [setup(paint("RED")), onClick(paint("lighten(RED, 160)"))],
  "makeColorHSB random onClicked": [onClick(ANY_COLOUR)],
  randomize: [setup("randomize()"), onClick(ANY_COLOUR)],
  sin8_C: [loop(paint("dim(CYAN, sin8_C(millis() / 8))"))],
  millis: [loop(paint("makeColorHSB(millis() / 20, 255, 255)"))],
};

const button: Written = {
  "buttonDown entry:loop": [loop(greenIf("buttonDown()"))],
  "buttonPressed buttonReleased": [
    loop(ifThen("buttonPressed()", paint("YELLOW")), ifThen("buttonReleased()", paint("BLUE"))),
  ],
  "buttonMultiClicked buttonClickCount": [
    loop(ifThen("buttonMultiClicked()", paint("GREEN"), print("buttonClickCount()"))),
  ],
  ...Object.fromEntries(
    ["SingleClicked", "DoubleClicked", "LongPressed", "LongLongPressed"].map((how) => [
      `button${how}`,
      [loop(ifThen(`button${how}()`, ANY_COLOUR))],
    ]),
  ),
};

const faces: Written = {
  "FACES for_each hasNeighbourOnFace": [
    loop(
      eachFace(ifElse("hasNeighbourOnFace(f)", paintFace("GREEN", "f"), paintFace("BLUE", "f"))),
    ),
  ],
  isValueReceivedOnFaceExpired: [
    loop(
      eachFace(
        ifElse("isValueReceivedOnFaceExpired(f)", paintFace("BLUE", "f"), paintFace("GREEN", "f")),
      ),
    ),
  ],
  isAlone: [loop(ifElse("isAlone()", paint("BLUE"), paint("YELLOW")))],
  "setValueSentOnAllFaces onValueChanged": [
    onClick("setValueSentOnAllFaces(random(63))"),
    withHandler("onValueChanged(", "value, face", paint("makeColorHSB(value * 4, 255, 255)")),
  ],
  "setValueSentOnFace getLastValueReceivedOnFace": [
    onClick(eachFace("setValueSentOnFace(1, f)")),
    loop(eachFace(ifThen("getLastValueReceivedOnFace(f) == 1", paintFace("YELLOW", "f")))),
  ],
  didValueOnFaceChange: [
    onClick("setValueSentOnAllFaces(random(63))"),
    loop(eachFace(ifThen("didValueOnFaceChange(f)", ANY_COLOUR))),
  ],
  "onNeighbourArrived onNeighbourLeft": [
    withHandler("onNeighbourArrived(", "face", paintFace("GREEN", "face")),
    withHandler("onNeighbourLeft(", "face", paintFace("RED", "face")),
  ],
  "sendDatagramOnFace isDatagramReadyOnFace getDatagramOnFace getDatagramLengthOnFace markDatagramReadOnFace":
    [
      onClick(eachFace("sendDatagramOnFace([random(255), 255], 2, f)")),
      loop(
        eachFace(
          ifThen(
            "isDatagramReadyOnFace(f)",
            paint("makeColorHSB(getDatagramOnFace(f)[0], 255, 255)"),
            print("getDatagramLengthOnFace(f)"),
            "markDatagramReadOnFace(f)",
          ),
        ),
      ),
    ],
};

const time: Written = {
  "Timer Timer.set Timer.isExpired": [
    TIMER,
    onClick("timer.set(2000)"),
    loop(ifElse("timer.isExpired()", paint("BLUE"), paint("YELLOW"))),
  ],
  "Timer.getRemaining": [
    TIMER,
    onClick("timer.set(2500)"),
    loop(paint("dim(YELLOW, timer.getRemaining() / 10)")),
  ],
  "Timer.add": [
    TIMER,
    onClick("timer.set(1000)", "timer.add(2000)"),
    loop(ifElse("timer.isExpired()", paint("BLUE"), paint("YELLOW"))),
  ],
  "Timer.never": [
    TIMER,
    onClick("timer.never()"),
    loop(ifThen("timer.isExpired()", ANY_COLOUR, "timer.set(500)")),
  ],
};

/** A tile can't show a number, so these show it as a face. */
const language: Written = {
  "variable_get variable_set variable_change": [
    "let count = 0",
    onClick(
      paintFace("GREEN", "count"),
      "count += 1",
      ifThen("count == 6", "count = 0", paint("OFF")),
    ),
  ],
  repeat: [onClick(paint("OFF"), repeat(3, paintFace("YELLOW", "random(5)")))],
  for_range: [onClick(countTo("f", 3, paintFace("MAGENTA", "f")))],
};

export const tileBook: ExampleBook = {
  device: "blinks",
  stage: {
    onStart: setup,
    onPress: onClick,
    forever: loop,
    showNumber: print,
    yes: paint("GREEN"),
    no: paint("RED"),
    isHeld: "buttonDown()",
  },
  written: { ...colours, ...button, ...faces, ...time, ...language },
  talks: /Neighbour|isAlone|Value(Sent|Received|OnFace)|Datagram/,
  prompts: [
    [/ValueSent|sendDatagram/, words("Click one tile, and watch the other.")],
    [/Neighbour|isAlone|Expired\(f/, words("Drag a tile away, and back again.")],
    [/DoubleClicked/, words("Click the tile twice, quickly.")],
    [/MultiClicked/, words("Click the tile three times, quickly.")],
    [/LongPressed|buttonDown|buttonReleased/, words("Hold the tile down for a while.")],
    [/Clicked/, words("Click the tile.")],
  ],
};
