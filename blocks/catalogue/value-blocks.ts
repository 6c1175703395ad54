// Literals and operators.
import { lists, logic, maths, text } from "../../runtime/language/categories";
import { words } from "../../runtime/words";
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
    reporter(maths, "number", phrase("{NUM}"), words("A number.", "Eine Zahl."), {
      NUM: { part: "field", kind: "number", initial: "0", editor, range },
    }),
  text: ({ editor }): Layout =>
    reporter(text, "string", phrase("{TEXT}"), words("A piece of text.", "Ein Stück Text."), {
      TEXT: { part: "field", kind: "text", initial: "", quoted: true, editor },
    }),
  picture: ({ editor = "leds" }): Layout =>
    reporter(
      text,
      "string",
      phrase("{ROWS}"),
      words("A picture to paint.", "Ein Bild zum Malen."),
      {
        ROWS: { part: "field", kind: "picture", initial: ".....\n".repeat(5).trim(), editor },
      },
    ),
  boolean: (): Layout =>
    reporter(logic, "boolean", phrase("{BOOL}"), words("True or false.", "Wahr oder falsch."), {
      BOOL: choice(["true", "true", "wahr"], ["false", "false", "falsch"]),
    }),
  nothing: (): Layout =>
    reporter(logic, "any", phrase("{WHICH}"), words("No value at all.", "Gar kein Wert."), {
      WHICH: choice(["null", "nothing", "nichts"], ["undefined", "not set", "nicht gesetzt"]),
    }),
} satisfies Record<string, Definition>;

const operators = {
  arithmetic: (): Layout =>
    reporter(
      maths,
      "number",
      phrase("{A} {OP} {B}"),
      words("Calculates with two numbers.", "Rechnet mit zwei Zahlen."),
      {
        A: numberInput(),
        OP: choice(
          ["+"],
          ["-", "−"],
          ["*", "×"],
          ["/", "÷"],
          ["%", "remainder after ÷", "Rest bei ÷"],
          ["**", "to the power of", "hoch"],
        ),
        B: numberInput(1),
      },
    ),
  negate: (): Layout =>
    reporter(
      maths,
      "number",
      phrase("− {VALUE}"),
      words("Turns a number's sign round.", "Dreht das Vorzeichen einer Zahl um."),
      { VALUE: numberInput(1) },
    ),
  positive: (): Layout =>
    reporter(
      maths,
      "number",
      phrase("+ {VALUE}"),
      words(
        "A value as a number, with the sign that it has.",
        "Ein Wert als Zahl, mit seinem Vorzeichen.",
      ),
      { VALUE: anyInput() },
    ),
  bitwise: (): Layout =>
    reporter(
      maths,
      "number",
      phrase("{A} {OP} {B}"),
      words("Works on the bits of a number.", "Rechnet mit den Bits einer Zahl."),
      {
        A: numberInput(),
        OP: choice(
          ["&", "bit and", "Bit-und"],
          ["|", "bit or", "Bit-oder"],
          ["^", "bit either-or", "Bit-entweder-oder"],
          ["<<", "shifted left by", "nach links geschoben um"],
          [">>", "shifted right by", "nach rechts geschoben um"],
          [">>>", "shifted right, unsigned, by", "ohne Vorzeichen nach rechts geschoben um"],
        ),
        B: numberInput(1),
      },
    ),
  bit_not: (): Layout =>
    reporter(
      maths,
      "number",
      words("flip the bits of {VALUE}", "Bits von {VALUE} umgedreht"),
      words(
        "Turns each 0 into a 1, and each 1 into a 0.",
        "Macht aus jeder 0 eine 1 und umgekehrt.",
      ),
      { VALUE: numberInput() },
    ),
  compare: (): Layout =>
    reporter(
      logic,
      "boolean",
      phrase("{A} {OP} {B}"),
      words("Compares two values.", "Vergleicht zwei Werte."),
      {
        A: anyInput(),
        OP: choice(["==", "="], ["!=", "≠"], ["<"], ["<=", "≤"], [">"], [">=", "≥"]),
        B: anyInput(),
      },
    ),
  logic: (): Layout =>
    reporter(
      logic,
      "boolean",
      phrase("{A} {OP} {B}"),
      words(
        "“And” is true if both are, “or” if at least one is.",
        "„Und“ ist wahr, wenn beide wahr sind, „oder“, wenn mindestens eins wahr ist.",
      ),
      { A: truthInput(), OP: choice(["&&", "and", "und"], ["||", "or", "oder"]), B: truthInput() },
    ),
  not: (): Layout =>
    reporter(
      logic,
      "boolean",
      words("not {VALUE}", "nicht {VALUE}"),
      words("Swaps true and false.", "Vertauscht wahr und falsch."),
      { VALUE: truthInput() },
    ),
  choose: (): Layout =>
    reporter(
      logic,
      undefined,
      words("if {IF} then {THEN} else {ELSE}", "wenn {IF} dann {THEN} sonst {ELSE}"),
      words("Picks one of two values.", "Wählt einen von zwei Werten."),
      { IF: truthInput(), THEN: value("any", numberBlock(1)), ELSE: anyInput() },
    ),
  cast: (): Layout =>
    reporter(
      logic,
      undefined,
      words("{VALUE} as {TYPE}", "{VALUE} als {TYPE}"),
      words("Says what type a value has.", "Sagt, welchen Typ ein Wert hat."),
      { VALUE: anyInput(), TYPE: typeField("number") },
    ),
} satisfies Record<string, Definition>;

