import type { Declaration, Param } from "../../../api/declaration";
import { blocksIn, classType, param } from "../../../api/declare";
import { words, type Words } from "../../../words";
import { Color, colors, dim, fromHsb, fromRgb, lighten, MAX_LEVEL } from "../color";
import type { Tile } from "../tile";
import { byte, constant, drawers, faceOf, faceParam, fn, numberConstant, property } from "./common";

const block = blocksIn(drawers.colours);

const colourNames: Readonly<Record<keyof typeof colors, Words>> = {
  RED: words("red", "Rot"),
  ORANGE: words("orange", "Orange"),
  YELLOW: words("yellow", "Gelb"),
  GREEN: words("green", "Grün"),
  CYAN: words("cyan", "Türkis"),
  BLUE: words("blue", "Blau"),
  MAGENTA: words("magenta", "Magenta"),
  WHITE: words("white", "Weiß"),
  OFF: words("off", "Aus"),
};

function colour(starter: keyof typeof colors): Param {
  return param("color", "Color", starter);
}

function paint(tile: Tile, color: Color, number: number): void {
  const face = faceOf(tile, number);
  if (face !== undefined) tile.faces.color[face] = color.bits;
}

const namedColours = (Object.keys(colors) as (keyof typeof colors)[]).map((name) => {
  const { en, de } = colourNames[name];
  const color = colors[name];
  return constant(name, {
    type: "Color",
    help:
      name === "OFF"
        ? words("No light at all.", "Gar kein Licht.")
        : words(`The colour ${en}, at full brightness.`, `Die Farbe ${de}, ganz hell.`),
    block: block(en, de),
    get: () => color,
  });
});

function channel(letter: "r" | "g" | "b", { en, de }: Words): Declaration<Tile>[] {
  const help = words(
    `How much ${en} a colour has, from 0 to 31.`,
    `Wie viel ${de} eine Farbe hat, von 0 bis 31.`,
  );
  const level = (_: Tile, color: Color): number => color[letter];
  return [
    property(`Color.${letter}`, {
      type: "uint8",
      help,
      block: block(`${en} part of {this}`, `${de}-Anteil von {this}`, { listing: "more" }),
      get: level,
    }),
    fn(`GET_5BIT_${letter.toUpperCase()}`, {
      params: [colour("ORANGE")],
      returns: "uint8",
      help,
      block: block(`${en} level of {color}`, `${de}-Stufe von {color}`, { listing: "hidden" }),
      run: level,
    }),
  ];
}

export const coloursApi: readonly Declaration<Tile>[] = [
  classType("Color", {
    help: words(
      "A colour, with red, green and blue from 0 to 31 each.",
      "Eine Farbe, mit Rot, Grün und Blau von je 0 bis 31.",
    ),
    instances: Color,
    variable: "colour",
  }),
  fn("setColor", {
    params: [colour("RED")],
    help: words(
      "Lights the whole tile in one colour.",
      "Lässt die ganze Kachel in einer Farbe leuchten.",
    ),
    block: block("set colour to {color}", "setze Farbe auf {color}"),
    run: (tile, { bits }: Color) => {
      for (let face = tile.firstFace; face <= tile.lastFace; face++) tile.faces.color[face] = bits;
    },
  }),
  fn("setColorOnFace", {
    params: [colour("BLUE"), faceParam],
    help: words("Lights one face in a colour.", "Lässt eine Seite in einer Farbe leuchten."),
    block: block("set colour to {color} on face {face}", "setze Farbe auf {color} an Seite {face}"),
    run: paint,
  }),
  fn("setFaceColor", {
    params: [faceParam, colour("BLUE")],
    help: words("The older form of setColorOnFace.", "Die ältere Form von setColorOnFace."),
    block: block("set face {face} to {color}", "setze Seite {face} auf {color}", {
      listing: "hidden",
    }),
    run: (tile, face: number, color: Color) => paint(tile, color, face),
  }),
  ...namedColours,
  fn("dim", {
    params: [colour("RED"), byte("brightness", 128)],
    returns: "Color",
    help: words(
      "A darker colour: 0 is off, and 255 leaves it as it is.",
      "Eine dunklere Farbe: 0 ist aus, und 255 lässt sie, wie sie ist.",
    ),
    block: block("{color} dimmed to {brightness}", "{color} gedimmt auf {brightness}"),
    run: (_, color: Color, brightness: number) => dim(color, brightness),
  }),
  fn("lighten", {
    params: [colour("RED"), byte("amount", 128)],
    returns: "Color",
    help: words(
      "A paler colour: 0 leaves it as it is, and 255 is white.",
      "Eine blassere Farbe: 0 lässt sie, wie sie ist, und 255 ist Weiß.",
    ),
    block: block("{color} lightened by {amount}", "{color} aufgehellt um {amount}"),
    run: (_, color: Color, amount: number) => lighten(color, amount),
  }),
  fn("makeColorHSB", {
    params: [byte("hue", 200), byte("saturation", 255), byte("brightness", 255)],
    returns: "Color",
    help: words(
      "A colour from its place on the rainbow, its strength and its brightness, each from 0 to 255.",
      "Eine Farbe aus ihrem Platz im Regenbogen, ihrer Kraft und ihrer Helligkeit, je von 0 bis 255.",
    ),
    block: block(
      "hue {hue} saturation {saturation} brightness {brightness}",
      "Farbton {hue} Sättigung {saturation} Helligkeit {brightness}",
    ),
    run: (_, hue: number, saturation: number, brightness: number) =>
      fromHsb(hue, saturation, brightness),
  }),
  fn("makeColorRGB", {
    params: [byte("red", 255), byte("green", 128), byte("blue", 0)],
    returns: "Color",
    help: words(
      "Mixes a colour from red, green and blue, each from 0 to 255.",
      "Mischt eine Farbe aus Rot, Grün und Blau, je von 0 bis 255.",
    ),
    block: block("red {red} green {green} blue {blue}", "Rot {red} Grün {green} Blau {blue}"),
    run: (_, red: number, green: number, blue: number) => fromRgb(red, green, blue),
  }),
  fn("MAKECOLOR_5BIT_RGB", {
    params: [byte("red", 31, MAX_LEVEL), byte("green", 15, MAX_LEVEL), byte("blue", 0, MAX_LEVEL)],
    returns: "Color",
    help: words(
      "Mixes a colour from red, green and blue, each from 0 to 31.",
      "Mischt eine Farbe aus Rot, Grün und Blau, je von 0 bis 31.",
    ),
    block: block(
      "red {red} green {green} blue {blue} out of 31",
      "Rot {red} Grün {green} Blau {blue} von 31",
      { listing: "more" },
    ),
    run: (_, red: number, green: number, blue: number) => Color.of(red, green, blue),
  }),
  ...channel("r", colourNames.RED),
  ...channel("g", colourNames.GREEN),
  ...channel("b", colourNames.BLUE),
  numberConstant(
    "MAX_BRIGHTNESS",
    "uint8",
    255,
    words("Full brightness: 255.", "Volle Helligkeit: 255."),
  ),
  numberConstant(
    "MAX_BRIGHTNESS_5BIT",
    "uint8",
    MAX_LEVEL,
    words(
      "The most red, green or blue that a colour can have: 31.",
      "So viel Rot, Grün oder Blau kann eine Farbe haben: 31.",
    ),
  ),
  numberConstant(
    "BRIGHTNESS_LEVELS_5BIT",
    "uint8",
    MAX_LEVEL + 1,
    words(
      "How many levels red, green and blue each have: 32.",
      "So viele Stufen haben Rot, Grün und Blau je: 32.",
    ),
  ),
];
