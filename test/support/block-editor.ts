// A real block editor, used as a user would, with the dialogs' answers given beforehand.
import * as Blockly from "blockly/core";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { BlockEditor } from "../../blocks/workspace/block-editor";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { generateSource } from "../../codegen/generate/generate";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";

export const user = { answer: "", told: [] as string[], steps: new Set<string>() };

const answer = async (objection) => {
  const fault = objection(user.answer);
  if (fault) user.told.push(fault);
  return fault ? undefined : user.answer;
};

const host = document.body.appendChild(document.createElement("div"));
host.style.cssText = "width: 900px; height: 600px";
export const editor = new BlockEditor(
  host,
  {
    environmentOf: (device) =>
      deviceKinds.some(({ id }) => id === device) ? environmentOf({ device }) : undefined,
    extensionFinder: async () => () => [],
    variable: answer,
    rename: (_name, objection) => answer(objection),
    whichToDelete: async () => user.answer,
    mayDelete: async () => true,
    tell: (text) => user.told.push(text),
  },
  { changed: (group) => user.steps.add(group), selected() {}, undo() {}, redo() {} },
);
export const { workspace } = editor;

let environment = environmentOf({ device: "microbit" });

/** Until Blockly has told of the edits so far. */
export async function settled() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done))));
}

export const saved = () => JSON.parse(JSON.stringify(editor.stacks.save()));
export const source = () => generateSource(saved(), environment).source;
export const blocksFor = (text: string, previous?) =>
  toBlocks(checkProgram(text, environment), previous).blocks;
export const errors = () =>
  checkProgram(source(), environment)
    .problems.filter(({ severity }) => severity === "error")
    .map(({ message }) => inEnglish(message));

/** Takes a text, or blocks. */
export async function open(program: string | object, device = "microbit", extensions?) {
  await settled();
  environment = environmentOf({ device }, extensions);
  editor.open(catalogueFor(environment));
  editor.load(typeof program === "string" ? blocksFor(program) : program);
  Object.assign(user, { told: [], steps: new Set() });
}

/** The first of a type whose words hold this text. */
export function block(type: string, text = "") {
  return workspace.getBlocksByType(type, true).find((each) => each.toString().includes(text));
}

export async function drop(dropped, parent, input = "DO") {
  parent.getInput(input).connection.connect(dropped.outputConnection ?? dropped.previousConnection);
  await settled();
}

export function fromToolbox(type: string, fields?, state?) {
  const json = catalogueFor(environment).fresh(type, state, { fields });
  return Blockly.serialization.blocks.append(json, workspace);
}

/** Ctrl and a letter, with the keyboard on a block or on the workspace. */
export async function press(letter: string, on = workspace) {
  Blockly.getFocusManager().focusNode(on);
  const keyCode = letter.toUpperCase().charCodeAt(0);
  const init = { key: letter, keyCode, ctrlKey: letter !== "d", bubbles: true, cancelable: true };
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
  await settled();
}

export async function choose(owner, field: string, entry: string) {
  owner.getField(field).showEditor();
  const items = [...document.querySelectorAll(".blocklyDropDownDiv .blocklyMenuItem")];
  const item = items.find(({ textContent }) => textContent.startsWith(entry));
  item.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
  await settled();
}

const variablesDrawer = () => workspace.getToolboxCategoryCallback("variables")(workspace);

export async function pressInDrawer(button: string) {
  variablesDrawer();
  workspace.getButtonCallback(button)(undefined);
  await settled();
}

export function variablesOffered() {
  return variablesDrawer()
    .filter(({ type }) => type === "variable_get")
    .map(({ fields }) => fields.VAR);
}
