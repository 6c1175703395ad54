import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Random } from "../../../runtime/kernel/random";
import { parseInput } from "../../../runtime/kernel/inputs";
import { createBench, problemsOn, Session } from "../../../runtime/session";
import { metresBetween } from "../../../runtime/world/spots";
import { inEnglish } from "../../../speech/speaker";
import { judgeFor } from "../../../src/checks/hunt";
import { withTrack } from "../../../src/project/robot-edits";
import { Runner } from "../../../src/run/runner";
import { act, benchFor, planFor, serialOf } from "../../support/bench";
import { FOLLOWER, robotBench } from "../../support/robots";

const CUTEBOT = [{ robot: "cutebot" }];
const SEND =
  "function send(bytes: number[]) { pins.i2cWriteBuffer(16, Buffer.fromArray(bytes)) }\n";
const FULL_AHEAD = "buggy.wheels(255, 255)";

const wallAt = (x) => [
  [x, -5],
  [x, 5],
];
const spotOf = (bench, id = "1") => bench.world.floor.spotOf(id);
const partsOf = (bench) => bench.devices.get("1").view().parts;

function ran(ms, ...project) {
  const bench = benchFor(robotBench(...project));
  bench.runUntil(ms);
  return bench;
}

function assertNear(found, wanted, within = 0.003) {
  assert.ok(metresBetween(found, wanted) <= within, `${found} is not near ${wanted}`);
}

describe("driving", () => {
  it("goes at each model's speed, the way that it faces", () => {
    assertNear(spotOf(ran(1000, FULL_AHEAD, {}, [{ heading: 90 }])), [0, 0.3]);
    assertNear(spotOf(ran(1000, "buggy.wheels(-51, -51)")), [-0.06, 0]);
    const halfAhead = `${SEND}send([1, 2, 50, 0]); send([2, 2, 50, 0])`;
    assertNear(spotOf(ran(1000, halfAhead, {}, CUTEBOT)), [0.285, 0]);
  });

  it("turns right round its right wheel, and on the spot for just as long as it is told", () => {
    assertNear(spotOf(ran(649, "buggy.wheel(0, 255)")), [0, 0.062]);
    const bench = ran(1000, "buggy.wheels(-51, 51); basic.pause(811); buggy.wheels(0, 0)");
    assertNear(spotOf(bench), [0, 0], 0.0002);
    assert.ok(Math.abs(bench.world.floor.headingOf("1") - 270) < 0.3);
  });

  it("is on the clock and in the updates only while it moves", () => {
    const source = `${FULL_AHEAD}; basic.pause(100); buggy.wheels(0, 0)`;
    const session = new Session(planFor(robotBench(source)));
    session.runUntil(200);
    assert.deepEqual(session.takeUpdate().spots, [["1", spotOf(session.bench), 0]]);
    assert.equal(session.bench.nextDue, Infinity);
    session.runUntil(5000);
    assert.deepEqual(session.takeUpdate().spots, []);
  });

  it("stops at a wall and at another robot, and slides along a wall that it meets aslant", () => {
    assertNear(spotOf(ran(3000, FULL_AHEAD, { walls: [wallAt(0.5)] })), [0.44, 0]);
    const aslant = ran(3000, FULL_AHEAD, { walls: [wallAt(0.2)] }, [{ heading: 30 }]);
    assertNear(spotOf(aslant), [0.14, 0.45]);
    const headOn = ran(3000, FULL_AHEAD, {}, [{}, { at: [1, 0], heading: 180 }]);
    assertNear(spotOf(headOn), [0.44, 0]);
    assertNear(spotOf(headOn, "2"), [0.56, 0]);
    act(headOn, "2 remove");
    headOn.runUntil(4000);
    assert.ok(spotOf(headOn)[0] > 0.7);
  });

  it("meets the lines and walls that inputs bring, and drives on from where it was lifted", () => {
    const bench = benchFor(robotBench(FULL_AHEAD), {
      inputs: [
        ...["1000 1 walls 0.1,-1,0.1,1 0.5,-1,0.5,1", "3000 1 lines 0,0,1,0", "3100 1 walls"],
        ...["4100 1 lift", "5000 1 drop"],
      ],
    });
    bench.runUntil(2999);
    assertNear(spotOf(bench), [0.44, 0]);
    assert.deepEqual(partsOf(bench)[0].seesLine, [false, false]);
    bench.runUntil(3000);
    assert.deepEqual(partsOf(bench)[0].seesLine, [true, true]);
    bench.runUntil(6000);
    assertNear(spotOf(bench), [1.04, 0]);
    for (const wrong of ["0,0", "0,0,1,1,2", "0,0,1,x", "0,0,1,1e9"]) {
      assert.throws(() => act(bench, `1 walls ${wrong}`), /In the input/, wrong);
    }
  });

  it("never leaves a sharp triangle, however a crowd drives in it", () => {
    const source = `${SEND}basic.forever(function () {
      for (const side of [1, 2]) send([side, randint(0, 4) ? 2 : 1, randint(40, 100), 0])
      basic.pause(300)
    })`;
    const random = new Random(1, "robots");
    const robots = Array.from({ length: 5 }, () => ({
      robot: "cutebot",
      at: [0.02 + random.fraction() / 5, 0.02 + random.fraction() / 5],
    }));
    const walls = [
      [
        [0, 0],
        [1.5, 0],
        [0, 0.4],
        [0, 0],
      ],
    ];
    const bench = benchFor(robotBench(source, { walls }, robots));
    for (let time = 0; time < 20_000; time += 100) {
      bench.runUntil(time);
      for (const id of bench.devices.keys()) {
        const [x, y] = spotOf(bench, id);
        assert.ok(x > 0 && y > 0 && x / 1.5 + y / 0.4 < 1, `${id} at ${time}`);
      }
    }
  });

  it("waits in a hand, goes on from where it is put down, and stops when switched off", () => {
    const bench = ran(1000, FULL_AHEAD);
    act(bench, "1 lift");
    act(bench, "1 wander");
    bench.runUntil(4000);
    assertNear(spotOf(bench), [0.3, 0]);
    act(bench, "1 move 2 2 270");
    bench.runUntil(5000);
    act(bench, "1 off");
    bench.runUntil(6000);
    assertNear(spotOf(bench), [2, 1.7]);
  });

  it("takes its radio along", () => {
    const source = `radio.setGroup(1)
      radio.onReceivedNumber(function () { serial.writeLine("" + radio.receivedPacket(RadioPacketProperty.SignalStrength)) })
      basic.forever(function () { basic.pause(randint(500, 900)); radio.sendNumber(1) })
      ${FULL_AHEAD}`;
    const heard = serialOf(ran(15_000, source, {}, [{}, { at: [-0.2, 0], heading: 180 }]));
    assert.ok(heard[0] - heard.at(-1) > 15, heard.join());
  });
});

