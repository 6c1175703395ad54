// “Extensions” in the toolbox. It holds no blocks: the page answers, with a dialog.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { askForExtensions } from "../base/extension-wish";
import { draw } from "../fields/svg";
import { drawerIcon } from "./icons";
import "./extensions-row.css";

const KIND = "extensions";

class ExtensionsItem extends Blockly.ToolboxCategory {
  performAction(): void {
    askForExtensions(this.workspace_.getInjectionDiv());
  }

  protected override createDom_(): HTMLDivElement {
    const container = super.createDom_();
    container.classList.add("extensions-row");
    container.ariaHasPopup = "dialog";
    container.addEventListener("pointerdown", (event) => event.stopPropagation());
    container.addEventListener("click", () => this.performAction());
    this.rowDiv_!.title = this.name_;
    return container;
  }

  protected override createIconDom_(): Element {
    const icon = drawerIcon(KIND);
    icon.replaceChildren(draw("path", { d: "M12 5v14M5 12h14" }));
    return icon;
  }
}

Blockly.registry.register(Blockly.registry.Type.TOOLBOX_ITEM, KIND, ExtensionsItem);

export function extensionsRow(): Blockly.utils.toolbox.ToolboxItemInfo {
  return {
    kind: KIND,
    name: say("Extensions"),
    contents: [],
  };
}

/** Opens the first of these drawers that the toolbox has, and takes the keyboard there. */
export function openDrawer(workspace: Blockly.WorkspaceSvg, ids: readonly string[]): void {
  const toolbox = workspace.getToolbox() as Blockly.Toolbox;
  const rows = toolbox.getToolboxItems().filter((item) => item instanceof Blockly.ToolboxCategory);
  const [row] = ids.flatMap((id) => rows.filter((each) => each.getContents() === id));
  if (!row) return;
  for (let above: Blockly.IToolboxItem | null = row.getParent(); above; above = above.getParent()) {
    if (above instanceof Blockly.CollapsibleToolboxCategory && !above.isExpanded())
      above.toggleExpanded();
  }
  Blockly.getFocusManager().focusNode(row);
  if (toolbox.getSelectedItem() !== row) toolbox.setSelectedItem(row);
}
