// What has no C++ form, and what to do about it.
import type ts from "typescript";
import { DRAFT, spell } from "../../runtime/spell";
import { words, type Words } from "../../runtime/words";

export class Refusal extends Error {
  constructor(
    readonly node: ts.Node,
    readonly words: Words,
  ) {
    super(spell(words, DRAFT));
  }
}

export const reasons = {
  syntax: words("This device runs C++, which can't do this. Try a simpler way."),
  type: words(
    "This device needs to know what is kept here. Give it a type such as number or boolean.",
  ),
  types: words("These two are different kinds of thing, and this device can't mix them."),
  sizes: words("These hold numbers of different sizes. Give both the same type, such as uint8."),
  lengths: words(
    "These lists must be the same length. A list on this device can't grow or shrink.",
  ),
  grows: words(
    "A list on this device can't grow or shrink. Start it with all its items, like [0, 0, 0].",
  ),
  text: words("A tile has no room for text. Use numbers; only console.log takes text."),
  joinedText: words("This device can join text only inside console.log."),
  printed: words("This device can print only text, numbers, true and false."),
  formattedText: words("Only a number can have a format. Leave this out."),
  nul: words(
    "On this device a text ends at the character \\0, so it can be printed but not kept. Use another character.",
  ),
  captured: words(
    "This function can't use a variable from the code around it. Move the variable to the top.",
  ),
  otherCase: words("This variable belongs to another case. Make it before the switch."),
  nested: words("On this device, this must stand by itself, not inside something else."),
  useLet: words("Write let in place of var."),
  useCast: words("“as” doesn't change a number. Write it like this: uint8(…)."),
  firstValue: words("Give this a value to start with."),
  number: words("This must be a number."),
  condition: words("This must be true or false."),
  compared: words(
    "This device can't compare these. Keep a number for each, and compare the numbers.",
  ),
  enumValue: words("This must be a fixed whole number."),
  defaultValue: words("A parameter can be left out only if it has a plain value, like count = 1."),
  result: words("This function must return a value however it ends."),
  entryPoint: words(
    "The device calls this itself. Make it a function that takes nothing and returns nothing.",
  ),
  endless: words(
    "On this device a thing can't hold another of its own kind. Keep its place in a list instead.",
  ),
  shared: words(
    "This device can't keep one thing in two places. Copy its parts, or keep its place in a list.",
  ),
  replaced: words(
    "Something else may still be using the old one. Change its parts one by one instead.",
  ),
  returnedList: words("A function on this device can't return a list. Give it a list to fill."),
};

export function refuse(node: ts.Node, reason: keyof typeof reasons): never {
  throw new Refusal(node, reasons[reason]);
}
