import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Project } from "../../src/project/project";
import { linedUp, withTrack, type Track } from "../../src/project/robot-edits";
import { withStrokes } from "../../src/project/stroke-edits";
import { editWithUndoToast } from "../storage/undo-toast";
import { iconButton } from "../widgets/buttons";
import { icon, type IconName } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import { watch } from "../widgets/signal";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { turnRobots } from "../crowd/robot-commands";
import "./track-bar.css";
import { trackToolOf, type ToolName, type TrackTool } from "./track-tool";

/** Under the floor: the tools that draw for robots, the ready-made tracks, and turning. */
@customElement("track-bar")
export class TrackBar extends WorkbenchElement {
  @state() private told: string = "";

  constructor() {
    super();
    watch(this, () => this.tool.changed);
    watch(
      this,
      () => this.tool.told,
      (text) => (this.told = text),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.tool.take(undefined);
  }

  private get tool(): TrackTool {
    return trackToolOf(this.workbench);
  }

  /** The chosen robots, or the only one. */
  private get turnable(): string[] {
    const { project, layout } = this.workbench;
    const robots = project.devices.filter(({ robot }) => robot).map(({ id }) => id);
    return robots.length === 1 ? robots : robots.filter((id) => layout.chosenDevices.has(id));
  }

  protected override render(): TemplateResult {
    return html`<div class="track-bar" role="group" aria-label=${say("Robots")}>
      ${isPlayOnly ? nothing : this.renderTools()}
      <span class="spacer"></span>
      ${this.turnable.length > 0 ? this.renderTurning() : nothing}
      <span class="visually-hidden" role="status">${this.told}</span>
    </div>`;
  }

  private renderTools(): TemplateResult {
    const offer = (event: Event): unknown => showMenu(event, this.tracks());
    return html`${this.renderTool("lines", "line", say(wordsAs("on the floor", "Line")), say("Draw a line"))}
      ${this.renderTool("walls", "wall", say("Wall"), say("Build a wall"))}
      ${this.renderTool("rubber", "rubber", say("Rub out"), say("Rub out lines and walls"))}
      <button type="button" class="button small" aria-haspopup="menu" @click=${offer}>
        ${icon("eight")}<span class="word">${say("Tracks")}</span>
      </button>`;
  }

  private renderTool(
    name: ToolName,
    picture: IconName,
    label: string,
    title: string,
  ): TemplateResult {
    const isOn = this.tool.name === name;
    const toggle = ({ detail }: MouseEvent): void => {
      this.tool.take(isOn ? undefined : name);
      // It was pressed by a key, and the keys draw on the floor.
      if (isOn || detail > 0) return;
      this.closest("floor-view")?.querySelector<HTMLElement>("[role=application]")?.focus();
      this.told = say("The arrow keys move the pen, and Enter uses it. Escape puts it away.");
    };
    return html`<button
      type="button"
      class="button small ${isOn ? "glowing" : ""}"
      title=${title}
      aria-pressed=${isOn}
      @click=${toggle}
    >
      ${icon(picture)}<span class="word">${label}</span>
    </button>`;
  }

  private renderTurning(): TemplateResult {
    const turn = (way: "left" | "right") => (): unknown =>
      turnRobots(this.workbench, this.turnable, way);
    return html`${iconButton("turnLeft", say("Turn the robot to the left"), turn("left"), "small")}
    ${iconButton("turnRight", say("Turn the robot to the right"), turn("right"), "small")}`;
  }

  /** A restart, since a robot that starts there already may have driven off. */
  private lineUp(): void {
    this.tool.take(undefined);
    this.workbench.store.edit(linedUp);
    this.workbench.bench.restart();
  }

  private tracks(): MenuItem[] {
    const { store, project, bench } = this.workbench;
    const { lines = [], walls = [] } = project.floor ?? {};
    const lay = (track: Track) => (): void => {
      this.tool.take(undefined);
      this.tool.laid.emit();
      const edit = (before: Project): Project => withTrack(before, track);
      if ((track === "box" ? walls : lines).length === 0) store.edit(edit);
      else editWithUndoToast(store, say("The new track has taken the place of the old one."), edit);
      // A track is laid for where the robots start, and they may have driven off.
      bench.restart();
    };
    const clear = (): void =>
      editWithUndoToast(store, say("The floor is cleared."), (before) =>
        withStrokes(withStrokes(before, "lines", []), "walls", []),
      );
    const toFollow = say("a line to follow");
    const items: MenuItem[] = [
      { label: say("Oval"), detail: toFollow, icon: "oval", action: lay("oval") },
      { label: say("Figure of eight"), detail: toFollow, icon: "eight", action: lay("eight") },
      { label: say("Box"), detail: say("walls all round"), icon: "stop", action: lay("box") },
    ];
    const count = project.devices.filter(({ robot }) => robot).length;
    if (lines.length > 0 && count > 0) {
      const label = say(
        "{count, plural, one {Put the robot on the line} other {Put the robots on the line}}",
        { count },
      );
      items.push({ label, icon: "robot", action: () => this.lineUp() });
    }
    const isBare = lines.length + walls.length === 0;
    return isBare
      ? items
      : [...items, { label: say("Clear the floor"), icon: "bin", action: clear }];
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<track-bar .workbench=${workbench}></track-bar>`;
}
