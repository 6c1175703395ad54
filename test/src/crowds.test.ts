import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { metresBetween } from "../../runtime/world/spots";
import { arrangements } from "../../src/project/arrangements";
import { arranged, withCrowd, withHall } from "../../src/project/crowds";
import { listedNameOf, shownName } from "../../src/project/device-names";
import { addDevice, giveProgram, removeDevices, withName } from "../../src/project/edits";
import { spotsOf, withSpots } from "../../src/project/floor-places";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";

const programs = [
  { id: "main", device: "microbit", source: "" },
  { id: "other", device: "microbit", source: "" },
  { id: "panel", device: "panel", source: "" },
  { id: "tile", device: "blinks", source: "" },
];

/** A board for each place. */
const boardsAt = (...places) => ({
  ...projectOf("Test", "microbit", ""),
  programs,
  devices: places.map((at, i) => ({ id: String(i + 1), program: "main", ...(at && { at }) })),
});
const desk = (count: number) => boardsAt(...Array(count).fill(undefined));
const these = (...ids: string[]) => new Set(ids);
const nearest = (spot, others) => Math.min(...others.map((other) => metresBetween(spot, other)));

const ROW = { arrangement: "row", spacing: 2, seed: 1 };
const crowd = { ...ROW, program: "main", count: 3, joiners: [], wanders: false };

describe("a crowd", () => {
  it("counts the boards that join it, which keep their ids and names", () => {
    const start = withName(desk(1), these("1"), "teacher");
    const { devices } = withCrowd(start, { ...crowd, joiners: ["1"], wanders: true });
    assert.deepEqual(devices, [
      { id: "1", program: "main", name: "teacher", at: [0, 0], wanders: true },
      { id: "2", program: "main", at: [2, 0], wanders: true },
      { id: "3", program: "main", at: [4, 0], wanders: true },
    ]);
  });

  it("stands clear of those that are there, moves none of them, and is saved whole", () => {
    const metres = fc.integer({ min: -30, max: 30 });
    const law = (places, arrangement, count, spacing) => {
      const before = boardsAt(...places);
      const after = withCrowd(before, { ...crowd, arrangement, count, spacing });
      const [old, all] = [before, after].map((project) => [...spotsOf(project).values()]);
      assert.equal(all.length, old.length + count);
      assert.deepEqual(all.slice(0, old.length), old);
      for (let i = old.length; i < all.length; i++) {
        assert.ok(nearest(all[i], all.slice(0, i)) >= 0.89 * spacing);
      }
      assert.deepEqual(parseProject(serializeProject(after)).devices, after.devices);
    };
    const places = fc.array(fc.option(fc.tuple(metres, metres)), { maxLength: 6 });
    const [shapes, spacings] = [fc.constantFrom(...arrangements), fc.constantFrom(0.3, 1, 20)];
    const counts = fc.integer({ min: 1, max: 31 });
    fc.assert(fc.property(places, shapes, counts, spacings, law), { seed: 3, numRuns: 60 });
  });

  it("goes where the hall has room, and else makes the hall larger", () => {
    const inHall = (size) => withCrowd(withHall(boardsAt([1, 1]), size), crowd);
    assert.deepEqual(inHall([20, 2]).floor.size, [20, 2]);
    assert.deepEqual(inHall([4, 20]).floor.size, [4, 20]);
    assert.deepEqual(inHall([2, 2]).floor.size, [4, 3]);
    assert.equal(withHall(inHall([2, 2]), undefined).floor, undefined);
  });
});

it("brings all into a new hall together, and the moves of the checks with them", () => {
  const inputs = ["10 1 move -2 0.5", "20 3 move 1 1", "30 2 click A", "nonsense"];
  const start = {
    ...addDevice(boardsAt([-3, 0], [1, 2]), "tile"),
    checks: [{ name: "c", inputs }],
  };
  const { devices, checks } = withHall(start, [10, 4]);
  assert.equal(devices.map(({ at }) => at).join(" "), "3,1 7,3 0,0");
  assert.deepEqual(checks[0].inputs, inputs.with(0, "10 1 move 4 1.5"));
});

