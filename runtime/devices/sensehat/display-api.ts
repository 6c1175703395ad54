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
import { UserError, words } from "../../words";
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
    words(
      `This drawing is too long. The limit is ${DRAWING_LENGTH} characters.`,
      `Diese Zeichnung ist zu lang. Die Grenze sind ${DRAWING_LENGTH} Zeichen.`,
    ),
  );
}

function paintFor(letter: string): number {
  const paint = pixelPaints.find((each) => each.letter === letter.toUpperCase());
  if (paint) return paint.colour;
  const letters = pixelPaints.map((each) => each.letter).join(" ");
  throw new UserError(
    words(
      `“${letter}” is no colour in a picture. The letters are ${letters}`,
      `„${letter}“ ist keine Farbe in einem Bild. Die Buchstaben sind ${letters}`,
    ),
  );
}

function showPixels(hat: SenseHat, picture: string): void {
  const colours = [...checkedDrawing(hat, picture).replace(/\s/g, "")].map(paintFor);
  if (colours.length !== SIZE * SIZE) {
    throw new UserError(
      words(
        `A picture needs 8 rows of 8 letters. This one has ${colours.length} letters, not 64.`,
        `Ein Bild braucht 8 Zeilen mit je 8 Buchstaben. Dieses hat ${colours.length} statt 64.`,
      ),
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
      const { en, de } = error.words;
      hat.warn("draw", words(`Can't draw “${line}”: ${en}`, `„${line}“ ist nicht lesbar: ${de}`));
    }
  }
}

export const displayApi: readonly Declaration<SenseHat>[] = [
  fn("sense.showPixels", {
    help: words("Shows a picture that you paint.", "Zeigt ein Bild, das du malst."),
    params: [{ ...param("picture", "string", SMILE), editor: "pixels" }],
    block: block("show picture {picture}", "zeige Bild {picture}"),
    run: showPixels,
  }),
  fn("sense.setPixel", {
    help: words(
      "Colours one pixel; 0, 0 is at the top left.",
      "Färbt ein Pixel; 0, 0 ist oben links.",
    ),
    params: [...position, colour("colour", "0xff0000")],
    block: block("set pixel x {x} y {y} to {colour}", "setze Pixel x {x} y {y} auf {colour}"),
    run: (hat, x: number, y: number, value: number): void => hat.display.setPixel(x, y, value),
  }),
  fn("sense.pixel", {
    help: words(
      "The colour of one pixel; outside the display it is 0, for dark.",
      "Die Farbe eines Pixels; außerhalb der Anzeige ist sie 0, also dunkel.",
    ),
    params: position,
    returns: "number",
    block: block("colour of pixel x {x} y {y}", "Farbe von Pixel x {x} y {y}"),
    run: (hat, x: number, y: number): number => hat.display.pixel(x, y),
  }),
  fn("sense.fill", {
    help: words("Gives every pixel one colour.", "Gibt allen Pixeln dieselbe Farbe."),
    params: [colour("colour", "0x0000ff")],
    block: block("fill display with {colour}", "fülle Anzeige mit {colour}"),
    run: (hat, value: number): void => hat.display.paint(() => value),
  }),
  fn("sense.clear", {
    help: words("Turns every pixel off.", "Schaltet alle Pixel aus."),
    block: block("clear display", "lösche Anzeige"),
    run: (hat): void => hat.display.paint(() => OFF),
  }),
  fn("sense.showText", {
    help: words(
      "Scrolls a text across and waits for its end; a single character stands still.",
      "Lässt einen Text durchlaufen und wartet auf sein Ende; ein einzelnes Zeichen bleibt stehen.",
    ),
    params: [
      param("text", "any", '"Hello!"'),
      optional(colour("colour", "0xffffff")),
      optional(colour("background", "0x000000")),
      optional(num("speed", 3, [1, 5])),
    ],
    block: block(
      "show text {text} in {colour} on {background} at speed {speed}",
      "zeige Text {text} in {colour} auf {background} mit Tempo {speed}",
    ),
    *run(hat, value: unknown, ink: number = WHITE, paper: number = OFF, speed: number = 3): Task {
      yield hat.display.showText(toText(value), { colour: ink, background: paper, speed });
    },
  }),
  fn("sense.draw", {
    help: words(
      "Carries out Node-RED's drawing commands, one a line, such as 2-5,*,red or R90.",
      "Führt Zeichenbefehle von Node-RED aus, einen pro Zeile, etwa 2-5,*,red oder R90.",
    ),
    params: [text("commands", "2-5,*,red")],
    block: block("draw {commands}", "zeichne {commands}"),
    run: draw,
  }),
  fn("sense.colour", {
    help: words(
      "A colour picked from a palette, to keep or to compare.",
      "Eine Farbe aus der Palette, zum Merken oder Vergleichen.",
    ),
    params: [colour("colour", "0x00ff00")],
    returns: "number",
    block: block("colour {colour}", "Farbe {colour}"),
    run: (_hat, value: number): number => value & WHITE,
  }),
  fn("sense.rgb", {
    help: words(
      "Mixes a colour from red, green and blue, each from 0 to 255.",
      "Mischt eine Farbe aus Rot, Grün und Blau, je von 0 bis 255.",
    ),
    params: [num("red", 255, [0, 255]), num("green", 128, [0, 255]), num("blue", 0, [0, 255])],
    returns: "number",
    block: block("red {red} green {green} blue {blue}", "Rot {red} Grün {green} Blau {blue}"),
    run: (_hat, red: number, green: number, blue: number): number => fromRgb(red, green, blue),
  }),
  enumeration(
    "Rotation",
    words("How far the display is turned.", "Wie weit die Anzeige gedreht ist."),
    [
      member("Upright", 0, "0°"),
      member("Right", 90, "90°"),
      member("UpsideDown", 180, "180°"),
      member("Left", 270, "270°"),
    ],
  ),
  fn("sense.setRotation", {
    help: words(
      "Turns the display clockwise, counted from upright.",
      "Dreht die Anzeige im Uhrzeigersinn, von aufrecht aus gezählt.",
    ),
    params: [param("rotation", "Rotation", "Rotation.Right")],
    block: block("turn display to {rotation}", "drehe Anzeige auf {rotation}", { listing: "more" }),
    run: (hat, degrees: number): void => hat.display.rotate(degrees),
  }),
  enumeration("Flip", words("The ways to mirror a picture.", "Die Arten, ein Bild zu spiegeln."), [
    member("Horizontal", 0, "left to right", "von links nach rechts"),
    member("Vertical", 1, "top to bottom", "von oben nach unten"),
  ]),
  fn("sense.flip", {
    help: words("Mirrors the picture that is shown.", "Spiegelt das Bild, das zu sehen ist."),
    params: [param("direction", "Flip", "Flip.Horizontal")],
    block: block("mirror picture {direction}", "spiegle Bild {direction}", { listing: "more" }),
    run: (hat, direction: number): void => hat.display.flip(direction === 0),
  }),
  fn("sense.setLowLight", {
    help: words("Dims the display for a dark room.", "Dimmt die Anzeige für einen dunklen Raum."),
    params: [bool("on")],
    block: block("set low light {on}", "setze schwaches Licht {on}", { listing: "more" }),
    run: (hat, on: boolean): void => hat.display.dim(Boolean(on)),
  }),
];
