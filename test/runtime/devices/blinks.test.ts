import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Session } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { placesFor } from "../../../src/project/shapes";
import { act, benchFor, run, serialOf } from "../../support/bench";

const tiles = (sources: string | string[], options = {}) =>
  run(sources, { device: "blinks", ...options });
const inSetup = (body: string) => `function setup() {\n${body}\n}`;
const inLoop = (body: string) => `function loop() {\n${body}\n}`;
const printed = (...values: string[]) =>
  serialOf(tiles(inSetup(values.map((value) => `console.log(${value})`).join("\n"))));
const warningsOf = (bench) =>
  [...bench.warnings.values()].map(({ place, message }) => `${place?.line}: ${inEnglish(message)}`);
const IDLE = inLoop("");

describe("a tile's sums", () => {
  for (const [colour, levels] of [
    ["makeColorRGB(7, 8, 255)", [0, 1, 31]],
    ["dim(ORANGE, 128)", [15, 7, 0]],
    ["lighten(BLUE, 128)", [15, 15, 31]],
    ["makeColorHSB(0, 255, 255)", [31, 0, 0]],
    ["makeColorHSB(99, 0, 80)", [10, 10, 10]],
  ] as const) {
    it(`mix ${colour}`, () => {
      assert.deepEqual(
        tiles(inSetup(`setColor(${colour})`))
          .devices.get("1")
          .leds(),
        Array(6).fill(levels),
      );
    });
  }

  it("map upwards, and clamp outside the range", () => {
    assert.deepEqual(
      printed("map(5, 0, 10, 0, 100)", "map(11, 0, 10, 0, 100)", "map(1, 2, 9, 7, 8)"),
      ["50", "100", "7"],
    );
  });

  it("give the sine's four quarters", () => {
    assert.deepEqual(printed("sin8_C(0)", "sin8_C(64)", "sin8_C(128)", "sin8_C(192)"), [
      "128",
      "255",
      "128",
      "1",
    ]);
  });

  it("wrap sized numbers when they are stored", () => {
    const source = inSetup(
      "let small: uint8 = 200\nsmall += 100\nconsole.log(small)\nconsole.log(int16(200 * 200))",
    );
    assert.deepEqual(serialOf(tiles(source)), ["44", "-25536"]);
  });

  it("draw the same numbers on every tile until they are shuffled", () => {
    const source = inSetup("console.log(randomWord())\nrandomize()\nconsole.log(randomWord())");
    const bench = tiles([source, source]);
    const [one, two] = [serialOf(bench, "1"), serialOf(bench, "2")];
    assert.equal(one[0], two[0]);
    assert.notEqual(one[1], two[1]);
  });
});

describe("a tile's button", () => {
  const flags = ["SingleClicked", "DoubleClicked", "MultiClicked", "LongPressed"];
  const source = inLoop(
    flags.map((flag, i) => `if (button${flag}()) { console.log(${i}) }`).join("\n"),
  );
  for (const [what, inputs, flag, moment] of [
    ["a click, 330 ms after the press", ["100 1 click"], "SingleClicked", 430],
    ["a double click, and no single one", ["100 1 click", "300 1 click"], "DoubleClicked", 630],
    ["three clicks", ["100 1 click", "300 1 click", "500 1 click"], "MultiClicked", 830],
    ["a hold, once, and no click", ["100 1 down", "1900 1 up"], "LongPressed", 1300],
  ] as const) {
    it(`reports ${what}`, () => {
      const lines = tiles(source, { inputs, for: 2500 }).serial.since();
      assert.deepEqual(
        lines.map(({ text }) => flags[text]),
        [flag],
      );
      assert.ok(lines[0].time >= moment && lines[0].time < moment + 40, `at ${lines[0].time}`);
    });
  }

  it("keeps an event until it is read, and no longer", () => {
    const late = inLoop("if (millis() > 800 && buttonPressed()) { console.log(1) }");
    assert.deepEqual(serialOf(tiles(late, { inputs: ["100 1 click", "300 1 click"] })), ["1"]);
  });

  it("sticks down after a tap of under 20 ms, which a player can't make however slow the bench", () => {
    assert.deepEqual(serialOf(tiles(source, { inputs: ["100 1 down", "110 1 up"], for: 1500 })), [
      "3",
    ]);
    const session = new Session(tiles(source).plan);
    for (const action of ["down", "up", "click"]) session.act("1", action, []);
    session.runUntil(1500);
    assert.deepEqual(serialOf(session.bench), ["1"]);
  });

  it("runs the event blocks", () => {
    const events =
      "onClicked(function () { console.log(1) })\nonDoubleClicked(function () { console.log(2) })";
    const inputs = ["100 1 click", "600 1 click", "750 1 click"];
    assert.deepEqual(serialOf(tiles(events, { inputs, for: 1500 })), ["1", "2"]);
  });
});

