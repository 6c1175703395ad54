import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { isSamePart, type PartPlan, type PartView } from "../../runtime/kernel/part";
import { GROUND, SUPPLY } from "../../runtime/world/wires";
import { say } from "../../speech/reader";
import { kindsIn } from "../../src/project/device-kinds";
import * as edits from "../../src/project/part-edits";
import type { Project, ProjectDevice } from "../../src/project/project";
import { partsIn } from "../devices/picture";
import { iconButton, textButton } from "../widgets/buttons";
import { devicePicker } from "../widgets/device-picker";
import { showDialog } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { watch } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { choiceField } from "./fields";
import { partPictures, pictureOf } from "./index";
import { keyOf, titleOf } from "./labels";
import { partDrawing } from "./part-drawing";
import "./parts-dialog.css";
import type { Clippable, PartPicture } from "./picture";

/** A box of parts to clip on, and the settings of those that a device has. */
@customElement("parts-dialog")
export class PartsDialog extends WorkbenchElement {
  @property({ attribute: false }) wished: string | undefined;
  /** The one that the user has pointed at. */
  @property({ attribute: false }) meant: PartView | undefined;
  @property({ attribute: false }) close!: () => void;
  @state() private kind: string = "led";
  @state() private chosenPins: Readonly<Partial<Record<string, string>>> = {};
  @state() private news: string = "";
  /** Each change restarts the bench. A row stays meanwhile, with the focus that is in it. */
  private readonly seen: Map<string, PartView> = new Map();

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      ({ views }) => views.some(([id]) => id === this.device?.id) && this.requestUpdate(),
    );
  }

  private get devices(): ProjectDevice[] {
    const { project } = this.workbench;
    const kindOf = kindsIn(project);
    return project.devices.filter(({ id }) => kindOf(id)?.partsOf);
  }

  private get device(): ProjectDevice | undefined {
    const { devices, workbench } = this;
    return (
      devices.find(({ id }) => id === this.wished) ??
      devices.find(({ id }) => workbench.layout.chosenDevices.has(id)) ??
      devices.find(({ program }) => program === workbench.program.id) ??
      devices.at(0)
    );
  }

  protected override willUpdate(): void {
    const view = this.device && this.workbench.bench.viewOf(this.device.id);
    for (const part of partsIn(view)) this.seen.set(keyOf(part), part);
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>(".meant :is(select, button), [name=kind]:checked")?.focus();
  }

  private edit(change: (project: Project, device: string) => Project, news: string = ""): void {
    this.workbench.store.edit((project) => change(project, this.device!.id));
    this.news = news;
  }

  private chooseDevice(id: string): void {
    this.seen.clear();
    [this.wished, this.meant, this.chosenPins, this.news] = [id, undefined, {}, ""];
  }

  private pinsOf({ id }: ProjectDevice): string[] {
    const terminals = kindsIn(this.workbench.project)(id)?.terminals ?? [];
    return terminals.filter((pin) => pin !== SUPPLY && pin !== GROUND);
  }

  /** Until the user chooses, each pin is a free one that the program uses in a way that suits it. */
  private planFor(device: ProjectDevice, { pins }: Clippable<PartView>): PartPlan {
    const view = this.workbench.bench.viewOf(device.id) as
      { pins?: { name: string; mode: string }[] } | undefined;
    const taken = new Set([...this.seen.values()].flatMap(({ pin, echo }) => [pin, echo]));
    const chosen = pins.map(({ key, suits }) => {
      const suiting = view?.pins?.filter(({ mode }) => suits.includes(mode)) ?? [];
      const all = this.pinsOf(device);
      const likely = [...suiting.map(({ name }) => name), ...all];
      const pin = this.chosenPins[key] ?? likely.find((each) => !taken.has(each)) ?? all[0];
      taken.add(pin);
      return [key, pin] as const;
    });
    return { kind: this.kind, ...Object.fromEntries(chosen) };
  }

  protected override render(): TemplateResult {
    const { device, devices } = this;
    if (!device) return html`<p>${say("Add a board to the bench first.")}</p>`;
    const sections = [this.renderBox(device), this.renderList(device)];
    return html`${devices.length > 1 ? devicePicker(say("Device"), devices, device.id, (id) => this.chooseDevice(id)) : nothing}
      ${this.meant ? sections.reverse() : sections} <span role="status">${this.news}</span>`;
  }

  private renderBox(device: ProjectDevice): TemplateResult {
    const clippable = partPictures.get(this.kind)!.clippable!;
    const plan = this.planFor(device, clippable);
    const pins = this.pinsOf(device).map((pin) => [pin, pin] as const);
    const clip = (event: SubmitEvent): void => {
      event.preventDefault();
      this.edit((project, id) => edits.clipPart(project, id, plan));
      this.close();
    };
    return html`<form @submit=${clip}>
      <fieldset class="parts-box">
        <legend>${say("Clip on a part")}</legend>
        ${[...partPictures].map(([kind, picture]) => this.renderOffer(kind, picture))}
      </fieldset>
      <p>${clippable.advice()}</p>
      <div class="part-fields">
        ${clippable.pins.map((pin) =>
          choiceField(pin.label(), pins, plan[pin.key] as string, (name) => {
            this.chosenPins = { ...this.chosenPins, [pin.key]: name };
          }),
        )}
        <button class="button primary">${icon("add")}${say("Clip it on")}</button>
      </div>
      <small>
        ${say("LED strips, servos, sonars and displays appear by themselves when the program drives them.")}
      </small>
    </form>`;
  }

  private renderOffer(kind: string, picture: PartPicture): TemplateResult | typeof nothing {
    const sample = picture.clippable?.sample;
    if (!sample) return nothing;
    const choose = (): unknown => ([this.kind, this.chosenPins] = [kind, {}]);
    return html`<label>
      <input type="radio" name="kind" .checked=${kind === this.kind} @change=${choose} />
      <span class="part-sample" aria-hidden="true">${partDrawing(picture, sample)}</span>
      ${picture.name(sample)}
    </label>`;
  }

  /** With those that the project keeps but the run lacks, so that they can be put back or forgotten. */
  private renderList({ parts: plans = [] }: ProjectDevice): TemplateResult | typeof nothing {
    const there = [...this.seen.values()].filter((part) => !part.builtIn && pictureOf(part));
    const others = plans.filter(
      (plan) => !this.seen.has(keyOf(plan)) && (plan.off || !plan.guessed),
    );
    const rows = repeat([...there, ...others], keyOf, (part) =>
      this.renderRow(
        part,
        plans.find((plan) => isSamePart(plan, part)),
      ),
    );
    if (there.length + others.length === 0) return nothing;
    return html`<section>
      <h3>${say("On this board")}</h3>
      <ul>
        ${rows}
      </ul>
    </section>`;
  }

  private renderRow(part: PartPlan, plan: PartPlan | undefined): TemplateResult {
    const view = this.seen.get(keyOf(part));
    const picture = partPictures.get(part.kind);
    const title = titleOf(picture?.name(part) ?? part.kind, part);
    const setUp = (settings: object): void =>
      this.edit((project, id) => edits.setPartUp(project, id, part, { ...settings }));
    const putBack = (): void =>
      void this.change((project, id) => edits.putPartBack(project, id, part), title);
    const takeOff = (): void => {
      if (plan && !plan.guessed) this.seen.delete(keyOf(part));
      const news = say("Taken off: {title}", { title });
      void this.change((project, id) => edits.takePartOff(project, id, part), news);
    };
    return html`<li class=${this.meant && isSamePart(part, this.meant) ? "meant" : ""}>
      <strong>${plan?.off ? say("Taken off: {title}", { title }) : title}</strong>
      <div class="part-fields">
        ${view && !plan?.off ? picture?.settings?.(view, plan, setUp) : nothing}
      </div>
      ${
        plan?.off
          ? textButton("undo", say("Put it back"), putBack, "small")
          : iconButton("bin", say("Take off: {title}", { title }), takeOff, "quiet small")
      }
    </li>`;
  }

  /** The button that was pressed is gone afterwards, so the focus goes to what is in its place. */
  private async change(edit: Parameters<PartsDialog["edit"]>[0], news: string): Promise<void> {
    const buttons = (): Element[] => [...this.querySelectorAll("li > button")];
    const index = buttons().indexOf(document.activeElement!);
    this.edit(edit, news);
    await this.updateComplete;
    const next = buttons()[index] ?? buttons().at(-1) ?? this.querySelector(":checked");
    (next as HTMLElement | null)?.focus();
  }
}

export async function open(workbench: Workbench, device?: string, part?: PartView): Promise<void> {
  await showDialog(
    say("Parts"),
    (close) =>
      html`<parts-dialog
        .workbench=${workbench}
        .wished=${device}
        .meant=${part}
        .close=${close}
      ></parts-dialog>`,
    "wide",
  );
}
