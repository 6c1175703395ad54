import type { BlockWording } from "../../../api/declaration";
import { blocksIn, num } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { words, type Words } from "../../../words";
import type { Board } from "../board";
import { game } from "./categories";
import { fn, MORE, type BoardApi, type BoardCall } from "./common";

const block = blocksIn(game);

function count(
  name: string,
  key: "score" | "life" | "level" | "time",
  help: Words,
  wording?: BlockWording,
): BoardCall {
  return fn(name, { help, returns: "number", block: wording, run: (board) => board.game[key] });
}

function flag(
  name: string,
  key: "running" | "over" | "paused",
  help: Words,
  wording: BlockWording,
): BoardCall {
  return fn(name, { help, returns: "boolean", block: wording, run: (board) => board.game[key] });
}

export const gameApi: BoardApi = [
  fn("game.addScore", {
    help: words(
      "Adds points, with a little animation.",
      "Zählt Punkte dazu, mit einer kleinen Animation.",
    ),
    params: [num("points", 1)],
    block: block("change score by {points}", "ändere Punkte um {points}"),
    run: (board, points: number) => board.game.addScore(points),
  }),
  fn("game.setScore", {
    help: words("Sets the score.", "Setzt den Punktestand."),
    params: [num("points")],
    block: block("set score to {points}", "setze Punkte auf {points}"),
    run: (board, points: number) => void (board.game.score = Math.max(0, points)),
  }),
  count(
    "game.score",
    "score",
    words("The score so far.", "Der Punktestand."),
    block("score", "Punkte"),
  ),
  fn("game.setLife", {
    help: words(
      "Sets the number of lives; at 0 the game is over.",
      "Setzt die Zahl der Leben; bei 0 ist das Spiel vorbei.",
    ),
    params: [num("lives", 3)],
    block: block("set lives to {lives}", "setze Leben auf {lives}"),
    *run(board: Board, lives: number): Task {
      yield* board.game.setLife(lives);
    },
  }),
  fn("game.addLife", {
    help: words("Gives more lives.", "Gibt weitere Leben."),
    params: [num("lives", 1)],
    block: block("add {lives} lives", "gib {lives} Leben dazu", MORE),
    *run(board: Board, lives: number): Task {
      yield* board.game.setLife(board.game.life + lives);
    },
  }),
  fn("game.removeLife", {
    help: words(
      "Takes lives away; at 0 the game is over.",
      "Zieht Leben ab; bei 0 ist das Spiel vorbei.",
    ),
    params: [num("lives", 1)],
    block: block("take {lives} lives", "ziehe {lives} Leben ab"),
    *run(board: Board, lives: number): Task {
      yield* board.game.removeLife(lives);
    },
  }),
  count(
    "game.life",
    "life",
    words("How many lives are left.", "Wie viele Leben übrig sind."),
    block("lives", "Leben", MORE),
  ),
  fn("game.startCountdown", {
    help: words(
      "Ends the game after so many milliseconds.",
      "Beendet das Spiel nach so vielen Millisekunden.",
    ),
    params: [num("ms", 10000)],
    block: block("end the game in {ms} ms", "beende das Spiel in {ms} ms"),
    *run(board: Board, ms: number): Task {
      yield* board.game.startCountdown(ms);
    },
  }),
  fn("game.gameOver", {
    help: words(
      "Ends the game and shows the score; A+B starts a new one.",
      "Beendet das Spiel und zeigt die Punkte; A+B startet ein neues.",
    ),
    block: block("game over", "Spiel vorbei"),
    *run(board: Board): Task {
      yield* board.game.end();
    },
  }),
  flag(
    "game.isGameOver",
    "over",
    words("Whether the game has ended.", "Ob das Spiel zu Ende ist."),
    block("the game is over", "das Spiel ist vorbei", MORE),
  ),
  flag(
    "game.isRunning",
    "running",
    words("Whether sprites are being shown.", "Ob gerade Figuren gezeigt werden."),
    block("the game is running", "das Spiel läuft", MORE),
  ),
  flag(
    "game.isPaused",
    "paused",
    words("Whether the game is paused.", "Ob das Spiel angehalten ist."),
    block("the game is paused", "das Spiel ist angehalten", MORE),
  ),
  fn("game.pause", {
    help: words(
      "Stops drawing sprites, so that something else can be shown.",
      "Zeichnet keine Figuren mehr, damit etwas anderes zu sehen ist.",
    ),
    block: block("pause the game", "halte das Spiel an", MORE),
    *run(board: Board): Task {
      yield* board.game.redraw();
      board.game.paused = true;
    },
  }),
  fn("game.resume", {
    help: words("Draws the sprites again.", "Zeichnet die Figuren wieder."),
    block: block("go on with the game", "setze das Spiel fort", MORE),
    *run(board: Board): Task {
      board.game.paused = false;
      yield* board.game.redraw();
    },
  }),
  fn("game.showScore", {
    help: words("Shows the score.", "Zeigt den Punktestand."),
    *run(board: Board): Task {
      yield* board.game.showScore();
    },
  }),
  fn("game.levelUp", {
    help: words(
      "Goes to the next level, and shows its number.",
      "Geht ins nächste Level und zeigt seine Nummer.",
    ),
    *run(board: Board): Task {
      yield* board.game.levelUp();
    },
  }),
  count("game.level", "level", words("The level, from 1.", "Das Level, ab 1.")),
  fn("game.startStopwatch", {
    help: words("Starts the game's stopwatch.", "Startet die Stoppuhr des Spiels."),
    run: (board) => board.game.startStopwatch(),
  }),
  count(
    "game.currentTime",
    "time",
    words(
      "What is left of the countdown, or else the stopwatch's time.",
      "Der Rest des Countdowns oder sonst die Zeit der Stoppuhr.",
    ),
  ),
];
