// Anyone may have written what is on the clipboard, so only what a block can hold is taken from it.
import { UserError, words } from "../../runtime/words";
import type { Catalogue } from "../catalogue/catalogue";
import {
  chain,
  isBlock,
  isTurnedOff,
  readState,
  stackIn,
  type BlockJson,
} from "../catalogue/stored";

export const damagedClip = (): UserError =>
  new UserError(words("The copied blocks are damaged, and can't be pasted. Copy them again."));

/** Copies blocks of one kind of device. Each copy has an id of its own. */
export class SoundCopies {
  private count: number = 0;

  constructor(private readonly catalogue: Catalogue) {}

  /** Without the blocks below it. */
  of(block: unknown): BlockJson {
    if (!isBlock(block) || !this.catalogue.has(block.type)) throw damagedClip();
    // Its place in the text was a place in another program.
    const extraState = { ...readState(block.extraState) };
    delete extraState.order;
    const copy: BlockJson = { type: block.type, id: String(++this.count), extraState };
    if (block.collapsed === true) copy.collapsed = true;
    if (isTurnedOff(block)) copy.disabledReasons = ["MANUALLY_DISABLED"];
    const text = block.icons?.comment?.text;
    if (typeof text === "string") copy.icons = { comment: { text } };
    const { parts } = this.catalogue.layoutOf(block.type, extraState);
    for (const [name, part] of Object.entries(parts)) {
      const [field, input] = [block.fields?.[name], block.inputs?.[name]];
      if (part?.part === "field") {
        (copy.fields ??= {})[name] = typeof field === "string" ? field : part.initial;
      } else if (part?.part === "body" && input?.block) {
        (copy.inputs ??= {})[name] = { block: chain(stackIn(input).map((each) => this.of(each))) };
      } else if (part?.part === "value" && (input?.block ?? input?.shadow ?? part.shadow)) {
        (copy.inputs ??= {})[name] = input?.block
          ? { block: this.of(input.block) }
          : { shadow: this.of(input?.shadow ?? part.shadow) };
      }
    }
    return copy;
  }
}
