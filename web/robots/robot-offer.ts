import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { deviceKind } from "../../runtime/devices";
import type { Update } from "../../runtime/session";
import {
  fitsRobots,
  ROBOT_ADDRESS,
  ROBOT_MODELS,
  ROBOT_NAMES,
  type RobotModel,
} from "../../runtime/world/robot-models";
import { say } from "../../speech/reader";
import type { Program } from "../../src/project/project";
import { iconButton, textButton } from "../widgets/buttons";
import { watch } from "../widgets/signal";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { seat } from "../crowd/robot-commands";
import { modelDrivenBy, OWN_DRIVER } from "../../src/project/robot-drivers";
import "./robot-offer.css";

/** Under the devices: offers a robot to a program that drives one, and has none or the wrong one. */
@customElement("robot-offer")
export class RobotOffer extends WorkbenchElement {
  /** The devices that have sent to a robot's address in this run, and got no answer. */
  private readonly callers: Set<string> = new Set();
  private readonly declined: Set<string> = new Set();

  constructor() {
    super();
    const hear = ({ messages }: Pick<Update, "messages">): void => {
      for (const { via, from, data } of messages) {
        if (via !== "i2c" || data.address !== ROBOT_ADDRESS || this.callers.has(from)) continue;
        this.callers.add(from);
        this.requestUpdate();
      }
    };
    watch(this, () => this.workbench.bench.updated, hear);
    watch(
      this,
      () => this.workbench.bench.restarted,
      () => this.callers.clear(),
    );
    this.addController({
      hostConnected: () => hear({ messages: this.workbench.bench.run?.messages.since() ?? [] }),
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const programs = isPlayOnly ? [] : this.workbench.project.programs;
    return programs.map((program) => this.offerFor(program)).find(Boolean) ?? nothing;
  }

  private offerFor(program: Program): TemplateResult | undefined {
    const { project } = this.workbench;
    const { id } = program;
    if (this.declined.has(id) || !fitsRobots(deviceKind(program.device))) return undefined;
    const runners = project.devices.filter((device) => device.program === id);
    const model = modelDrivenBy(project, program);
    const robots = runners.filter(({ robot }) => robot);
    if (robots.length === 0) {
      const takers = runners.filter((device) => model || this.callers.has(device.id));
      const text = say("“{id}” drives a robot, but its board is not in one.", { id });
      return takers.length > 0 ? this.note(id, text, takers, model) : undefined;
    }
    if (!model || robots.some(({ robot }) => robot === model)) return undefined;
    const values = { id, model: ROBOT_NAMES[model], robot: ROBOT_NAMES[robots[0].robot!] };
    const text = program.uses?.includes(OWN_DRIVER)
      ? say(
          "To drive a {robot}, “{id}” has to begin with the block “this robot is a {robot}”.",
          values,
        )
      : say("“{id}” is for a {model}, but its board sits in a {robot}.", values);
    return this.note(id, text, robots, model);
  }

  private note(
    program: string,
    text: string,
    takers: readonly { readonly id: string }[],
    model: RobotModel | undefined,
  ): TemplateResult {
    const ids = new Set(takers.map(({ id }) => id));
    const button = (each: RobotModel): TemplateResult => {
      const label = say(
        "{count, plural, one {Put it in a {model}} other {Put each in a {model}}}",
        {
          count: ids.size,
          model: ROBOT_NAMES[each],
        },
      );
      return textButton("robot", label, () => seat(this.workbench, ids, each), "small glowing");
    };
    const decline = (): void => {
      this.declined.add(program);
      this.requestUpdate();
    };
    return html`<div class="robot-offer" role="status">
      <span>${text}</span>
      ${iconButton("close", say("No, thank you"), decline, "quiet small")}
      <div>${(model ? [model] : ROBOT_MODELS).map(button)}</div>
    </div>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<robot-offer .workbench=${workbench}></robot-offer>`;
}
