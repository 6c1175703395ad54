import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { editLesson, withNewLesson } from "../../src/lessons/edits";
import { withDone } from "../../src/project/lesson";
import { checkBench } from "../../src/project/check-bench";
import * as edits from "../../src/project/edits";
import type { Project } from "../../src/project/project";
import { projectOf } from "../../src/project/project-file";
import { MOST_STEPS, Steps } from "../../src/project/steps";
import { withoutChange } from "../../src/project/take-back";

type Edit = (project: Project) => Project;

const named = (name: string) => (project) => ({ ...project, name });
const written = (source: string) => (project) =>
  edits.replaceProgram(project, { ...project.programs[0], source });
const added = (project) => edits.addDevice(project, project.programs[0].id);
const removed = (id: string) => (project) =>
  edits.withDevices(
    project,
    project.devices.filter((each) => each.id !== id),
  );
const moved = (id: string, at) => (project) => ({
  ...project,
  devices: project.devices.map((each) => (each.id === id ? { ...each, at } : each)),
});
const faulty = (faults) => (project) => edits.withFaults(project, faults);

const tiles = faulty({ switchedOff: ["2"], deadLinks: [["1", "2"]] })(
  added(added(projectOf("Tiles", "blinks", "a\nb\nc\n"))),
);

/** Makes one change and then others, and takes the first out again. */
function takenBack(first: Edit, ...later: Edit[]) {
  const after = first(tiles);
  const now = later.reduce((project, edit) => edit(project), after);
  return withoutChange(now, { before: tiles, after });
}

describe("taking one change back", () => {
  it("returns a tile to its place in the list with its faults, and keeps later drags and faults", () => {
    const later = [moved("3", [5, 5]), faulty({ switchedOff: ["1"] })];
    assert.deepEqual(takenBack(removed("2"), ...later), {
      ...moved("3", [5, 5])(tiles),
      faults: { switchedOff: ["2", "1"], deadLinks: [["1", "2"]] },
    });
  });

  it("returns a board with its wire beside a later one, but no wire to a board that has gone", () => {
    const wired =
      (...wires) =>
      (project) => ({ ...project, wires: [...(project.wires ?? []), ...wires] });
    const [first, second] = [
      ["1:P1", "2:P2"],
      ["1:P0", "3:P0"],
    ];
    const before = wired(first)(added(added(projectOf("Boards", "microbit", ""))));
    const after = removed("2")(before);
    assert.deepEqual(withoutChange(wired(second)(after), { before, after }), wired(second)(before));
    assert.equal(withoutChange(removed("1")(after), { before, after }).wires, undefined);
    const grown = added(before);
    const clipped = wired(["4:P0", "1:P0"])(grown);
    assert.deepEqual(withoutChange(clipped, { before, after: grown }), before);
  });

  it("returns a line beside one that was added in its place", () => {
    const { programs } = takenBack(written("a\nc\n"), written("a\nnew\nc\n"));
    assert.equal(programs[0].source, "a\nb\nnew\nc\n");
  });

  it("returns no fault of a device that has gone since", () => {
    const mended = (project) => ({ ...project, faults: undefined });
    assert.equal(takenBack(mended, removed("2")).faults, undefined);
  });

  for (const [reason, first, later] of [
    ["a tile lies in its place", removed("2"), moved("3", tiles.devices[1].at)],
    ["its program has another name", removed("2"), (p) => edits.renameProgram(p, "main", "x")],
    ["the same line was changed again", written("a\nB\nc\n"), written("a\nBee\nc\n")],
  ] as const) {
    it(`is refused when ${reason}`, () => assert.equal(takenBack(first, later), undefined));
  }
});

describe("the steps of a project", () => {
  function editing(start: Project) {
    const steps = new Steps();
    const session = {
      steps,
      project: start,
      edit(edit: Edit, group?: string) {
        const [before, after] = [session.project, edit(session.project)];
        steps.record({ before, after }, group);
        session.project = after;
      },
      undo: () => (session.project = steps.undo(session.project)),
      redo: () => (session.project = steps.redo(session.project)),
    };
    return session;
  }

  it("are one for a group, until an undo, and none for a group that cancels out", () => {
    const { edit, undo, redo, steps } = editing(tiles);
    for (const name of ["a", "ab"]) edit(named(name), "typing");
    assert.deepEqual(undo(), tiles);
    redo();
    edit(named("abc"), "typing");
    edit(named("ab"), "typing");
    assert.deepEqual(undo(), tiles);
    assert.equal(steps.canUndo, false);
  });

  it("are none for a change that no file would show", () => {
    const { edit, steps } = editing(tiles);
    edit((project) => Object.assign(Object.create(null), project, { broker: undefined }));
    assert.equal(steps.canUndo, false);
  });

  it("leave a lesson's ticks alone", () => {
    const session = editing(withNewLesson(tiles, { title: "", text: "" }));
    session.edit(written("solved"));
    session.project = editLesson(session.project, (lesson) => withDone(lesson, 0));
    for (const [move, source] of [
      [session.undo, tiles.programs[0].source],
      [session.redo, "solved"],
    ] as const) {
      const { programs, lesson } = move();
      assert.deepEqual([programs[0].source, lesson.progress.done], [source, [0]]);
    }
  });

  it("forget the oldest past their limit", () => {
    const session = editing(tiles);
    for (let i = 0; i <= MOST_STEPS; i++) session.edit(named(`${i}`));
    while (session.steps.canUndo) session.undo();
    assert.equal(session.project.name, "0");
  });

  it("lead back to the start and forth again, and any one can be taken out or is refused", () => {
    const id = fc.constantFrom("1", "2", "3", "4");
    const anyEdit = fc.oneof(
      fc.constant(added),
      id.map(removed),
      fc.nat(3).map((n) => written(`a\n${n}\nc\n`)),
      fc.nat(3).map((n) => (p) => edits.renameProgram(p, p.programs[0].id, `p${n}`)),
      fc.nat(3).map((radioLoss) => faulty({ radioLoss })),
    );
    const property = fc.property(fc.array(anyEdit, { size: "small" }), (list) => {
      const session = editing(tiles);
      const changes = list.map((edit) => (session.edit(edit), session.steps.latest));
      const end = session.project;
      for (const change of changes.filter(Boolean)) checkBench(withoutChange(end, change) ?? end);
      const plain = (project) => JSON.parse(JSON.stringify(project));
      while (session.steps.canUndo) session.undo();
      assert.deepEqual(plain(session.project), tiles);
      while (session.steps.canRedo) session.redo();
      assert.deepEqual(plain(session.project), plain(end));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
