// The blocks that decide what runs when: start, loops and branches, with comments and code.
import { functions, logic, loops } from "../../runtime/language/categories";
import type { Category } from "../../runtime/api/declaration";
import { words, type Words } from "../../runtime/words";
import { phrase, statement, upTo, type Definition, type Layout, type Parts } from "./layout";
import { anyInput, body, choice, declares, listInput, minus, numberInput, plus } from "./parts";
import { repeated, toggle, truthInput, value } from "./parts";
import { MOST_PARTS, type BlockState } from "./stored";

export const code: Category = { id: "code", name: words("Code", "Code"), colour: "#5f6b7a" };
export const notes: Category = { id: "notes", name: words("Notes", "Notizen"), colour: "#7a6a2f" };

/** Plus adds an `else`, then more branches. */
function branchButtons(state: BlockState, count: number): Parts {
  const more = state.extra ? { count: count + 1 } : { extra: true };
  const addBranch = words("add a branch", "einen Zweig hinzufügen");
  const dropBranch = words("remove the last “else if”", "das letzte „sonst wenn“ entfernen");
  const dropElse = words("remove “else”", "„sonst“ entfernen");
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
      i > 0 && words("else", "sonst"),
      words(`if {IF${i}} then`, `wenn {IF${i}} dann`),
      i === count - 1 && "{FEWER}",
      `{DO${i}}`,
    ),
  );
  return statement(
    logic,
    phrase(
      ...branches,
      state.extra && phrase(words("else", "sonst"), "{NO_ELSE} {ELSE}"),
      "{MORE}",
    ),
    words("Runs blocks only if something is true.", "Führt Blöcke nur aus, wenn etwas wahr ist."),
    {
      ...repeated(count, (i) => ({ [`IF${i}`]: truthInput(i === 0), [`DO${i}`]: body() })),
      ELSE: state.extra ? body() : undefined,
      ...branchButtons(state, count),
    },
  );
};

function caseBlock(state: BlockState, head: Words, help: Words, parts: Parts): Layout {
  const stop = words("stop after this case", "nach diesem Fall aufhören");
  const carryOn = words("and on into the next case {STOP}", "und weiter im nächsten Fall {STOP}");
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
      words("for {VAR} from {FROM} {OP} {TO}", "für {VAR} von {FROM} {OP} {TO}"),
      state.extra && words("in steps of {STEP}", "in Schritten von {STEP}"),
      "{TOGGLE} {DO}",
    ),
    words(
      "Counts, and runs the blocks once for each number.",
      "Zählt und führt die Blöcke für jede Zahl einmal aus.",
    ),
    {
      VAR: declares("variable", "index"),
      FROM: numberInput(0),
      OP: choice(
        ["<=", "to", "bis"],
        ["<", "to just below", "bis vor"],
        [">=", "down to", "hinunter bis"],
        [">", "down to just above", "hinunter bis vor"],
      ),
      TO: numberInput(4),
      STEP: state.extra ? numberInput(2) : undefined,
      TOGGLE: toggle(
        state,
        words("choose the step", "Schrittweite wählen"),
        words("count in ones", "in Einerschritten zählen"),
      ),
      DO: body(),
    },
  );

