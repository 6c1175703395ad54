// A card's picture of boards with what they drive: their LED strips, and a plot of their logs.
import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Json } from "../../runtime/json";
import type { PartView } from "../../runtime/kernel/part";
import type { StripView } from "../../runtime/parts/strip/view";
import { asDeviceIcon } from "../devices/device-icon";
import "./card-stage.css";

type Point = readonly [x: number, y: number];

interface StagedView {
  readonly parts?: readonly PartView[];
  /** Only a shipped film has it: the numbers of each column of the log. */
  readonly logged?: readonly (readonly number[])[];
}

/** Of a longer strip, a card shows the start. */
const MOST_LEDS = 64;
const PENS = ["#e8590c", "#1c7ed6", "#f2b705"];

function stripsOf(view: Json): StripView[] {
  const parts = (view as StagedView).parts ?? [];
  return parts.filter(({ kind, builtIn }) => kind === "strip" && !builtIn) as StripView[];
}

export function isStaged(view: Json): boolean {
  return stripsOf(view).length > 0 || (view as StagedView).logged !== undefined;
}

/** In a square from -50 to 50. A plain strip is bent into an S, to fill that. */
function spotsOf({ shape, width = 1, zigzag }: StripView, count: number): Point[] {
  const rows = Math.ceil(count / width);
  const step = 88 / Math.max(width, rows);
  return Array.from({ length: count }, (_, i): Point => {
    if (shape === "ring") {
      const angle = (2 * Math.PI * i) / count;
      return [40 * Math.sin(angle), -40 * Math.cos(angle)];
    }
    if (shape === "matrix") {
      const row = Math.floor(i / width);
      const column = zigzag && row % 2 ? width - 1 - (i % width) : i % width;
      return [step * (column - (width - 1) / 2), step * (row - (rows - 1) / 2)];
    }
    const along = count > 1 ? (2 * i) / (count - 1) - 1 : 0;
    if (count <= 12) return [0, -44 * along];
    const angle = Math.abs(along) * 1.45 * Math.PI;
    return [
      Math.sign(along) * 30 * Math.sin(angle),
      -Math.sign(along) * 21 * (1 - Math.cos(angle)),
    ];
  });
}

/** An LED at half power looks bright, where a screen's pixel looks muddy. */
function colourOf([red, green, blue, white = 0]: readonly number[]): string {
  const seen = (level: number): number => Math.min(255, 22 * Math.sqrt(level + white));
  return `rgb(${[red, green, blue].map((level) => Math.max(44, Math.round(seen(level)))).join(" ")})`;
}

function drawStrip(view: StripView): TemplateResult {
  const pixels = view.pixels.slice(0, MOST_LEDS);
  const spots = spotsOf(view, pixels.length);
  const [[x0, y0] = [0, 0], [x1, y1] = [30, 0]] = spots;
  const size = Math.min(6, 0.4 * Math.hypot(x1 - x0, y1 - y0));
  const leds = (radius: number): SVGTemplateResult[] =>
    spots.map(
      ([x, y], i) => svg`<circle cx=${x} cy=${y} r=${radius} fill=${colourOf(pixels[i])}/>`,
    );
  const isUpright = !view.shape && pixels.length <= 12;
  const path = `M${spots.join("L")}${view.shape === "ring" ? "Z" : ""}`;
  return html`<svg
    viewBox=${isUpright ? "-8 -50 16 100" : "-50 -50 100 100"}
    style=${isUpright ? "flex: 0 0 12%" : ""}
    aria-hidden="true"
  >
    <path
      d=${path}
      fill="none"
      stroke="#12131c"
      stroke-width=${3.6 * size}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <g style="filter: blur(${size}px)">${leds(1.3 * size)}</g>
    ${leds(size)}
  </svg>`;
}

function drawPlot(columns: readonly (readonly number[])[]): TemplateResult {
  const all = columns.flat();
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  const line = (values: readonly number[], pen: number): SVGTemplateResult => {
    const step = 104 / Math.max(9, values.length - 1);
    const points = values.map((value, i) => [
      9 + i * step,
      70 - (60 * (value - low)) / (high - low),
    ]);
    return svg`<polyline points=${points.join(" ")} stroke=${PENS[pen % PENS.length]}/>`;
  };
  return html`<svg viewBox="0 0 122 80" aria-hidden="true">
    <rect width="122" height="80" rx="7" fill="#fff" />
    <path d="M9 10H113M9 30H113M9 50H113M9 70H113" stroke="#dfe3ee" />
    <g fill="none" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round">
      ${columns.map(line)}
    </g>
  </svg>`;
}

/** Each board under what it drives. `pictures` are those of the boards alone. */
export function cardStage(views: readonly Json[], pictures: readonly unknown[]): TemplateResult {
  const column = (view: Json, i: number): TemplateResult => {
    const board = asDeviceIcon(pictures[i]);
    if (!isStaged(view)) return html`<span class="staged whole">${board}</span>`;
    const { logged } = view as StagedView;
    const width = logged ? "wide" : "";
    return html`<span class="staged ${width}"
        >${logged && drawPlot(logged)}${stripsOf(view).slice(0, 2).map(drawStrip)}</span
      ><span class="staged ${width}">${board}</span>`;
  };
  const isAllLit = views.every((view) => stripsOf(view).length > 0);
  return html`<span class="card-stage ${isAllLit ? "all-lit" : ""}">${views.map(column)}</span>`;
}
