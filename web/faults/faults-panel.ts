import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { faultsAfter } from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import { cellKey, plus, STEPS } from "../../runtime/world/grid";
import { say } from "../../speech/reader";
import { kindsIn } from "../../src/project/device-kinds";
import type { ProjectDevice } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton, textButton } from "../widgets/buttons";
import { devicePicker } from "../widgets/device-picker";
import { deviceFaults } from "./fault-list";
import { realLife } from "./real-life";
import "./faults-panel.css";

const SLIDERS = {
  radioLoss: {
    label: (): string => say("Lost radio messages"),
    max: 100,
    step: 5,
    amount: (value: number): string => `${value}%`,
  },
  radioDelay: {
    label: (): string => say("Late radio messages"),
    max: 1000,
    step: 10,
    amount: (value: number): string => say("{value} ms", { value }),
  },
} as const;

type Slider = keyof typeof SLIDERS;

/** Breaks the running bench on purpose, to see whether a game copes. */
@customElement("faults-panel")
export class FaultsPanel extends WorkbenchElement {
  @state() private picked?: string;
  @state() private other?: string;
  /** While a slider is dragged. Letting go makes the change. */
  @state() private dragged: Partial<Record<Slider, number>> = {};
  private chosenOnFloor: ReadonlySet<string> | undefined;
  private kindOf!: (device: string) => DeviceKind | undefined;

  /** Choosing one board on the floor picks it here, and choosing two picks their link. */
  protected override willUpdate(): void {
    const { project, layout } = this.workbench;
    this.kindOf = kindsIn(project);
    if (layout.chosenDevices === this.chosenOnFloor) return;
    this.chosenOnFloor = layout.chosenDevices;
    const { size } = layout.chosenDevices;
    if (size === 1 || size === 2) [this.picked, this.other] = layout.chosenDevices;
  }

  private get faults(): Faults {
    return this.workbench.bench.faults;
  }

  private hasRadio(id: string): boolean {
    return !!this.kindOf(id)?.links?.includes("radio");
  }

  private act(ids: readonly string[], action: string, ...args: readonly string[]): void {
    const acts = ids.map((device) => ({ device, action, args }));
    this.workbench.bench.changeFaults(faultsAfter(this.faults, acts));
  }

  protected override render(): TemplateResult {
    const { workbench } = this;
    const { bench, project } = workbench;
    const { devices } = project;
    const device = devices.find(({ id }) => id === this.picked) ?? devices.at(0);
    const hasRadio = devices.some(({ id }) => this.hasRadio(id));
    const listed = deviceFaults(this.faults, devices).map(
      ({ text, mended }) =>
        html`<li>
          ${text}${iconButton("close", say("Mend: {text}", { text }), () => bench.changeFaults(mended), "quiet small")}
        </li>`,
    );
    const hint = bench.isRecording
      ? say("What you break or mend now is a move in the check that you are recording.")
      : say("Break something as you play. It stays broken until you mend it.");
    return html`<div class="faults">
      <div class="faults-controls">
        <p class="faults-hint">${hint}</p>
        ${hasRadio ? [this.renderSlider("radioLoss"), this.renderSlider("radioDelay")] : nothing}
        ${this.renderChosen()} ${device && this.renderDevice(device)}
        <ul class="faults-list" aria-label=${say("Faults")}>
          ${listed}
        </ul>
      </div>
      ${devices.some(({ id }) => this.kindOf(id)?.keepsOwnTime) ? realLife(workbench) : nothing}
    </div>`;
  }

  private renderSlider(key: Slider): TemplateResult {
    const { label, max, step, amount } = SLIDERS[key];
    const value = this.dragged[key] ?? this.faults[key] ?? 0;
    const read = ({ target }: Event): Faults => ({
      [key]: (target as HTMLInputElement).valueAsNumber,
    });
    const letGo = (event: Event): void => {
      this.dragged = {};
      this.workbench.bench.changeFaults(read(event));
    };
    return html`<label class="faults-slider">
      <span>${label()}</span>
      <input
        type="range"
        aria-label=${label()}
        aria-valuetext=${amount(value)}
        max=${Math.max(max, value)}
        step=${step}
        .value=${live(String(value))}
        @input=${(event: Event): unknown => (this.dragged = read(event))}
        @change=${letGo}
      />
      <strong>${amount(value)}</strong>
    </label>`;
  }

  private renderChosen(): TemplateResult | typeof nothing {
    const ids = [...this.workbench.layout.chosenDevices].filter((id) => this.kindOf(id));
    if (ids.length < 2) return nothing;
    return html`<div class="faults-row">
      <span>${say("The {count} that are chosen", { count: ids.length })}</span>
      ${this.renderPower(ids, say("Switch them off"), say("Switch them on"))}
      ${this.renderRange(ids, say("Take them out of range"), say("Bring them into range"))}
    </div>`;
  }

  private renderDevice(device: ProjectDevice): TemplateResult {
    const { id } = device;
    return html`<div class="faults-row">
        ${devicePicker(say("Device"), this.workbench.project.devices, id, (picked) => this.pick(picked))}
        ${this.renderPower([id], say("Switch it off"), say("Switch it on"))}
        ${this.renderRange([id], say("Take it out of range"), say("Bring it into range"))}
      </div>
      ${this.renderLink(device)}`;
  }

  private renderPower(ids: readonly string[], begin: string, end: string): TemplateResult {
    const holds = ids.every((id) => this.faults.switchedOff?.includes(id));
    const act = (): void => this.act(ids, holds ? "on" : "off");
    return textButton("power", holds ? end : begin, act, "small");
  }

  private renderRange(
    all: readonly string[],
    begin: string,
    end: string,
  ): TemplateResult | undefined {
    const ids = all.filter((id) => this.hasRadio(id));
    if (ids.length === 0) return undefined;
    const holds = ids.every((id) => this.faults.outOfRange?.includes(id));
    const act = (): void => this.act(ids, holds ? "in-range" : "out-of-range");
    return textButton("radio", holds ? end : begin, act, "small");
  }

  private pick(id: string, other?: string): void {
    [this.picked, this.other] = [id, other];
    this.workbench.markDevices(other === undefined ? [id] : [id, other]);
  }

  /** For a board all other boards, and for a tile those that it touches. */
  private linkedTo({ id, at }: ProjectDevice): ProjectDevice[] {
    const others = this.workbench.project.devices.filter((each) => each.id !== id);
    if (this.hasRadio(id)) return others.filter((each) => this.hasRadio(each.id));
    const around = at && this.kindOf(id)?.tiled ? STEPS.map((step) => cellKey(plus(at, step))) : [];
    return others.filter(
      (each) => each.at && this.kindOf(each.id)?.tiled && around.includes(cellKey(each.at)),
    );
  }

  private renderLink(device: ProjectDevice): TemplateResult | undefined {
    const { id } = device;
    const linked = this.linkedTo(device);
    const other = (linked.find((each) => each.id === this.other) ?? linked.at(0))?.id;
    if (other === undefined) return undefined;
    return html`<div class="faults-row">
      ${devicePicker(say("Its link to"), linked, other, (picked) => this.pick(id, picked))}
      ${textButton("scissors", say("Cut it"), () => this.act([id], "cut", other), "small")}
      ${textButton("forward", say("Make it one-way"), () => this.act([id], "one-way", other), "small")}
    </div>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<faults-panel .workbench=${workbench}></faults-panel>`;
}