describe("faces", () => {
  const watcher = `let heard = 0
let there = false
${inLoop("heard = getLastValueReceivedOnFace(3)\nthere = hasNeighbourOnFace(3)")}`;
  const variables = (bench) => bench.devices.get("2").instance.variables();

  it("expire 200 ms after the neighbour has left, but keep its value", () => {
    const bench = tiles([inSetup("setValueSentOnFace(9, 0)"), watcher]);
    act(bench, "1 move 9 9");
    bench.runUntil(1150);
    assert.deepEqual(variables(bench), { heard: 9, there: true });
    bench.runUntil(1260);
    assert.deepEqual(variables(bench), { heard: 9, there: false });
  });

  it("meet another face once a tile is turned", () => {
    const bench = tiles([
      inSetup("for (const f of FACES) { setValueSentOnFace(10 + f, f) }"),
      watcher,
    ]);
    act(bench, "1 turn 1");
    bench.runUntil(1400);
    assert.equal(variables(bench).heard, 15);
  });

  it("stay in touch within a group that is picked up, and lose the rest", () => {
    const source = "onNeighbourLeft(function (face) { console.log(face) })";
    const bench = tiles([source, source, source], { inputs: ["500 2 lift", "500 3 lift"] });
    assert.deepEqual(
      ["1", "2", "3"].map((id) => serialOf(bench, id)),
      [["0"], ["3"], []],
    );
  });

  it("forget what they showed, heard and held in a reset, and leave the neighbour's alone", () => {
    const talker = inLoop(`if (buttonPressed()) {
      setColor(RED)
      setValueSentOnAllFaces(9)
      sendDatagramOnFace([7], 1, 0)
      sendDatagramOnFace([7], 1, 3)
    }`);
    const teller = inSetup(`for (const f of [0, 3]) {
      console.log(getLastValueReceivedOnFace(f))
      console.log(getDatagramLengthOnFace(f))
      console.log(getDatagramOnFace(f)[0])
    }`);
    const source = `${talker}\n${teller}`;
    const bench = tiles([source, source], { inputs: ["200 1 click", "400 2 click"] });
    const kept = bench.devices.get("2").view();
    act(bench, "1 reset");
    assert.deepEqual(bench.devices.get("2").view(), kept);
    bench.runUntil(1400);
    assert.deepEqual(serialOf(bench), Array(12).fill("0"));
    assert.deepEqual(bench.devices.get("1").leds(), Array(6).fill([0, 0, 0]));
    const since = bench.messages.since().filter(({ time }) => time > 1000);
    assert.deepEqual(since.map(({ from, data }) => `${from} says ${data.value}`).sort(), [
      "1 says 0",
      "2 says 9",
    ]);
  });

  it("can be visited in loops within loops without holding up the bench", () => {
    const nest = (name: string, body: string) =>
      `function ${name}() { for (const a of FACES) { for (const b of FACES) { for (const c of FACES) { ${body} } } } }`;
    const source = [
      "let turns = 0",
      nest("inner", "turns += 1"),
      nest("middle", "inner()"),
      nest("loop", "middle()"),
    ];
    const { turns } = tiles(source.join("\n"), { for: 50 }).devices.get("1").instance.variables();
    assert.ok(Number(turns) > 10_000 && Number(turns) < 51_000, `${turns} turns in 50 ms`);
  });

  it("are logged only when their value changes", () => {
    const messages = tiles([inLoop("setValueSentOnAllFaces(5)"), IDLE]).messages.since();
    assert.deepEqual(
      messages.map(({ from, to, data }) => [from, to, data]),
      [["1", ["2"], { face: 0, value: 5 }]],
    );
  });

  it("send a value above 63 as 63, with one warning for all tiles and passes", () => {
    const programs = [
      { id: "main", device: "blinks", source: inLoop("setValueSentOnAllFaces(64)") },
    ];
    const devices = placesFor("line").map((at, i) => ({ id: `${i}`, program: "main", at }));
    const bench = benchFor({ programs, devices });
    bench.runUntil(500);
    assert.deepEqual(new Set(bench.messages.since().map(({ data }) => data.value)), new Set([63]));
    assert.deepEqual(warningsOf(bench), ["2: A face can only send 0 to 63, so 64 was sent as 63."]);
  });

  it("ignore a face that does not exist, with a warning", () => {
    const bench = tiles(inLoop("setColorOnFace(RED, 6)"));
    assert.deepEqual(bench.devices.get("1").leds(), Array(6).fill([0, 0, 0]));
    assert.match(warningsOf(bench).join(), /^2: There is no face 6[^:]*$/);
  });
});