describe("sensing", () => {
  it("hears the nearest wall or robot in its beam, and nothing beside or behind", () => {
    const source = 'serial.writeLine("" + buggy.centimetres())';
    const plan = planFor(robotBench(source));
    const heard = (walls, ...others) => {
      const devices = [...plan.devices, ...robotBench("", {}, [{}, ...others]).devices.slice(1)];
      const bench = createBench({ ...plan, devices, floor: { walls } });
      bench.runUntil(100);
      return Number(serialOf(bench)[0]);
    };
    assert.equal(heard([wallAt(2), wallAt(0.64), wallAt(-0.2)]), 58);
    assert.equal(heard([wallAt(2)], { at: [0.31, 0] }), 20);
    assert.equal(heard([wallAt(4.2)], { at: [0.3, 0.2] }, { at: [-0.3, 0] }), 500);
    assert.equal(
      heard([
        [
          [1.05, 0.1],
          [1.05, 3],
        ],
      ]),
      99,
    );
  });

  it("raises an event as each line sensor finds and loses a line, whatever the pull", () => {
    const source = `pins.setPull(DigitalPin.P14, PinPullMode.PullUp)
      for (const pin of [DigitalPin.P13, DigitalPin.P14]) {
        pins.setEvents(pin, PinEventType.Edge)
        control.onEvent(pin, 0, function () { serial.writeLine(control.eventValue() + " " + buggy.ask(29, 1)[0]) })
      }
      ${FULL_AHEAD}`;
    const aslant = [
      [0.1, -0.1],
      [0.3, 0.1],
    ];
    assert.deepEqual(serialOf(ran(1500, source, { lines: [aslant] })), [
      "3 4",
      "3 7",
      "2 3",
      "2 0",
    ]);
  });

  for (const track of ["oval", "eight"]) {
    it(`goes round the ${track}, to the bit however time is cut`, () => {
      const project = withTrack(robotBench(FOLLOWER), track);
      const [line] = project.floor.lines;
      const plan = planFor(project);
      const [cut, whole] = [createBench(plan), createBench(plan)];
      const unvisited = new Set(line);
      for (let time = 0; time <= 16_100; time += 7) {
        cut.runUntil(time);
        for (const point of unvisited) {
          if (metresBetween(point, spotOf(cut)) < 0.03) unvisited.delete(point);
        }
      }
      whole.runUntil(16_100);
      assert.deepEqual([...unvisited], []);
      assert.deepEqual([spotOf(whole), partsOf(whole)], [spotOf(cut), partsOf(cut)]);
    });
  }
});

