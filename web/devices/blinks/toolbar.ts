import { html, type TemplateResult } from "lit";
import { limits } from "../../../runtime/limits";
import { say } from "../../../speech/reader";
import type { Program } from "../../../src/project/project";
import { chooseSeveralButton } from "../../surface/choose-button";
import { iconButton, textButton } from "../../widgets/buttons";
import { showMenu, type MenuItem } from "../../widgets/menu";
import { showToast } from "../../widgets/toast";
import { programItems, resetItem } from "../group-items";
import { askForShape, showTableHelp } from "./dialogs";
import type { Table } from "./table";

/** The buttons that change what lies on the table. */
export class Toolbar {
  /** Those that a tile can run. */
  programs: readonly Program[] = [];

  constructor(private readonly table: Table) {}

  readonly add = (): void => {
    if (this.room > 0) this.table.addTile(this.program);
    else showToast(say("A bench holds up to {devices} devices.", { devices: limits.devices }));
  };

  readonly remove = (): void => {
    const { table } = this;
    if (!table.canRemove) return showToast(say("Choose a tile first. The last one has to stay."));
    table.remove();
  };

  render(): TemplateResult {
    const { table } = this;
    const { surface } = table;
    return html`${textButton("add", say("Tile"), this.add)}
    ${textButton("flower", say("Shape"), () => void this.layOut())} ${chooseSeveralButton(surface)}
    ${iconButton("turn", say("Turn"), () => table.turn(), "")}
    ${iconButton("more", say("More for tiles"), (event) => void showMenu(event, this.menu()), "")}`;
  }

  private get room(): number {
    return limits.devices - this.table.bench.devices.length;
  }

  /** New tiles run what the tile at the cursor runs. */
  private get program(): string {
    return (this.table.targets.at(0) ?? this.table.tiles.things[0]).program;
  }

  private menu(): MenuItem[] {
    const { table } = this;
    const { targets } = table;
    const detail =
      targets.length === 1
        ? say("Tile {id}", { id: targets[0].id })
        : say("{count, plural, one {# tile} other {# tiles}}", { count: targets.length });
    const forTargets: MenuItem[] = [
      ...programItems(targets, this.programs, (id) => table.giveProgram(id), detail),
      {
        label: say("Show the program"),
        icon: "blocks",
        action: () => table.bench.showProgram(this.program),
      },
      resetItem(() => targets.forEach(({ id }) => table.bench.act(id, "reset")), detail),
      { label: say("Take off the table"), detail, icon: "bin", action: this.remove },
    ];
    const help: MenuItem = {
      label: say("Playing with tiles"),
      icon: "help",
      action: showTableHelp,
    };
    return [...(targets.length > 0 ? forTargets : []), help];
  }

  private async layOut(): Promise<void> {
    const { table, program } = this;
    const choice = await askForShape(this.room, table.tiles.things.length);
    if (choice) table.addShape(choice.cells, program, choice.clearFirst);
  }
}
