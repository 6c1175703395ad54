import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { updateWithLanguage } from "../language";
import { contrastChanged, isHighContrast } from "../settings";
import { LightElement } from "../widgets/light-element";
import { watch } from "../widgets/signal";
import { PlotCanvas, type Look, type Shape } from "./canvas";
import { legend, type Entry, type LegendActions } from "./legend";
import { extentOf, stacked, thinned, valueAt, type Line, type Points, type Range } from "./line";
import "./line-plot.css";
import { numberText } from "./numbers";
import { penOf } from "./palette";

/** All lines share these, so that many lines take no longer to draw than a few. */
const SLICES = { inAll: 4000, least: 40, most: 800 } as const;

/** How far a key moves the cursor, as a share of what is on show. */
const KEY_STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  PageDown: -0.1,
  PageUp: 0.1,
  Home: -Infinity,
  End: Infinity,
};

/** With every line hidden, the axes still need one to be drawn for. */
const BLANK: ReadonlyMap<Line, Points> = new Map([
  [{ key: "", label: "", colour: 0, xs: [], ys: [] }, [[], []]],
]);

/** A place along the plot that people can move. What lies beyond it is paler. */
export interface Cursor {
  readonly at: number;
  /** It can go from 0 to here. */
  readonly end: number;
  moveTo(x: number): void;
}

/** Any lines over one axis, with their legend. It knows nothing of runs, or of time. */
@customElement("line-plot")
export class LinePlot extends LightElement {
  @property({ attribute: false }) lines: readonly Line[] = [];
  @property({ attribute: false }) range: Range = [0, 1];
  @property({ attribute: false }) shape: Shape = "lines";
  @property({ attribute: false }) cursor: Cursor | undefined;
  @property({ attribute: false }) xText: (x: number) => string = numberText;
  /** What it shows, for a screen reader. */
  @property({ attribute: false }) label: string = "";

  @state() private hiddenKeys: ReadonlySet<string> = new Set();
  @state() private stressedKey: string | undefined;
  /** Where the mouse is, as a share of the width. */
  @state() private pointedAt: number | undefined;

  private canvas: PlotCanvas | undefined;
  private canvasLook: string = "";
  private points: ReadonlyMap<Line, Points> = new Map();
  private readonly resizes: ResizeObserver = new ResizeObserver(() => this.requestUpdate());
  private readonly actions: LegendActions = {
    show: (lines, isShown) => {
      const hidden = new Set(this.hiddenKeys);
      for (const { key } of lines) hidden[isShown ? "delete" : "add"](key);
      this.hiddenKeys = hidden;
    },
    stress: (line) => (this.stressedKey = line?.key),
  };

  constructor() {
    super();
    updateWithLanguage(this);
    watch(this, () => contrastChanged);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.canvas?.remove();
    [this.canvas, this.canvasLook] = [undefined, ""];
  }

  /** Those that are not hidden. */
  get shownLines(): Line[] {
    return this.lines.filter(({ key }) => !this.hiddenKeys.has(key));
  }

  private xAt(share: number): number {
    const [from, to] = this.range;
    return from + share * (to - from);
  }

  private shareAt({ currentTarget, clientX }: MouseEvent): number {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    return Math.max(0, Math.min(1, (clientX - left) / width));
  }

  private moveCursor(x: number): void {
    this.cursor?.moveTo(Math.max(0, Math.min(this.cursor.end, x)));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined || !this.cursor) return;
    event.preventDefault();
    this.pointedAt = undefined;
    this.moveCursor(this.cursor.at + step * (this.range[1] - this.range[0]));
  }

  private onPointerMove(event: PointerEvent): void {
    if (event.pointerType === "mouse") this.pointedAt = this.shareAt(event);
  }

  protected override willUpdate(): void {
    const { shownLines: lines, range } = this;
    const slices = Math.min(SLICES.most, Math.max(SLICES.least, SLICES.inAll / lines.length));
    const points =
      this.shape === "stack"
        ? stacked(lines, range, SLICES.most)
        : lines.map((line) => thinned(line, range, slices));
    this.points = new Map(lines.map((line, index) => [line, points[index]]));
  }

  protected override render(): TemplateResult {
    const { cursor, range, pointedAt, shape } = this;
    const pointed =
      pointedAt === undefined ? undefined : Math.min(this.xAt(pointedAt), cursor?.end ?? Infinity);
    const entries = this.lines.map((line): Entry => ({
      line,
      pen: penOf(line.colour, isHighContrast()),
      isShown: this.points.has(line),
      value: valueAt(line, pointed ?? cursor?.at ?? range[1]),
      extent: extentOf(shape === "stack" ? line.ys : (this.points.get(line)?.[1] ?? [])),
    }));
    const along = (x: number): string =>
      `left: ${Math.max(0, Math.min(100, (100 * (x - range[0])) / (range[1] - range[0])))}%`;
    const pointer = (x: number): TemplateResult =>
      html`<div class="plot-pointer" style=${along(x)}><span>${this.xText(x)}</span></div>`;
    return html`<div class="plot-layout">
      <div class="plot-picture">
        <div class="plot-canvas" aria-hidden="true"></div>
        <div
          class="plot-area"
          role=${cursor ? "slider" : "img"}
          tabindex=${cursor ? 0 : nothing}
          aria-label=${this.label}
          aria-valuemin=${cursor ? 0 : nothing}
          aria-valuemax=${cursor?.end ?? nothing}
          aria-valuenow=${cursor?.at ?? nothing}
          aria-valuetext=${cursor ? this.xText(cursor.at) : nothing}
          @click=${(event: MouseEvent): void => this.moveCursor(this.xAt(this.shareAt(event)))}
          @keydown=${this.onKeyDown}
          @pointermove=${this.onPointerMove}
          @pointerleave=${(): void => (this.pointedAt = undefined)}
        >
          ${cursor ? html`<div class="plot-cursor" style=${along(cursor.at)}></div>` : nothing}
          ${pointed === undefined ? nothing : pointer(pointed)}
        </div>
      </div>
      ${legend(entries, shape === "stack", this.actions)}
    </div>`;
  }

  protected override updated(): void {
    const host = this.querySelector<HTMLElement>(".plot-canvas")!;
    const { clientWidth, clientHeight } = host;
    if (clientWidth === 0 || clientHeight === 0) return;
    const points = this.points.size > 0 ? this.points : BLANK;
    const lines = [...points.keys()];
    const style = getComputedStyle(host);
    const look: Look = {
      shape: this.shape,
      pens: lines.map(({ colour }) => penOf(colour, isHighContrast())),
      ink: style.color,
      paper: style.backgroundColor,
      font: `12px ${style.fontFamily}`,
    };
    if (JSON.stringify(look) !== this.canvasLook) {
      const area = this.querySelector<HTMLElement>(".plot-area")!;
      this.canvas?.remove();
      this.canvas = new PlotCanvas(host, look, (place) => (area.style.cssText = place));
      this.canvasLook = JSON.stringify(look);
    }
    const stressed = lines.findIndex(({ key }) => key === this.stressedKey);
    const drawing = {
      lines: [...points.values()],
      range: this.range,
      xText: (x: number): string => this.xText(x),
      stressed: stressed < 0 ? undefined : stressed,
    };
    this.canvas!.draw(drawing, clientWidth, clientHeight);
  }
}
