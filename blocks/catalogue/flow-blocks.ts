// The blocks that decide what runs when: start, loops and branches, with comments and code.
import { functions, logic, loops } from "../../runtime/language/categories";
import type { Category } from "../../runtime/api/declaration";
import { words, wordsAs, type Words } from "../../runtime/words";
import { phrase, statement, upTo, type Definition, type Layout, type Parts } from "./layout";
import { anyInput, body, choice, declares, listInput, minus, numberInput, plus } from "./parts";
import { repeated, toggle, truthInput, value } from "./parts";
import { MOST_PARTS, type BlockState } from "./stored";

export const code: Category = { id: "code", name: words("Code"), colour: "#5f6b7a" };
export const notes: Category = { id: "notes", name: words("Notes"), colour: "#7a6a2f" };

/** Plus adds an `else`, then more branches. */
function branchButtons(state: BlockState, count: number): Parts {
  const more = state.extra ? { count: count + 1 } : { extra: true };
  const addBranch = words("add a branch");
  const dropBranch = words("remove the last “else if”");
  const dropElse = words("remove “else”");
  return {
    FEWER: count > 1 ? minus(dropBranch, { ...state, count: count - 1 }) : undefined,
    NO_ELSE: state.extra ? minus(dropElse, { ...state, extra: false }) : undefined,
    MORE: count < MOST_PARTS ? plus(addBranch, { ...state, ...more }) : undefined,
  };
}

const ifBlock: Definition = (state) => {
  const count = Math.max(1, state.count ?? 1);
  const branches = upTo(count).map((i) =>
    phrase(
      i > 0 && words("else"),
      words("if {condition} then", { condition: `{IF${i}}` }),
      i === count - 1 && "{FEWER}",
      `{DO${i}}`,
    ),
  );
  return statement(
    logic,
    phrase(...branches, state.extra && phrase(words("else"), "{NO_ELSE} {ELSE}"), "{MORE}"),
    words("Runs blocks only if something is true."),
    {
      ...repeated(count, (i) => ({ [`IF${i}`]: truthInput(i === 0), [`DO${i}`]: body() })),
      ELSE: state.extra ? body() : undefined,
      ...branchButtons(state, count),
    },
  );
};

function caseBlock(state: BlockState, head: Words, help: Words, parts: Parts): Layout {
  const stop = words("stop after this case");
  const carryOn = words("and on into the next case {STOP}");
  return {
    ...statement(logic, phrase(head, "{DO}", state.fallsThrough && carryOn), help, {
      ...parts,
      DO: body(),
      STOP: state.fallsThrough ? minus(stop, { ...state, fallsThrough: false }) : undefined,
    }),
    stacks: "case",
  };
}

const countingLoop: Definition = (state) =>
  statement(
    loops,
    phrase(
      words("for {VAR} from {FROM} {OP} {TO}"),
      state.extra && words("in steps of {STEP}"),
      "{TOGGLE} {DO}",
    ),
    words("Counts, and runs the blocks once for each number."),
    {
      VAR: declares("variable", "index"),
      FROM: numberInput(0),
      OP: choice(
        ["<=", wordsAs("choice on a block", "to")],
        ["<", wordsAs("choice on a block", "to just below")],
        [">=", wordsAs("choice on a block", "down to")],
        [">", wordsAs("choice on a block", "down to just above")],
      ),
      TO: numberInput(4),
      STEP: state.extra ? numberInput(2) : undefined,
      TOGGLE: toggle(state, words("choose the step"), words("count in ones")),
      DO: body(),
    },
  );

export const flowBlocks = {
  on_start: (): Layout => ({
    shape: "hat",
    category: loops,
    text: words("on start {DO}"),
    help: words("Runs once, when the device starts."),
    parts: { DO: body() },
  }),
  repeat: (): Layout =>
    statement(loops, words("repeat {TIMES} times {DO}"), words("Runs the blocks several times."), {
      TIMES: numberInput(4),
      DO: body(),
    }),
  while: (): Layout =>
    statement(
      loops,
      words("while {IF} {DO}"),
      words("Runs the blocks for as long as something is true."),
      { IF: truthInput(false), DO: body() },
    ),
  do_while: (): Layout =>
    statement(
      loops,
      words("do {DO} again while {IF}"),
      words("Runs the blocks once, and again for as long as something is true."),
      { DO: body(), IF: truthInput(false) },
    ),
  for_range: countingLoop,
  for_each: (): Layout =>
    statement(
      loops,
      words("for each {VAR} of {LIST} {DO}"),
      words("Runs the blocks once for each item of a list."),
      { VAR: declares("variable", "item"), LIST: listInput(), DO: body() },
    ),
  for_steps: (): Layout =>
    statement(
      loops,
      words("begin with {FIRST} while {IF} {DO} after each turn {STEP}"),
      words("A loop with its own first step, test and next step."),
      { FIRST: body(), IF: value("boolean"), DO: body(), STEP: body() },
    ),
  break: (): Layout =>
    statement(loops, words("break out"), words("Leaves the loop or the case at once."), {}),
  continue: (): Layout =>
    statement(
      loops,
      words("skip to the next turn"),
      words("Skips the rest of this turn of the loop."),
      {},
    ),
  if: ifBlock,
  switch: (): Layout =>
    statement(
      logic,
      words("depending on {VALUE} {CASES}"),
      words("Runs the case that fits the value."),
      { VALUE: anyInput(), CASES: body("case") },
    ),
  switch_case: (state): Layout =>
    caseBlock(state, words("in case {VALUE}"), words("One case of “depending on”."), {
      VALUE: anyInput(),
    }),
  switch_default: (state): Layout =>
    caseBlock(state, words("in any other case"), words("Runs if no other case fits."), {}),
  return: (state): Layout =>
    statement(
      functions,
      state.extra ? words("return {VALUE} {TOGGLE}") : words("return {TOGGLE}"),
      words("Ends the function, with a result if you like."),
      {
        VALUE: state.extra ? anyInput() : undefined,
        TOGGLE: toggle(state, words("add a result"), words("remove the result")),
      },
    ),
  group: (): Layout =>
    statement(
      notes,
      words("group {DO}"),
      words("Keeps blocks together, and changes nothing about how they run."),
      { DO: body() },
    ),
  comment: (): Layout => ({
    ...statement(notes, words("note {TEXT}"), words("A note for people. The device skips it."), {
      TEXT: { part: "field", kind: "comment", initial: "" },
    }),
    stacks: "any",
  }),
  code_statement: (): Layout =>
    statement(code, phrase("{CODE}"), words("A statement in TypeScript."), {
      CODE: { part: "field", kind: "code", initial: "" },
    }),
  code_expression: (): Layout => ({
    shape: "value",
    category: code,
    text: phrase("{CODE}"),
    help: words("A value in TypeScript."),
    parts: { CODE: { part: "field", kind: "code", initial: "0" } },
  }),
} satisfies Record<string, Definition>;