const collections = {
  text_join: (state): Layout => {
    const count = Math.max(2, state.count ?? 2);
    return reporter(
      text,
      "string",
      phrase(
        words("join", "verbinde"),
        inRows({}, count, (i) => `{ITEM${i}}`),
      ),
      words("Joins texts and numbers into one text.", "Verbindet Texte und Zahlen zu einem Text."),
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
        words("text {TEXT0}", "Text {TEXT0}"),
        inRows({}, count, (i) => `{ITEM${i}} {TEXT${i + 1}}`),
      ),
      words("A text with values filled in.", "Ein Text, in den Werte eingesetzt werden."),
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
        count > 0 ? words("list of", "Liste aus") : words("empty list", "leere Liste"),
        inRows(state, count, (i) => `{ITEM${i}}`),
      ),
      words("Several values in a row.", "Mehrere Werte in einer Reihe."),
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
      words("{LIST} item at {INDEX}", "{LIST} Element an Stelle {INDEX}"),
      words(
        "One item of a list. The first is at 0.",
        "Ein Element einer Liste. Das erste ist bei 0.",
      ),
      { LIST: listInput(), INDEX: numberInput() },
    ),
  list_set: (): Layout =>
    statement(
      lists,
      words("{LIST} set item at {INDEX} to {VALUE}", "{LIST} setze Stelle {INDEX} auf {VALUE}"),
      words("Replaces one item of a list.", "Ersetzt ein Element einer Liste."),
      { LIST: listInput(), INDEX: numberInput(), VALUE: anyInput() },
    ),
  object: (state): Layout => {
    const count = state.count ?? 1;
    return reporter(
      lists,
      "any",
      phrase(
        words("data", "Daten"),
        inRows(state, count, (i) => `{KEY${i}} : {ITEM${i}}`),
      ),
      words("Several values, each with a name.", "Mehrere Werte, jeder mit einem Namen."),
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
    reporter(
      lists,
      undefined,
      words("{KEY} of {OBJECT}", "{KEY} von {OBJECT}"),
      words("The value with this name.", "Der Wert mit diesem Namen."),
      { KEY: word("name"), OBJECT: value("any") },
    ),
  object_set: (): Layout =>
    statement(
      lists,
      words("set {KEY} of {OBJECT} to {VALUE}", "setze {KEY} von {OBJECT} auf {VALUE}"),
      words("Replaces the value with this name.", "Ersetzt den Wert mit diesem Namen."),
      { KEY: word("name"), OBJECT: value("any"), VALUE: anyInput() },
    ),
} satisfies Record<string, Definition>;

export const valueBlocks = { ...literals, ...operators, ...collections };
