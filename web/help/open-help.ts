import * as Blockly from "blockly/core";
import { html } from "lit";
import { contextOf, mainWorkspace } from "../../blocks/base/context";
import { shaped } from "../../blocks/base/shaped-block";
import type { BlockJson } from "../../blocks/catalogue/stored";
import { addExample } from "../../blocks/help/add-example";
import { savedBlocks } from "../../blocks/names/naming";
import { say } from "../../speech/reader";
import type { BenchController } from "../running/bench-controller";
import { showDialog } from "../widgets/dialog";
import "./block-help";
import type { Prepared } from "./prepare";

/** The reader's own bench runs on meanwhile, but is silent, so that the example can be heard. */
export async function openHelp(
  block: Blockly.BlockSvg,
  bench: Pick<BenchController, "muted" | "setMuted">,
): Promise<void> {
  const focus = Blockly.getFocusManager();
  // She may have gone on to something else while the help was being fetched.
  if (block.disposed || focus.ephemeralFocusTaken()) return;
  const workspace = mainWorkspace(block.workspace);
  const context = contextOf(workspace);
  const json = Blockly.serialization.blocks.save(block, { addNextBlocks: false }) as BlockJson;
  const drawer = shaped(block).layout.category.name;
  const { muted } = bench;
  bench.setMuted(true);
  // Blockly keeps its drawer open meanwhile, and then puts the keyboard back on the block.
  focus.focusNode(block);
  const giveBack = focus.takeEphemeralFocus(workspace.getInjectionDiv());
  const chosen = await showDialog<Prepared>(
    say("Help: {drawer}", { drawer }),
    (close) =>
      html`<block-help
        .block=${json}
        .catalogue=${context.catalogue}
        .program=${savedBlocks(workspace)}
        .muted=${muted}
        .add=${workspace.isReadOnly() ? undefined : close}
      ></block-help>`,
    "wider",
  );
  giveBack();
  bench.setMuted(muted);
  if (chosen && contextOf(workspace) === context)
    addExample(workspace, chosen.blocks, chosen.shared);
}