export const flowBlocks = {
  on_start: (): Layout => ({
    shape: "hat",
    category: loops,
    text: words("on start {DO}", "beim Start {DO}"),
    help: words("Runs once, when the device starts.", "Läuft einmal, wenn das Gerät startet."),
    parts: { DO: body() },
  }),
  repeat: (): Layout =>
    statement(
      loops,
      words("repeat {TIMES} times {DO}", "{TIMES} Mal wiederholen {DO}"),
      words("Runs the blocks several times.", "Führt die Blöcke mehrmals aus."),
      { TIMES: numberInput(4), DO: body() },
    ),
  while: (): Layout =>
    statement(
      loops,
      words("while {IF} {DO}", "solange {IF} {DO}"),
      words(
        "Runs the blocks for as long as something is true.",
        "Führt die Blöcke aus, solange etwas wahr ist.",
      ),
      { IF: truthInput(false), DO: body() },
    ),
  do_while: (): Layout =>
    statement(
      loops,
      words("do {DO} again while {IF}", "mache {DO} noch einmal, solange {IF}"),
      words(
        "Runs the blocks once, and again for as long as something is true.",
        "Führt die Blöcke einmal aus und dann wieder, solange etwas wahr ist.",
      ),
      { DO: body(), IF: truthInput(false) },
    ),
  for_range: countingLoop,
  for_each: (): Layout =>
    statement(
      loops,
      words("for each {VAR} of {LIST} {DO}", "für jedes {VAR} aus {LIST} {DO}"),
      words(
        "Runs the blocks once for each item of a list.",
        "Führt die Blöcke für jedes Element einer Liste einmal aus.",
      ),
      { VAR: declares("variable", "item"), LIST: listInput(), DO: body() },
    ),
  for_steps: (): Layout =>
    statement(
      loops,
      words(
        "begin with {FIRST} while {IF} {DO} after each turn {STEP}",
        "beginne mit {FIRST} solange {IF} {DO} nach jeder Runde {STEP}",
      ),
      words(
        "A loop with its own first step, test and next step.",
        "Eine Schleife mit eigenem Anfang, eigener Bedingung und eigenem Schritt.",
      ),
      { FIRST: body(), IF: value("boolean"), DO: body(), STEP: body() },
    ),
  break: (): Layout =>
    statement(
      loops,
      words("break out", "abbrechen"),
      words("Leaves the loop or the case at once.", "Verlässt sofort die Schleife oder den Fall."),
      {},
    ),
  continue: (): Layout =>
    statement(
      loops,
      words("skip to the next turn", "zur nächsten Runde springen"),
      words("Skips the rest of this turn of the loop.", "Überspringt den Rest dieser Runde."),
      {},
    ),
  if: ifBlock,
  switch: (): Layout =>
    statement(
      logic,
      words("depending on {VALUE} {CASES}", "je nach {VALUE} {CASES}"),
      words("Runs the case that fits the value.", "Führt den Fall aus, der zum Wert passt."),
      { VALUE: anyInput(), CASES: body("case") },
    ),
  switch_case: (state): Layout =>
    caseBlock(
      state,
      words("in case {VALUE}", "im Fall {VALUE}"),
      words("One case of “depending on”.", "Ein Fall von „je nach“."),
      { VALUE: anyInput() },
    ),
  switch_default: (state): Layout =>
    caseBlock(
      state,
      words("in any other case", "in jedem anderen Fall"),
      words("Runs if no other case fits.", "Läuft, wenn kein anderer Fall passt."),
      {},
    ),
  return: (state): Layout =>
    statement(
      functions,
      state.extra
        ? words("return {VALUE} {TOGGLE}", "gib {VALUE} zurück {TOGGLE}")
        : words("return {TOGGLE}", "kehre zurück {TOGGLE}"),
      words(
        "Ends the function, with a result if you like.",
        "Beendet die Funktion, wenn du willst mit einem Ergebnis.",
      ),
      {
        VALUE: state.extra ? anyInput() : undefined,
        TOGGLE: toggle(
          state,
          words("add a result", "Ergebnis hinzufügen"),
          words("remove the result", "Ergebnis entfernen"),
        ),
      },
    ),
  group: (): Layout =>
    statement(
      notes,
      words("group {DO}", "Gruppe {DO}"),
      words(
        "Keeps blocks together, and changes nothing about how they run.",
        "Hält Blöcke zusammen und ändert nichts daran, wie sie laufen.",
      ),
      { DO: body() },
    ),
  comment: (): Layout => ({
    ...statement(
      notes,
      words("note {TEXT}", "Notiz {TEXT}"),
      words("A note for people. The device skips it.", "Eine Notiz. Das Gerät überspringt sie."),
      { TEXT: { part: "field", kind: "comment", initial: "" } },
    ),
    stacks: "any",
  }),
  code_statement: (): Layout =>
    statement(
      code,
      phrase("{CODE}"),
      words("A statement in TypeScript.", "Eine Anweisung in TypeScript."),
      { CODE: { part: "field", kind: "code", initial: "" } },
    ),
  code_expression: (): Layout => ({
    shape: "value",
    category: code,
    text: phrase("{CODE}"),
    help: words("A value in TypeScript.", "Ein Wert in TypeScript."),
    parts: { CODE: { part: "field", kind: "code", initial: "0" } },
  }),
} satisfies Record<string, Definition>;
