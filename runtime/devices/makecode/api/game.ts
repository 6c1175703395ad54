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
    help: words("Adds points, with a little animation."),
    params: [num("points", 1)],
    block: block(words("change score by {points}")),
    run: (board, points: number) => board.game.addScore(points),
  }),
  fn("game.setScore", {
    help: words("Sets the score."),
    params: [num("points")],
    block: block(words("set score to {points}")),
    run: (board, points: number) => void (board.game.score = Math.max(0, points)),
  }),
  count("game.score", "score", words("The score so far."), block(words("score"))),
  fn("game.setLife", {
    help: words("Sets the number of lives; at 0 the game is over."),
    params: [num("lives", 3)],
    block: block(words("set lives to {lives}")),
    *run(board: Board, lives: number): Task {
      yield* board.game.setLife(lives);
    },
  }),
  fn("game.addLife", {
    help: words("Gives more lives."),
    params: [num("lives", 1)],
    block: block(words("add {lives} lives"), MORE),
    *run(board: Board, lives: number): Task {
      yield* board.game.setLife(board.game.life + lives);
    },
  }),
  fn("game.removeLife", {
    help: words("Takes lives away; at 0 the game is over."),
    params: [num("lives", 1)],
    block: block(words("take {lives} lives")),
    *run(board: Board, lives: number): Task {
      yield* board.game.removeLife(lives);
    },
  }),
  count("game.life", "life", words("How many lives are left."), block(words("lives"), MORE)),
  fn("game.startCountdown", {
    help: words("Ends the game after so many milliseconds."),
    params: [num("ms", 10000)],
    block: block(words("end the game in {ms} ms")),
    *run(board: Board, ms: number): Task {
      yield* board.game.startCountdown(ms);
    },
  }),
  fn("game.gameOver", {
    help: words("Ends the game and shows the score; A+B starts a new one."),
    block: block(words("game over")),
    *run(board: Board): Task {
      yield* board.game.end();
    },
  }),
  flag(
    "game.isGameOver",
    "over",
    words("Whether the game has ended."),
    block(words("the game is over"), MORE),
  ),
  flag(
    "game.isRunning",
    "running",
    words("Whether sprites are being shown."),
    block(words("the game is running"), MORE),
  ),
  flag(
    "game.isPaused",
    "paused",
    words("Whether the game is paused."),
    block(words("the game is paused"), MORE),
  ),
  fn("game.pause", {
    help: words("Stops drawing sprites, so that something else can be shown."),
    block: block(words("pause the game"), MORE),
    *run(board: Board): Task {
      yield* board.game.redraw();
      board.game.paused = true;
    },
  }),
  fn("game.resume", {
    help: words("Draws the sprites again."),
    block: block(words("go on with the game"), MORE),
    *run(board: Board): Task {
      board.game.paused = false;
      yield* board.game.redraw();
    },
  }),
  fn("game.showScore", {
    help: words("Shows the score."),
    *run(board: Board): Task {
      yield* board.game.showScore();
    },
  }),
  fn("game.levelUp", {
    help: words("Goes to the next level, and shows its number."),
    *run(board: Board): Task {
      yield* board.game.levelUp();
    },
  }),
  count("game.level", "level", words("The level, from 1.")),
  fn("game.startStopwatch", {
    help: words("Starts the game's stopwatch."),
    run: (board) => board.game.startStopwatch(),
  }),
  count(
    "game.currentTime",
    "time",
    words("What is left of the countdown, or else the stopwatch's time."),
  ),
];
