import * as Blockly from "blockly/core";
import { functions, variables } from "../../runtime/language/categories";
import { say } from "../../speech/reader";
import { contextOf } from "../base/context";
import type { BlockJson } from "../catalogue/stored";
import { ownBlocks, type Maker } from "../catalogue/toolbox";
import { askWhichToDelete, deletableVariables } from "../names/deleting";
import { makeEnum, makeFunction, makeVariable, outlineOf } from "../names/naming";
import { blockItem, button, heading, type Item } from "./drawer-contents";

type Ask = (workspace: Blockly.WorkspaceSvg) => Promise<void>;

/** The part of the drawers that depends on the program: its own names, and the buttons that make them. */
export class OwnNames {
  constructor(private readonly workspace: Blockly.WorkspaceSvg) {}

  get blocks(): Record<Maker, BlockJson[]> {
    return ownBlocks(contextOf(this.workspace).catalogue, outlineOf(this.workspace));
  }

  /** It goes first in its drawer. */
  contentsOf(drawer: string): Item[] {
    const headed = (name: string, blocks: readonly BlockJson[]): Item[] =>
      blocks.length > 0 ? [...heading(name), ...blocks.map(blockItem)] : [];
    if (drawer === functions.id) {
      return [this.maker("function"), ...headed(say("Your functions"), this.blocks.function)];
    }
    if (drawer !== variables.id) return [];
    const { workspace, blocks } = this;
    const remove = (): void => void this.comeBackAfter(askWhichToDelete);
    return [
      this.maker("variable"),
      ...headed(say("Your variables"), blocks.variable),
      ...(deletableVariables(workspace).length > 0
        ? [button(workspace, say("Delete a variable…"), remove)]
        : []),
      ...heading(say("Sets of choices")),
      this.maker("choices"),
      ...blocks.choices.map(blockItem),
    ];
  }

  maker(kind: Maker): Item {
    const { workspace } = this;
    switch (kind) {
      case "variable": {
        const make = (): void => void this.comeBackAfter(makeVariable);
        return button(workspace, say("Make a variable…"), make, "make-button");
      }
      case "function": {
        const make = (): void => void makeFunction(workspace);
        return button(workspace, say("Make a function…"), make, "make-button");
      }
      case "choices":
        return button(workspace, say("Make a set of choices…"), () => void makeEnum(workspace));
    }
  }

  /** A dialog closes the drawer, in which the user wants to see what came of it. */
  private async comeBackAfter(ask: Ask): Promise<void> {
    const toolbox = this.workspace.getToolbox()!;
    const drawer = toolbox.getSelectedItem();
    await ask(this.workspace);
    if (!drawer) return;
    Blockly.getFocusManager().focusNode(drawer);
    toolbox.refreshSelection();
  }
}
