import { toRgb } from "../../../runtime/devices/sensehat/colours";
import type { Display } from "../../../runtime/devices/sensehat/display";
import { SIZE } from "../../../runtime/devices/sensehat/view";

/** The Sense HAT's node reads its sensors only once it has had no command for 10 ms. */
const FRAME_MS = 50;

/** Keeps the real display like the bench's, by commands for the Sense HAT's node. */
export class Painter {
  private drawn: readonly number[] = [];
  private lowLight: boolean | undefined;
  private paintedAt: number = -Infinity;

  /** The next command, if one is due. Only pixels that have changed are sent. */
  command(display: Display, now: number): string | undefined {
    if (now - this.paintedAt < FRAME_MS) return undefined;
    const command = this.light(display) ?? this.pixels(display);
    if (command) this.paintedAt = now;
    return command;
  }

  private light({ lowLight }: Display): string | undefined {
    if (lowLight === this.lowLight) return undefined;
    this.lowLight = lowLight;
    return lowLight ? "D0" : "D1";
  }

  private pixels(display: Display): string | undefined {
    const pixels = display.shown();
    const changes = pixels.flatMap((colour, i) =>
      colour === this.drawn[i] ? [] : [i % SIZE, Math.floor(i / SIZE), ...toRgb(colour)],
    );
    this.drawn = pixels;
    return changes.length > 0 ? changes.join(",") : undefined;
  }
}
