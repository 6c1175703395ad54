// A real board prints nothing until its serial port is started.
import ts from "typescript";
import { SERIAL } from "./effects";
import type { Writer } from "./writer";

function isBegin(w: Writer, node: ts.Node): node is ts.CallExpression {
  return ts.isCallExpression(node) && w.facts.checked.declarationOf(node)?.name === "Serial.begin";
}

/** Whether the program is sure to call `Serial.begin` before it prints. */
function beginsItself(w: Writer): boolean {
  const { statements } = w.facts.checked.file;
  const setup = statements
    .filter(ts.isFunctionDeclaration)
    .find(({ name }) => name!.text === "setup");
  const run = statements.filter((each) => !ts.isClassDeclaration(each));
  const first = [...run, ...(setup?.body!.statements ?? [])].find((each) =>
    w.effects.of(each).writes.has(SERIAL),
  );
  return !!first && ts.isExpressionStatement(first) && isBegin(w, first.expression);
}

/** The first lines of `setup`, at the speed that the program names. */
export function serialStart(w: Writer): string[] {
  const { usualBaud } = w.chip;
  if (!usualBaud || !w.library.isUsed("Serial") || beginsItself(w)) return [];
  const begin = [...w.facts.shapes.keys()].find((node) => isBegin(w, node));
  const named = begin && w.ranges.of(w.facts.termOf(begin.arguments[0])!);
  return [`Serial.begin(${named && named.min === named.max ? named.min : usualBaud});`];
}
