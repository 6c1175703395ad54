import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { say } from "../../speech/reader";
import { textButton } from "../widgets/buttons";
import { explain } from "../widgets/failures";
import type { Pane } from "./parts";
import type { Workbench } from "./workbench";
import { WorkbenchElement } from "./workbench-element";

/** Fetches one of the registry's panes, and draws it. */
@customElement("plugged-pane")
export class PluggedPane extends WorkbenchElement {
  @property({ attribute: false }) pane!: Pane;
  @state() private module?: Awaited<ReturnType<Pane["load"]>>;
  @state() private fault?: string;

  protected override firstUpdated(): void {
    this.pane.load().then(
      (module) => (this.module = module),
      (error) => (this.fault = explain(error)),
    );
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.fault) return this.module?.render(this.workbench) ?? nothing;
    // A browser never fetches a module again that has failed once.
    const reload = textButton("restart", say("Reload the page"), () => location.reload(), "small");
    return html`<p class="note error" role="alert">${this.fault} ${reload}</p>`;
  }
}

export function plugged(
  panes: readonly Pane[],
  workbench: Workbench,
  isShown: (pane: Pane) => boolean = (): boolean => true,
): unknown {
  return repeat(
    panes,
    ({ id }) => id,
    (pane) =>
      html`<plugged-pane
        data-pane=${pane.id}
        ?hidden=${!isShown(pane)}
        .pane=${pane}
        .workbench=${workbench}
      ></plugged-pane>`,
  );
}
