import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../speech/reader";
import "../bench/bench-view";
import type { FloorParts } from "../bench/bench-view";
import { warmCompiler } from "../running/builds";
import "../widgets/split-bar";
import type { Pane } from "../workbench/parts";
import { plugged } from "../workbench/plugged-pane";
import { floorBars, floorOverlays } from "./floor-parts";
import { benchPanes } from "./registry";
import { isPlayOnly } from "../workbench/routes";
import { sideWith } from "../workbench/sides";
import { sideSwitch } from "./side-switch";
import "./tool-drawer";
import { topBar } from "./top-bar";
import { undoByKey } from "./undo-keys";
import "./workbench-screen.css";
import { WorkbenchElement } from "../workbench/workbench-element";

const editor: readonly Pane[] = [{ id: "editor", load: () => import("./editor-area") }];
const floorParts: FloorParts = { bars: floorBars, overlays: floorOverlays };

/** An open project: the bench on one side, the editor and the drawer on the other. */
@customElement("workbench-screen")
export class WorkbenchScreen extends WorkbenchElement {
  private readonly onKey = (event: KeyboardEvent): void => undoByKey(event, this.workbench.store);

  override connectedCallback(): void {
    super.connectedCallback();
    // On its way in, because Blockly's pickers keep all keys to themselves.
    window.addEventListener("keydown", this.onKey, { capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener("keydown", this.onKey, { capture: true });
  }

  protected override render(): TemplateResult {
    const { workbench } = this;
    const { playing, panel } = workbench.layout;
    const side = isPlayOnly ? "bench" : workbench.side;
    const showsDrawer = side === "tools" || (!!panel && sideWith(panel) === side);
    // Someone who only plays an example needs no compiler.
    const warm = (): void => {
      const { program, extensions } = workbench;
      if (extensions !== "reading") warmCompiler(program, extensions);
    };
    const desk = html`<split-bar
        ?hidden=${playing}
        .label=${say("Width of the bench")}
        .target=${(): HTMLElement => this.querySelector("bench-view")!}
      ></split-bar>
      <div class="desk" ?hidden=${playing} @pointerenter=${warm} @focusin=${warm}>
        ${plugged(editor, workbench)}
        <tool-drawer .workbench=${workbench}></tool-drawer>
      </div>`;
    return html`${isPlayOnly ? nothing : topBar(workbench)}
      <main class="workbench" data-side=${side} ?data-drawer=${showsDrawer}>
        <h1 class="visually-hidden">${workbench.project.name || "Glowbench"}</h1>
        <bench-view
          class="on-bench"
          ?playing=${playing}
          ?beside-lesson=${!!workbench.project.lesson}
          .panes=${benchPanes}
          .floorParts=${floorParts}
          .workbench=${workbench}
        ></bench-view>
        ${isPlayOnly ? nothing : desk} ${isPlayOnly || playing ? nothing : sideSwitch(workbench)}
      </main>`;
  }
}
