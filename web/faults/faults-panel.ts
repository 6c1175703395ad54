import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { hasLink } from "../../runtime/devices";
import { cellKey, plus, STEPS } from "../../runtime/world/grid";
import type { DevicePair, Faults } from "../../runtime/kernel/faults";
import { say } from "../../speech/reader";
import type { ProjectDevice } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton, textButton } from "../widgets/buttons";
import { devicePicker } from "../widgets/device-picker";
import { changeFaults, deviceFaults } from "./fault-list";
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

/** Breaks the bench on purpose, to see whether a game copes. */
@customElement("faults-panel")
export class FaultsPanel extends WorkbenchElement {
  @state() private chosen?: string;
  @state() private neighbour?: string;
  /** While a slider is dragged. Letting go restarts the bench. */
  @state() private dragged: Partial<Record<Slider, number>> = {};

  private get faults(): Faults {
    return this.workbench.project.faults ?? {};
  }

  private hasRadio({ program }: ProjectDevice): boolean {
    return hasLink(
      this.workbench.project.programs.find(({ id }) => id === program)!,
      "radio",
    );
  }

  protected override render(): TemplateResult {
    const { workbench } = this;
    const { devices } = workbench.project;
    const device = devices.find(({ id }) => id === this.chosen) ?? devices[0];
    const hasRadio = devices.some((each) => this.hasRadio(each));
    const listed = deviceFaults(this.faults).map(
      ({ text, mended }) =>
        html`<li>
          ${text}${iconButton("close", say("Mend: {text}", { text }), () => changeFaults(workbench, mended), "quiet small")}
        </li>`,
    );
    return html`<div class="faults">
      <p class="faults-hint">
        ${say("Real devices go wrong now and then. Break something here, and see if your game copes.")}
      </p>
      ${hasRadio ? [this.renderSlider("radioLoss"), this.renderSlider("radioDelay")] : nothing}
      ${device && this.renderDevice(device)}
      <ul class="faults-list" aria-label=${say("Faults")}>
        ${listed}
      </ul>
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
      changeFaults(this.workbench, read(event));
    };
    return html`<label class="faults-slider">
      <span>${label()}</span>
      <input
        type="range"
        aria-label=${label()}
        aria-valuetext=${amount(value)}
        max=${Math.max(max, value)}
        step=${step}
        .value=${String(value)}
        @input=${(event: Event): unknown => (this.dragged = read(event))}
        @change=${letGo}
      />
      <strong>${amount(value)}</strong>
    </label>`;
  }

  private renderDevice(device: ProjectDevice): TemplateResult {
    const { workbench } = this;
    const add = (key: "switchedOff" | "outOfRange") => (): void =>
      changeFaults(workbench, { [key]: [...new Set(this.faults[key]).add(device.id)] });
    const hasRadio = this.hasRadio(device);
    return html`<div class="faults-row">
        ${devicePicker(say("Device"), workbench.project.devices, device.id, (id) => this.choose(id))}
        ${textButton("power", say("Switch it off"), add("switchedOff"), "small")}
        ${hasRadio ? textButton("radio", say("Take it out of range"), add("outOfRange"), "small") : nothing}
      </div>
      ${this.renderLink(device)}`;
  }

  private choose(id: string, neighbour?: string): void {
    [this.chosen, this.neighbour] = [id, neighbour];
    this.workbench.markDevices(neighbour === undefined ? [id] : [id, neighbour]);
  }

  private renderLink({ id, at }: ProjectDevice): TemplateResult | undefined {
    const around = at ? STEPS.map((step) => cellKey(plus(at, step))) : [];
    const touching = this.workbench.project.devices.filter(
      (each) => each.at && around.includes(cellKey(each.at)),
    );
    const other = (touching.find((each) => each.id === this.neighbour) ?? touching[0])?.id;
    if (other === undefined) return undefined;
    const others = (links: readonly DevicePair[] = []): DevicePair[] =>
      links.filter((link) => !(link.includes(id) && link.includes(other)));
    const add = (key: "deadLinks" | "oneWayLinks") => (): void => {
      const rest = {
        deadLinks: others(this.faults.deadLinks),
        oneWayLinks: others(this.faults.oneWayLinks),
      };
      changeFaults(this.workbench, { ...rest, [key]: [...rest[key], [id, other]] });
    };
    return html`<div class="faults-row">
      ${devicePicker(say("Its link to"), touching, other, (neighbour) => this.choose(id, neighbour))}
      ${textButton("scissors", say("Cut it"), add("deadLinks"), "small")}
      ${textButton("forward", say("Make it one-way"), add("oneWayLinks"), "small")}
    </div>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<faults-panel .workbench=${workbench}></faults-panel>`;
}
