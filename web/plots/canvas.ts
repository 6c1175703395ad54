// The only module that knows the charting library.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { extentOf, type Points, type Range } from "./line";
import { numberText } from "./numbers";
import type { Pen } from "./palette";

/** `steps` and `stack` are for counts: they hold until the next point, and their axis begins at 0. */
export type Shape = "lines" | "steps" | "stack";

/** All that takes a new chart to change. */
export interface Look {
  readonly shape: Shape;
  readonly pens: readonly Pen[];
  readonly ink: string;
  readonly paper: string;
  readonly font: string;
}

export interface Drawing {
  readonly lines: readonly Points[];
  readonly range: Range;
  readonly xText: (x: number) => string;
  /** The line that stands out. */
  readonly stressed: number | undefined;
}

/** The library finds no ticks for an axis that is much longer, or much finer, than these. */
const LARGEST = 1e15;
const FINEST = { share: 1e-5, size: 1e-9 } as const;

const WHOLE_STEPS = [1, 10, 100, 1000].flatMap((power) => [power, 2 * power, 5 * power]);
/** Faint on any ground, in high contrast too, where it would otherwise pass for a line. */
const GRID = { stroke: "rgb(128 132 160 / 30%)", width: 1 } as const;
const LETTER_WIDTH = 7.5;
/** Up to so many points, a solid line shows each as a dot. One alone would not show at all otherwise. */
const MOST_DOTS = 40;
/** With more points than this in all, lines are thin, which is far quicker to draw. */
const MOST_BOLD_POINTS = 2500;

function heightRange(lines: readonly Points[], shape: Shape): [number, number] {
  const [low, high] = extentOf(lines.flatMap(([, ys]) => extentOf(ys) ?? [])) ?? [0, 1];
  if (shape !== "lines") return [0, Math.max(1, high) * 1.04];
  const least = Math.max(FINEST.size, Math.max(-low, high) * FINEST.share);
  const margin = low === high ? Math.max(1, least) : Math.max((high - low) * 0.08, least);
  return [low - margin, high + margin];
}

/** Axes and lines on a canvas. */
export class PlotCanvas {
  private readonly chart: uPlot;
  private drawing: Drawing = { lines: [], range: [0, 1], xText: String, stressed: undefined };

  /** `placed` is told where the area between the axes lies, as a style. */
  constructor(
    host: HTMLElement,
    private readonly look: Look,
    placed: (style: string) => void,
  ) {
    const { ink, font, shape } = look;
    const axis = { stroke: ink, font, grid: GRID, ticks: { show: false } };
    const options: uPlot.Options = {
      mode: 2,
      width: host.clientWidth,
      height: host.clientHeight,
      padding: [8, 22, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: () => [...this.drawing.range] },
        y: { range: () => heightRange(this.drawing.lines, shape) },
      },
      axes: [
        { ...axis, size: 24, space: 70, values: (_, ticks) => ticks.map(this.drawing.xText) },
        {
          ...axis,
          space: 26,
          ...(shape !== "lines" && { incrs: WHOLE_STEPS }),
          values: (_, ticks) => ticks.map(numberText),
          size: (_, texts) =>
            14 + LETTER_WIDTH * Math.max(3, ...(texts ?? []).map(({ length }) => length)),
        },
      ],
      series: [{}, ...this.inDrawingOrder(look.pens.map((_, index) => this.seriesFor(index)))],
      hooks: { draw: [({ over }): void => placed(over.style.cssText)] },
    };
    this.chart = new uPlot(options, this.dataOf(look.pens.map(() => [[], []])), host);
  }

  draw(drawing: Drawing, width: number, height: number): void {
    const bounded = (y: number): number => Math.max(-LARGEST, Math.min(LARGEST, y));
    const lines = drawing.lines.map(([xs, ys]): Points => [xs, ys.map(bounded)]);
    this.drawing = { ...drawing, lines };
    const { chart, look } = this;
    const isBold = lines.reduce((sum, [xs]) => sum + xs.length, 0) <= MOST_BOLD_POINTS;
    const { stressed } = drawing;
    this.inDrawingOrder(chart.series.slice(1)).forEach((series, index) => {
      const isStressed = index === stressed;
      if (look.shape === "stack") return;
      series.width = isStressed ? 3 : isBold ? 2 : 1 / devicePixelRatio;
      series.alpha = stressed === undefined || isStressed ? 1 : 0.2;
    });
    chart.batch(() => {
      if (chart.width !== width || chart.height !== height) chart.setSize({ width, height });
      chart.setData(this.dataOf(lines));
    });
  }

  remove(): void {
    this.chart.destroy();
  }

  /** Each area of a stack reaches down to 0, so the tallest is painted first. */
  private inDrawingOrder<T>(items: readonly T[]): readonly T[] {
    return this.look.shape === "stack" ? items.toReversed() : items;
  }

  /** The library's types don't cover lines that each have their own `xs`. */
  private dataOf(lines: readonly Points[]): uPlot.AlignedData {
    return [null, ...this.inDrawingOrder(lines)] as unknown as uPlot.AlignedData;
  }

  private seriesFor(index: number): uPlot.Series {
    const { shape, pens, paper } = this.look;
    const { colour, dash } = pens[index];
    const facets = [
      { scale: "x", auto: true },
      { scale: "y", auto: true },
    ];
    const steps = uPlot.paths.stepped!({ align: 1 });
    if (shape === "stack") return { facets, paths: steps, fill: colour, stroke: paper, width: 1 };
    const line = { facets, stroke: colour, dash: dash.map((part) => part * devicePixelRatio) };
    if (shape === "steps") return { ...line, paths: steps };
    return { ...line, paths: dotted(uPlot.paths.linear!(), dash.length > 0 ? 1 : MOST_DOTS) };
  }
}

function dotted(plain: uPlot.Series.PathBuilder, mostDots: number): uPlot.Series.PathBuilder {
  return (chart, series, first, last) => {
    const paths = plain(chart, series, first, last);
    const [xs, ys] = chart.data[series] as unknown as Points;
    if (!(paths?.stroke instanceof Path2D) || xs.length > mostDots) return paths;
    const radius = 1.5 * devicePixelRatio;
    for (const [index, x] of xs.entries()) {
      const [left, top] = [chart.valToPos(x, "x", true), chart.valToPos(ys[index], "y", true)];
      paths.stroke.moveTo(left + radius, top);
      paths.stroke.arc(left, top, radius, 0, 2 * Math.PI);
    }
    return paths;
  };
}
