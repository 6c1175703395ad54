import type { BlockWording, Declaration } from "../../../api/declaration";
import { blocksIn } from "../../../api/declare";
import { words, type Words } from "../../../words";
import { buttonEvents } from "../button";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { fn } from "./common";

const block = blocksIn(drawers.button);

function flag(name: string, event: number, wording: BlockWording, what: Words): Declaration<Tile> {
  return fn(name, {
    returns: "boolean",
    help: words("Whether the tile has been {what} since you last asked.", { what }),
    block: wording,
    run: (tile) => tile.button.take(event),
  });
}

export const buttonApi: readonly Declaration<Tile>[] = [
  flag(
    "buttonSingleClicked",
    buttonEvents.singleClicked,
    block(words("was clicked")),
    words("clicked just once"),
  ),
  flag(
    "buttonDoubleClicked",
    buttonEvents.doubleClicked,
    block(words("was double-clicked")),
    words("clicked twice in a row"),
  ),
  flag(
    "buttonLongPressed",
    buttonEvents.longPressed,
    block(words("was held down")),
    words("held down for 1.2 seconds"),
  ),
  flag("buttonPressed", buttonEvents.pressed, block(words("was pressed")), words("pressed")),
  flag("buttonReleased", buttonEvents.released, block(words("was let go")), words("let go")),
  fn("buttonDown", {
    effect: "asks",
    returns: "boolean",
    help: words("Whether the tile is held down right now."),
    block: block(words("is down")),
    run: (tile) => tile.button.seenDown,
  }),
  flag(
    "buttonMultiClicked",
    buttonEvents.multiClicked,
    block(words("was clicked 3 times or more"), { listing: "more" }),
    words("clicked three or more times in a row"),
  ),
  fn("buttonClickCount", {
    effect: "asks",
    returns: "uint8",
    help: words("How many clicks the latest row of three or more had."),
    block: block(words("number of clicks"), { listing: "more" }),
    run: (tile) => tile.button.clickCount,
  }),
  flag(
    "buttonLongLongPressed",
    buttonEvents.longLongPressed,
    block(words("was held for 3 seconds"), { listing: "more" }),
    words("held down for 3 seconds beside a neighbour"),
  ),
];
