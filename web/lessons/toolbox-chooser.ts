import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { itemsOf } from "../../blocks/catalogue/layout";
import { choicesOf } from "../../blocks/catalogue/reduced-toolbox";
import { allBlocks } from "../../blocks/catalogue/stored";
import { environmentOf } from "../../runtime/environment";
import { say } from "../../speech/reader";
import { editLesson } from "../../src/lessons/edits";
import { attempt } from "../widgets/failures";
import { WorkbenchElement } from "../workbench/workbench-element";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { textButton } from "../widgets/buttons";
import "./toolbox-chooser.css";

const isTicked = ({ target }: Event): boolean => (target as HTMLInputElement).checked;

/** Picks the blocks that a lesson's toolbox offers, among those of the open program's device. */
@customElement("toolbox-chooser")
export class ToolboxChooser extends WorkbenchElement {
  protected override render(): TemplateResult {
    const { toolbox } = this.workbench.project.lesson ?? {};
    const takeUsed = (): void => void attempt(() => this.offerUsed());
    return html`<div class="chooser-row">
        <label class="lesson-tick">
          <input
            type="checkbox"
            .checked=${!!toolbox}
            @change=${(event: Event): void => (isTicked(event) ? takeUsed() : this.offer(undefined))}
          />
          ${say("Offer only some blocks")}
        </label>
        ${toolbox ? textButton("blocks", say("Those that the programs use"), takeUsed, "small") : nothing}
      </div>
      ${toolbox ? html`<div class="lesson-drawers">${this.drawers(toolbox)}</div>` : nothing}`;
  }

  private drawers(toolbox: readonly string[]): TemplateResult[] {
    const { program, extensions } = this.workbench;
    if (extensions === "reading") return [];
    const catalogue = catalogueFor(environmentOf(program, extensions));
    const tick = (type: string): TemplateResult => {
      const layout = catalogue.layoutOf(type);
      const items = itemsOf(layout, say).filter(({ part }) => part !== "button" && part !== "body");
      const isWorded = items.some(({ part }) => part === "label");
      const wording = items.map((item) => (item.part === "label" ? item.text : "…")).join(" ");
      const others = toolbox.filter((each) => each !== type);
      return html`<label class="lesson-tick" title=${say(layout.help)}>
        <input
          type="checkbox"
          .checked=${live(toolbox.includes(type))}
          @change=${(event: Event): void => this.offer(isTicked(event) ? [...others, type] : others)}
        />
        ${isWorded ? wording : say(layout.help)}
      </label>`;
    };
    return choicesOf(catalogue).map(({ category, types }) => {
      const chosen = types.filter((type) => toolbox.includes(type)).length;
      const counts = { name: category.name, chosen, count: types.length };
      return html`<details style="--drawer: ${category.colour}">
        <summary>${say("{name}: {chosen} of {count}", counts)}</summary>
        ${types.map(tick)}
      </details>`;
    });
  }

  private async offerUsed(): Promise<void> {
    const { project } = this.workbench;
    const readings = await Promise.all(
      project.programs.map(async (program) =>
        compiler.read(program, {}, true, await loadExtensions(project, program)),
      ),
    );
    const blocks = allBlocks(
      readings.flatMap(({ blocks: read }) => read?.blocks.blocks?.blocks ?? []),
    );
    this.offer([...new Set(blocks.map(({ type }) => type))]);
  }

  private offer(toolbox: string[] | undefined): void {
    this.workbench.store.edit((project) =>
      editLesson(project, (lesson) => ({ ...lesson, toolbox })),
    );
  }
}
