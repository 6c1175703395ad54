// The blocks for what a program names itself: variables, functions and enums.
import { functions, variables } from "../../runtime/language/categories";
import { words, type Words } from "../../runtime/words";
import { phrase, reporter, statement, upTo } from "./layout";
import type { Definition, Layout, Parts } from "./layout";
import { anyInput, body, choice, declares, growing, numberInput, plus, repeated } from "./parts";
import { toggle, typeField, uses, value, variableBlock, word } from "./parts";
import type { BlockState } from "./stored";

const declaration: Definition = (state) =>
  statement(
    variables,
    phrase(
      "{KIND} {VAR}",
      state.extra && words("of type {TYPE}", "vom Typ {TYPE}"),
      state.empty ? "{FILL}" : "= {VALUE}",
      "{TOGGLE}",
    ),
    words(
      "Makes a variable for the blocks from here on. A constant never changes.",
      "Erstellt eine Variable für die Blöcke ab hier. Eine Konstante ändert sich nie.",
    ),
    {
      KIND: choice(["let", "new variable", "neue Variable"], ["const", "constant", "Konstante"]),
      VAR: declares("variable", "item"),
      TYPE: state.extra ? typeField("number") : undefined,
      VALUE: state.empty ? undefined : anyInput(),
      FILL: state.empty
        ? plus(words("give it a first value", "ersten Wert festlegen"), { ...state, empty: false })
        : undefined,
      TOGGLE: toggle(
        state,
        words("choose its type", "Typ wählen"),
        words("remove its type", "Typ entfernen"),
      ),
    },
  );

/** What a named function and a function as a value have in common. */
function signature(state: BlockState): { text: Words; parts: Parts } {
  const count = state.count ?? 0;
  const params = upTo(count).map((i) => {
    const rest = state.defaults?.includes(i)
      ? `= {DEFAULT${i}}`
      : state.optional?.includes(i)
        ? "?"
        : "";
    return `{PARAM${i}} {TYPE${i}} ${rest}`;
  });
  return {
    text: phrase(
      ...params,
      "{FEWER} {MORE}",
      state.extra && words("gives {TYPE}", "ergibt {TYPE}"),
      "{DO}",
    ),
    parts: {
      ...repeated(count, (i) => ({
        [`PARAM${i}`]: declares("variable", i === 0 ? "value" : `value${i + 1}`),
        [`TYPE${i}`]: typeField("number"),
        [`DEFAULT${i}`]: state.defaults?.includes(i) ? anyInput() : undefined,
      })),
      ...growing(state, count),
      TYPE: state.extra ? typeField("number") : undefined,
      DO: body(),
    },
  };
}

/** A call whose arguments are not known from a declaration of the API. */
function call(state: BlockState, head: Words, help: Words, parts: Parts): Layout {
  const count = state.count ?? 0;
  const labelOf = (i: number): string => state.labels?.[i]?.replace(/[{}\n]/g, "") ?? "";
  const args = upTo(count).map((i) => `${labelOf(i)} {ARG${i}}`);
  return reporter(functions, undefined, phrase(head, ...args, "{FEWER} {MORE}"), help, {
    ...parts,
    ...repeated(count, (i) => ({ [`ARG${i}`]: anyInput() })),
    ...(!state.labels && growing(state, count)),
  });
}

