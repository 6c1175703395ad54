import tables from "../../../generated/microbit-tables.json";
import type { Task } from "../../../kernel/task";
import { allocate, sizes, spend } from "../../../language/values";
import type { Board } from "../board";
import { buttonEvents } from "../controls";
import { displayModes } from "../display";
import { sources } from "../event-sources";
import { FULL, LedImage, SIDE, type Strip } from "../image";
import { numberText } from "../number-text";
import { Sprite } from "./sprite";

type Animation = keyof typeof tables.animations;

const FRAME_MS: Readonly<Record<Animation, number>> = {
  addScore: 20,
  removeLife: 40,
  startCountdown: 400,
  gameOver: 100,
};

const SHORTEST_COUNTDOWN = 500;
/** With the rest between the rounds of a forever loop, sprites are redrawn every 50 ms. */
const REDRAW_MS = 30;

const allLit: Strip = { width: SIDE, height: SIDE, get: () => FULL };

/** MakeCode's little game engine: sprites, a score, lives and a clock. */
export class Game {
  score: number = 0;
  life: number = 3;
  level: number = 1;
  over: boolean = false;
  paused: boolean = false;
  readonly sprites: Set<Sprite> = new Set();

  /** Made with the first sprite. */
  private scene: LedImage | undefined;
  private celebrating: boolean = false;
  /** Once a countdown or the stopwatch has been started. */
  private counting: boolean = false;
  private startTime: number = 0;
  private endTime: number | undefined;

  constructor(private readonly board: Board) {}

  get running(): boolean {
    return this.scene !== undefined && !this.over && !this.paused;
  }

  /** What is left of the countdown, or else the time on the stopwatch. */
  get time(): number {
    const now = this.board.millis;
    return this.endTime === undefined ? now - this.startTime : Math.max(0, this.endTime - now);
  }

  *createSprite(x: number, y: number): Task<Sprite> {
    allocate(this.board, sizes.closure);
    if (!this.scene) {
      this.scene = new LedImage();
      this.board.forever(() => this.redrawLater());
    }
    const sprite = new Sprite(x, y);
    this.sprites.add(sprite);
    yield* this.redraw();
    return sprite;
  }

  *deleteSprite(sprite: Sprite): Task {
    sprite.deleted = true;
    if (this.sprites.delete(sprite)) yield* this.redraw();
  }

  drawSprite(sprite: Sprite, now: number): void {
    if (this.scene) sprite.drawOn(this.scene, now);
  }

  /** Waits while the display shows something else. */
  *redraw(): Task {
    if (!this.running || this.celebrating) return;
    const { display, millis } = this.board;
    spend(this.board, this.sprites.size * SIDE);
    this.scene!.clear();
    for (const sprite of this.sprites) this.drawSprite(sprite, millis);
    display.setMode(displayModes.greyscale);
    yield* display.plot(this.scene!, 0);
  }

  addScore(points: number): void {
    this.score = Math.max(0, this.score + points);
    this.celebrate("addScore");
  }

  *setLife(life: number): Task {
    this.life = Math.max(0, life);
    if (this.life <= 0) yield* this.end();
  }

  *removeLife(lives: number): Task {
    yield* this.setLife(this.life - lives);
    this.celebrate("removeLife");
  }

  *levelUp(): Task {
    this.level++;
    yield* this.board.display.showText("LEVEL:", 150);
    yield* this.board.display.showText(numberText(this.level), 150);
  }

  startStopwatch(): void {
    this.counting = true;
    this.startTime = this.board.millis;
    this.endTime = undefined;
  }

  *startCountdown(ms: number): Task {
    if (this.counting) return;
    yield* this.play("startCountdown");
    const length = Math.max(SHORTEST_COUNTDOWN, ms);
    this.counting = true;
    this.paused = false;
    this.endTime = this.board.millis + length;
    this.board.inBackground(() => this.endAfter(length));
  }

  *showScore(): Task {
    const { display } = this.board;
    yield* display.showText(" SCORE ", 100);
    yield* display.showText(numberText(this.score), 150);
    yield* display.showText(" ", 150);
  }

  /** Never returns. From now on A and B do nothing, and both together start the board afresh. */
  *end(): Task {
    const { board } = this;
    if (this.over) yield (): void => {};
    this.over = true;
    board.listen(sources.A, buttonEvents.click, () => {});
    board.listen(sources.B, buttonEvents.click, () => {});
    board.listen(sources.AB, buttonEvents.click, () => board.restart());
    board.display.stop();
    board.display.setBrightness(FULL);
    for (;;) yield* this.showEnding();
  }

  private *showEnding(): Task {
    const { display } = this.board;
    for (let flash = 0; flash < 8; flash++) {
      display.clear();
      yield this.board.ticks(100);
      yield* display.show(allLit, 0, 300);
    }
    yield* this.play("gameOver");
    for (let round = 0; round < 3; round++) {
      yield* display.showText(" GAMEOVER ", 100);
      yield* this.showScore();
    }
  }

  private *endAfter(ms: number): Task {
    yield this.board.ticks(ms);
    yield* this.end();
  }

  private *redrawLater(): Task {
    yield this.board.ticks(REDRAW_MS);
    yield* this.redraw();
  }

  private celebrate(animation: Animation): void {
    if (this.paused || this.celebrating) return;
    this.celebrating = true;
    this.board.inBackground(() => this.interruptWith(animation));
  }

  private *interruptWith(animation: Animation): Task {
    this.board.display.stop();
    yield* this.play(animation);
    this.celebrating = false;
  }

  private *play(animation: Animation): Task {
    const frames = LedImage.parse(tables.animations[animation]);
    yield* this.board.display.scroll(frames, SIDE, FRAME_MS[animation]);
  }
}