describe("a Maqueen", () => {
  it("has a version, headlights, servos and LEDs underneath", () => {
    const source = `${SEND}serial.writeLine(buggy.ask(51, buggy.ask(50, 1)[0]).toString())
      pins.digitalWritePin(DigitalPin.P8, 1)
      send([12, 6]); send([0x15, 45]); send([0, 0, 255, 1, 51])
      light.sendWS2812Buffer(hex\`010203\`, DigitalPin.P15)`;
    const bench = ran(50, source);
    const [robot, strip, , servo] = partsOf(bench);
    assert.deepEqual(serialOf(bench), ["Glowbench"]);
    assert.deepEqual(robot.headlights, [
      [255, 0, 0],
      [0, 255, 255],
    ]);
    assert.deepEqual(robot.motors, [100, -20]);
    assert.deepEqual([strip.pixels.length, strip.pixels[0]], [4, [2, 1, 3]]);
    assert.deepEqual([servo.pin, servo.angle], ["S2", 45]);
  });

  it("follows a line by itself when it is told to", () => {
    const bench = benchFor(withTrack(robotBench(`${SEND}send([72, 3]); send([71, 1])`), "oval"));
    bench.runUntil(6000);
    assert.ok(spotOf(bench)[1] > 0.2);
    assert.ok(partsOf(bench)[0].seesLine.includes(true));
  });
});

describe("the built-in blocks", () => {
  for (const model of ["Maqueen", "Cutebot"]) {
    const source = `robot.setModel(RobotModel.${model})
      robot.setHeadlights(RobotColour.Red)
      robot.setGlow(RobotColour.Blue)
      robot.turn(RobotSide.Right, 20)
      while (!robot.seesLine(RobotSide.Left)) basic.pause(1)
      robot.drive(RobotWay.Forwards, 50)
      while (robot.distance() > 10) basic.pause(1)
      robot.stop()`;
    const floor = {
      lines: [
        [
          [0.0185, 0.03],
          [0.0185, 0.1],
        ],
      ],
      walls: [
        [
          [-5, 0.5],
          [5, 0.5],
        ],
      ],
    };
    const on = (robot) => ran(5000, source, floor, [{ robot }], ["robot"]);

    it(`drive a ${model}, and get one warning from the other model`, () => {
      const bench = on(model.toLowerCase());
      const [{ motors, headlights }, { pixels }] = partsOf(bench);
      assert.ok(Math.abs(spotOf(bench)[1] - 0.36) < 0.03, `${spotOf(bench)}`);
      assert.deepEqual(
        [motors, headlights[1], pixels.at(-1)],
        [
          [0, 0],
          [255, 0, 0],
          [0, 0, 255],
        ],
      );
      assert.deepEqual(problemsOn(bench), []);
      const warnings = problemsOn(on(model === "Maqueen" ? "cutebot" : "maqueen"));
      assert.equal(warnings.length, 1);
      assert.match(inEnglish(warnings[0].message), new RegExp(`a command for a ${model}`));
    });
  }
});

it("lets a check say where a robot is, and the report where it ends", async () => {
  const plan = planFor(robotBench(FULL_AHEAD, {}, [{ heading: 180 }]));
  const judge = judgeFor(new Runner(), plan);
  const verdict = async (expectation) => {
    const expect = [{ at: 1000, device: "1", ...expectation }];
    const failure = await judge({ name: "there", for: 1000, expect }, 1);
    return failure && inEnglish(failure.message);
  };
  assert.equal(await verdict({ near: [-0.35, 0] }), undefined);
  assert.equal(await verdict({ from: 0, near: [-0.1, 0], within: 0.01 }), undefined);
  assert.match(await verdict({ near: [0, 0] }), /is at x = -0.3 m, y = 0 m, which is 0.3 m from/);
  assert.match(await verdict({ from: 0, near: [-0.2, 0], not: true }), /must not be so/);
  assert.match(await verdict({ near: [1], within: -1 }), /“near” has a value.*“within” has a/);

  const runner = new Runner();
  runner.start(plan, [parseInput("500 1 move 1 1 90")], 0);
  runner.runUntil(1500);
  const [{ at, heading }] = runner.report().devices;
  assert.deepEqual([at, heading], [[1, 1.3], 90]);
});
