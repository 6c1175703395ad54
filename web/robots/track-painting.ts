import { LINE_WIDTH, type Stroke } from "../../runtime/world/strokes";
import { fillRounded } from "../devices/small-picture";
import type { Ruler } from "../floor/ruler";
import { LINE_COLOUR, MAT, matUnder, WALL } from "./looks";

const LEAST_PIXELS = { line: 2, wall: 3 } as const;

function trace(pen: CanvasRenderingContext2D, ruler: Ruler, strokes: readonly Stroke[]): void {
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const stroke of strokes) {
    stroke.forEach((spot, index) => {
      const { x, y } = ruler.toScreen(spot);
      if (index === 0) pen.moveTo(x, y);
      pen.lineTo(x, y);
    });
  }
}

export function paintLines(
  pen: CanvasRenderingContext2D,
  ruler: Ruler,
  lines: readonly Stroke[],
): void {
  const mat = matUnder(lines);
  if (!mat) return;
  const [from, to] = [ruler.toScreen(mat.low), ruler.toScreen(mat.high)];
  const area = [from.x, from.y, to.x - from.x, to.y - from.y] as const;
  // What the floor has painted already, such as a radio's range, stays on top.
  pen.globalCompositeOperation = "destination-over";
  fillRounded(pen, area, (MAT.margin / 3) * ruler.pixelsPerMetre, MAT.colour);
  pen.globalCompositeOperation = "source-over";
  trace(pen, ruler, lines);
  pen.strokeStyle = LINE_COLOUR;
  pen.lineWidth = Math.max(LINE_WIDTH * ruler.pixelsPerMetre, LEAST_PIXELS.line);
  pen.stroke();
}

export function paintWalls(
  pen: CanvasRenderingContext2D,
  ruler: Ruler,
  walls: readonly Stroke[],
): void {
  const width = Math.max(WALL.width * ruler.pixelsPerMetre, LEAST_PIXELS.wall);
  trace(pen, ruler, walls);
  pen.strokeStyle = WALL.edge;
  pen.lineWidth = width + 2;
  pen.stroke();
  pen.strokeStyle = WALL.colour;
  pen.lineWidth = width;
  pen.stroke();
}
