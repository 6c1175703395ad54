import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { CountedValue } from "../../runtime/census";
import { say } from "../../speech/reader";
import { watch } from "../widgets/signal";
import { valueText } from "../widgets/value-text";
import type { Workbench } from "../workbench/workbench";
import type { Shape } from "./canvas";
import { CensusTaker } from "./census-taker";
import { saveCsv, sideBySide } from "./csv";
import type { Line } from "./line";
import { RunPlot, SHORTEST_SPAN_MS } from "./run-plot";
import type { VariableTally } from "./tally";

/** Further behind the run than this, the panel says that it is still counting. */
const NOTICEABLE_LAG_MS = 3000;

interface Counting {
  readonly taker: CensusTaker;
  /** The variable that the reader has asked for. */
  chosen?: string;
}

/** One for each open project, so that the drawer and the whole window show the same. */
const counting = new WeakMap<Workbench, Counting>();

function countingOf(workbench: Workbench): Counting {
  if (!counting.has(workbench)) {
    const taker = new CensusTaker();
    counting.set(workbench, { taker });
    workbench.closed.on(() => taker.stop());
    workbench.bench.restarted.on(({ plan }) => {
      if (workbench.layout.panel !== "count" && !taker.isOf(plan)) taker.stop();
    });
  }
  return counting.get(workbench)!;
}

/** Numbers rise, and all else stays as it appeared. What is true grows from the foot of a stack. */
function orderOf({ value }: CountedValue): number {
  if (value === true) return -Number.MAX_VALUE;
  return typeof value === "number" ? value : Number.MAX_VALUE;
}

/** Each goes on to `until`, since a count holds until it changes. */
function linesOf(variable: VariableTally, until: number): Line[] {
  const { name, values, times, counts, others, hasOthers } = variable;
  const xs = until > times.at(-1)! ? [...times, until] : times;
  const line = (label: string, colour: number, ys: readonly number[]): Line => ({
    key: JSON.stringify([name, label]),
    label,
    colour,
    xs,
    ys: xs === times ? ys : [...ys, ys.at(-1)!],
  });
  const lines = [...values.entries()]
    .sort(([, a], [, b]) => Math.sign(orderOf(a) - orderOf(b)))
    .map(([place, each]) =>
      line(each.name ?? `${name} = ${valueText(each.value)}`, place, counts[place]),
    );
  return hasOthers ? [...lines, line(say("other values"), values.length, others)] : lines;
}

/** How many devices have each value of a variable, over the whole run: an epidemic's curve. */
@customElement("count-panel")
export class CountPanel extends RunPlot {
  protected readonly panel: string = "count";
  @state() private shape: Shape = "stack";
  private variable: VariableTally | undefined;

  constructor() {
    super();
    watch(
      this,
      () => this.taker.changed,
      () => this.onCounted(),
    );
  }

  private get taker(): CensusTaker {
    return countingOf(this.workbench).taker;
  }

  private get isFarBehind(): boolean {
    return this.end - this.taker.tally.time > NOTICEABLE_LAG_MS;
  }

  /** Close behind a run that is playing, the next drawing asks for more soon enough. */
  private onCounted(): void {
    const { run } = this.workbench.bench;
    if (run && this.isShown && this.isFarBehind) this.taker.follow(run);
    this.drawSoon();
  }

  protected override willUpdate(): void {
    const { run } = this.workbench.bench;
    const { taker, chosen } = countingOf(this.workbench);
    if (run) taker.follow(run);
    const { tally } = taker;
    this.variable =
      tally.variables.find(({ name }) => name === chosen) ?? tally.best(this.variable?.name);
  }

  private choose({ target }: Event): void {
    countingOf(this.workbench).chosen = (target as HTMLSelectElement).value;
    this.requestUpdate();
  }

  private get emptyText(): string {
    const { hasFailed, tally } = this.taker;
    if (hasFailed) return say("The devices could not be counted. Restart them to try again.");
    if (tally.time === 0 && this.workbench.bench.run) return say("Counting…");
    return say(
      "Give your program a variable, such as “ill”. This chart then shows how many devices have each of its values.",
    );
  }

  private noteOn({ hasOthers }: VariableTally): string {
    if (this.taker.hasFailed) return this.emptyText;
    if (this.isFarBehind) return say("Counting…");
    return hasOthers
      ? say("It has too many values to count each one.")
      : say("How many devices have each value");
  }

  private renderControls(shown: VariableTally): TemplateResult {
    const option = ({ name }: VariableTally): TemplateResult =>
      html`<option value=${name} .selected=${name === shown.name}>${name}</option>`;
    const shapeButton = (shape: Shape, label: string): TemplateResult =>
      html`<button
        type="button"
        class="button small quiet"
        aria-pressed=${shape === this.shape}
        @click=${(): Shape => (this.shape = shape)}
      >
        ${label}
      </button>`;
    return html`<select
        class="field small"
        aria-label=${say("Variable to count")}
        @change=${this.choose}
      >
        ${repeat(this.taker.tally.variables, ({ name }) => name, option)}
      </select>
      ${shapeButton("stack", say("Stacked"))} ${shapeButton("steps", say("Lines"))}`;
  }

  protected renderPanel(): TemplateResult {
    const { variable } = this;
    if (!variable) return this.renderHint(this.emptyText);
    const label = say("How many devices have each value of {name}, over time", {
      name: variable.name,
    });
    const lines = linesOf(variable, this.taker.tally.time);
    const plot = this.renderPlot(
      label,
      lines,
      [0, Math.max(SHORTEST_SPAN_MS, this.end)],
      this.shape,
    );
    const save = (): void =>
      saveCsv(`${variable.name}.csv`, sideBySide("time_ms", this.shownLines));
    return this.renderFrame(this.renderControls(variable), this.noteOn(variable), save, plot);
  }
}

export function render(workbench: Workbench, onBench: boolean = false): TemplateResult {
  return html`<count-panel .workbench=${workbench} .onBench=${onBench}></count-panel>`;
}
