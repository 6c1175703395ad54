// The round signs that show a fault on a canvas. Each fills the circle of radius 1 round the origin.

/** On a dark bench or a bright tile, in any theme. */
export const FAULT_COLOUR = "#ff7a8c";
const INK = "#1b1f3b";

const strokes = {
  dead: "M-.42 -.42L.42 .42M.42 -.42L-.42 .42",
  /** It points along x, the way that messages still go. */
  oneWay: "M-.55 0H.55M.1 -.45L.55 0L.1 .45",
  off: "M0 -.58V-.05M-.33 -.33A.48 .48 0 1 0 .33 -.33",
  outOfRange: "M0 .45v.01M-.3 .1A.45 .45 0 0 1 .3 .1M-.55 -.2A.8 .8 0 0 1 .55 -.2M-.5 .55L.5 -.6",
} as const;

export type FaultSign = keyof typeof strokes;

export function paintFaultSign(pen: CanvasRenderingContext2D, sign: FaultSign): void {
  pen.beginPath();
  pen.arc(0, 0, 1, 0, 2 * Math.PI);
  pen.fillStyle = FAULT_COLOUR;
  pen.fill();
  pen.setLineDash([]);
  pen.strokeStyle = INK;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 0.14;
  pen.stroke();
  pen.lineWidth = 0.22;
  pen.stroke(new Path2D(strokes[sign]));
}
