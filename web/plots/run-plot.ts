import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import { iconButton, textButton } from "../widgets/buttons";
import { watch } from "../widgets/signal";
import { WorkbenchElement } from "../workbench/workbench-element";
import type { Shape } from "./canvas";
import type { Line, Range } from "./line";
import "./line-plot";
import type { Cursor, LinePlot } from "./line-plot";
import "./run-plot.css";

/** Between two drawings: never less than this, and several times as long as the last one took. */
const REST = { leastMs: 50, timesTheWork: 6 } as const;

/** A run that has just begun is not stretched over the whole width. */
export const SHORTEST_SPAN_MS = 10_000;

function timeText(ms: number): string {
  return say(seconds(Math.round(ms / 10) * 10));
}

/** A panel that plots something of the run against its time, with the present as the cursor. */
export abstract class RunPlot extends WorkbenchElement {
  /** There is no drawer while the bench fills the window, so the panel lies on the bench. */
  @property({ type: Boolean }) onBench: boolean = false;

  /** Its id in the registry. */
  protected abstract readonly panel: string;
  private restsUntil: number = 0;
  private isWaiting: boolean = false;
  private beganDrawing: number = 0;

  constructor() {
    super();
    const soon = (): void => this.drawSoon();
    watch(this, () => this.workbench.bench.updated, soon);
    watch(this, () => this.workbench.bench.restarted, soon);
  }

  protected get isShown(): boolean {
    const { panel, playing } = this.workbench.layout;
    return this.isConnected && panel === this.panel && playing === this.onBench;
  }

  /** The present, or the moment that the run is hurrying to. */
  protected get moment(): number {
    const { run } = this.workbench.bench;
    return run?.goal ?? run?.time ?? 0;
  }

  /** Where the timeline ends. */
  protected get end(): number {
    return Math.max(this.workbench.bench.run?.length ?? 0, this.moment);
  }

  /** Those that the reader has not hidden. */
  protected get shownLines(): Line[] {
    return this.querySelector<LinePlot>("line-plot")?.shownLines ?? [];
  }

  protected drawSoon(): void {
    if (this.isWaiting || !this.isShown) return;
    this.isWaiting = true;
    setTimeout(() => {
      this.isWaiting = false;
      this.requestUpdate();
    }, this.restsUntil - performance.now());
  }

  protected override shouldUpdate(): boolean {
    this.beganDrawing = performance.now();
    return this.isShown;
  }

  protected override updated(): void {
    // By then the plot inside has drawn itself too.
    setTimeout(() => {
      const now = performance.now();
      const rest = Math.min(1000, (now - this.beganDrawing) * REST.timesTheWork);
      this.restsUntil = now + Math.max(REST.leastMs, rest);
    });
  }

  protected abstract renderPanel(): TemplateResult;

  /** The plot outlasts the empty moment after a restart, so that hidden lines stay hidden. */
  protected override render(): unknown {
    return cache(this.renderPanel());
  }

  protected renderPlot(
    label: string,
    lines: readonly Line[],
    range: Range,
    shape: Shape,
  ): TemplateResult {
    const moveTo = (time: number): void => this.workbench.bench.seek(Math.round(time));
    const cursor: Cursor = { at: this.moment, end: this.end, moveTo };
    return html`<line-plot
      .label=${label}
      .lines=${lines}
      .range=${range}
      .shape=${shape}
      .cursor=${cursor}
      .xText=${timeText}
    ></line-plot>`;
  }

  protected renderHint(text: string): TemplateResult {
    return html`<div class="run-plot"><p>${text}</p></div>`;
  }

  protected renderFrame(
    controls: unknown,
    note: string,
    save: () => void,
    plot: TemplateResult,
  ): TemplateResult {
    const { bench } = this.workbench;
    const { paused } = bench;
    return html`<div class="run-plot">
      <div class="plot-bar">
        ${iconButton(
          paused ? "play" : "pause",
          paused ? say("Play on") : say("Stop the clock"),
          () => bench.setPaused(!paused),
          paused ? "small primary" : "small",
        )}
        ${controls}
        <span class="plot-note">${note}</span>
        ${textButton("download", say("Save as CSV"), save, "small quiet")}
      </div>
      ${plot}
    </div>`;
  }
}