export const nameBlocks = {
  variable_declare: declaration,
  variable_get: (): Layout =>
    reporter(
      variables,
      undefined,
      phrase("{VAR}"),
      words("The value of a variable.", "Der Wert einer Variablen."),
      { VAR: uses("variable", "item") },
    ),
  variable_set: (): Layout =>
    statement(
      variables,
      words("set {VAR} to {VALUE}", "setze {VAR} auf {VALUE}"),
      words("Gives a variable a new value.", "Gibt einer Variablen einen neuen Wert."),
      { VAR: uses("variable", "item"), VALUE: anyInput() },
    ),
  variable_change: (): Layout =>
    statement(
      variables,
      words("change {VAR} by {VALUE}", "ändere {VAR} um {VALUE}"),
      words("Adds to a variable.", "Zählt etwas zu einer Variablen dazu."),
      { VAR: uses("variable", "item"), VALUE: numberInput(1) },
    ),
  update: (): Layout =>
    statement(
      variables,
      words("change {TARGET} {OP} {VALUE}", "ändere {TARGET} {OP} {VALUE}"),
      words(
        "Calculates a new value from the old one.",
        "Berechnet aus dem alten Wert einen neuen.",
      ),
      {
        TARGET: value("any", variableBlock("item")),
        OP: choice(
          ["-=", "take away", "minus"],
          ["+=", "add", "plus"],
          ["*=", "multiply by", "mal"],
          ["/=", "divide by", "geteilt durch"],
          ["%=", "keep the remainder after ÷", "Rest bei ÷"],
          ["**=", "to the power of", "hoch"],
          ["&=", "bit and", "Bit-und"],
          ["|=", "bit or", "Bit-oder"],
          ["^=", "bit either-or", "Bit-entweder-oder"],
          ["<<=", "shift left by", "nach links schieben um"],
          [">>=", "shift right by", "nach rechts schieben um"],
          [">>>=", "shift right, unsigned, by", "ohne Vorzeichen nach rechts schieben um"],
        ),
        VALUE: numberInput(1),
      },
    ),
  function_define: (state): Layout => {
    const { text, parts } = signature(state);
    return {
      shape: "hat",
      category: functions,
      text: phrase(words("function {NAME}", "Funktion {NAME}"), text),
      help: words(
        "Gives blocks a name, so that you can run them from anywhere.",
        "Gibt Blöcken einen Namen, damit du sie überall ausführen kannst.",
      ),
      parts: { NAME: declares("function", "doSomething"), ...parts },
    };
  },
  function_value: (state): Layout => {
    const { text, parts } = signature(state);
    return reporter(
      functions,
      "any",
      phrase(words("function", "Funktion"), text),
      words("Blocks to be run later, as a value.", "Blöcke, die später laufen, als Wert."),
      parts,
    );
  },
  function_call: (state): Layout =>
    call(
      state,
      words("call {NAME}", "Aufruf {NAME}"),
      words("Runs one of your functions.", "Führt eine deiner Funktionen aus."),
      { NAME: uses("function", "doSomething") },
    ),
  object_call: (state): Layout =>
    call(
      state,
      words("{OBJECT} call {KEY}", "{OBJECT} Aufruf {KEY}"),
      words("Runs a function that belongs to an object.", "Führt eine Funktion eines Objekts aus."),
      { OBJECT: value("any"), KEY: word("name") },
    ),
  value_call: (state): Layout =>
    call(
      state,
      words("call {FUNCTION} with", "Aufruf {FUNCTION} mit"),
      words("Runs a function that is a value.", "Führt eine Funktion aus, die ein Wert ist."),
      { FUNCTION: value("any") },
    ),
  object_new: (state): Layout =>
    call(
      state,
      words("new {CLASS}", "neu: {CLASS}"),
      words("Makes an object of one of your classes.", "Erstellt ein Objekt einer deiner Klassen."),
      { CLASS: value("any") },
    ),
  enum_define: (): Layout => ({
    shape: "hat",
    category: variables,
    text: words("choices for {NAME} {MEMBERS}", "Auswahl für {NAME} {MEMBERS}"),
    help: words(
      "Gives names to a few choices, such as the states of a game.",
      "Gibt einigen Möglichkeiten Namen, etwa den Zuständen eines Spiels.",
    ),
    parts: { NAME: declares("enum", "State"), MEMBERS: body("member") },
  }),
  enum_member: (state): Layout => ({
    ...statement(
      variables,
      phrase(words("choice {NAME}", "Möglichkeit {NAME}"), state.extra && "= {VALUE}", "{TOGGLE}"),
      words("One of the choices.", "Eine der Möglichkeiten."),
      {
        NAME: declares("member", "Choice"),
        VALUE: state.extra ? numberInput() : undefined,
        TOGGLE: toggle(
          state,
          words("choose its number", "Zahl festlegen"),
          words("remove its number", "Zahl entfernen"),
        ),
      },
    ),
    stacks: "member",
  }),
  enum_value: (): Layout =>
    reporter(
      variables,
      undefined,
      phrase("{ENUM} {MEMBER}"),
      words("One of your own choices.", "Eine deiner eigenen Möglichkeiten."),
      { ENUM: uses("enum", "State"), MEMBER: uses("member", "Choice") },
    ),
} satisfies Record<string, Definition>;
