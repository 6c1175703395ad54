import type { Declaration, Param } from "../../../api/declaration";
import { blocksIn, classType, param } from "../../../api/declare";
import { words, wordsAs, type Words } from "../../../words";
import { Color, colors, dim, fromHsb, fromRgb, lighten, MAX_LEVEL } from "../color";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { byte, constant, faceOf, faceParam, fn, numberConstant, property } from "./common";

const block = blocksIn(drawers.colours);

const colourNames: Readonly<Record<keyof typeof colors, Words>> = {
  RED: wordsAs("a colour, as a noun", "red"),
  ORANGE: wordsAs("a colour, as a noun", "orange"),
  YELLOW: wordsAs("a colour, as a noun", "yellow"),
  GREEN: wordsAs("a colour, as a noun", "green"),
  CYAN: wordsAs("a colour, as a noun", "cyan"),
  BLUE: wordsAs("a colour, as a noun", "blue"),
  MAGENTA: wordsAs("a colour, as a noun", "magenta"),
  WHITE: wordsAs("a colour, as a noun", "white"),
  OFF: wordsAs("a colour, as a noun", "off"),
};

function colour(starter: keyof typeof colors): Param {
  return param("color", "Color", starter);
}

function paint(tile: Tile, color: Color, number: number): void {
  const face = faceOf(tile, number);
  if (face !== undefined) tile.faces.color[face] = color.bits;
}

const namedColours = (Object.keys(colors) as (keyof typeof colors)[]).map((name) => {
  const color = colors[name];
  return constant(name, {
    type: "Color",
    help:
      name === "OFF"
        ? words("No light at all.")
        : words("The colour {name}, at full brightness.", { name: colourNames[name] }),
    block: block(colourNames[name]),
    get: () => color,
  });
});

function channel(letter: "r" | "g" | "b", name: Words): Declaration<Tile>[] {
  const help = words("How much {name} a colour has, from 0 to 31.", { name });
  const level = (_: Tile, color: Color): number => color[letter];
  return [
    property(`Color.${letter}`, {
      type: "uint8",
      help,
      block: block(words("{name} part of {this}", { name }), { listing: "more" }),
      get: level,
    }),
    fn(`GET_5BIT_${letter.toUpperCase()}`, {
      effect: "none",
      params: [colour("ORANGE")],
      returns: "uint8",
      help,
      block: block(words("{name} level of {color}", { name }), { listing: "hidden" }),
      run: level,
    }),
  ];
}

export const coloursApi: readonly Declaration<Tile>[] = [
  classType("Color", {
    help: words("A colour, with red, green and blue from 0 to 31 each."),
    instances: Color,
    variable: "colour",
  }),
  fn("setColor", {
    params: [colour("RED")],
    help: words("Lights the whole tile in one colour."),
    block: block(words("set colour to {color}")),
    run: (tile, { bits }: Color) => {
      for (let face = tile.firstFace; face <= tile.lastFace; face++) tile.faces.color[face] = bits;
    },
  }),
  fn("setColorOnFace", {
    params: [colour("BLUE"), faceParam],
    help: words("Lights one face in a colour."),
    block: block(words("set colour to {color} on face {face}")),
    run: paint,
  }),
  fn("setFaceColor", {
    params: [faceParam, colour("BLUE")],
    help: words("The older form of setColorOnFace."),
    block: block(words("set face {face} to {color}"), {
      listing: "hidden",
    }),
    run: (tile, face: number, color: Color) => paint(tile, color, face),
  }),
  ...namedColours,
  fn("dim", {
    effect: "none",
    params: [colour("RED"), byte("brightness", 128)],
    returns: "Color",
    help: words("A darker colour: 0 is off, and 255 leaves it as it is."),
    block: block(words("{color} dimmed to {brightness}")),
    run: (_, color: Color, brightness: number) => dim(color, brightness),
  }),
  fn("lighten", {
    effect: "none",
    params: [colour("RED"), byte("amount", 128)],
    returns: "Color",
    help: words("A paler colour: 0 leaves it as it is, and 255 is white."),
    block: block(words("{color} lightened by {amount}")),
    run: (_, color: Color, amount: number) => lighten(color, amount),
  }),
  fn("makeColorHSB", {
    effect: "none",
    params: [byte("hue", 200), byte("saturation", 255), byte("brightness", 255)],
    returns: "Color",
    help: words(
      "A colour from its place on the rainbow, its strength and its brightness, each from 0 to 255.",
    ),
    block: block(words("hue {hue} saturation {saturation} brightness {brightness}")),
    run: (_, hue: number, saturation: number, brightness: number) =>
      fromHsb(hue, saturation, brightness),
  }),
  fn("makeColorRGB", {
    effect: "none",
    params: [byte("red", 255), byte("green", 128), byte("blue", 0)],
    returns: "Color",
    help: words("Mixes a colour from red, green and blue, each from 0 to 255."),
    block: block(words("red {red} green {green} blue {blue}")),
    run: (_, red: number, green: number, blue: number) => fromRgb(red, green, blue),
  }),
  fn("MAKECOLOR_5BIT_RGB", {
    effect: "none",
    params: [byte("red", 31, MAX_LEVEL), byte("green", 15, MAX_LEVEL), byte("blue", 0, MAX_LEVEL)],
    returns: "Color",
    help: words("Mixes a colour from red, green and blue, each from 0 to 31."),
    block: block(words("red {red} green {green} blue {blue} out of 31"), { listing: "more" }),
    run: (_, red: number, green: number, blue: number) => Color.of(red, green, blue),
  }),
  ...channel("r", colourNames.RED),
  ...channel("g", colourNames.GREEN),
  ...channel("b", colourNames.BLUE),
  numberConstant("MAX_BRIGHTNESS", "uint8", 255, words("Full brightness: 255.")),
  numberConstant(
    "MAX_BRIGHTNESS_5BIT",
    "uint8",
    MAX_LEVEL,
    words("The most red, green or blue that a colour can have: 31."),
  ),
  numberConstant(
    "BRIGHTNESS_LEVELS_5BIT",
    "uint8",
    MAX_LEVEL + 1,
    words("How many levels red, green and blue each have: 32."),
  ),
];
