// Holds the checker with its short look back against TypeScript left to itself.
import assert from "node:assert/strict";
import { it } from "node:test";
import ts from "typescript";
import { checkProgram } from "../../codegen/frontend/check";
import { typeProblems } from "../../codegen/frontend/diagnostics";
import { createProgram, parseProgram } from "../../codegen/frontend/ts-program";
import { isAccess, parse, walk } from "../../codegen/frontend/syntax";
import { environmentOf } from "../../runtime/environment";
import { loadExample } from "../../src/node/shipped/examples";

const NARROWED = `
class Pet { name: string; constructor() { this.name = "" } }
class Dog extends Pet { age: number; constructor() { super(); this.age = 1 } }
interface Dot { kind: "dot"; x: number }
interface Word { kind: "word"; text: string }
function f(shape: Dot | Word, pet: Pet, box: { held: number | string }, data: any) {
  let late
  let list = []
  for (let i = 0; i < 3; i++) {
    if (i == 1) late = "a"
    else late = 1
    list.push(late)
    if (typeof late == "string") continue
    console.log(late + 1)
  }
  try {
    late = true
    if (shape.kind == "dot") return
  } finally {
    console.log(1)
    console.log(late)
  }
  if (!(pet instanceof Dog) || typeof box.held == "number" || typeof data != "string") return
  console.log(list[0])
  console.log(shape.text + pet.age + box.held.length + data.length)
  console.log(shape.x)
  console.log(box.held * 2)
}`;

/** Makes each function long, and each statement a stretch of its own. */
function padded(source: string) {
  const filler = (nodes: number) => `;[${"0,".repeat(nodes)}];`;
  const fillers: [number, string][] = [[source.length, filler(1000)]];
  walk(parse("main.ts", source), (node) => {
    if (ts.isStatement(node) && "statements" in node.parent) fillers.push([node.end, filler(100)]);
    if (ts.isBlock(node) && ts.isFunctionLike(node.parent)) {
      fillers.push([node.end - 1, filler(1000)]);
    }
  });
  return fillers
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, more]) => text.slice(0, at) + more + text.slice(at), source);
}

/** Which one value a number or an enum has is the thing that may be forgotten. */
function typesIn(file: ts.SourceFile, checker: ts.TypeChecker) {
  const types: string[] = [];
  walk(file, (node) => {
    if (!ts.isIdentifier(node) && !isAccess(node)) return;
    const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node));
    types.push(`${node.getText()}: ${checker.typeToString(type)}`);
  });
  return types;
}

for (const [name, { device, source }, errors] of [
  ["types that change", { device: "microbit", source: NARROWED }, 2],
  ["radio-pong", loadExample("radio-pong").programs[0], 0],
  ["signal-wave", loadExample("signal-wave").programs[0], 0],
] as const) {
  it(`a long program has the types and errors that TypeScript gives it: ${name}`, () => {
    const [text, environment] = [padded(source), environmentOf({ device })];
    const ours = checkProgram(text, environment);
    const file = parseProgram(text, environment.kind);
    const plain = createProgram(file, environment);
    assert.deepEqual(ours.problems, typeProblems(plain, file, environment.kind));
    assert.equal(ours.problems.length, errors);
    assert.deepEqual(typesIn(ours.file, ours.checker), typesIn(file, plain.getTypeChecker()));
  });
}
