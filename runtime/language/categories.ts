// The language's own drawers in the toolbox, which every kind of device shares.
import type { Category } from "../api/declaration";
import { group } from "../api/declare";
import { palette } from "../api/palette";
import { words } from "../words";

export const loops: Category = {
  id: "loops",
  name: words("Loops"),
  colour: palette.green,
  groups: [
    group(words("Repeat"), "repeat while for_range for_each loops.everyInterval do_while"),
    group(words("Start"), "on_start entry:setup entry:loop"),
    group(words("Leave a loop"), "break continue"),
    group(words("Keep things tidy"), "comment group"),
  ],
};

export const logic: Category = {
  id: "logic",
  name: words("Logic"),
  colour: palette.teal,
  groups: [
    group(words("Decide"), "if switch switch_case switch_default choose"),
    group(words("Compare"), "compare"),
    group(words("True or false"), "logic not boolean nothing"),
  ],
};

export const variables: Category = {
  id: "variables",
  name: words("Variables"),
  colour: palette.orange,
  groups: [group(words("Other ways"), "variable_declare update enum_member")],
};

export const maths: Category = {
  id: "maths",
  name: words("Maths"),
  colour: palette.plum,
  groups: [
    group(words("Chance"), "randint Math.randomBoolean Math.random"),
    group(
      words("Calculate"),
      "arithmetic number negate Math.idiv Math.sqrt Math.pow Math.imul Math.log Math.exp",
    ),
    group(
      words("Bigger and smaller"),
      "Math.min Math.max Math.abs Math.constrain Math.map Math.convert Math.sign",
    ),
    group(words("Rounding"), "Math.round Math.floor Math.ceil Math.trunc Math.roundWithPrecision"),
    group(words("Angles"), "Math.sin Math.cos Math.tan Math.asin Math.acos Math.atan Math.atan2"),
    group(
      words("Special numbers"),
      `Math.PI Math.E Math.LN2 Math.LN10 Math.LOG2E Math.LOG10E Math.SQRT1_2 Math.SQRT2 NaN
      Infinity isNaN`,
    ),
    group(words("Bits"), "bitwise bit_not uint8 int8 uint16 int16 uint32 int32 float32"),
  ],
};

export const functions: Category = {
  id: "functions",
  name: words("Functions"),
  colour: palette.denim,
  advanced: true,
  groups: [
    group(words("Inside a function"), "return"),
    group(words("Code"), "code_statement code_expression"),
  ],
};

export const text: Category = {
  id: "text",
  name: words("Text"),
  colour: palette.gold,
  advanced: true,
  groups: [
    group(words("Make a text"), "text text_join convertToText text_template String.fromCharCode"),
    group(
      words("Look into a text"),
      `String.length String.charAt String.includes String.indexOf String.isEmpty String.compare
      String.charCodeAt parseFloat parseInt`,
    ),
    group(
      words("Change a text"),
      `String.substr String.split String.slice String.toUpperCase String.toLowerCase
      String.trim String.replace String.replaceAll`,
    ),
    group(words("Print out"), "console.log console.logValue"),
  ],
};

export const lists: Category = {
  id: "lists",
  name: words("Lists"),
  colour: palette.lavender,
  advanced: true,
  groups: [
    group(words("Make a list"), "list Array.concat Array.slice"),
    group(
      words("Look into a list"),
      "list_get Array.length Array._pickRandom Array.indexOf Array.join",
    ),
    group(
      words("Change a list"),
      `list_set Array.push Array.insertAt Array.pop Array.shift Array.removeAt
      Array._unshiftStatement Array._popStatement Array._shiftStatement
      Array._removeAtStatement Array.removeElement Array.reverse Array.splice Array.fill`,
    ),
    group(words("Data with names"), "object object_get object_set"),
  ],
};

export const languageCategories: readonly Category[] = [
  loops,
  logic,
  variables,
  maths,
  functions,
  text,
  lists,
];
