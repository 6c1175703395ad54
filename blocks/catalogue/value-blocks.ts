// Literals and operators.
import { lists, logic, maths, text } from "../../runtime/language/categories";
import { verbatim, words, wordsAs } from "../../runtime/words";
import { phrase, reporter, statement, upTo, type Definition, type Layout } from "./layout";
import { anyInput, choice, growing, listInput, numberBlock, numberInput, repeated } from "./parts";
import { textBlock, textInput, truthInput, typeField, value, word } from "./parts";
import type { BlockState } from "./stored";

const ITEMS_IN_A_ROW = 6;

/** `{ITEM0} {ITEM1}…`, in the rows that the text had, and in no row too long to see. */
function inRows(state: BlockState, count: number, itemAt: (index: number) => string): string {
  const breaks = new Set(state.breaks);
  let inRow = 0;
  const items = upTo(count).map((i) => {
    const startsRow = breaks.has(i) || inRow === ITEMS_IN_A_ROW;
    inRow = startsRow ? 1 : inRow + 1;
    return startsRow ? `\n${itemAt(i)}` : itemAt(i);
  });
  return `${items.join(" ")} {FEWER} {MORE}`;
}

const literals = {
  number: ({ editor, range }): Layout =>
    reporter(maths, "number", phrase("{NUM}"), words("A number."), {
      NUM: { part: "field", kind: "number", initial: "0", editor, range },
    }),
  text: ({ editor }): Layout =>
    reporter(text, "string", phrase("{TEXT}"), words("A piece of text."), {
      TEXT: { part: "field", kind: "text", initial: "", quoted: true, editor },
    }),
  picture: ({ editor = "leds" }): Layout =>
    reporter(text, "string", phrase("{ROWS}"), words("A picture to paint."), {
      ROWS: { part: "field", kind: "picture", initial: ".....\n".repeat(5).trim(), editor },
    }),
  boolean: (): Layout =>
    reporter(logic, "boolean", phrase("{BOOL}"), words("True or false."), {
      BOOL: choice(
        ["true", wordsAs("choice on a block", "true")],
        ["false", wordsAs("choice on a block", "false")],
      ),
    }),
  nothing: (): Layout =>
    reporter(logic, "any", phrase("{WHICH}"), words("No value at all."), {
      WHICH: choice(
        ["null", wordsAs("choice on a block", "nothing")],
        ["undefined", wordsAs("choice on a block", "not set")],
      ),
    }),
} satisfies Record<string, Definition>;

const operators = {
  arithmetic: (): Layout =>
    reporter(maths, "number", phrase("{A} {OP} {B}"), words("Calculates with two numbers."), {
      A: numberInput(),
      OP: choice(
        ["+"],
        ["-", verbatim("−")],
        ["*", verbatim("×")],
        ["/", verbatim("÷")],
        ["%", wordsAs("choice on a block", "remainder after ÷")],
        ["**", wordsAs("choice on a block", "to the power of")],
      ),
      B: numberInput(1),
    }),
  negate: (): Layout =>
    reporter(maths, "number", phrase("− {VALUE}"), words("Turns a number's sign round."), {
      VALUE: numberInput(1),
    }),
  positive: (): Layout =>
    reporter(
      maths,
      "number",
      phrase("+ {VALUE}"),
      words("A value as a number, with the sign that it has."),
      { VALUE: anyInput() },
    ),
  bitwise: (): Layout =>
    reporter(maths, "number", phrase("{A} {OP} {B}"), words("Works on the bits of a number."), {
      A: numberInput(),
      OP: choice(
        ["&", wordsAs("choice on a block", "bit and")],
        ["|", wordsAs("choice on a block", "bit or")],
        ["^", wordsAs("choice on a block", "bit either-or")],
        ["<<", wordsAs("choice on a block", "shifted left by")],
        [">>", wordsAs("choice on a block", "shifted right by")],
        [">>>", wordsAs("choice on a block", "shifted right, unsigned, by")],
      ),
      B: numberInput(1),
    }),
  bit_not: (): Layout =>
    reporter(
      maths,
      "number",
      words("flip the bits of {VALUE}"),
      words("Turns each 0 into a 1, and each 1 into a 0."),
      { VALUE: numberInput() },
    ),
  compare: (): Layout =>
    reporter(logic, "boolean", phrase("{A} {OP} {B}"), words("Compares two values."), {
      A: anyInput(),
      OP: choice(
        ["==", verbatim("=")],
        ["!=", verbatim("≠")],
        ["<"],
        ["<=", verbatim("≤")],
        [">"],
        [">=", verbatim("≥")],
      ),
      B: anyInput(),
    }),
  logic: (): Layout =>
    reporter(
      logic,
      "boolean",
      phrase("{A} {OP} {B}"),
      words("“And” is true if both are, “or” if at least one is."),
      {
        A: truthInput(),
        OP: choice(
          ["&&", wordsAs("choice on a block", "and")],
          ["||", wordsAs("choice on a block", "or")],
        ),
        B: truthInput(),
      },
    ),
  not: (): Layout =>
    reporter(logic, "boolean", words("not {VALUE}"), words("Swaps true and false."), {
      VALUE: truthInput(),
    }),
  choose: (): Layout =>
    reporter(
      logic,
      undefined,
      words("if {IF} then {THEN} else {ELSE}"),
      words("Picks one of two values."),
      { IF: truthInput(), THEN: value("any", numberBlock(1)), ELSE: anyInput() },
    ),
  cast: (): Layout =>
    reporter(logic, undefined, words("{VALUE} as {TYPE}"), words("Says what type a value has."), {
      VALUE: anyInput(),
      TYPE: typeField("number"),
    }),
} satisfies Record<string, Definition>;

