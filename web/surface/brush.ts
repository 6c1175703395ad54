import type { Point } from "../widgets/point";
import type { Camera } from "./camera";

/** The theme's colours and type. */
export interface Ink {
  readonly paper: string;
  readonly text: string;
  readonly chosen: string;
  readonly font: string;
}

export function inkOf(element: Element): Ink {
  const style = getComputedStyle(element);
  const [paper, text, chosen, font] = ["bench", "on-bench", "glow", "font"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  return { paper, text, chosen, font };
}

/** What a layer paints with. */
export class Brush {
  readonly pen: CanvasRenderingContext2D;
  ink: Ink = { paper: "", text: "", chosen: "", font: "" };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.pen = canvas.getContext("2d")!;
  }

  /** Pixels for each unit of the surface. */
  get scale(): number {
    return this.camera.scale;
  }

  takeColours(): void {
    this.ink = inkOf(this.canvas);
  }

  /** Puts the pen's origin at `centre` and makes `size` its unit, unless none of that can be seen. */
  enter(centre: Point, size: number): boolean {
    const { camera } = this;
    const at = camera.toScreen(centre);
    const scale = camera.scale * size;
    if (!camera.sees(at, scale)) return false;
    const ratio = devicePixelRatio;
    this.pen.setTransform(scale * ratio, 0, 0, scale * ratio, at.x * ratio, at.y * ratio);
    return true;
  }

  /** Browsers won't set type smaller than a pixel, so it is set large and scaled down. */
  write(text: string, { x, y }: Point, size: number, width: number): void {
    const { pen } = this;
    const scale = size / 16;
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    pen.font = `700 16px ${this.ink.font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = this.ink.text;
    pen.fillText(text, 0, 1, width / scale);
    pen.restore();
  }
}
