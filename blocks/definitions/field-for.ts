import type * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import type { Choice, Field, Part } from "../catalogue/layout";
import { BitsField } from "../fields/bits-field";
import { CodeField } from "../fields/code-field";
import { ColourField } from "../fields/colour-field";
import { FaceField } from "../fields/face-field";
import { IconField } from "../fields/icon-field";
import { LedsField } from "../fields/leds-field";
import { MenuField, menuOf } from "../fields/menu-field";
import { NumberField } from "../fields/number-field";
import { PixelsField } from "../fields/pixels-field";
import { TextField } from "../fields/text-field";
import { declaringField, typeField, usingField } from "../names/name-fields";
import type { ShapedBlock } from "../base/shaped-block";

type Editor = new (value: string) => Blockly.Field;

/** By the name that a parameter's `editor` gives. */
const numberEditors = new Map<string | undefined, Editor>([
  ["bits", BitsField],
  ["colour", ColourField],
  ["face", FaceField],
]);

/** Whether a part is a picture with a frame of its own, which needs no block drawn round it. */
export function standsAlone(part: Part | undefined): boolean {
  if (part?.part !== "field") return false;
  if (part.kind === "choice") return part.choices.some(({ picture }) => picture);
  return part.kind === "picture" || (part.kind === "number" && numberEditors.has(part.editor));
}

function choiceField(initial: string, choices: readonly Choice[]): Blockly.Field {
  const shown = choices.map((choice) => ({ ...choice, label: say(choice.label) }));
  const hasPictures = choices.some(({ picture }) => picture);
  return hasPictures ? new IconField(initial, shown) : new MenuField(initial, menuOf(shown));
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
    case "choice":
      return choiceField(initial, part.choices);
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
