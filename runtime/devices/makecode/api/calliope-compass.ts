// What a Calliope mini's compass can do beyond a micro:bit's.
import type { Declaration } from "../../../api/declaration";
import { blocksIn } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { LedImage } from "../image";
import { gestures } from "../view";
import { basic } from "./categories";
import { constant, fn, maybe, MORE, unsimulated, type BoardApi } from "./common";

const basicBlock = blocksIn(basic);

const COMPASS_MS = 600;
const FRAME_MS = 100;

/** The LEDs round the display's edge, anticlockwise from the top, as x and y. */
const RIM = "20 10 00 01 02 03 04 14 24 34 44 43 42 41 40 30".split(" ");
const HALF_TURN = RIM.length / 2;

function needle(step: number): LedImage {
  const [x, y] = RIM[step % RIM.length];
  const image = new LedImage();
  image.set(2, 2, 255);
  image.set(Number(x), Number(y), 255);
  return image;
}

class NeedleLists extends Map<string, LedImage[]> {}

/** The Calliope's library keeps these as globals, so a program can't give their names to its own. */
function needles(name: string, first: number, length: number): Declaration<Board> {
  return constant(name, {
    help: words("Pictures of the compass's needle."),
    hidden: true,
    type: "Image[]",
    get(board): LedImage[] | undefined {
      const lists = board.state(NeedleLists);
      if (!lists.has(name))
        lists.set(
          name,
          Array.from({ length }, (_, i) => needle(first + i)),
        );
      return lists.get(name);
    },
  });
}

export const calliopeCompassApi: BoardApi = [
  fn("basic.showCompass", {
    help: words("For a moment, shows a needle that points north."),
    params: [maybe("interval")],
    block: basicBlock(words("show compass"), MORE),
    *run(board: Board, interval: number = COMPASS_MS): Task {
      const end = board.millis + interval;
      while (board.millis < end) {
        const isFaceDown = board.motion.gesture() === gestures["screen-down"].event;
        const step = Math.floor((board.surroundings.read("heading") * RIM.length) / 360);
        const image = needle(step + (isFaceDown ? HALF_TURN : 0));
        yield* board.display.show(image, 0, Math.min(FRAME_MS, end - board.millis));
      }
    },
  }),
  fn("input.isCalibratedCompass", {
    help: words("Whether the compass is true; on the bench it always is."),
    returns: "boolean",
    run: () => true,
  }),
  unsimulated("input.clearCalibrationCompass", {
    help: words("Forgets how the compass was set."),
  }),
  fn("input.assumeCalibrationCompass", {
    help: words(
      "Takes the compass to be true, so that the board doesn't ask to be tilted all round.",
    ),
    run: () => undefined,
  }),
  needles("compassImagesLeft", 0, HALF_TURN),
  needles("compassImagesRight", HALF_TURN, HALF_TURN),
  needles("compassImages", 0, RIM.length),
  needles("compassImagesDownside", HALF_TURN, RIM.length),
];
