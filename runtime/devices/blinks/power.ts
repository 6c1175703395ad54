import type { Task } from "../../kernel/task";
import { colors, dim, type Color } from "./color";
import { pace, press, sleep } from "./firmware";
import { FACE_COUNT } from "../../world/grid";
import { dropPacket, packets, sendPacket, type PacketKind } from "./infrared";
import type { Tile } from "./tile";

/** Falling asleep and waking each take five rounds of the faces. */
const FADE_STEPS = 5 * FACE_COUNT;
const FADE_STEP = 6;

/** The times when the firmware takes a tile away from its program: to sleep, or to share it. */
export class Power {
  asleep: boolean = false;
  /** Set on waking, until the program reads it. */
  woken: boolean = false;
  /** Milliseconds spent asleep, during which the tile's clock stood still. */
  slept: number = 0;

  private sleepAt: number = sleep.after;
  private quietUntil: number = 0;
  private asleepSince: number = 0;
  private wake: (() => void) | undefined = undefined;

  constructor(private readonly tile: Tile) {}

  isDrowsy(now: number): boolean {
    return now > this.sleepAt;
  }

  /** A press, here or anywhere in the group, puts sleep off. The news goes from tile to tile. */
  stayAwake(now: number): void {
    if (now <= this.quietUntil) return;
    this.quietUntil = now + sleep.newsEvery;
    this.sleepAt = now + sleep.after;
    const { faces, firstFace } = this.tile;
    faces.hasNews.fill(1, firstFace, firstFace + FACE_COUNT);
  }

  hearNeighbour(): void {
    if (this.asleep && this.tile.bench.time - this.asleepSince < sleep.deafAfter) this.rouse();
  }

  rouse(): void {
    this.wake?.();
    this.wake = undefined;
  }

  *sleep(): Task {
    const { tile } = this;
    yield* this.fade(packets.sleep, (step) => dim(colors.BLUE, (FADE_STEPS - step) * FADE_STEP));
    tile.button.forget(tile.time);
    this.asleep = true;
    tile.setAlert(false);
    this.asleepSince = tile.time;
    tile.showInstead(() => colors.OFF);
    yield (wake): void => void (this.wake = wake);
    this.asleep = false;
    tile.setAlert(true);
    this.woken = true;
    this.slept += tile.time - this.asleepSince;
    this.sleepAt = tile.millis() + sleep.after;
    yield* this.fade(packets.wake, (step) => dim(colors.WHITE, (step + 1) * FADE_STEP));
  }

  /** A lone tile that is held spins a blue light. Says whether it was held on until sleep. */
  *offerGame(): Task<boolean> {
    const { tile } = this;
    for (let step = 0; tile.button.down; step++) {
      if (tile.button.heldFor(tile.time) >= press.sleep) return true;
      tile.showInstead((face) => (face === step % FACE_COUNT ? colors.BLUE : colors.OFF));
      yield pace.frame;
    }
    return false;
  }

  private *fade(packet: PacketKind, colorAt: (step: number) => Color): Task {
    const { tile } = this;
    for (let step = 0; step < FADE_STEPS; step++) {
      tile.showInstead(() => colorAt(step));
      sendPacket(tile, tile.firstFace + (step % FACE_COUNT), packet, tile.scheduler.now);
      yield pace.frame;
    }
    for (let face = tile.firstFace; face <= tile.lastFace; face++) dropPacket(tile, face);
  }
}
