import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Effect } from "../../runtime/kernel/records";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { ProjectDevice } from "../../src/project/project";
import { announcementOf } from "../devices/announcement";
import { Holds } from "../devices/holds";
import { seatKeys } from "../devices/keys";
import { partsIn, type CardPicture, type Picture } from "../devices/picture";
import { Camera } from "../surface/camera";
import { Surface } from "../surface/surface";
import "../surface/surface-view";
import { iconButton, textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { LightElement } from "../widgets/light-element";
import { watch } from "../widgets/signal";
import { ExampleBench } from "./example-bench";
import "./example-stage.css";
import type { Prepared } from "./prepare";

const WATCH = words("Watch what happens.");
const STUCK: Problem = {
  severity: "error",
  message: words("The example has stopped. Try it again."),
};

/** An example's devices, which stay off until “Try it” is pressed. */
@customElement("example-stage")
export class ExampleStage extends LightElement {
  @property({ attribute: false }) example!: Prepared;
  @property({ attribute: false }) picture!: Picture;
  @property({ attribute: false }) muted: boolean = false;
  @state() private announcement: string = "";
  @state() private switchedOff: ReadonlySet<string> = new Set();

  @state() private hasParts: boolean = false;

  private bench!: ExampleBench;
  private surface?: Surface;
  private listeners?: AbortController;

  constructor() {
    super();
    watch(this, () => this.bench?.changed);
  }

  override connectedCallback(): void {
    const { example, picture } = this;
    const bench = (this.bench = new ExampleBench(example.compiled, example.devices));
    bench.onEffect((effect) => this.announce(effect));
    bench.onViews(() => this.lookForParts());
    if (picture.layout === "shared") {
      const layer = picture.layer(bench);
      layer.show(bench.devices);
      this.surface = new Surface([layer], new Camera(() => picture.framing));
      this.surface.takeThings();
    }
    this.listenToKeys();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listeners?.abort();
    this.bench.close();
  }

  protected override firstUpdated(): void {
    this.querySelector("button")!.focus({ preventScroll: true });
  }

  /** A letter holds the first device's button of that name, as it does on the bench. */
  private listenToKeys(): void {
    const { signal } = (this.listeners = new AbortController());
    const { id } = this.bench.devices[0];
    const holds = new Holds((action, button) => this.bench.act(id, action, button));
    const press = (event: KeyboardEvent): void => {
      // The table of tiles would take it, and the dialog would stay open.
      if (event.key === "Escape") event.stopPropagation();
      const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "range";
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      const name = event.key.toUpperCase();
      if (this.querySelector(`[data-button="${CSS.escape(name)}"]`)) holds.press(event.code, name);
    };
    window.addEventListener("keydown", press, { signal, capture: true });
    window.addEventListener("keyup", ({ code }) => holds.release(code), { signal });
    window.addEventListener("blur", () => holds.releaseAll(), { signal });
  }

  private lookForParts(): void {
    const { bench } = this;
    if (this.hasParts || bench.devices.every(({ id }) => partsIn(bench.viewOf(id)).length === 0))
      return;
    import("../parts/parts-tray").then(() => (this.hasParts = true), reportError);
  }

  private announce(effect: Effect): void {
    this.announcement = announcementOf(effect) ?? this.announcement;
  }

  private start(): void {
    this.switchedOff = new Set();
    this.bench.start();
    void this.updateComplete.then(() => this.scrollIntoView({ block: "nearest" }));
  }

  private toggle(device: string): void {
    const off = new Set(this.switchedOff);
    if (!off.delete(device)) off.add(device);
    this.bench.act(device, off.has(device) ? "off" : "reset");
    this.switchedOff = off;
  }

  protected override render(): TemplateResult {
    const { bench, picture, example } = this;
    const isOn = bench.state === "running";
    const devices =
      picture.layout === "shared"
        ? html`<surface-view
            .surface=${this.surface}
            .label=${say("The example's tiles. Arrow keys go from tile to tile, Enter presses and M moves.")}
            .showAllLabel=${say("Show all tiles")}
          ></surface-view>`
        : bench.devices.map((device) => this.renderDevice(picture, device));
    const start = isOn
      ? textButton("restart", say("Start again"), () => this.start(), "small")
      : textButton("play", say("Try it"), () => this.start(), "glowing example-start");
    return html`<div class="example-top on-bench">
        <p role="status">${isOn ? say(example.prompt ?? WATCH) : nothing}</p>
        ${start}
      </div>
      <div class="example-devices on-bench" data-count=${bench.devices.length} ?inert=${!isOn}>
        ${devices}
      </div>
      ${this.renderOutput()}
      <p class="visually-hidden" role="status">${this.announcement}</p>`;
  }

  private renderDevice(picture: CardPicture, device: ProjectDevice): TemplateResult {
    const { bench, muted } = this;
    const { id } = device;
    // The seats' keys belong to the reader's own game.
    const seat = seatKeys.length;
    const label = this.switchedOff.has(id)
      ? say("Switch device {id} on", { id })
      : say("Switch device {id} off", { id });
    const title = html`<div class="example-device-title">
      <strong>${id}</strong>${iconButton("power", label, () => this.toggle(id), "quiet small")}
    </div>`;
    return html`<div class="example-device" data-device=${id}>
      ${bench.devices.length > 1 ? title : nothing}
      ${picture.render({ bench, devices: [device], programs: [], seat, muted, marked: new Set() })}
      ${this.hasParts ? html`<parts-tray .bench=${bench} .device=${id}></parts-tray>` : nothing}
    </div>`;
  }

  private renderOutput(): TemplateResult {
    const { printed, state } = this.bench;
    const problem = state === "stuck" ? STUCK : this.bench.problem;
    const lines = html`<div class="example-printed on-bench">
      ${icon("terminal")}
      <pre role="log" aria-label=${say("Printed")}>${printed.join("\n")}</pre>
    </div>`;
    return html`${printed.length > 0 ? lines : nothing}
    ${problem && html`<p class="note ${problem.severity}" role="alert">${icon(problem.severity)}${say(problem.message)}</p>`}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "example-stage": ExampleStage;
  }
}
