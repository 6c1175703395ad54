import type { Declaration } from "../../../api/declaration";
import { blocksIn, classType, param } from "../../../api/declare";
import { words } from "../../../words";
import type { Tile } from "../tile";
import { Timer } from "../timer";
import { construct, drawers, fn, method } from "./common";

const block = blocksIn(drawers.time);

export const timeApi: readonly Declaration<Tile>[] = [
  classType("Timer", {
    help: words(
      "Counts down while the program goes on.",
      "Zählt herunter, während das Programm weiterläuft.",
    ),
    instances: Timer,
    variable: "timer",
  }),
  construct("Timer", {
    help: words(
      "Makes a timer that has already run out.",
      "Erzeugt einen Timer, der schon abgelaufen ist.",
    ),
    block: block("new timer", "neuer Timer"),
    run: () => new Timer(),
  }),
  method("Timer.set", {
    params: [param("ms", "uint32", "1000")],
    help: words(
      "Starts the timer, to run out after this many milliseconds.",
      "Startet den Timer, sodass er nach so vielen Millisekunden abläuft.",
    ),
    block: block("start {this} with {ms} ms", "starte {this} mit {ms} ms"),
    run: (tile, timer: Timer, ms: number) => timer.set(tile.now, ms),
  }),
  method("Timer.isExpired", {
    returns: "boolean",
    help: words(
      "Whether the timer has run out; it stays so until it is started again.",
      "Ob der Timer abgelaufen ist; das bleibt er, bis er neu gestartet wird.",
    ),
    block: block("{this} has run out", "{this} ist abgelaufen"),
    run: (tile, timer: Timer) => timer.isExpired(tile.now),
  }),
  method("Timer.getRemaining", {
    returns: "uint32",
    help: words(
      "The milliseconds that the timer has left.",
      "Die Millisekunden, die dem Timer noch bleiben.",
    ),
    block: block("ms left on {this}", "übrige ms von {this}"),
    run: (tile, timer: Timer) => timer.remaining(tile.now),
  }),
  method("Timer.add", {
    params: [param("ms", "uint16", "500")],
    help: words(
      "Moves the timer's end later, even if that end has passed.",
      "Schiebt das Ende des Timers nach hinten, auch wenn es schon vorbei ist.",
    ),
    block: block("add {ms} ms to {this}", "gib {this} noch {ms} ms", { listing: "more" }),
    run: (_, timer: Timer, ms: number) => timer.add(ms),
  }),
  method("Timer.never", {
    help: words(
      "Keeps the timer from running out until it is started again.",
      "Verhindert, dass der Timer abläuft, bis er neu gestartet wird.",
    ),
    block: block("never let {this} run out", "lass {this} nie ablaufen", { listing: "more" }),
    run: (_, timer: Timer) => timer.never(),
  }),
  fn("millis", {
    returns: "uint32",
    help: words(
      "The milliseconds that the tile has been awake, as of the start of this pass of the loop.",
      "Die Millisekunden, die die Kachel wach war, zu Beginn dieses Durchlaufs der Schleife.",
    ),
    block: block("running time (ms)", "Laufzeit (ms)"),
    run: (tile) => tile.now,
  }),
];
