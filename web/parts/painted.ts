import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

/** A canvas, for a picture with too many lights to be elements. It is painted whenever it is rendered. */
export function painted(
  label: string,
  [width, height]: readonly [number, number],
  paint: (pen: CanvasRenderingContext2D) => void,
): TemplateResult {
  const repaint = (element: Element | undefined): void => {
    const canvas = element as HTMLCanvasElement | undefined;
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.clearRect(0, 0, width, height);
    pen.save();
    paint(pen);
    pen.restore();
  };
  return html`<canvas role="img" aria-label=${label} ${ref(repaint)}></canvas>`;
}
