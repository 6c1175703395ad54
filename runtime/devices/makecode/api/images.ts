import { SWITCH } from "../../../api/controls";
import type { Param } from "../../../api/declaration";
import { blocksIn, classType, num, param } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { allocate, sizes, spend } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { FULL, LedImage, SIDE } from "../image";
import { images } from "./categories";
import { fn, givenOr, maybe, method, number, type BoardApi, type Optional } from "./common";

const block = blocksIn(images);
const place = [number("x"), number("y")];

export const IMAGE_MS = 400;

export function leds(columns: number): Param {
  const row = new Array<string>(columns).fill(".").join(" ");
  return { ...param("leds", "string", `\`\n${`${row}\n`.repeat(SIDE)}\``), editor: "leds" };
}

export function readPicture(board: Board, picture: string): LedImage {
  spend(board, picture.length);
  return LedImage.parse(picture);
}

export function keptImage(board: Board, image: LedImage): LedImage {
  allocate(board, sizes.object + image.levels.length);
  return image;
}

const create = (board: Board, picture: string): LedImage =>
  keptImage(board, readPicture(board, picture));

export const imagesApi: BoardApi = [
  classType("Image", {
    help: words("A picture for the display."),
    instances: LedImage,
    variable: "image",
  }),
  fn("images.createImage", {
    help: words("A picture the size of the display."),
    params: [leds(SIDE)],
    returns: "Image",
    block: block(words("new image {leds}")),
    run: create,
  }),
  fn("images.createBigImage", {
    help: words("A picture twice as wide as the display."),
    params: [leds(2 * SIDE)],
    returns: "Image",
    block: block(words("new wide image {leds}")),
    run: create,
  }),
  method("Image.showImage", {
    help: words("Shows the picture from a column on, and waits a moment."),
    params: [num("column"), maybe("interval")],
    block: block(words("show {this} from column {column}")),
    *run(board: Board, image: LedImage, column: number, ...interval: Optional): Task {
      yield* board.display.show(image, column, givenOr(IMAGE_MS, interval));
    },
  }),
  method("Image.scrollImage", {
    help: words("Slides the picture across the display."),
    params: [num("step", 1), num("interval", 200)],
    block: block(words("scroll {this} by {step} every {interval} ms")),
    *run(board: Board, image: LedImage, step: number, interval: number): Task {
      yield* board.display.scroll(image, step, interval);
    },
  }),
  method("Image.showFrame", {
    help: words("Shows one square of a wide picture, and waits a moment."),
    params: [number("frame"), maybe("interval")],
    *run(board: Board, image: LedImage, frame: number, ...interval: Optional): Task {
      yield* board.display.show(image, (frame | 0) * image.height, givenOr(IMAGE_MS, interval));
    },
  }),
  method("Image.plotImage", {
    help: words("Shows the picture without waiting."),
    params: [maybe("column")],
    *run(board: Board, image: LedImage, column: number = 0): Task {
      yield* board.display.plot(image, column);
    },
  }),
  method("Image.plotFrame", {
    help: words("Shows one square of a wide picture without waiting."),
    params: [number("frame")],
    *run(board: Board, image: LedImage, frame: number): Task {
      yield* board.display.plot(image, (frame | 0) * image.height);
    },
  }),
  method("Image.clear", {
    help: words("Makes the whole picture dark."),
    run: (_, image: LedImage) => image.clear(),
  }),
  method("Image.setPixel", {
    help: words("Turns one dot of the picture on or off."),
    params: [...place, { ...param("on", "boolean"), control: SWITCH }],
    run: (_, image: LedImage, x: number, y: number, on: boolean) => image.set(x, y, on ? FULL : 0),
  }),
  method("Image.pixel", {
    help: words("Whether a dot of the picture is on."),
    params: place,
    returns: "boolean",
    run: (_, image: LedImage, x: number, y: number) => image.get(x, y) > 0,
  }),
  method("Image.setPixelBrightness", {
    help: words("Sets how bright a dot of the picture is, from 0 to 255."),
    params: [...place, number("brightness")],
    run: (_, image: LedImage, x: number, y: number, level: number) => image.set(x, y, level),
  }),
  method("Image.pixelBrightness", {
    help: words("How bright a dot of the picture is, from 0 to 255."),
    params: place,
    returns: "number",
    run: (_, image: LedImage, x: number, y: number) => image.get(x, y),
  }),
  method("Image.width", {
    help: words("How many columns the picture has."),
    returns: "number",
    run: (_, image: LedImage) => image.width,
  }),
  method("Image.height", {
    help: words("How many rows the picture has."),
    returns: "number",
    run: (_, image: LedImage) => image.height,
  }),
];
