// The ways to tilt a Sense HAT. Roll grows as its bottom edge dips, and pitch as its left edge does.

export interface Tilt {
  readonly roll: number;
  readonly pitch: number;
}

export const FLAT: Tilt = { roll: 0, pitch: 0 };

const DRAG_DEGREES = 30;
const KEY_DEGREES = 20;
const STEEPEST = 89;

const arrows: Readonly<Partial<Record<string, Tilt>>> = {
  ArrowUp: { roll: -KEY_DEGREES, pitch: 0 },
  ArrowDown: { roll: KEY_DEGREES, pitch: 0 },
  ArrowLeft: { roll: 0, pitch: KEY_DEGREES },
  ArrowRight: { roll: 0, pitch: -KEY_DEGREES },
};

function tilt(roll: number, pitch: number): Tilt {
  const within = (degrees: number): number =>
    Math.round(Math.max(-STEEPEST, Math.min(STEEPEST, degrees))) || 0;
  return { roll: within(roll), pitch: within(pitch) };
}

export function isArrow(code: string): boolean {
  return code in arrows;
}

export function tiltByKeys(codes: Iterable<string>): Tilt {
  const steps = [...codes].map((code) => arrows[code] ?? FLAT);
  return steps.reduce((sum, step) => tilt(sum.roll + step.roll, sum.pitch + step.pitch), FLAT);
}

/** The board dips the way that it is pulled. */
export function tiltByDrag(from: PointerEvent, to: PointerEvent, board: DOMRect): Tilt {
  const degreesPerPixel = DRAG_DEGREES / (board.height / 2);
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  return tilt(down * degreesPerPixel, -right * degreesPerPixel);
}

/**
 * A tablet's angles are those of its upright position, whichever way its screen has turned. They
 * count from `level`, the way that it was held at first.
 */
export function tiltByTablet(now: DeviceOrientationEvent, level: DeviceOrientationEvent): Tilt {
  const [beta, gamma] = [now.beta! - level.beta!, now.gamma! - level.gamma!];
  const turn = (screen.orientation.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return tilt(beta * cos - gamma * sin, -(gamma * cos + beta * sin));
}

/** Less than the true angles, so that the display can still be read. */
export function tiltTransform({ roll, pitch }: Tilt): string {
  return `perspective(700px) rotateX(${-roll / 2}deg) rotateY(${-pitch / 2}deg)`;
}
