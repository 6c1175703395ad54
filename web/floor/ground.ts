// What lies under everything: the hall, and a grid of metres.
import type { Figures } from "./figures";
import { roundLength } from "./lengths";
import type { FloorPort, Overlay } from "./overlay";
import type { Ruler } from "./ruler";

const LEAST_GRID_PIXELS = 32;

/** Metres from one line of the grid to the next. */
export function gridStep({ pixelsPerMetre }: Ruler): number {
  return roundLength(LEAST_GRID_PIXELS / pixelsPerMetre);
}

function paintGrid(pen: CanvasRenderingContext2D, ruler: Ruler): void {
  const { width, height } = ruler.camera;
  const step = gridStep(ruler) * ruler.pixelsPerMetre;
  const zero = ruler.toScreen([0, 0]);
  for (let x = zero.x % step; x < width; x += step) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = zero.y % step; y < height; y += step) pen.fillRect(0, Math.round(y), width, 1);
}

export function ground(floor: FloorPort, figures: Figures, ruler: Ruler): Overlay {
  return {
    paintBeneath(pen): void {
      const { hall } = figures;
      pen.fillStyle = pen.strokeStyle = floor.ink.text;
      pen.globalAlpha = 0.08;
      paintGrid(pen, ruler);
      if (!hall) return;
      const from = ruler.toScreen([hall.left, hall.top]);
      const to = ruler.toScreen([hall.right, hall.bottom]);
      const area = [from.x, from.y, to.x - from.x, to.y - from.y] as const;
      pen.globalAlpha = 0.07;
      pen.fillRect(...area);
      pen.globalAlpha = 0.45;
      pen.lineWidth = 3;
      pen.lineJoin = "round";
      pen.strokeRect(...area);
    },
  };
}
