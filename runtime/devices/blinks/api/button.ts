import type { BlockWording, Declaration } from "../../../api/declaration";
import { blocksIn } from "../../../api/declare";
import { words, type Words } from "../../../words";
import { buttonEvents } from "../button";
import type { Tile } from "../tile";
import { drawers, fn } from "./common";

const block = blocksIn(drawers.button);

function flag(name: string, event: number, wording: BlockWording, what: Words): Declaration<Tile> {
  return fn(name, {
    returns: "boolean",
    help: words(
      `Whether the tile has been ${what.en} since you last asked.`,
      `Ob die Kachel seit deiner letzten Frage ${what.de} wurde.`,
    ),
    block: wording,
    run: (tile) => tile.button.take(event),
  });
}

export const buttonApi: readonly Declaration<Tile>[] = [
  flag(
    "buttonSingleClicked",
    buttonEvents.singleClicked,
    block("was clicked", "wurde geklickt"),
    words("clicked just once", "genau einmal geklickt"),
  ),
  flag(
    "buttonDoubleClicked",
    buttonEvents.doubleClicked,
    block("was double-clicked", "wurde doppelt geklickt"),
    words("clicked twice in a row", "zweimal hintereinander geklickt"),
  ),
  flag(
    "buttonLongPressed",
    buttonEvents.longPressed,
    block("was held down", "wurde lange gedrückt"),
    words("held down for 1.2 seconds", "1,2 Sekunden lang gedrückt"),
  ),
  flag(
    "buttonPressed",
    buttonEvents.pressed,
    block("was pressed", "wurde gedrückt"),
    words("pressed", "gedrückt"),
  ),
  flag(
    "buttonReleased",
    buttonEvents.released,
    block("was let go", "wurde losgelassen"),
    words("let go", "losgelassen"),
  ),
  fn("buttonDown", {
    returns: "boolean",
    help: words("Whether the tile is held down right now.", "Ob die Kachel gerade gedrückt ist."),
    block: block("is down", "ist gedrückt"),
    run: (tile) => tile.button.seenDown,
  }),
  flag(
    "buttonMultiClicked",
    buttonEvents.multiClicked,
    block("was clicked 3 times or more", "wurde 3-mal oder öfter geklickt", { listing: "more" }),
    words("clicked three or more times in a row", "dreimal oder öfter hintereinander geklickt"),
  ),
  fn("buttonClickCount", {
    returns: "uint8",
    help: words(
      "How many clicks the latest row of three or more had.",
      "Wie viele Klicks die letzte Reihe von drei oder mehr hatte.",
    ),
    block: block("number of clicks", "Anzahl der Klicks", { listing: "more" }),
    run: (tile) => tile.button.clickCount,
  }),
  flag(
    "buttonLongLongPressed",
    buttonEvents.longLongPressed,
    block("was held for 3 seconds", "wurde 3 Sekunden gehalten", { listing: "more" }),
    words(
      "held down for 3 seconds beside a neighbour",
      "neben einem Nachbarn 3 Sekunden lang gedrückt",
    ),
  ),
];