describe("arranging", () => {
  const ring = { ...ROW, arrangement: "circle" };

  it("keeps the middle, even with a teacher in it", () => {
    const spots = spotsOf(boardsAt([5, 5], [1, 5], [9, 5], [5, 4], [5, 6]));
    const circle = arranged(spots, these("2", "3", "4", "5"), ring);
    for (const spot of circle.values()) {
      assert.ok(Math.abs(metresBetween(spot, [5, 5]) - Math.SQRT2) < 0.01);
    }
  });

  it("steps aside for a board that is in the way, and stays in the hall", () => {
    const spots = spotsOf(boardsAt([0, 1], [0, 0], [0, 2], [0, 3]));
    const row = (hall) => [...arranged(spots, these("1", "2", "3"), ROW, hall).values()].join(" ");
    assert.equal(row(undefined), "-2,1 0,1 2,1");
    assert.equal(row([9, 9]), "0,1 2,1 4,1");
    spots.set("4", [0, 1]);
    assert.equal(row(undefined), "-2,3 0,3 2,3");
  });
});

describe("the desk", () => {
  it("keeps its seats when one board is moved, removed or made a tile", () => {
    const five = desk(5);
    const others = (project) => [...spotsOf(project)].filter(([id]) => id !== "1");
    const moved = { ...five, devices: withSpots(five, new Map([["1", [9, 9]]])) };
    const left = [removeDevices(five, these("1")), giveProgram(five, these("1"), "tile")];
    for (const project of [moved, ...left]) assert.deepEqual(others(project), others(five));
  });

  it("gives no places for a move that goes nowhere, to a newcomer, or to the last two", () => {
    const three = desk(3);
    assert.equal(withSpots(three, spotsOf(three)), three.devices);
    assert.deepEqual(addDevice(three, "main").devices, desk(4).devices);
    assert.deepEqual(removeDevices(three, these("1")).devices, three.devices.slice(1));
  });
});

it("puts a new board on a free place near those that have one, inside the hall", () => {
  const cases = [
    [boardsAt([7, 7]), 1],
    [boardsAt([0, 0], [3, 0], [0, 3]), 3],
    [boardsAt([0, 0], [500, 0]), 20],
    [boardsAt([4, 4], [4, 4]), 0.3],
    [withHall(boardsAt([2, 0], [2, 2]), [2, 2]), 2],
  ];
  for (const [project, gap] of cases) {
    const { at } = addDevice(project, "main").devices.at(-1);
    assert.equal(nearest(at, [...spotsOf(project).values()]).toFixed(3), gap.toFixed(3));
    if (project.floor) assert.equal(at[0], 0);
  }
});

it("places a device anew that becomes a tile, or stops being one", () => {
  const start = addDevice(boardsAt([0, 0], [1.5, 0]), "tile");
  start.devices[1].wanders = true;
  const tiled = giveProgram(start, these("2"), "tile");
  assert.deepEqual(tiled.devices.slice(1), [
    { id: "2", program: "tile", at: [1, 0] },
    { id: "3", program: "tile", at: [0, 0] },
  ]);
  tiled.devices[2].turn = 2;
  assert.deepEqual(giveProgram(tiled, these("3"), "main").devices[2], {
    id: "3",
    program: "main",
    at: [1, 0],
  });
});

it("takes a device's wires away with it, or with its pins", () => {
  const wires = [
    ["1:P1", "2:P2"],
    ["2:P0", "3:P0"],
  ];
  const wired = { ...desk(3), wires };
  assert.deepEqual(removeDevices(wired, these("1")).wires, [wires[1]]);
  assert.equal("wires" in removeDevices(wired, these("2")), false);
  assert.deepEqual(giveProgram(wired, these("3"), "other").wires, wires);
  assert.deepEqual(giveProgram(wired, these("3"), "panel").wires, [wires[0]]);
});

it("calls a device by its name, and lists it with its id", () => {
  const { devices } = withName(withName(desk(3), these("1", "2"), "先生"), these("2"), "");
  assert.deepEqual(devices.map(shownName), ["先生", "2", "3"]);
  assert.deepEqual(
    ["1", "2", "9"].map((id) => listedNameOf(devices, id)),
    ["先生 (1)", "2", "9"],
  );
  assert.equal(shownName({ id: "4", name: " " }), "4");
});
