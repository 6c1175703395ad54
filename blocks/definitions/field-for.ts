import type * as Blockly from "blockly/core";
import type { ParamControl } from "../../runtime/api/controls";
import { wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import { contextOf } from "../base/context";
import { lastPartOf } from "../catalogue/api";
import type { Field, Part } from "../catalogue/layout";
import { AngleField } from "../fields/angle-field";
import { BitsField } from "../fields/bits-field";
import { CodeField } from "../fields/code-field";
import { ColourField } from "../fields/colour-field";
import { DrawingField } from "../fields/drawing-field";
import { DrawnField } from "../fields/drawn-field";
import { FaceField } from "../fields/face-field";
import { FrequencyField } from "../fields/frequency-field";
import { GridField } from "../fields/grid-field";
import { IconField } from "../fields/icon-field";
import { LedsField } from "../fields/leds-field";
import { MelodyField } from "../fields/melody-field";
import { MenuField, menuOf, type Menu } from "../fields/menu-field";
import { NoteField } from "../fields/note-field";
import { NumberField } from "../fields/number-field";
import { notesOf } from "../fields/piano";
import { PresetsField, SuggestingField } from "../fields/offering-fields";
import { PeerField } from "../fields/peer-field";
import { PixelsField } from "../fields/pixels-field";
import { paramOf } from "../fields/place";
import { SoundField } from "../fields/sound-field";
import { SweepField } from "../fields/sweep-field";
import { SwitchField } from "../fields/switch-field";
import { TextField } from "../fields/text-field";
import { TurnField } from "../fields/turn-field";
import { declaringField, typeField, usingField } from "../names/name-fields";
import type { ShapedBlock } from "../base/shaped-block";

type ChoicePart = Field & { kind: "choice" };
type Editor = new (value: string) => Blockly.Field;

/** By the name that a parameter's `editor` gives. */
const numberEditors = new Map<string | undefined, Editor>([
  ["bits", BitsField],
  ["colour", ColourField],
  ["face", FaceField],
]);

function isPlainMenu({ control }: ChoicePart): boolean {
  return control?.kind === "instance" || control?.kind === "combined";
}

/** Whether a part is a picture with a frame of its own, which needs no block drawn round it. */
export function standsAlone(part: Part | undefined): boolean {
  if (part?.part !== "field") return false;
  if (part.kind === "choice" && isPlainMenu(part)) return false;
  if (part.kind === "choice") return !!part.control || part.choices.some(({ picture }) => picture);
  return part.kind === "picture" || (part.kind === "number" && numberEditors.has(part.editor));
}

function menuFor({ choices }: ChoicePart): Menu {
  const shown = choices.map((choice) => ({ ...choice, label: say(choice.label) }));
  const listed = shown.filter(({ hidden }) => !hidden);
  return { ...menuOf(shown), entries: () => listed };
}

function choiceField(part: ChoicePart, block: ShapedBlock): Blockly.Field {
  const { initial, choices, control } = part;
  const shown = choices.map((choice) => ({ ...choice, label: say(choice.label) }));
  switch (control?.kind) {
    case "piano":
      return new NoteField(initial, notesOf(contextOf(block.workspace).catalogue.api));
    case "angles":
      return new TurnField(initial, shown, control.dial);
    case "drawings":
      return new DrawingField(initial, shown, control.drawings);
    case "sounds":
      return new SoundField(initial, shown, (name) => control.sounds(lastPartOf(name)));
    case "switch": {
      const [off, on] = [control.off, control.on].map((name) =>
        shown.find(({ value }) => value === name)!,
      );
      return new SwitchField(initial, off, on);
    }
    default: {
      const hasPictures = choices.some(({ picture }) => picture);
      return hasPictures ? new IconField(initial, shown) : new MenuField(initial, menuFor(part));
    }
  }
}

function controlField(
  control: ParamControl,
  value: string,
  block: ShapedBlock,
): Blockly.Field | undefined {
  const { type } = block;
  if (control.kind === "switch" && type === "boolean") {
    const [off, on] = (control.labels ?? [wordsAs("switch", "off"), wordsAs("switch", "on")]).map(
      (label) => say(label),
    );
    return new SwitchField(value, { value: "false", label: off }, { value: "true", label: on });
  }
  if (control.kind === "suggestions" && type === "text")
    return new SuggestingField(value, true, control.key);
  const { MEMBER } = block.layout.parts;
  if (control.kind === "grid" && MEMBER?.part === "field" && MEMBER.kind === "choice")
    return standsAlone(MEMBER) ? undefined : new GridField(value, menuFor(MEMBER), control.columns);
  if (control.kind === "melody" && type === "text") return new MelodyField(value, control.sounds);
  if (type !== "number" || numberEditors.has(block.state.editor)) return undefined;
  if (control.kind === "switch") {
    return new SwitchField(value, { value: "0", label: "0" }, { value: "1", label: "1" });
  }
  if (control.kind === "presets") return new PresetsField(value, control.presets);
  if (control.kind === "dial") return new AngleField(value, control.dial);
  const notes = control.kind === "piano" ? notesOf(contextOf(block.workspace).catalogue.api) : [];
  return notes.length > 0 ? new FrequencyField(value, notes) : undefined;
}

/** Gives a literal the field that its input asks for. Returns whether that stands alone. */
export function fitField(block: ShapedBlock): boolean {
  const control = paramOf(block)?.control;
  const plain = control && [...block.getFields()].at(0);
  const fitted = plain && controlField(control, String(plain.getValue()), block);
  if (!fitted) return false;
  const input = plain.getParentInput();
  input.removeField(plain.name!);
  input.appendField(fitted, plain.name);
  return fitted instanceof DrawnField;
}

export function fieldFor(part: Field & { name: string }, block: ShapedBlock): Blockly.Field {
  const { initial, name } = part;
  switch (part.kind) {
    case "number": {
      const Editor = numberEditors.get(part.editor);
      return Editor ? new Editor(initial) : new NumberField(initial, part.range);
    }
    case "text":
      return new TextField(initial, part.quoted);
    case "picture":
      return part.editor === "pixels" ? new PixelsField(initial) : new LedsField(initial);
    case "choice": {
      const typeFor = (declaration: string): string =>
        block.type.replace(/:.*/, () => `:${declaration}`);
      if (isPlainMenu(part)) return new PeerField(initial, menuFor(part), typeFor);
      const field = choiceField(part, block);
      return part.ofDeclarations && field instanceof DrawnField
        ? field.standForTypes(typeFor)
        : field;
    }
    case "member":
      return new SuggestingField(initial, false, block.type, part.offered);
    case "drawing":
      return new SweepField(part.control.sounds);
    case "declares":
      return declaringField({ block, field: name, role: part.role }, initial);
    case "uses":
      return usingField({ block, field: name, role: part.role }, initial);
    case "type":
      return typeField({ block, field: name }, initial);
    case "code":
    case "comment":
      return new CodeField(initial, part.kind);
  }
}