describe("datagrams", () => {
  const send = (
    length: number,
  ) => `const data: uint8[] = [${Array.from({ length }, (_, i) => i + 1)}]
${inLoop(`if (buttonPressed()) { data[0] += 1\nsendDatagramOnFace(data, ${length}, 0) }`)}`;
  const receive = (after: number) =>
    inLoop(`if (millis() > ${after} && isDatagramReadyOnFace(3)) {
      console.log(getDatagramLengthOnFace(3))
      console.log(getDatagramOnFace(3)[0])
      markDatagramReadOnFace(3)
    }`);
  const inputs = ["300 1 click", "500 1 click"];

  it("arrive once each", () => {
    assert.deepEqual(serialOf(tiles([send(16), receive(0)], { inputs }), "2"), [
      "16",
      "2",
      "16",
      "3",
    ]);
  });

  it("are dropped while the one before is unread", () => {
    assert.deepEqual(serialOf(tiles([send(2), receive(800)], { inputs }), "2"), ["2", "2"]);
  });

  it("are not sent with 17 bytes, and say why", () => {
    const bench = tiles([send(17), receive(0)], { inputs });
    assert.deepEqual(serialOf(bench, "2"), []);
    assert.match(warningsOf(bench).join(), /^4: A datagram holds at most 16 bytes[^:]*$/);
  });
});

describe("a tile's time", () => {
  it("maps a descending range to the firmware's nonsense, with a warning", () => {
    const bench = tiles(inSetup("console.log(map(5, 0, 10, 255, 0))"));
    assert.deepEqual(serialOf(bench), ["32895"]);
    assert.match(warningsOf(bench).join(), /^2: On a tile, map gives nonsense/);
  });

  it("starts at 1, with timers that have run out", () => {
    const source = `const timer = new Timer()
${inSetup("console.log(millis())\nif (timer.isExpired()) { timer.set(500) }\ntimer.add(20)\nconsole.log(timer.getRemaining())")}`;
    assert.deepEqual(serialOf(tiles(source)), ["1", "520"]);
  });

  it("stands still in a sleep that spreads to the group, and a press wakes all", () => {
    const source = inLoop("if (hasWoken()) { console.log(millis()) }");
    const bench = tiles([source, source], {
      inputs: ["0 1 down", "6100 1 up", "20000 2 click"],
      for: 22000,
    });
    for (const id of ["1", "2"]) {
      const [woke, ...more] = serialOf(bench, id).map(Number);
      assert.ok(woke > 6000 && woke < 7500 && more.length === 0, `tile ${id}: ${woke} ${more}`);
    }
  });

  const counting = [
    {
      id: "main",
      device: "blinks",
      source: `let passes = 0\n${inLoop("passes += 1\nsetValueSentOnAllFaces(Math.idiv(millis(), 500))")}`,
    },
  ];
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
  const benches = (count: number) =>
    Array.from({ length: 8 }, (_, seed) => {
      const devices = placesFor("field", count).map((at, i) => ({
        id: `${i + 1}`,
        program: "main",
        at,
      }));
      const bench = benchFor({ programs: counting, devices }, { seed });
      bench.runUntil(10_000);
      return bench;
    });

  for (const [count, rate] of [
    [1, 110],
    [7, 55],
  ]) {
    it(`passes about ${rate} times a second with ${count - 1} neighbours, each seed at its own pace`, () => {
      const rates = benches(count).map(
        (bench) => Number(bench.devices.get("1").instance.variables().passes) / 10,
      );
      assert.ok(Math.abs(mean(rates) / rate - 1) < 0.15, `${mean(rates)} a second`);
      assert.ok(new Set(rates).size > 4);
    });
  }

  it("brings a new value to a neighbour in about 35 ms", () => {
    const source = `onValueChanged(function (value, face) { console.log(millis() - value * 500) })\n${inLoop("setValueSentOnAllFaces(Math.idiv(millis(), 500))")}`;
    const devices = placesFor("flower").map((at, i) => ({ id: `${i + 1}`, program: "main", at }));
    const bench = benchFor({ programs: [{ id: "main", device: "blinks", source }], devices });
    bench.runUntil(20_000);
    const delay = mean(bench.serial.since().map(({ text }) => Number(text)));
    assert.ok(delay > 25 && delay < 45, `${delay} ms`);
  });
});
