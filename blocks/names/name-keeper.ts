import type * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { Captures } from "../catalogue/captures";
import { Outline } from "../catalogue/outline";
import type { WorkspaceJson } from "../catalogue/stored";
import { shaped } from "../base/shaped-block";
import { contextOf } from "../base/context";
import { silently } from "../base/edits";
import { applyEdits, outlineOf } from "./naming";

/** Sees to it, as part of each edit, that the names in the blocks go on meaning what they meant. */
export class NameKeeper {
  /** As it was before the edit. Most programs that are loaded are never edited, so it waits. */
  private before: Outline | WorkspaceJson = {};

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {}

  loaded(json: WorkspaceJson): void {
    this.before = json;
  }

  edited(): void {
    const { workspace, before } = this;
    const { catalogue, questions } = contextOf(workspace);
    const after = outlineOf(workspace);
    const { renamings, strays } = new Captures(
      before instanceof Outline ? before : new Outline(before, catalogue),
      after,
    );
    silently(() => {
      for (const { block: id, stray } of strays) {
        const block = shaped(workspace.getBlockById(id)!);
        const state = { ...block.state, stray };
        if (stray === undefined) delete state.stray;
        block.state = state;
      }
      for (const { edits } of renamings) applyEdits(workspace, edits);
    });
    this.before = renamings.length + strays.length > 0 ? outlineOf(workspace) : after;
    const sentences = renamings.map(({ from, to }) =>
      say("There is a “{from}” already, so this block's own is called “{to}”.", { from, to }),
    );
    if (sentences.length > 0) questions?.tell(sentences.slice(0, 2).join(" "));
  }
}
