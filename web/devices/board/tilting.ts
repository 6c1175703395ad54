// Tilting a board by dragging it, or with the arrow keys.
import type { BoardView } from "../../../runtime/devices/makecode/view";

export type Tilt = BoardView["tilt"];

const STEEPEST = 90;
const KEY_STEP = 15;

const arrows: Readonly<Partial<Record<string, Tilt>>> = {
  ArrowLeft: { roll: -KEY_STEP, pitch: 0 },
  ArrowRight: { roll: KEY_STEP, pitch: 0 },
  ArrowUp: { roll: 0, pitch: -KEY_STEP },
  ArrowDown: { roll: 0, pitch: KEY_STEP },
};

function within(degrees: number): number {
  return Math.round(Math.max(-STEEPEST, Math.min(STEEPEST, degrees)));
}

/** The board leans towards the finger, as if it were pressed down there. */
export function tiltTowards(event: PointerEvent, board: DOMRect): Tilt {
  return {
    roll: within(((event.clientX - board.left) / board.width - 0.5) * 2 * STEEPEST),
    pitch: within(((event.clientY - board.top) / board.height - 0.5) * 2 * STEEPEST),
  };
}

export function tiltByKey(key: string, tilt: Tilt): Tilt | undefined {
  const step = arrows[key];
  return step && { roll: within(tilt.roll + step.roll), pitch: within(tilt.pitch + step.pitch) };
}

/** Less than the true angles, so that the LEDs can still be read. */
export function tiltTransform({ roll, pitch }: Tilt): string {
  return `perspective(700px) rotateX(${-pitch / 3.5}deg) rotateY(${roll / 3.5}deg)`;
}
