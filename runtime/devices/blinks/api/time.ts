import type { Declaration } from "../../../api/declaration";
import { blocksIn, classType, param } from "../../../api/declare";
import { words } from "../../../words";
import type { Tile } from "../tile";
import { Timer } from "../timer";
import { drawers } from "./categories";
import { construct, fn, method } from "./common";

const block = blocksIn(drawers.time);

export const timeApi: readonly Declaration<Tile>[] = [
  classType("Timer", {
    help: words("Counts down while the program goes on."),
    instances: Timer,
    variable: "timer",
  }),
  construct("Timer", {
    help: words("Makes a timer that has already run out."),
    block: block(words("new timer")),
    run: () => new Timer(),
  }),
  method("Timer.set", {
    params: [param("ms", "uint32", "1000")],
    help: words("Starts the timer, to run out after this many milliseconds."),
    block: block(words("start {this} with {ms} ms")),
    run: (tile, timer: Timer, ms: number) => timer.set(tile.now, ms),
  }),
  method("Timer.isExpired", {
    effect: "asks",
    returns: "boolean",
    help: words("Whether the timer has run out; it stays so until it is started again."),
    block: block(words("{this} has run out")),
    run: (tile, timer: Timer) => timer.isExpired(tile.now),
  }),
  method("Timer.getRemaining", {
    effect: "asks",
    returns: "uint32",
    help: words("The milliseconds that the timer has left."),
    block: block(words("ms left on {this}")),
    run: (tile, timer: Timer) => timer.remaining(tile.now),
  }),
  method("Timer.add", {
    params: [param("ms", "uint16", "500")],
    help: words("Moves the timer's end later, even if that end has passed."),
    block: block(words("add {ms} ms to {this}"), { listing: "more" }),
    run: (_, timer: Timer, ms: number) => timer.add(ms),
  }),
  method("Timer.never", {
    help: words("Keeps the timer from running out until it is started again."),
    block: block(words("never let {this} run out"), { listing: "more" }),
    run: (_, timer: Timer) => timer.never(),
  }),
  fn("millis", {
    effect: "asks",
    returns: "uint32",
    help: words(
      "The milliseconds that the tile has been awake, as of the start of this pass of the loop.",
    ),
    block: block(words("running time (ms)")),
    run: (tile) => tile.now,
  }),
];
