// A board on the floor is too small to aim at its pins, so they are offered in a row of large ones.
import type { Terminal } from "../../runtime/world/wires";
import type { FloorPort } from "../floor/overlay";
import { distance } from "../surface/plane";
import type { Point } from "../widgets/point";

const RADIUS = 18;
const PITCH = 40;
const GOLD = "#dcb252";
const DARK = "#14151c";

export interface FanPin {
  readonly terminal: Terminal;
  readonly at: Point;
  /** Where the pin itself is. */
  readonly onBoard: Point;
}

/** Under the board or, at the foot of the floor, over it. `size` is the floor's. */
export function fanOf(floor: FloorPort, device: string, size: Point): FanPin[] {
  const box = floor.boxOf(device);
  if (!box) return [];
  const pins = [...floor.pinsOf(device)].sort(([, a], [, b]) => a.x - b.x);
  const half = ((pins.length - 1) * PITCH) / 2;
  const margin = half + PITCH / 2;
  const x = Math.max(margin, Math.min(size.x - margin, box.x)) - half;
  const away = box.height / 2 + RADIUS + 8;
  const y = box.y + away + RADIUS > size.y ? box.y - away : box.y + away;
  return pins.map(([pin, onBoard], i) => ({
    terminal: { device, pin },
    at: { x: x + i * PITCH, y },
    onBoard,
  }));
}

/** It reaches up to the board, so that a hand on its way there doesn't lose it. */
export function fanPinAt(fan: readonly FanPin[], point: Point): FanPin | undefined {
  const near = fan.filter(
    ({ at }) => Math.max(Math.abs(at.x - point.x), Math.abs(at.y - point.y)) <= RADIUS + 8,
  );
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

export function paintFan(
  pen: CanvasRenderingContext2D,
  { ink }: FloorPort,
  fan: readonly FanPin[],
  near?: Terminal,
): void {
  pen.lineWidth = 1.5;
  pen.strokeStyle = GOLD;
  pen.beginPath();
  for (const { at, onBoard } of fan) {
    pen.moveTo(onBoard.x, onBoard.y);
    pen.lineTo(at.x, at.y);
  }
  pen.stroke();
  pen.font = `800 13px ${ink.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const { at, terminal } of fan) {
    const isNear = terminal.pin === near?.pin && terminal.device === near.device;
    pen.beginPath();
    pen.arc(at.x, at.y, isNear ? RADIUS + 2 : RADIUS, 0, 2 * Math.PI);
    pen.fillStyle = isNear ? "#fff" : GOLD;
    pen.strokeStyle = DARK;
    pen.fill();
    pen.stroke();
    pen.fillStyle = DARK;
    pen.fillText(terminal.pin, at.x, at.y + 1);
  }
}
