// The dropdowns for what a program names itself.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import type { Choice } from "../base/choice";
import type { NameRole } from "../catalogue/layout";
import type { ShapedBlock } from "../base/shaped-block";
import { MenuField, type MenuAction } from "../fields/menu-field";
import { contextOf } from "../base/context";
import { asOneStep } from "../base/edits";
import { ChipField } from "./chip-field";
import { deleteVariable, isDeletable } from "./deleting";
import { makeVariable, outlineOf, rename, typeChoices, typeLabel, updateCalls } from "./naming";

interface Site {
  readonly block: ShapedBlock;
  readonly field: string;
}

interface NameSite extends Site {
  readonly role: NameRole;
}

const asItIs = (name: string): string => name;
const valueAt = ({ block, field }: Site): string => block.getFieldValue(field) as string;

function renameAction(site: Site): MenuAction {
  const name = valueAt(site);
  return {
    label: say("Rename “{name}”…", { name }),
    run: () => rename(site.block, site.field),
  };
}

function deleteActions({ block, field }: Site): MenuAction[] {
  const binding = outlineOf(block.workspace).bindingAt(block.id, field);
  if (!isDeletable(binding)) return [];
  const label = say("Delete variable “{name}”", { name: binding.name });
  return [{ label, run: () => deleteVariable(block.workspace, binding) }];
}

function makeAction({ block, field }: Site): MenuAction {
  const use = (name: string): void => void (block.disposed || block.setFieldValue(name, field));
  return {
    label: say("Make a variable…"),
    run: () => makeVariable(block.workspace, use),
  };
}

function askAction(label: string, site: Site, ask: () => Promise<string | undefined>): MenuAction {
  const run = async (): Promise<void> => {
    const answer = await ask();
    if (answer !== undefined && !site.block.disposed) site.block.setFieldValue(answer, site.field);
  };
  return { label, run };
}

/** Does for the keyboard, and for a tap, what dragging the chip does. */
function peelAction(chip: ChipField): MenuAction {
  const name = chip.getValue()!;
  const peel = (): void => {
    const block = chip.peelOff();
    block.moveBy(0, -block.height - 16);
    Blockly.getFocusManager().focusNode(block);
  };
  return {
    label: say("Take a “{name}” block", { name }),
    run: () => asOneStep(peel),
  };
}

export function declaringField(site: NameSite, initial: string): Blockly.Field {
  if (site.role !== "variable") {
    return new MenuField(initial, { labelOf: asItIs, entries: () => [renameAction(site)] });
  }
  const chip: ChipField = new ChipField(initial, {
    labelOf: asItIs,
    entries: () => [peelAction(chip), renameAction(site), ...deleteActions(site)],
  });
  return chip;
}

/** Picking another function changes a call's arguments, and another enum its member. */
function followChoice({ block, role }: NameSite): void {
  if (role === "function") updateCalls(block.workspace);
  if (role !== "enum") return;
  const members = outlineOf(block.workspace).choicesFor(block.id, "member");
  if (!members.includes(valueAt({ block, field: "MEMBER" }))) {
    block.setFieldValue(members.at(0), "MEMBER");
  }
}

export function usingField(site: NameSite, initial: string): Blockly.Field {
  const { block, role } = site;
  const entries = (): (Choice | MenuAction)[] => {
    const names = new Set([
      ...outlineOf(block.workspace).choicesFor(block.id, role),
      valueAt(site),
    ]);
    return [
      ...[...names].map((name) => ({ value: name, label: name })),
      ...(role === "variable" ? [makeAction(site)] : []),
      renameAction(site),
      ...deleteActions(site),
    ];
  };
  return new MenuField(initial, { labelOf: asItIs, entries, picked: () => followChoice(site) });
}

export function typeField(site: Site, initial: string): Blockly.Field {
  const { workspace } = site.block;
  const entries = (): (Choice | MenuAction)[] => [
    ...typeChoices(outlineOf(workspace)),
    askAction(say("Another type…"), site, async () =>
      contextOf(workspace).questions?.type(valueAt(site)),
    ),
  ];
  return new MenuField(initial, { labelOf: typeLabel, entries });
}
