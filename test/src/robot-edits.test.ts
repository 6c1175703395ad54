import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { metresBetween } from "../../runtime/world/spots";
import { nearestOn, piecesOf } from "../../runtime/world/strokes";
import { inEnglish } from "../../speech/speaker";
import { withHall } from "../../src/project/crowds";
import { checkFloor } from "../../src/project/check-floor";
import { kindsIn } from "../../src/project/device-kinds";
import { giveProgram } from "../../src/project/edits";
import { modelDrivenBy } from "../../src/project/robot-drivers";
import { addRobot, withTrack } from "../../src/project/robot-edits";
import { rubbed, smoothed } from "../../src/project/stroke-edits";
import { robotBench } from "../support/robots";

const metresFrom = (line, spot) =>
  Math.min(...piecesOf(line).map((piece) => metresBetween(spot, nearestOn(piece, spot))));

const withCalliope = (project) => ({
  ...project,
  programs: [...project.programs, { id: "mini", device: "calliope", source: "" }],
});

describe("a stored floor", () => {
  const errorsOf = (project) => checkFloor(project, kindsIn(project)).errors.map(inEnglish).join();

  it("leaves out a robot, walls or lines that can't be, and says why", () => {
    const tooLong = [Array.from({ length: 10_001 }, (_, x) => [x, 0])];
    assert.equal(errorsOf(withTrack(withTrack(robotBench(""), "eight"), "box")), "");
    assert.match(errorsOf(robotBench("", {}, [{ robot: "r2d2" }])), /“maqueen”, “cutebot”/);
    assert.match(errorsOf(withCalliope(robotBench("", {}, [{ program: "mini" }]))), /no robot/);
    assert.match(errorsOf(robotBench("", { walls: [[[0, 0]]] })), /two points or more/);
    assert.match(
      errorsOf(
        robotBench("", {
          lines: [
            [
              [0, 0],
              [1e9, 0],
            ],
          ],
        }),
      ),
      /on the floor/,
    );
    assert.match(errorsOf(robotBench("", { lines: tooLong })), /10,000 points/);
  });

  it("loses a robot with a board that no longer fits it", () => {
    const { devices } = giveProgram(withCalliope(robotBench("")), new Set(["1"]), "mini");
    assert.equal(devices[0].robot, undefined);
  });

  it("takes its track along when a hall shifts the devices", () => {
    const { devices, floor } = withHall(withTrack(robotBench(""), "oval"), [5, 5]);
    assert.deepEqual(devices[0].at, [2.5, 2.5]);
    assert.ok(metresFrom(floor.lines[0], devices[0].at) < 0.002);
  });
});

it("lays a loop that is long enough for all robots, and puts each on it", () => {
  const project = addRobot(withTrack(robotBench(""), "oval"), "main", "cutebot");
  for (const each of [project, withTrack(robotBench("", {}, Array(20).fill({})), "oval")]) {
    const spots = each.devices.map(({ at }) => at);
    for (const [index, spot] of spots.entries()) {
      assert.ok(metresFrom(each.floor.lines[0], spot) < 0.002);
      assert.ok(spots.slice(index + 1).every((other) => metresBetween(spot, other) > 0.2));
    }
  }
});

describe("drawing", () => {
  it("makes a smooth loop of a shaky hand's nearly closed circle", () => {
    const way = Array.from({ length: 312 }, (_, i) => {
      const radius = 0.3 + (i % 2) * 0.003;
      return [radius * Math.cos(i / 50), radius * Math.sin(i / 50)];
    });
    const line = smoothed(way, 0.005, 0.03);
    assert.deepEqual(line[0], line.at(-1));
    assert.ok(line.length < 80);
    assert.ok(way.every((spot) => metresFrom(line, spot) < 0.012));
  });

  it("rubs a gap into a line, and a whole side off a wall", () => {
    const corner = [
      [0, 0],
      [1, 0],
      [1, 1],
    ];
    assert.deepEqual(rubbed("lines", [corner], [0.5, 0], 0.1), [
      [
        [0, 0],
        [0.4, 0],
      ],
      [
        [0.6, 0],
        [1, 0],
        [1, 1],
      ],
    ]);
    assert.deepEqual(rubbed("walls", [corner], [0.5, 0], 0.1), [corner.slice(1)]);
  });
});

it("tells the model from a program's extensions, but not for the makers' larger robots", () => {
  const modelOf = (key, source = "", from = undefined) =>
    modelDrivenBy({ packages: { [key]: { from } } }, { uses: [key], source });
  assert.equal(modelOf("Maqueen"), "maqueen");
  assert.equal(modelOf("car", "", "github:elecfreaks/pxt-cutebot#v6"), "cutebot");
  assert.equal(modelOf("robot", "robot.setModel(RobotModel.Cutebot)"), "cutebot");
  for (const key of ["robot", "maqueenPlusV2", "Cutebot-Pro", "sonar"]) {
    assert.equal(modelOf(key), undefined, key);
  }
});
