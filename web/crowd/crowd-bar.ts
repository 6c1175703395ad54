import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { GroupInput } from "../../runtime/kernel/device-kind";
import { say } from "../../speech/reader";
import { kindsIn } from "../../src/project/device-kinds";
import { listedName } from "../../src/project/device-names";
import { standersOf } from "../../src/project/floor-places";
import type { ProjectDevice } from "../../src/project/project";
import { deviceIcon } from "../devices/device-icon";
import { resetItem } from "../devices/group-items";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import { watch } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { devicesAmong, editItems, idsOf } from "./commands";
import "./crowd-bar.css";
import { arrangeDevices, sizeHall } from "./floor-dialogs";
import { seatItems } from "./robot-items";

function counted({ length: count }: readonly unknown[]): string {
  return say("{count, plural, one {# device} other {# devices}}", { count });
}

function which(devices: readonly ProjectDevice[]): string {
  if (devices.length !== 1) return counted(devices);
  return say("Device {id}", { id: listedName(devices[0]) });
}

/** Plays and changes the devices that are chosen on the floor, or all while none is. */
@customElement("crowd-bar")
export class CrowdBar extends WorkbenchElement {
  private inputsSeen: number = 0;

  constructor() {
    super();
    // In a replay, the inputs say who wanders.
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.workbench.bench.run!.inputs.length !== this.inputsSeen && this.requestUpdate(),
    );
  }

  private get chosen(): ProjectDevice[] {
    const { bench, layout } = this.workbench;
    return devicesAmong(bench.shownDevices, layout.chosenDevices);
  }

  private get targets(): readonly ProjectDevice[] {
    const { chosen } = this;
    return chosen.length > 0 ? chosen : this.workbench.bench.shownDevices;
  }

  /** The targets that are no tiles. */
  private get standers(): Set<string> {
    return idsOf(standersOf({ programs: this.workbench.project.programs, devices: this.targets }));
  }

  private get who(): string {
    const { chosen, targets } = this;
    const count = targets.length;
    if (count === 1) return targets[0].name ? listedName(targets[0]) : which(targets);
    return chosen.length > 0 ? say("{count} chosen", { count }) : say("All {count}", { count });
  }

  protected override render(): TemplateResult {
    const { who } = this;
    this.inputsSeen = this.workbench.bench.run?.inputs.length ?? 0;
    const choose = (event: Event): unknown => showMenu(event, this.choices());
    const more = (event: Event): unknown => showMenu(event, this.menu());
    return html`<div class="crowd-bar" role="group" aria-label=${say("Play together")}>
      <button
        type="button"
        class="button who"
        aria-haspopup="menu"
        title=${say("Choose devices")}
        @click=${choose}
      >
        <bdi>${who}</bdi>${icon("down")}
      </button>
      <div class="inputs">${this.renderInputs()}</div>
      ${this.renderWandering()} ${iconButton("more", say("More for these devices"), more, "")}
    </div>`;
  }

  /** Each input goes to those whose kind offers it. */
  private renderInputs(): TemplateResult[] {
    const { project, bench } = this.workbench;
    const kindOf = kindsIn(project);
    const offers = new Map<string, GroupInput & { readonly takers: string[] }>();
    for (const { id } of this.targets) {
      for (const offer of kindOf(id)!.groupInputs ?? []) {
        if (!offers.has(offer.input)) offers.set(offer.input, { ...offer, takers: [] });
        offers.get(offer.input)!.takers.push(id);
      }
    }
    return [...offers.values()].map(({ input, label, takers }) => {
      const [action, ...args] = input.split(" ");
      const play = (): void => bench.actTogether(takers, action, ...args);
      return html`<button type="button" class="button" @click=${play}>
        ${typeof label === "string" ? label : say(label)}
      </button>`;
    });
  }

  private renderWandering(): TemplateResult | typeof nothing {
    const { bench } = this.workbench;
    const [{ standers }, { wanderers }] = [this, bench.floor];
    for (const { id, robot } of this.targets) if (robot) standers.delete(id);
    if (standers.size === 0) return nothing;
    const walking = [...standers].filter((id) => wanderers.has(id)).length;
    // Where only some wander, the button stops them: a teacher who stands is to stay standing.
    return html`<button
      type="button"
      class="button square"
      aria-label=${say("Wander about")}
      title=${walking > 0 ? say("Stand still") : say("Wander about")}
      aria-pressed=${walking > 0}
      @click=${(): void => bench.floor.setWandering(standers, walking === 0)}
    >
      ${icon("walk")}
    </button>`;
  }

  private choices(): MenuItem[] {
    const { workbench } = this;
    const all = workbench.bench.shownDevices;
    const choice = (label: string, picture: MenuItem["icon"], some: typeof all): MenuItem => ({
      label,
      detail: some.length > 0 ? counted(some) : undefined,
      icon: picture,
      action: () => workbench.chooseDevices(idsOf(some)),
    });
    const byProgram = workbench.project.programs.flatMap(({ id, device }) => {
      const runners = all.filter(({ program }) => program === id);
      if (runners.length === 0 || runners.length === all.length) return [];
      return choice(say("Choose all that run “{id}”", { id }), deviceIcon(device), runners);
    });
    const others = all.filter(({ id }) => !workbench.layout.chosenDevices.has(id));
    const isSome = others.length < all.length;
    return [
      choice(say("Choose all"), "all", all),
      ...byProgram,
      ...(isSome && others.length > 0
        ? [choice(say("Choose all the others"), "choose", others)]
        : []),
      ...(isSome ? [choice(say("Choose none"), "close", [])] : []),
    ];
  }

  private menu(): MenuItem[] {
    const { workbench, chosen, targets, standers } = this;
    const detail = which(targets);
    const reset = (): void => workbench.bench.actTogether([...idsOf(targets)], "reset");
    const items = [resetItem(reset, detail)];
    if (standers.size > 1) {
      const action = (): unknown => arrangeDevices(workbench, standers);
      items.push({ label: say("Arrange…"), detail: counted([...standers]), icon: "floor", action });
    }
    if (workbench.layout.playing) return items;
    const hall: MenuItem = {
      label: say("The size of the hall"),
      icon: "expand",
      action: () => sizeHall(workbench),
    };
    const edits = chosen.length > 0 ? editItems : seatItems;
    return [...items, ...edits(workbench, targets, detail), hall];
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<crowd-bar .workbench=${workbench}></crowd-bar>`;
}
