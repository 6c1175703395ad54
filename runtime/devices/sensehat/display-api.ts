import { FULL_CIRCLE, SWITCH } from "../../api/controls";
import type { Declaration, Param } from "../../api/declaration";
import {
  blocksIn,
  bool,
  declarersFor,
  enumeration,
  member,
  num,
  optional,
  param,
  text,
} from "../../api/declare";
import { pixelPaints } from "../../api/pixel-paints";
import type { Task } from "../../kernel/task";
import { spend, toText } from "../../language/values";
import { UserError, verbatim, words } from "../../words";
import { display } from "./categories";
import { fromRgb, OFF, WHITE } from "./colours";
import { readCommand } from "./commands";
import type { SenseHat } from "./sense-hat";
import { SIZE } from "./view";

const { fn } = declarersFor<SenseHat>();
const block = blocksIn(display);

/** The most characters that a call reads as a picture or as commands. */
const DRAWING_LENGTH = 4096;

const position = [num("x", 3, [0, SIZE - 1]), num("y", 3, [0, SIZE - 1])];

function colour(name: string, starter: string): Param {
  return { ...param(name, "number", starter), editor: "colour" };
}

const SMILE = `\`
    . . Y Y Y Y . .
    . Y Y Y Y Y Y .
    Y Y B Y Y B Y Y
    Y Y Y Y Y Y Y Y
    Y R Y Y Y Y R Y
    Y Y R R R R Y Y
    . Y Y Y Y Y Y .
    . . Y Y Y Y . .
    \``;

function checkedDrawing(hat: SenseHat, drawing: unknown): string {
  const written = toText(drawing);
  spend(hat, written.length * SIZE * SIZE);
  if (written.length <= DRAWING_LENGTH) return written;
  throw new UserError(
    words("This drawing is too long. The limit is {drawingLength} characters.", {
      drawingLength: DRAWING_LENGTH,
    }),
  );
}

function paintFor(letter: string): number {
  const paint = pixelPaints.find((each) => each.letter === letter.toUpperCase());
  if (paint) return paint.colour;
  const letters = pixelPaints.map((each) => each.letter).join(" ");
  throw new UserError(
    words("“{letter}” is no colour in a picture. The letters are {letters}", { letter, letters }),
  );
}

function showPixels(hat: SenseHat, picture: string): void {
  const colours = [...checkedDrawing(hat, picture).replace(/\s/g, "")].map(paintFor);
  if (colours.length !== SIZE * SIZE) {
    throw new UserError(
      words("A picture needs 8 rows of 8 letters. This one has {count} letters, not 64.", {
        count: colours.length,
      }),
    );
  }
  hat.display.paint((x, y) => colours[y * SIZE + x]);
}

/** As in Node-RED, a line with a mistake is not drawn and the program goes on. */
function draw(hat: SenseHat, commands: string): void {
  for (const line of checkedDrawing(hat, commands).split(/\r?\n/)) {
    try {
      if (line.trim() !== "") hat.display.obey(readCommand(line));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      hat.warn("draw", words("Can't draw “{line}”: {reason}", { line, reason: error.words }));
    }
  }
}

export const displayApi: readonly Declaration<SenseHat>[] = [
  fn("sense.showPixels", {
    help: words("Shows a picture that you paint."),
    params: [{ ...param("picture", "string", SMILE), editor: "pixels" }],
    block: block(words("show picture {picture}")),
    run: showPixels,
  }),
  fn("sense.setPixel", {
    help: words("Colours one pixel; 0, 0 is at the top left."),
    params: [...position, colour("colour", "0xff0000")],
    block: block(words("set pixel x {x} y {y} to {colour}")),
    run: (hat, x: number, y: number, value: number): void => hat.display.setPixel(x, y, value),
  }),
  fn("sense.pixel", {
    help: words("The colour of one pixel; outside the display it is 0, for dark."),
    params: position,
    returns: "number",
    block: block(words("colour of pixel x {x} y {y}")),
    run: (hat, x: number, y: number): number => hat.display.pixel(x, y),
  }),
  fn("sense.fill", {
    help: words("Gives every pixel one colour."),
    params: [colour("colour", "0x0000ff")],
    block: block(words("fill display with {colour}")),
    run: (hat, value: number): void => hat.display.paint(() => value),
  }),
  fn("sense.clear", {
    help: words("Turns every pixel off."),
    block: block(words("clear display")),
    run: (hat): void => hat.display.paint(() => OFF),
  }),
  fn("sense.showText", {
    help: words("Scrolls a text across and waits for its end; a single character stands still."),
    params: [
      param("text", "any", '"Hello!"'),
      optional(colour("colour", "0xffffff")),
      optional(colour("background", "0x000000")),
      optional(num("speed", 3, [1, 5])),
    ],
    block: block(words("show text {text} in {colour} on {background} at speed {speed}")),
    *run(hat, value: unknown, ink: number = WHITE, paper: number = OFF, speed: number = 3): Task {
      yield hat.display.showText(toText(value), { colour: ink, background: paper, speed });
    },
  }),
  fn("sense.draw", {
    help: words("Carries out Node-RED's drawing commands, one a line, such as 2-5,*,red or R90."),
    params: [text("commands", "2-5,*,red")],
    block: block(words("draw {commands}")),
    run: draw,
  }),
  fn("sense.colour", {
    help: words("A colour picked from a palette, to keep or to compare."),
    params: [colour("colour", "0x00ff00")],
    returns: "number",
    block: block(words("colour {colour}")),
    run: (_hat, value: number): number => value & WHITE,
  }),
  fn("sense.rgb", {
    help: words("Mixes a colour from red, green and blue, each from 0 to 255."),
    params: [num("red", 255, [0, 255]), num("green", 128, [0, 255]), num("blue", 0, [0, 255])],
    returns: "number",
    block: block(words("red {red} green {green} blue {blue}")),
    run: (_hat, red: number, green: number, blue: number): number => fromRgb(red, green, blue),
  }),
  {
    ...enumeration("Rotation", words("How far the display is turned."), [
      member("Upright", 0, verbatim("0°")),
      member("Right", 90, verbatim("90°")),
      member("UpsideDown", 180, verbatim("180°")),
      member("Left", 270, verbatim("270°")),
    ]),
    control: { kind: "angles", dial: FULL_CIRCLE },
  },
  fn("sense.setRotation", {
    help: words("Turns the display clockwise, counted from upright."),
    params: [param("rotation", "Rotation", "Rotation.Right")],
    block: block(words("turn display to {rotation}"), { listing: "more" }),
    run: (hat, degrees: number): void => hat.display.rotate(degrees),
  }),
  enumeration("Flip", words("The ways to mirror a picture."), [
    member("Horizontal", 0, words("left to right")),
    member("Vertical", 1, words("top to bottom")),
  ]),
  fn("sense.flip", {
    help: words("Mirrors the picture that is shown."),
    params: [param("direction", "Flip", "Flip.Horizontal")],
    block: block(words("mirror picture {direction}"), { listing: "more" }),
    run: (hat, direction: number): void => hat.display.flip(direction === 0),
  }),
  fn("sense.setLowLight", {
    help: words("Dims the display for a dark room."),
    params: [{ ...bool("on"), control: SWITCH }],
    block: block(words("set low light {on}"), { listing: "more" }),
    run: (hat, on: boolean): void => hat.display.dim(Boolean(on)),
  }),
];
