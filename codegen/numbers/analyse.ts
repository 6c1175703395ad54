// The one analysis of a program for a C++ device. The sandbox's code and the sketch both come from
// its facts, so they can't disagree about what a number is.
import ts from "typescript";
import type { Problem } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import { placeOf } from "../frontend/syntax";
import { findEarlyVariables } from "./early";
import { Facts } from "./facts";
import { largeNumberWarnings } from "./large-numbers";
import { replacedWhileBorrowed } from "./ownership";
import { refuse } from "./refusals";
import { readStatement, startAtZero } from "./statements";
import { isGlobal } from "./syntax";
import { inferTypes } from "./terms";

const analysed = new WeakMap<ts.SourceFile, Facts>();

/** For a program in which the checker has found no error. */
export function analyse(checked: CheckedProgram): Facts {
  const known = analysed.get(checked.file);
  if (known) return known;
  const facts = new Facts(checked);
  for (const statement of checked.file.statements) readStatement(facts, statement);
  for (const work of facts.waiting) facts.attempt(work);
  for (const { node } of replacedWhileBorrowed(facts))
    facts.attempt(() => refuse(node, "replaced"));
  for (const node of facts.shapes.keys()) facts.attempt(() => checkEntryPoint(facts, node));
  if (facts.refusals.size === 0) findEarlyVariables(facts);
  for (const variable of facts.early) startAtZero(facts, facts.shapeOf(variable));
  inferTypes(facts.terms);
  analysed.set(checked.file, facts);
  return facts;
}

function checkEntryPoint(facts: Facts, node: ts.Node): void {
  if (!ts.isFunctionDeclaration(node) && !isGlobal(node)) return;
  const name = ts.getNameOfDeclaration(node as ts.Declaration)!;
  if (!Object.hasOwn(facts.checked.kind.entryPoints ?? {}, name.getText())) return;
  const shape = facts.shapeOf(node);
  if (shape.kind !== "function") return;
  if (isGlobal(node) || shape.params.length > 0 || shape.result.kind !== "void") {
    refuse(name, "entryPoint");
  }
}

/** An error for each part of the program that has no C++ form, or else warnings about its numbers. */
export function cppProblems(checked: CheckedProgram): Problem[] {
  const facts = analyse(checked);
  if (facts.refusals.size === 0) return largeNumberWarnings(facts);
  const refusals = [...facts.refusals.values()].sort((a, b) => a.node.pos - b.node.pos);
  return refusals.map(({ node, words }) => ({
    severity: "error",
    message: words,
    place: placeOf(node),
  }));
}
