import fc from "fast-check";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench, problemsOn } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";
import { benchFor, run, serialOf } from "../support/bench";

const THINGS = `const a = new signals.Owner("a")
const b = new signals.Owner("b")
const go = a.signal("go")
const one = b.slot("one", function (data) { console.log("one") })
const two = b.slot("two", function (data) { console.log("two") })
`;
const SENDER = `const go = new signals.Owner("a").signal("go")
go.connect(signals.remote("score", "add"))
go.emit({ team: 1.5, name: "Grüße aus Köln, a text for many packets", won: true })`;
const RECEIVER = `new signals.Owner("score").slot("add", function (data) {
  console.log(data.team + " " + data.name + " " + data.won)
})`;
const RECEIVED = "1.5 Grüße aus Köln, a text for many packets true";

for (const device of ["microbit", "calliope", "sensehat"]) {
  describe(`signals on ${device}`, () => {
    const said = (source) => serialOf(run(THINGS + source, { device })).join(" ");

    it("run slots during emit, in the order connected, once each", () => {
      const source = `go.connect(two); go.connect(one); go.connect(two); go.emit(); console.log("end")
        go.disconnect(two); go.disconnect(two); go.emit()`;
      assert.equal(said(source), "two one end one");
    });

    it("let a slot change the wires", () => {
      const during = (change) =>
        said(`go.connect(a.slot("first", function (data) { ${change} })); go.connect(one)
          go.emit(); console.log("|"); go.emit()`);
      assert.equal(during("go.disconnect(one)"), "|");
      assert.equal(during("go.connect(two)"), "one | one two");
      assert.equal(during("b.destroy()"), "|");
      assert.equal(during("a.destroy()"), "|");
    });

    it("name a circle of wires", () => {
      const circle = `const back = b.signal("back")
        go.connect(b.slot("bounce", function (data) { back.emit() }))
        back.connect(a.slot("again", function (data) { go.emit() }))
        go.emit()`;
      const [{ message }] = problemsOn(run(THINGS + circle, { device }));
      assert.match(inEnglish(message), /circle: a.go → b.bounce → b.back → a.again → a.go/);
    });

    it("reach a slot on every other device", () => {
      const destroyed = `const s = new signals.Owner("score")
        s.slot("add", function (data) { console.log("no") }); s.destroy()`;
      const bench = run([`${RECEIVER}\n${SENDER}`, RECEIVER, RECEIVER, destroyed], { device });
      const heard = ["1", "2", "3", "4"].map((id) => serialOf(bench, id));
      assert.deepEqual([heard, problemsOn(bench)], [[[], [RECEIVED], [RECEIVED], []], []]);
    });
  });
}

describe("a remote slot on a board", () => {
  it("gets any data whole, whatever its text looks like", () => {
    const data =
      '{ "a:b": "s1:x", empty: "", n: -1e-7, no: false, none: null as any, deep: [1, ["2"], { x: 3 }] }';
    const bench = run([
      `const go = new signals.Owner("a").signal("go")
      go.connect(signals.remote("b:1", "")); const data: any = ${data}
      console.log(JSON.stringify(data)); go.emit(data)`,
      'new signals.Owner("b:1").slot("", (data) => console.log(JSON.stringify(data)))',
    ]);
    assert.equal(serialOf(bench, "1").length, 1);
    assert.deepEqual(serialOf(bench, "2"), serialOf(bench, "1"));
  });

  const waves = run(SENDER)
    .effects.since()
    .flatMap(({ data }) => data.wave ?? []);
  const { plan } = run(RECEIVER);
  const after = (arriving) => {
    const bench = createBench(
      plan,
      arriving.map((wave) => parseInput(`50 1 radio ${wave}`)),
    );
    bench.runUntil(500);
    assert.deepEqual(problemsOn(bench), []);
    return serialOf(bench);
  };

  it("fires for a whole message, even among another sender's", () => {
    assert.ok(waves.length > 4);
    assert.deepEqual(after(waves), [RECEIVED]);
    assert.deepEqual(serialOf(run([RECEIVER, SENDER, SENDER])), [RECEIVED, RECEIVED]);
  });

  it("never fires for a part of one", () => {
    const parts = fc.shuffledSubarray(waves).filter((some) => some.join() !== waves.join());
    fc.assert(
      fc.property(parts, (some) => after(some).length === 0),
      { seed: 1 },
    );
    for (const lost of waves) assert.deepEqual(after(waves.filter((wave) => wave !== lost)), []);
  });

  it("never fires for a damaged one", () => {
    // A buffer's 19 bytes begin at the packet's eleventh.
    const start = waves[1].lastIndexOf(" ") + 1 + 20;
    for (let at = start; at < start + 38; at++) {
      const damaged = `${waves[1].slice(0, at)}${waves[1][at] === "1" ? 2 : 1}${waves[1].slice(at + 1)}`;
      assert.deepEqual(after(waves.with(1, damaged)), []);
    }
  });

  it("never fires for stray packets", () => {
    const strays = `radio.sendString('["score","add",{}]'); radio.sendValue("score", 1); radio.sendNumber(1)
      for (let i = 0; i < 300; i++) {
        const stray = Buffer.create(randint(0, 19))
        for (let at = 0; at < stray.length; at++) stray[at] = at < 2 ? [0x9d, 0x53][at] : randint(0, at < 6 ? 1 : 255)
        radio.sendBuffer(stray); basic.pause(2)
      }`;
    const bench = run([RECEIVER, strays], { for: 5000 });
    assert.deepEqual([bench.messages.count, serialOf(bench), problemsOn(bench)], [303, [], []]);
  });
});

describe("remote slots where packets collide", () => {
  const source = `const board = new signals.Owner("board")
    board.slot("hear", function (data) { console.log(data) })
    const say = board.signal("say")
    say.connect(signals.remote("board", "hear"))
    input.onButtonPressed(Button.A, function () { say.emit(control.deviceSerialNumber()) })
    input.onButtonPressed(Button.B, function () { for (let i = 0; i < 200; i++) say.emit(i) })`;
  const benchOf = (count, inputs, conditions: object = { collisions: true }) => {
    const devices = Array.from({ length: count }, (_, i) => ({ id: `${i + 1}`, program: "main" }));
    const programs = [{ id: "main", device: "microbit", source }];
    const bench = benchFor({ programs, devices, ...conditions }, { inputs });
    bench.runUntil(4000);
    return bench;
  };

  it("fire once for each of several boards that emit in the same instant", () => {
    const ids = ["1", "2", "3", "4", "5"];
    const bench = benchOf(
      5,
      ids.map((id) => `100 ${id} click A`),
    );
    for (const id of ids) {
      const heard = serialOf(bench, id);
      assert.deepEqual([heard.length, new Set(heard).size], [4, 4]);
    }
  });

  it("never fire twice or out of order, however many signals come and are lost", () => {
    const bench = benchOf(2, ["100 1 click B"], { collisions: true, faults: { radioLoss: 20 } });
    const heard = serialOf(bench, "2").map(Number);
    assert.ok(heard.length > 50);
    assert.deepEqual(
      heard,
      [...new Set(heard)].sort((a, b) => a - b),
    );
  });

  it("are not repeated on a bench where none can", () => {
    const { messages } = benchOf(2, ["100 1 click A"], {});
    assert.ok(messages.count > 0 && messages.since().every(({ time }) => time < 200));
  });
});
