// What Static TypeScript lacks, and what to write instead.
import { words } from "../../../runtime/words";

export const reasons = {
  useLet: words("Write let in place of var."),
  forIn: words(
    "“for … in” doesn't work on these devices. Write for (const key of Object.keys(…)).",
  ),
  forOf: words("This loop needs one new variable, as in for (const item of list)."),
  unknownList: words("Say what kind of list this is, as in for (const item of list as number[])."),
  taken: words("The device already has something with this name. Choose another."),
  inOperator: words("“in” doesn't work on these devices. Compare the part with undefined instead."),
  dots: words("“...” doesn't work on these devices. Use a list, and concat or slice."),
  regularExpression: words("These devices have no regular expressions. Try indexOf or split."),
  asynchronous: words(
    "You don't need async, await or yield here: a pause already waits by itself.",
  ),
  modules: words(
    "A program is one file, with no import or export. All of the device's calls are already there.",
  ),
  nullish: words("“?.” and “??” don't work on these devices. Use if or “||”."),
  syntax: words("These devices don't know this part of TypeScript. Try a simpler way."),
  objectMethod: words("In '{' '}', write a function like this: name: () => '{' … '}'."),
  takingApart: words("A list or an object can't be taken apart here. Give each part its own let."),
  gap: words("This list has a gap. Take a comma out."),
  throughFinally: words(
    "You can't jump out of a try that has a finally. Keep the result in a variable until after it.",
  ),
  needsConstructor: words(
    "To give a field a first value, the class needs a constructor. Add constructor() '{}'.",
  ),
  baseConstructor: words(
    "The class that this one extends needs a constructor. Add constructor() '{}' to it.",
  ),
  baseClass: words(
    "A class can extend only a class of your own, and an interface can't extend a class.",
  ),
  sharedName: words("A class and an interface can't have the same name."),
  fieldAgain: words("The class that this one extends already has a part with this name."),
  otherParameters: words("This method needs as many parameters as the one that it replaces."),
  needsGetter: words("This set needs a get with the same name."),
  noCode: words(
    "This needs its code in '{' '}'. These devices have no overloads and no abstract methods.",
  ),
  notAValue: words(
    "This is only a name for a group of things. Put a dot and one of them after it.",
  ),
  notCalled: words("Put ( ) after this to call it. To pass it on, wrap it: () => '{' … '}'."),
  notAClass: words("This must be the name of a class."),
  enumValue: words("This must be a fixed whole number."),
  sizedLocal: words(
    "Only a variable at the top level can have a size such as uint8. Write number here.",
  ),
  defaultValue: words(
    "Give all the values here. One can be left out only if it stands for a plain number from 0 up, true, false or null.",
  ),
  nothingToKeep: words("This gives nothing back, so there is nothing to keep in a variable."),
  deleted: words(
    "delete works only on a part of an object made with '{' '}'. For a list, use removeAt.",
  ),
  thisOutside: words("“this” works only inside a class."),
  tooEarly: words("This uses a variable that is made further down. Move the variable up."),
  classCaptures: words(
    "A class can't use a variable of the function around it. Pass it to the constructor.",
  ),
  ownName: words(
    "This function can't use its own name. Make it with function name() '{' … '}' on a line of its own.",
  ),
  index: words("The place in a list must be a number."),
  tag: words("Only the device's own words can stand before ` `, and with no $'{' '}' inside."),
  picture: words(
    "Write the picture right here, with # for on and . for off, and all rows equally long.",
  ),
  setLength: words(
    "The board can't set a list's length. To shorten it, write list.splice(2, list.length); to empty it, list = [].",
  ),
  ownVariable: words(
    "On the board this variable is still empty inside its own first value. Make it first, then set it: let again: () => void; again = () => '{' … '}'.",
  ),
  innerFunction: words(
    "This function uses variables from around it, so on the board no function inside can call it, not even itself. Move it to the top level and pass it those values.",
  ),
  functionInIndex: words(
    "For the board, work this place out first and keep it in a variable: const place = …; list[place] += 1.",
  ),
  functionInField: words(
    "On the board, a field of a class that another extends can't start as a function. Set it in the constructor: this.name = () => '{' … '}'.",
  ),
  severalKinds: words(
    "The board must know just what kind of value this is. Say so first, as in (value as number[]) or (value as string).",
  ),
  tupleItem: words(
    "The board can't pick an item of a type like [number, string]. Write (pair as any[])[0], or use a plain list.",
  ),
  indexOfAny: words(
    "The board must know that this place is a number. Write list[place as number].",
  ),
  stepOfAny: words(
    "The board must know that this is a number before ++ or -- can follow it. Write += 1 or -= 1.",
  ),
  wideCharacter: words(
    "The board can't keep a character of this text, and shows or sends another in its place. Use plain letters, digits and signs.",
  ),
  thrownIsLost: words(
    "The board may lose this value while the finally runs. Keep it in a variable first, and throw that.",
  ),
  includesNumber: words(
    "On the board, includes gives 1 or 0 here, not true or false. Write indexOf(…) >= 0 in its place.",
  ),
};

export type Reason = keyof typeof reasons;
