import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { deviceKind } from "../../runtime/devices";
import { limits } from "../../runtime/limits";
import {
  fitsRobots,
  ROBOT_MODELS,
  ROBOT_NAMES,
  type RobotModel,
} from "../../runtime/world/robot-models";
import { say } from "../../speech/reader";
import { withCrowd, type Crowd } from "../../src/project/crowds";
import { floorPrograms, spotsOf } from "../../src/project/floor-places";
import type { Project, ProjectDevice } from "../../src/project/project";
import { newSeed } from "../running/restarts";
import { cancelButton, showDialog } from "../widgets/dialog";
import { fieldsOf } from "../widgets/form-fields";
import { LightElement } from "../widgets/light-element";
import type { Workbench } from "../workbench/workbench";
import { crowdForm } from "./crowd-form";
import { fitOnFloor, formationFields, formationIn, SPACING } from "./formation-fields";

const A_CLASS = 30;

/** In metres. Robots are small, and are to meet. */
const ROBOT_SPACING = 0.25;

/** So few are a try-out for the crowd. More than that have been laid out on purpose. */
const FEW = 2;

/** Asks how many devices there are to be, and how they are to stand. */
@customElement("add-many-form")
export class AddManyForm extends LightElement {
  @property({ attribute: false }) project!: Project;
  @property({ attribute: false }) program!: string;
  @property({ attribute: false }) close!: (crowd?: Crowd) => void;
  @state() private count: number = A_CLASS;
  /** Whether those that run the program already are part of the crowd, if the user has said. */
  @state() private wish: boolean | undefined;

  /** If the user has said. An empty one is none. */
  @state() private wishedRobot: RobotModel | "" | undefined;

  private get fitsRobots(): boolean {
    const { device } = this.project.programs.find(({ id }) => id === this.program)!;
    return fitsRobots(deviceKind(device));
  }

  private get robot(): RobotModel | undefined {
    return (this.fitsRobots && (this.wishedRobot ?? this.runners[0]?.robot)) || undefined;
  }

  private get runners(): ProjectDevice[] {
    return this.project.devices.filter(({ program }) => program === this.program);
  }

  private get joiners(): string[] {
    const { runners } = this;
    const isTryOut = runners.length <= FEW || runners.every(({ at }) => !at);
    const join = this.wish ?? (isTryOut && !(this.count <= runners.length));
    return join ? runners.map(({ id }) => id) : [];
  }

  private follow(event: Event): void {
    const { count, program, join, robot, spacing } = fieldsOf(event);
    const usual = this.usualSpacing;
    this.count = count.valueAsNumber;
    if (event.target === program) [this.program, this.wish] = [program.value, undefined];
    if (event.target === join) this.wish = join.checked;
    if (event.target === robot) this.wishedRobot = robot.value as RobotModel | "";
    if (usual !== this.usualSpacing && spacing.valueAsNumber === usual) {
      spacing.valueAsNumber = this.usualSpacing;
    }
  }

  private get usualSpacing(): number {
    return this.robot ? ROBOT_SPACING : SPACING.usual;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = fieldsOf(event);
    const { project, program, count, joiners, robot } = this;
    const wanders = !robot && fields.wanders.checked;
    const crowd = { ...formationIn(fields, newSeed()), program, count, joiners, wanders, robot };
    if (fitOnFloor(spotsOf(withCrowd(project, crowd)).values(), fields)) this.close(crowd);
  }

  protected override firstUpdated(): void {
    const count = this.querySelector("input")!;
    count.focus();
    count.select();
  }

  protected override render(): TemplateResult {
    const { project, runners, joiners } = this;
    const [least, most] = [1, limits.devices - project.devices.length];
    const added = this.count - joiners.length;
    const isSound = Number.isInteger(added) && added >= least && added <= most;
    const content = html`<label>
        ${say("How many?")}
        <input
          class="field"
          name="count"
          type="number"
          required
          min=${least + joiners.length}
          max=${most + joiners.length}
          value=${A_CLASS}
        />
      </label>
      ${this.renderPrograms()}
      ${
        runners.length > 0
          ? html`<label>
              <input type="checkbox" name="join" .checked=${joiners.length > 0} />
              ${say("{count, plural, one {Counting the one that runs “{id}” already} other {Counting the # that run “{id}” already}}", { count: runners.length, id: this.program })}
            </label>`
          : nothing
      }
      ${this.fitsRobots ? this.renderRobots() : nothing} ${formationFields(this.usualSpacing)}
      <label
        ><input type="checkbox" name="wanders" ?disabled=${!!this.robot} />
        ${say("They wander about, like children in a hall")}</label
      >
      <div class="actions">
        ${cancelButton(this.close)}
        <button class="button primary">
          ${isSound ? say("{count, plural, one {Add # device} other {Add # devices}}", { count: added }) : say("Add devices")}
        </button>
      </div>`;
    return crowdForm(
      content,
      (event) => this.submit(event),
      (event) => this.follow(event),
    );
  }

  private renderRobots(): TemplateResult {
    const option = (value: RobotModel | "", label: string): TemplateResult =>
      html`<option value=${value} ?selected=${value === (this.robot ?? "")}>${label}</option>`;
    return html`<label>
      ${say("Robot")}
      <select class="field" name="robot" aria-label=${say("Robot")}>
        ${option("", say("No robot"))}
        ${ROBOT_MODELS.map((model) => option(model, ROBOT_NAMES[model]))}
      </select>
    </label>`;
  }

  private renderPrograms(): TemplateResult | typeof nothing {
    const programs = floorPrograms(this.project);
    if (programs.length === 1) return nothing;
    return html`<label>
      ${say("Program")}
      <select class="field" name="program" aria-label=${say("Program")}>
        ${programs.map(
          ({ id, device }) =>
            html`<option value=${id} ?selected=${id === this.program}>
              ${id} (${say(deviceKind(device).name)})
            </option>`,
        )}
      </select>
    </label>`;
  }
}

export async function addMany(workbench: Workbench): Promise<void> {
  const { project, store } = workbench;
  const programs = floorPrograms(project);
  const { id } = programs.includes(workbench.program) ? workbench.program : programs[0];
  const crowd = await showDialog<Crowd>(
    say("Many at once"),
    (close) =>
      html`<add-many-form .project=${project} .program=${id} .close=${close}></add-many-form>`,
  );
  // Another tab may have changed the project meanwhile.
  if (!crowd || !store.project.programs.some((each) => each.id === crowd.program)) return;
  const present = spotsOf(store.project);
  const joiners = crowd.joiners.filter((joiner) => present.has(joiner));
  const edit = (now: Project): Project => withCrowd(now, { ...crowd, joiners });
  if (crowd.robot) (await import("./robot-commands")).bringRobots(workbench, edit);
  else store.edit(edit);
  workbench.arrange({ benchView: undefined, chosenDevices: new Set() });
}
