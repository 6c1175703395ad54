// The blocks for what a program names itself: variables, functions and enums.
import { functions, variables } from "../../runtime/language/categories";
import { words, wordsAs, type Words } from "../../runtime/words";
import { phrase, reporter, statement, upTo } from "./layout";
import type { Definition, Layout, Parts } from "./layout";
import { anyInput, body, choice, declares, growing, minus, numberInput, plus } from "./parts";
import { repeated, toggle, typeField, uses, value, variableBlock, word } from "./parts";
import type { BlockState } from "./stored";

const asType = words("as {TYPE}");

const declaration: Definition = (state) =>
  statement(
    variables,
    phrase(
      state.empty ? "{KIND} {VAR} {FILL}" : words("set {KIND} {VAR} to {VALUE}"),
      state.extra && asType,
      "{TOGGLE}",
    ),
    words("Makes a variable for the blocks from here on. A constant never changes."),
    {
      KIND: choice(
        [
          "let",
          state.empty
            ? wordsAs("choice on a block", "new variable")
            : wordsAs("of a variable", "new"),
        ],
        ["const", wordsAs("choice on a block", "constant")],
      ),
      VAR: declares("variable", "item"),
      TYPE: state.extra ? typeField("number") : undefined,
      VALUE: state.empty ? undefined : anyInput(),
      FILL: state.empty
        ? plus(words("give it a first value"), { ...state, empty: false })
        : undefined,
      TOGGLE: toggle(state, words("choose its type"), words("remove its type")),
    },
  );

/** One that came from a declaration with a type shows that type. */
const assignment: Definition = (state) => {
  const text = words("set {VAR} to {VALUE}");
  return statement(
    variables,
    state.extra ? phrase(text, asType, "{TOGGLE}") : text,
    words("Gives a variable a new value."),
    {
      VAR: uses("variable", "item"),
      VALUE: anyInput(),
      ...(state.extra && {
        TYPE: typeField("number"),
        TOGGLE: minus(words("remove its type"), { ...state, extra: false }),
      }),
    },
  );
};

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
    text: phrase(...params, "{FEWER} {MORE}", state.extra && words("gives {TYPE}"), "{DO}"),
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
    reporter(variables, undefined, phrase("{VAR}"), words("The value of a variable."), {
      VAR: uses("variable", "item"),
    }),
  variable_set: assignment,
  variable_change: (): Layout =>
    statement(variables, words("change {VAR} by {VALUE}"), words("Adds to a variable."), {
      VAR: uses("variable", "item"),
      VALUE: numberInput(1),
    }),
  update: (): Layout =>
    statement(
      variables,
      words("change {TARGET} {OP} {VALUE}"),
      words("Calculates a new value from the old one."),
      {
        TARGET: value("any", variableBlock("item")),
        OP: choice(
          ["-=", wordsAs("choice on a block", "take away")],
          ["+=", wordsAs("choice on a block", "add")],
          ["*=", wordsAs("choice on a block", "multiply by")],
          ["/=", wordsAs("choice on a block", "divide by")],
          ["%=", wordsAs("choice on a block", "keep the remainder after ÷")],
          ["**=", wordsAs("choice on a block", "to the power of")],
          ["&=", wordsAs("choice on a block", "bit and")],
          ["|=", wordsAs("choice on a block", "bit or")],
          ["^=", wordsAs("choice on a block", "bit either-or")],
          ["<<=", wordsAs("choice on a block", "shift left by")],
          [">>=", wordsAs("choice on a block", "shift right by")],
          [">>>=", wordsAs("choice on a block", "shift right, unsigned, by")],
        ),
        VALUE: numberInput(1),
      },
    ),
  function_define: (state): Layout => {
    const { text, parts } = signature(state);
    return {
      shape: "hat",
      category: functions,
      text: phrase(words("function {NAME}"), text),
      help: words("Gives blocks a name, so that you can run them from anywhere."),
      parts: { NAME: declares("function", "doSomething"), ...parts },
    };
  },
  function_value: (state): Layout => {
    const { text, parts } = signature(state);
    return reporter(
      functions,
      "any",
      phrase(words("function"), text),
      words("Blocks to be run later, as a value."),
      parts,
    );
  },
  function_call: (state): Layout =>
    call(state, words("call {NAME}"), words("Runs one of your functions."), {
      NAME: uses("function", "doSomething"),
    }),
  object_call: (state): Layout =>
    call(state, words("{OBJECT} call {KEY}"), words("Runs a function that belongs to an object."), {
      OBJECT: value("any"),
      KEY: word("name"),
    }),
  value_call: (state): Layout =>
    call(state, words("call {FUNCTION} with"), words("Runs a function that is a value."), {
      FUNCTION: value("any"),
    }),
  object_new: (state): Layout =>
    call(state, words("new {CLASS}"), words("Makes an object of one of your classes."), {
      CLASS: value("any"),
    }),
  enum_define: (): Layout => ({
    shape: "hat",
    category: variables,
    text: words("choices for {NAME} {MEMBERS}"),
    help: words("Gives names to a few choices, such as the states of a game."),
    parts: { NAME: declares("enum", "State"), MEMBERS: body("member") },
  }),
  enum_member: (state): Layout => ({
    ...statement(
      variables,
      phrase(words("choice {NAME}"), state.extra && "= {VALUE}", "{TOGGLE}"),
      words("One of the choices."),
      {
        NAME: declares("member", "Choice"),
        VALUE: state.extra ? numberInput() : undefined,
        TOGGLE: toggle(state, words("choose its number"), words("remove its number")),
      },
    ),
    stacks: "member",
  }),
  enum_value: (): Layout =>
    reporter(variables, undefined, phrase("{ENUM} {MEMBER}"), words("One of your own choices."), {
      ENUM: uses("enum", "State"),
      MEMBER: uses("member", "Choice"),
    }),
} satisfies Record<string, Definition>;
