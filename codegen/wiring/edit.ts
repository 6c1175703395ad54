// Writes and removes `connect` lines, and leaves the rest of the text as it is.
import ts from "typescript";
import { hasErrors, type Span } from "../../runtime/problem";
import { signalKey, slotKey, wireKey } from "../../runtime/signals/wire";
import type { SignalEnd, SlotEnd, Wire } from "../../runtime/signals/wire";
import { words, type Words } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import { TARGET, walk } from "../frontend/syntax";
import { Ends, topStatementOf, type Call } from "./ends";

export interface WireChange {
  readonly wire: Wire;
  readonly connected: boolean;
}

export type Rewired = { readonly source: string } | { readonly refusal: Words };

interface Edit extends Span {
  readonly text: string;
}

/** How the top level can name one end of a wire. */
interface Reference {
  readonly text: string;
  /** From this statement on. */
  readonly after?: ts.Statement;
  readonly edit?: Edit;
}

const HAS_ERRORS = words("Mend the program's mistakes first. Then you can change its wires.");

export function rewire(program: CheckedProgram, { wire, connected }: WireChange): Rewired {
  if (hasErrors(program.problems)) return { refusal: HAS_ERRORS };
  const ends = new Ends(program);
  const connects = ends.callsOf("signals.Signal.connect");
  const existing = connects.filter((connect) => {
    const each = ends.wireOf(connect);
    return each && wireKey(each) === wireKey(wire);
  });
  if (!connected)
    return edited(
      program,
      existing.flatMap((call) => removal(program, ends, call)),
    );
  if (existing.some(topStatementOf)) return edited(program, []);
  const [from, to] = [signalReference(ends, wire), slotReference(program, ends, wire)];
  if (!from) return outOfReach(`${wire.owner}.${wire.signal}`);
  if (!to) return outOfReach(`${wire.slotOwner}.${wire.slot}`);
  const after = [from.after, to.after, connects.map(topStatementOf).findLast(Boolean)];
  const end = Math.max(...after.map((statement) => statement?.end ?? 0));
  const line = lineAfter(program.source, end, `${from.text}.connect(${to.text})`);
  return edited(program, to.edit ? [to.edit, line] : [line]);
}

function outOfReach(name: string): Rewired {
  return {
    refusal: words(
      "{name} is not made straight at the start, so it can't be wired here. Use a connect block where it is made.",
      { name },
    ),
  };
}

function edited({ source }: CheckedProgram, edits: readonly Edit[]): Rewired {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start);
  return {
    source: lastFirst.reduce((all, e) => all.slice(0, e.start) + e.text + all.slice(e.end), source),
  };
}

/** A variable of the top level that is given a fitting value there. */
function variableFor(ends: Ends, fits: (value: ts.Expression) => boolean): Reference | undefined {
  for (const { declaration, value } of ends.variables.values()) {
    const after = topStatementOf(value);
    if (after && fits(value)) return { text: declaration.name.getText(), after };
  }
  return undefined;
}

function signalReference(ends: Ends, signal: SignalEnd): Reference | undefined {
  const stored = variableFor(ends, (value) => {
    const each = ends.signalOf(value);
    return each !== undefined && signalKey(each) === signalKey(signal);
  });
  if (stored) return stored;
  const owner = variableFor(ends, (value) => ends.ownerOf(value) === signal.owner);
  return owner && { ...owner, text: `${owner.text}.signal(${JSON.stringify(signal.signal)})` };
}

function slotReference(program: CheckedProgram, ends: Ends, slot: SlotEnd): Reference | undefined {
  const fits = (value: ts.Expression): boolean => {
    const each = ends.slotOf(value);
    return each !== undefined && slotKey(each) === slotKey(slot);
  };
  const stored = variableFor(ends, fits);
  if (stored) return stored;
  if (slot.remote) {
    return {
      text: `signals.remote(${JSON.stringify(slot.slotOwner)}, ${JSON.stringify(slot.slot)})`,
    };
  }
  const made = ends.callsOf("signals.Owner.slot").filter(fits);
  const text = freshName(program, slot);
  const alone = made.find((call) => ts.isExpressionStatement(call.parent) && topStatementOf(call));
  if (alone) {
    const start = alone.getStart();
    return {
      text,
      after: topStatementOf(alone),
      edit: { start, end: start, text: `const ${text} = ` },
    };
  }
  const inline = made.find(
    (call) =>
      ts.isCallExpression(call.parent) && ends.wireOf(call.parent) && topStatementOf(call.parent),
  );
  return inline && movedOut(program.source, inline, text);
}

/** Takes a slot out of the `connect` in which it is made, and stores it on the line above. */
function movedOut(source: string, slot: Call, name: string): Reference {
  const after = topStatementOf(slot.parent)!;
  const start = after.getStart();
  const stored = `const ${name} = ${slot.getText()}${lineBreakOf(source)}`;
  const text = stored + source.slice(start, slot.getStart()) + name;
  return { text: name, after, edit: { start, end: slot.end, text } };
}

function freshName({ file, checker }: CheckedProgram, { slotOwner, slot }: SlotEnd): string {
  const written = [...`${slotOwner}${slot.charAt(0).toUpperCase()}${slot.slice(1)}`];
  const letters = written
    .filter((char) => ts.isIdentifierPart(char.codePointAt(0)!, TARGET))
    .join("");
  // A capital inside keeps it clear of the keywords.
  const base = /^\p{L}.*\p{Lu}/u.test(letters) ? letters : `slotFor${letters}`;
  const symbols = checker.getSymbolsInScope(file, ts.SymbolFlags.Value | ts.SymbolFlags.Type);
  const taken = new Set(symbols.map((symbol) => symbol.name));
  walk(file, (node) => void (ts.isIdentifier(node) && taken.add(node.text)));
  let name = base;
  for (let n = 2; taken.has(name); n++) name = `${base}${n}`;
  return name;
}

function lineBreakOf(source: string): string {
  return source.includes("\r\n") ? "\r\n" : "\n";
}

function lineAfter(source: string, statementEnd: number, line: string): Edit {
  const start = ts.getTrailingCommentRanges(source, statementEnd)?.at(-1)?.end ?? statementEnd;
  const endsLine = /^[ \t]*(\r|\n|$)/.test(source.slice(start));
  return { start, end: start, text: lineBreakOf(source) + line + (endsLine ? "" : ";") };
}

function removal({ source }: CheckedProgram, ends: Ends, connect: Call): Edit[] {
  const [start, end] = [connect.getStart(), connect.end];
  // A slot that is made inside the `connect` holds the user's code, and stays.
  const slot = ends
    .callsOf("signals.Owner.slot")
    .find((call) => call.pos >= connect.pos && call.end <= end);
  if (slot) {
    return [
      { start, end: slot.getStart(), text: "" },
      { start: slot.end, end, text: "" },
    ];
  }
  const statement = connect.parent;
  if (!ts.isExpressionStatement(statement)) {
    return [{ start, end, text: ts.isArrowFunction(statement) ? "{}" : "undefined" }];
  }
  if (!("statements" in statement.parent)) return [{ start, end: statement.end, text: "{}" }];
  const indent = source.slice(source.lastIndexOf("\n", start) + 1, start);
  const [rest, lineBreak] = /^[ \t]*(\r?\n|$)?/.exec(source.slice(statement.end))!;
  const wholeLine = indent.trim() === "" && lineBreak !== undefined;
  return [
    {
      start: wholeLine ? start - indent.length : start,
      end: statement.end + (wholeLine || !lineBreak ? rest.length : 0),
      text: "",
    },
  ];
}
