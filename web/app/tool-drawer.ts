import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { iconButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import "../widgets/split-bar";
import { applicable } from "../workbench/parts";
import { plugged } from "../workbench/plugged-pane";
import { panels } from "./registry";
import { WorkbenchElement } from "../workbench/workbench-element";
import "./tool-drawer.css";

/** The tools for experts, under the editor. It starts closed. */
@customElement("tool-drawer")
export class ToolDrawer extends WorkbenchElement {
  private readonly visited: Set<string> = new Set();

  protected override render(): TemplateResult {
    const { workbench } = this;
    const usable = applicable(panels, workbench.project);
    const open = usable.find(({ id }) => id === workbench.layout.panel);
    if (open) this.visited.add(open.id);
    const show = (panel: string | undefined) => (): void => workbench.arrange({ panel });
    const tabs = usable.map(
      (panel) =>
        html`<button
          type="button"
          class="button quiet small"
          aria-expanded=${panel === open}
          @click=${show(panel === open ? undefined : panel.id)}
        >
          ${icon(panel.icon)}<span class="label">${panel.label()}</span>
        </button>`,
    );
    const visited = usable.filter(({ id }) => this.visited.has(id));
    const resizer = html`<split-bar
      axis="y"
      .label=${say("Height of the drawer")}
      .target=${(): HTMLElement => this.querySelector(".drawer-body")!}
    ></split-bar>`;
    return html`<section
      aria-label=${say("Tools")}
      class=${workbench.side === "tools" ? "alone" : ""}
    >
      ${open ? resizer : nothing}
      <div class="drawer-tabs">
        ${tabs}<span class="spacer"></span>
        ${open && iconButton("down", say("Close the drawer"), show(undefined), "quiet small")}
      </div>
      <div class="drawer-body" ?hidden=${!open}>
        ${plugged(visited, workbench, (pane) => pane === open)}
      </div>
    </section>`;
  }
}
