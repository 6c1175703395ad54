import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { checkProgram } from "../../codegen/frontend/check";
import { rewire } from "../../codegen/wiring/edit";
import { readWiring } from "../../codegen/wiring/read";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";
import { loadExample } from "../../src/node/shipped/examples";
import { withSparePorts } from "../../web/wiring/ports";

const check = (source) => checkProgram(source, environmentOf({ device: "microbit" }));
const wiresIn = (source) => readWiring(check(source)).wires.map(({ wire }) => wire);
const wire = { owner: "a", signal: "go", slotOwner: "b", slot: "run", remote: false };
const OWNERS = 'const a = new signals.Owner("a")\nconst b = new signals.Owner("b")\n';
const SLOT = 'b.slot("run", function (data) { console.log("kept") })';

function changed(source, connected, which = wire) {
  const result = rewire(check(source), { wire: which, connected });
  assert.deepEqual(check(result.source).problems, [], result.source);
  return result.source;
}

describe("the wiring of a program", () => {
  const pitch = loadExample("soccer").programs[0].source;

  it("lists its things, ports and wires", () => {
    const { things, wires, hiddenWires } = readWiring(check(pitch));
    assert.deepEqual([things.length, wires.length, hiddenWires], [8, 11, 0]);
    assert.deepEqual(things[2], {
      name: "ball",
      remote: false,
      signals: ["hit"],
      slots: ["reset"],
    });
    assert.deepEqual(things[7], { name: "scoreboard", remote: true, signals: [], slots: ["add"] });
  });

  it("loses one line for a cut, and gets the same line back", () => {
    const lines = (source) => source.split("\n").sort();
    for (const each of wiresIn(pitch)) {
      const cut = changed(pitch, false, each);
      assert.equal(lines(cut).length, lines(pitch).length - 1);
      assert.deepEqual(lines(changed(cut, true, each)), lines(pitch));
    }
  });

  const forms = {
    "a slot with no name": `a.signal("go")\n${SLOT}`,
    "a slot made inside another connect": `a.signal("go")\na.signal("other").connect(${SLOT})`,
    "Windows' line ends and a comment": `const größe = a.signal("go")\r\nconst s = ${SLOT} // why\r\n`,
    "everything on one line": `const go = a.signal("go"); const s = ${SLOT}; go.emit()`,
    "variables that are set later": `let go: signals.Signal = null\nlet s: signals.Slot = null\ngo = a.signal("go")\ns = ${SLOT}`,
  };
  for (const [name, form] of Object.entries(forms)) {
    it(`lays and cuts a wire with ${name}`, () => {
      const before = wiresIn(OWNERS + form);
      const laid = changed(OWNERS + form, true);
      assert.deepEqual(wiresIn(laid), [...before, wire]);
      assert.equal(changed(laid, true), laid);
      assert.deepEqual(wiresIn(changed(laid, false)), before);
    });
  }

  it("keeps the code around and inside a wire that is cut", () => {
    const inline = changed(`${OWNERS}a.signal("go").connect(${SLOT})`, false);
    assert.deepEqual([wiresIn(inline), inline.includes("kept")], [[], true]);
    const guarded = changed(
      `${OWNERS}const s = ${SLOT}\nif (a) a.signal("go").connect(s)\nb.destroy()`,
      false,
    );
    assert.match(guarded, /if \(a\) \{\}\nb.destroy/);
  });

  it("takes a wire behind && or || for one that is only sometimes there", () => {
    for (const operator of ["&&", "||"]) {
      const source = `${OWNERS}const s = ${SLOT}\nMath.randomBoolean() ${operator} a.signal("go").connect(s)`;
      const sometimes = (text) => readWiring(check(text)).wires.map((each) => each.sometimes);
      assert.deepEqual([sometimes(source), sometimes(changed(source, true))], [[true], [false]]);
    }
  });

  it("keeps a thing on show when its last wire is cut", () => {
    for (const slot of [SLOT, 'signals.remote("b", "run")']) {
      const source = `${OWNERS}a.signal("go").connect(${slot})`;
      const { things, wires } = readWiring(check(source));
      const cut = changed(source, false, wires[0].wire);
      assert.deepEqual(withSparePorts(readWiring(check(cut)), [], [wires[0].wire]).things, things);
      assert.deepEqual(wiresIn(changed(cut, true, wires[0].wire)), [wires[0].wire]);
    }
  });

  it("offers the slots of the other devices' programs", () => {
    const [own, other] = ['a.signal("go")', SLOT].map((line) => readWiring(check(OWNERS + line)));
    const remote = { name: "b", remote: true, signals: [], slots: ["run"] };
    assert.deepEqual(withSparePorts(own, [other], []).things, [...own.things, remote]);
  });

  it("says what it can't do", () => {
    const refusal = (source) =>
      inEnglish(rewire(check(OWNERS + source), { wire, connected: true }).refusal);
    assert.match(
      refusal(`function later() { ${SLOT} }`),
      /b.run is not made straight at the start/,
    );
    assert.match(refusal("if ("), /mistakes first/);
    const hidden = `${OWNERS}for (const name of ["x"]) a.signal(name).connect(${SLOT})`;
    assert.equal(readWiring(check(hidden)).hiddenWires, 1);
  });
});
