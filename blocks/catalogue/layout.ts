// What a block looks like, as plain data. One interpreter draws every block from this.
import type { DeclarationControl } from "../../runtime/api/controls";
import type { Category, TypeText } from "../../runtime/api/declaration";
import { joined, type Words } from "../../runtime/words";
import { fitWording, type Gap } from "./fit-wording";
import type { BlockJson, BlockState } from "./stored";

export interface Choice {
  readonly value: string;
  readonly label: Words;
  /** Rows of `#` and `.`. */
  readonly picture?: readonly string[];
  /** What an enum's member stands for. */
  readonly number?: number;
  /** A block may hold it, but the menu leaves it out. */
  readonly hidden?: boolean;
}

export type NameRole = "variable" | "function" | "enum" | "member";

/** Every field holds a string. */
export type Field = { readonly part: "field"; readonly initial: string } & (
  | {
      /** Holds the number as it is written: `-1`, `0b0101`, `0xff0000`. */
      readonly kind: "number";
      readonly editor?: string;
      readonly range?: readonly [min: number, max: number];
    }
  /** Holds the text itself, without quotes or escapes. */
  | { readonly kind: "text"; readonly editor?: string; readonly quoted: boolean }
  /** Holds one character a pixel, and a line a row. */
  | { readonly kind: "picture"; readonly editor: string }
  | {
      readonly kind: "choice";
      readonly choices: readonly Choice[];
      readonly control?: DeclarationControl;
      /** The choices are declarations. Picking one changes the block's type, and no value is stored. */
      readonly ofDeclarations?: boolean;
    }
  /** Holds the name of an open enum's member: one of these, or any other. */
  | { readonly kind: "member"; readonly offered: readonly string[] }
  /** Shows and edits its block's arguments, and holds nothing. */
  | { readonly kind: "drawing"; readonly control: DeclarationControl & { readonly kind: "sweep" } }
  /** Gives something its name. A variable's can be dragged out, as a `variable_get`. */
  | { readonly kind: "declares"; readonly role: NameRole }
  /** Picks one of the names that the program declares. */
  | { readonly kind: "uses"; readonly role: NameRole }
  /** Holds a TypeScript type, or nothing to let it be worked out. */
  | { readonly kind: "type" }
  /** Each of these holds several lines. */
  | { readonly kind: "code" | "comment" }
);

export interface ValueInput {
  readonly part: "value";
  readonly type: TypeText;
  /** What it holds while no block covers it. Stored blocks leave a covered shadow out. */
  readonly shadow?: BlockJson;
}

/** Blocks stack only with others of their own kind. */
export type StackKind = "statement" | "case" | "member";

export interface BodyInput {
  readonly part: "body";
  readonly holds: StackKind;
}

/** Pressing it gives the block this state. Fields and inputs that keep their name keep all. */
export interface Button {
  readonly part: "button";
  readonly icon: "plus" | "minus";
  readonly label: Words;
  readonly state: BlockState;
}

export type Part = Field | ValueInput | BodyInput | Button;
export type Parts = Readonly<Record<string, Part | undefined>>;

export interface Layout {
  /** A hat stands alone, and only what is under a hat runs. */
  readonly shape: "hat" | "statement" | "value";
  /** Of a statement: `statement` if absent. `any` fits in every stack. */
  readonly stacks?: StackKind | "any";
  /** Of a value, where the block alone tells. */
  readonly gives?: TypeText;
  readonly category: Category;
  readonly help: Words;
  /** `{NAME}` stands for a part, if the block has it just now. A line break starts a new row. */
  readonly text: Words;
  /** Of a call: the parts that its text is fitted to. */
  readonly gaps?: readonly Gap[];
  readonly parts: Parts;
  /** All that comes after its `FOLD_BUTTON` is hidden. */
  readonly isFolded?: boolean;
}

export const FOLD_BUTTON = "FOLD";

export type Definition = (state: BlockState) => Layout;

export type Item =
  | { readonly part: "label"; readonly text: string }
  | { readonly part: "row" }
  | (Part & { readonly name: string });

/** A block's words and parts, in the order in which they are read. */
export function itemsOf({ text, gaps, parts }: Layout, say: (words: Words) => string): Item[] {
  const wording = gaps ? fitWording(say(text), gaps, say) : say(text);
  return wording.split(/(\{[\w$]+\}|\n)/).flatMap((piece, i): Item[] => {
    if (i % 2 === 0) return piece.trim() ? [{ part: "label", text: piece.trim() }] : [];
    if (piece === "\n") return [{ part: "row" }];
    const name = piece.slice(1, -1);
    const part = parts[name];
    return part ? [{ ...part, name }] : [];
  });
}

export function phrase(...pieces: readonly (Words | string | false | undefined)[]): Words {
  return joined(pieces.map((piece) => piece || ""));
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

export function statement(category: Category, text: Words, help: Words, parts: Parts): Layout {
  return { shape: "statement", category, text, help, parts };
}

export function reporter(
  category: Category,
  gives: TypeText | undefined,
  text: Words,
  help: Words,
  parts: Parts,
): Layout {
  return { shape: "value", gives, category, text, help, parts };
}
