import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sourceHash } from "../../codegen/source-hash";
import { forPupils, holdsWork, startedAgain, startedAgainInFull } from "../../src/lessons/edits";
import { atStep, withDone } from "../../src/project/lesson";
import {
  editLesson,
  onlyForm,
  startingHere,
  withNewLesson,
  withStartKept,
} from "../../src/lessons/edits";
import { blockErrorsIn, onFittingBench, onLessonBench } from "../../src/lessons/step-bench";
import { addProgram, removeProgram, renameProgram, replaceProgram } from "../../src/project/edits";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { blocksOf, stacksIn, workspace } from "../support/blocks";

const START = "let a = 1\n";
const solution = { id: "main", device: "microbit", source: 'basic.showString("secret")\n' };
const lesson = withNewLesson(projectOf("Mine", "microbit", START), { title: "One", text: "" });
const [solved] = stacksIn(blocksOf(solution.source));
const withStacks = (...more) =>
  replaceProgram(lesson, {
    ...lesson.programs[0],
    blocks: workspace(...stacksIn(blocksOf(START)), ...more),
  });
const loose = solved.inputs.DO.block;
const second = addProgram(lesson, { ...solution, id: "second" });

describe("the pupils' copy of a lesson has nothing of a solution", () => {
  const off = { ...loose, disabledReasons: ["MANUALLY_DISABLED"] };
  const hidingPlaces = {
    "in the program": replaceProgram(lesson, solution),
    "in a program added later": second,
    "in a renamed program": renameProgram(replaceProgram(lesson, solution), "main", "game"),
    "in a program that took the first one's name": addProgram(
      renameProgram(lesson, "main", "old"),
      solution,
    ),
    "in loose blocks": withStacks(loose),
    "in blocks that are turned off": withStacks({ ...solved, inputs: { DO: { block: off } } }),
  };
  for (const [where, project] of Object.entries(hidingPlaces)) {
    it(where, () => {
      assert.doesNotMatch(serializeProject(startedAgain(project)), /secret/);
      const copy = parseProject(serializeProject(forPupils(project)));
      assert.doesNotMatch(serializeProject(copy), /secret/);
      assert.deepEqual(copy.devices, project.devices);
      assert.deepEqual([holdsWork(project), holdsWork(copy)], [true, false]);
    });
  }

  it("in the blocks from before a text edit, though loose ones are still handed out", () => {
    const stale = { blocksFor: sourceHash(solution.source), blocks: workspace(solved) };
    const takenOut = replaceProgram(lesson, { ...lesson.programs[0], ...stale });
    for (const copy of [onlyForm(takenOut), forPupils(startingHere(takenOut))]) {
      assert.doesNotMatch(serializeProject(copy), /secret/);
    }
    const puzzle = replaceProgram(lesson, {
      ...takenOut.programs[0],
      blocks: workspace(solved, loose),
    });
    assert.deepEqual(stacksIn(forPupils(startingHere(puzzle)).programs[0].blocks), [loose]);
  });

  it("nor the teacher's ticks", () => {
    const ticked = editLesson(lesson, (each) => withDone(each, 0));
    assert.equal(onlyForm(ticked), undefined);
    const leafed = editLesson(startingHere(ticked), (each) => atStep(each, 0));
    assert.equal(onlyForm(leafed).lesson.progress, undefined);
  });

  it("in the start of a program that is gone", () => {
    const gone = removeProgram(startingHere(second), "second");
    assert.doesNotMatch(serializeProject(forPupils(gone)), /secret/);
  });
});

it("loose blocks that are part of the start reach the pupil, and moving blocks is no work", () => {
  const puzzle = startingHere(withStacks(loose));
  const moved = { ...withStacks({ ...loose, x: 90, y: 90 }), lesson: puzzle.lesson };
  assert.deepEqual([holdsWork(moved), holdsWork(withStacks())], [false, false]);
  assert.match(serializeProject(forPupils(replaceProgram(puzzle, solution))), /secret/);
});

it("a program of another kind doesn't get the start of its namesake", () => {
  const tile = addProgram(removeProgram(second, "main"), { ...solution, device: "blinks" });
  assert.notEqual(startedAgain(tile).programs[1].source, START);
});

it("a lesson written without a start keeps the programs from before its first edit", () => {
  const bare = { ...lesson, lesson: { steps: lesson.lesson.steps } };
  const renamed = renameProgram(bare, "main", "game");
  assert.equal(withStartKept(renamed, bare), renamed);
  const kept = withStartKept(replaceProgram(bare, solution), bare);
  assert.equal(forPupils(kept).programs[0].source, START);
});

it("a step is checked on the lesson's bench, and never while a block is faulty", () => {
  const check = { name: "it", for: 1, inputs: ["1 1 click A"] };
  const moved = { ...forPupils(lesson), devices: [{ id: "2", program: "main" }] };
  assert.equal(onLessonBench(moved, check).devices[0].id, "1");
  const own = { ...forPupils(lesson), faults: { radioLoss: 5 } };
  assert.equal(onFittingBench({ ...moved, checks: [check] }).devices[0].id, "1");
  assert.deepEqual(onFittingBench({ ...own, checks: [check] }).faults, own.faults);
  const faulty = { ...solved, inputs: { DO: { block: { type: "call:rgb.nothing" } } } };
  const [program] = withStacks(faulty).programs;
  const errors = (source: string) =>
    blockErrorsIn(
      replaceProgram(lesson, { ...program, blocksFor: sourceHash(source) }),
      () => undefined,
    ).length;
  assert.deepEqual([errors(START), errors("an older text")], [1, 0]);
});

it("starting again brings back a program that the pupil has removed", () => {
  const start = forPupils(startingHere(second));
  assert.deepEqual(startedAgainInFull(removeProgram(start, "second")), start);
});