const collections = {
  text_join: (state): Layout => {
    const count = Math.max(2, state.count ?? 2);
    return reporter(
      text,
      "string",
      phrase(
        words("join"),
        inRows({}, count, (i) => `{ITEM${i}}`),
      ),
      words("Joins texts and numbers into one text."),
      {
        ...repeated(count, (i) => ({ [`ITEM${i}`]: textInput() })),
        ...growing(state, count, 2),
      },
    );
  },
  text_template: (state): Layout => {
    const count = state.count ?? 1;
    return reporter(
      text,
      "string",
      phrase(
        words("text {TEXT0}"),
        inRows({}, count, (i) => `{ITEM${i}} {TEXT${i + 1}}`),
      ),
      words("A text with values filled in."),
      {
        ...repeated(count + 1, (i) => ({ [`TEXT${i}`]: word("") })),
        ...repeated(count, (i) => ({ [`ITEM${i}`]: anyInput() })),
        ...growing(state, count, 1),
      },
    );
  },
  list: (state): Layout => {
    const count = state.count ?? 0;
    const shadow = state.editor === "text" ? textBlock("") : numberBlock(0);
    return reporter(
      lists,
      undefined,
      phrase(
        count > 0 ? words("list of") : words("empty list"),
        inRows(state, count, (i) => `{ITEM${i}}`),
      ),
      words("Several values in a row."),
      {
        ...repeated(count, (i) => ({ [`ITEM${i}`]: value("any", shadow) })),
        ...growing(state, count),
      },
    );
  },
  list_get: (): Layout =>
    reporter(
      lists,
      undefined,
      words("{LIST} item at {INDEX}"),
      words("One item of a list. The first is at 0."),
      { LIST: listInput(), INDEX: numberInput() },
    ),
  list_set: (): Layout =>
    statement(
      lists,
      words("{LIST} set item at {INDEX} to {VALUE}"),
      words("Replaces one item of a list."),
      { LIST: listInput(), INDEX: numberInput(), VALUE: anyInput() },
    ),
  object: (state): Layout => {
    const count = state.count ?? 1;
    return reporter(
      lists,
      "any",
      phrase(
        words("data"),
        inRows(state, count, (i) => `{KEY${i}} : {ITEM${i}}`),
      ),
      words("Several values, each with a name."),
      {
        ...repeated(count, (i) => ({
          [`KEY${i}`]: word(i === 0 ? "name" : `name${i + 1}`),
          [`ITEM${i}`]: anyInput(),
        })),
        ...growing(state, count),
      },
    );
  },
  object_get: (): Layout =>
    reporter(lists, undefined, words("{KEY} of {OBJECT}"), words("The value with this name."), {
      KEY: word("name"),
      OBJECT: value("any"),
    }),
  object_set: (): Layout =>
    statement(
      lists,
      words("set {KEY} of {OBJECT} to {VALUE}"),
      words("Replaces the value with this name."),
      { KEY: word("name"), OBJECT: value("any"), VALUE: anyInput() },
    ),
} satisfies Record<string, Definition>;

export const valueBlocks = { ...literals, ...operators, ...collections };
