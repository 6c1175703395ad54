import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sourceHash } from "../../codegen/source-hash";
import { benchOf, onBench } from "../../src/checks/checked-bench";
import { editLesson, forPupils, holdsWork, startedAgain } from "../../src/lessons/edits";
import { startingHere, withNewLesson } from "../../src/lessons/edits";
import { handingOf, isEditable, loanOf, withHanding, withLoan } from "../../src/lessons/handed-out";
import { withOutcome } from "../../src/own-blocks/outcome";
import { addProgram, replaceProgram } from "../../src/project/edits";
import { isHiddenIn } from "../../src/project/lesson";
import { chosenKeys, removePackage } from "../../src/project/package-edits";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { withoutChange } from "../../src/project/take-back";
import { workspace } from "../support/blocks";

const packageOf = (text, dependencies = {}) => ({
  files: { "pxt.json": JSON.stringify({ files: ["main.ts"], dependencies }), "main.ts": text },
});
const withMain = (project, change) =>
  replaceProgram(project, { ...project.programs[0], ...change });
const plain = projectOf("Mine", "microbit", "let a = 1\n");
const lesson = withNewLesson(plain, { title: "One", text: "" });
const packages = { given: packageOf("// a", { below: "*" }), below: packageOf("// b") };
const solved = withMain({ ...lesson, packages }, { source: "secret()", uses: ["given"] });
const handed = (handing) =>
  editLesson(solved, (each) => withHanding(each, solved.programs, "given", handing));

describe("a lesson with packages", () => {
  it("keeps from pupils the author's packages that its start doesn't use", () => {
    assert.equal(handingOf(solved, "given"), "kept");
    assert.equal(forPupils(solved).packages, undefined);
    assert.ok(holdsWork({ ...lesson, packages }));
  });

  it("hands one out with all that it needs, hidden and fixed only in the pupils' copy", () => {
    const mine = handed("hidden");
    const copy = parseProject(serializeProject(forPupils(mine)));
    assert.deepEqual(copy.packages, packages);
    assert.deepEqual([copy.programs[0].source, copy.programs[0].uses], ["let a = 1\n", ["given"]]);
    assert.ok(!holdsWork(copy));
    const rights = (project) => [isHiddenIn(project, "given"), isEditable(project, "given")];
    assert.deepEqual(rights(mine), [false, true]);
    assert.deepEqual(rights(copy), [true, false]);
    assert.deepEqual(rights(forPupils(handed("open"))), [false, false]);
  });

  it("takes a removed one out of the author's start, but never out of a pupil's", () => {
    const mine = removePackage(handed("hidden"), "given");
    assert.equal(serializeProject(mine).includes("given"), false);
    const copy = forPupils(handed("open"));
    const without = removePackage(copy, "given");
    assert.deepEqual([without.programs[0].uses, chosenKeys(without)], [undefined, ["given"]]);
    assert.deepEqual(startedAgain(without), copy);
  });

  it("lends a bare source file what pupils get, and never what is kept from them", () => {
    const lent = withLoan(plain, loanOf(handed("hidden")));
    assert.deepEqual([lent.programs[0].uses, lent.packages], [["given"], packages]);
    assert.equal(loanOf(solved), undefined);
    assert.deepEqual(loanOf({ ...solved, lesson: undefined }).uses, ["given"]);
  });

  it("starts again with the extensions and files that it began with", () => {
    const own = { uses: ["given"], files: { "a.ts": "1", "b.ts": "2" } };
    const began = startingHere(withMain({ ...lesson, packages }, own));
    const swapped = { files: { "b.ts": "2", "a.ts": "1" } };
    for (const change of [{ uses: [] }, { files: undefined }, swapped]) {
      const changed = withMain(began, change);
      assert.ok(holdsWork(changed));
      assert.equal(JSON.stringify(startedAgain(changed).programs), JSON.stringify(began.programs));
    }
  });

  it("lends the start's packages to the stand-in for a program that a pupil has lost", () => {
    const tile = { id: "tile", device: "blinks", source: "", uses: ["given"] };
    const mine = { ...packages, solution: packageOf("") };
    const bench = benchOf(startingHere(addProgram({ ...lesson, packages: mine }, tile)));
    const { project } = onBench(plain, bench, []);
    assert.deepEqual([project.programs[1].uses, project.packages], [["given"], packages]);
  });

  it("keeps an extension's event of an earlier text out of the start", () => {
    const hat = { type: "call:given.onHit", inputs: { DO: { block: { type: "call:secret" } } } };
    const stale = withMain(lesson, { blocks: workspace(hat), blocksFor: sourceHash("old") });
    assert.doesNotMatch(JSON.stringify(startingHere(stale).lesson), /secret/);
  });

  it("moves its start along when blocks are made before any step is solved", () => {
    const program = { ...plain.programs[0], source: "given.f()", uses: ["given"] };
    const outcome = { key: "given", ...packageOf(""), program, offered: ["call:given.f"] };
    const reduced = editLesson(lesson, (each) => ({ ...each, toolbox: ["if"] }));
    const after = withOutcome(reduced, outcome);
    assert.ok(!holdsWork(after));
    assert.deepEqual(after.lesson.toolbox, ["if", "call:given.f"]);
    assert.deepEqual(withOutcome(solved, outcome).lesson.start, lesson.lesson.start);
  });
});

describe("taking back one change among packages and files", () => {
  it("brings a file back to its place, and keeps what was typed into another", () => {
    const before = withMain(plain, { files: { "a.ts": "a", source: "1\n2\n3", "c.ts": "c" } });
    const after = withMain(plain, { files: { source: "one\n2\n3", "c.ts": "c" } });
    const now = withMain(plain, { files: { source: "one\n2\nthree", "c.ts": "c" } });
    const { files } = withoutChange(now, { before, after }).programs[0];
    assert.equal(JSON.stringify(files), '{"a.ts":"a","source":"1\\n2\\nthree","c.ts":"c"}');
  });

  it("brings the only package back beside one that came since, whatever their keys", () => {
    const before = withMain(
      { ...plain, packages: { blocks: packageOf("") } },
      { uses: ["blocks"] },
    );
    const now = withMain({ ...plain, packages: { wires: packageOf("") } }, { uses: ["wires"] });
    const merged = withoutChange(now, { before, after: plain });
    assert.deepEqual(Object.keys(merged.packages), ["blocks", "wires"]);
    assert.deepEqual(merged.programs[0].uses, ["blocks", "wires"]);
  });

  it("doesn't take away a package that a program has come to use", () => {
    const after = { ...plain, packages };
    const now = withMain(after, { uses: ["given"] });
    assert.equal(withoutChange(now, { before: plain, after }), undefined);
  });
});
