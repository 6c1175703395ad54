import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton, textButton } from "../widgets/buttons";
import { watch } from "../widgets/signal";
import { marks, momentsIn } from "./marks";
import { replayOf } from "./replay";
import { SPEEDS, speedSign } from "./speeds";
import "./timeline-panel.css";

const STEP_MS = 10;

/** How far a key moves the slider. Its own step of a millisecond would get nowhere. */
const KEY_STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowLeft: -100,
  ArrowDown: -100,
  ArrowRight: 100,
  ArrowUp: 100,
};

/** Slow motion, fast forward, and a slider that goes back to any moment of the run. */
@customElement("timeline-panel")
export class TimelinePanel extends WorkbenchElement {
  /** Where the slider has been dragged to, while the bench is still on its way elsewhere. */
  private wanted: number | undefined;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.follow(),
    );
  }

  private follow(): void {
    if (this.wanted !== undefined) this.workbench.bench.seek(this.wanted);
    this.wanted = undefined;
    if (this.workbench.layout.panel === "time") this.requestUpdate();
  }

  private get moment(): number {
    const { run } = this.workbench.bench;
    return this.wanted ?? run?.goal ?? run?.time ?? 0;
  }

  private goTo(time: number): void {
    this.wanted = undefined;
    this.workbench.bench.seek(Math.max(0, Math.round(time)));
  }

  private onSlide({ target }: Event): void {
    const time = (target as HTMLInputElement).valueAsNumber;
    if (this.workbench.bench.run?.goal === undefined) this.goTo(time);
    else this.wanted = time;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.goTo(this.moment + step);
  }

  private replay(): void {
    const { bench, store } = this.workbench;
    const played = bench.lastPlayed!;
    bench.restart(() => {
      const devices = bench.devices.filter(({ id }) => !bench.aside.has(id));
      const replay = replayOf(played.plan, played.moves, { ...store.project, devices });
      return { ...replay, length: played.length };
    });
  }

  protected override render(): TemplateResult {
    const { bench } = this.workbench;
    const { moment } = this;
    const length = Math.max(bench.run?.length ?? 0, moment, 1);
    const { faultsBegun, faultsEnded } = momentsIn(bench.run);
    return html`<div class="timeline">
      <div class="timeline-row">
        ${iconButton("rewind", say("Back to the start"), () => this.goTo(0), "")}
        ${iconButton(
          bench.paused ? "play" : "pause",
          bench.paused ? say("Play on") : say("Stop the clock"),
          () => bench.setPaused(!bench.paused),
          "primary",
        )}
        <div class="timeline-track">
          ${marks(bench.run, length)}
          <input
            type="range"
            aria-label=${say("Timeline")}
            aria-valuetext=${say(seconds(moment, bench.paused ? 2 : 0))}
            max=${length}
            .value=${live(String(moment))}
            @pointerdown=${(): void => bench.setPaused(true)}
            @input=${this.onSlide}
            @keydown=${this.onKeyDown}
          />
        </div>
        <span class="timeline-clock">${say(seconds(moment, 2))}</span>
        ${iconButton("subtract", say("A moment earlier"), () => this.goTo(moment - STEP_MS), "")}
        ${iconButton("add", say("A moment later"), () => this.goTo(moment + STEP_MS), "")}
      </div>
      <div class="timeline-row wrapping">
        <div class="timeline-speeds" role="group" aria-label=${say("Speed")}>
          <span>${say("Slow")}</span>
          ${SPEEDS.map((speed) => this.renderSpeed(speed))}
          <span>${say("Fast")}</span>
        </div>
        ${bench.lastPlayed && !bench.isRecording ? textButton("history", say("Replay my moves"), () => this.replay()) : nothing}
      </div>
      <p class="timeline-hint">${this.hint(moment < length - 1)}</p>
      ${faultsBegun.length + faultsEnded.length > 0 ? html`<p class="timeline-hint">${say("A flash shows where a fault begins, and a tick where one is mended.")}</p>` : nothing}
      ${bench.run?.traffic.losses.count ? this.renderLosses() : nothing}
    </div>`;
  }

  private renderSpeed(speed: number): TemplateResult {
    const { bench } = this.workbench;
    return html`<button
      type="button"
      class="button"
      aria-pressed=${bench.speed === speed}
      @click=${(): void => bench.setSpeed(speed)}
    >
      ${speedSign(speed)}
    </button>`;
  }

  private renderLosses(): TemplateResult {
    const show = (): void => this.workbench.arrange({ panel: "messages" });
    return html`<p class="timeline-hint timeline-losses">
      ${say("Each red mark under the slider is a lost message.")}
      ${textButton("radio", say("See the messages"), show, "small quiet")}
    </p>`;
  }

  private hint(inThePast: boolean): string {
    const { run } = this.workbench.bench;
    if (run?.goal !== undefined) return say("Travelling in time…");
    return inThePast
      ? say("Play on to see it again, or press something to make it go differently.")
      : say(
          "Drag the slider back to any moment. Each mark over it is one of your moves. Seed: {seed}",
          { seed: run?.plan.seed ?? "" },
        );
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<timeline-panel .workbench=${workbench}></timeline-panel>`;
}
