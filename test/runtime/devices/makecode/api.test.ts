import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import ts from "typescript";
import { qualifiedName, walk } from "../../../../codegen/frontend/syntax";
import type { Param } from "../../../../runtime/api/declaration";
import { calliope, microbit } from "../../../../runtime/devices/makecode";
import type { BoardCall } from "../../../../runtime/devices/makecode/api/common";
import { makeCodeFile } from "../../../../scripts/build/makecode-files";
import { inEnglish } from "../../../../speech/speaker";
import { run } from "../../../support/bench";
import { board, warningsOf } from "../../../support/boards";

const { bundledpkgs } = JSON.parse(
  fs.readFileSync(makeCodeFile("pxt-microbit", "built/target.json"), "utf8"),
);
const LANGUAGE_FILES = /^(pxt-|test\.ts)/;

function isPublic(node: ts.Node) {
  if (ts.isSourceFile(node)) return true;
  const flags = ts.getCombinedModifierFlags(node as ts.Declaration);
  const hidden =
    ts.isModuleBlock(node.parent) &&
    !(flags & ts.ModifierFlags.Export) &&
    !node.getSourceFile().isDeclarationFile;
  return !hidden && !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier);
}

/** Each public declaration of a new MakeCode project, by its full name. */
function makeCodeDeclarations() {
  const found: [string, ts.Node][] = [];
  for (const name of ["core", "radio", "microphone"]) {
    for (const [file, text] of Object.entries<string>(bundledpkgs[name])) {
      if (!file.endsWith(".ts") || LANGUAGE_FILES.test(file)) continue;
      walk(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true), (node) => {
        if (!isPublic(node)) return false;
        const isLeaf =
          ts.isFunctionLike(node) ||
          ts.isVariableDeclaration(node) ||
          ts.isEnumDeclaration(node) ||
          ts.isPropertyDeclaration(node);
        if (isLeaf && "name" in node && node.name) found.push([qualifiedName(node)!, node]);
        return !isLeaf;
      });
    }
  }
  return found;
}

describe("the micro:bit's API", () => {
  const theirs = makeCodeDeclarations();
  const ours = new Map(microbit.api.map((each) => [each.name, each]));

  function find(name: string) {
    const [owner, member] = [name.replace(/\.\w+$/, ""), name.replace(/.*\./, "")];
    const type = microbit.api.find((each) => each.name === owner && each.kind !== "constructor");
    if (ours.has(name)) return ours.get(name);
    if (type?.kind === "alias") return type.type.includes(`${member}:`) ? type : undefined;
    const bases = type?.kind === "class" ? type.extends?.split(", ") : undefined;
    return bases?.map((base) => find(`${base}.${member}`)).find(Boolean);
  }

  it("has every declaration of MakeCode's core, radio and microphone packages", () => {
    assert.ok(theirs.length > 500);
    assert.deepEqual(
      theirs.map(([name]) => name).filter((name) => !find(name)),
      [],
    );
  });

  it("gives its enums MakeCode's members and values", () => {
    for (const [name, node] of theirs) {
      if (!ts.isEnumDeclaration(node)) continue;
      const values = new Map(find(name).members.map((each) => [each.name, each.value]));
      for (const member of node.members) {
        const written = Number(
          member.initializer?.getText() ??
            (node.members.some((each) => each.initializer) ? NaN : node.members.indexOf(member)),
        );
        const value = values.get(member.name.getText());
        assert.ok(
          isNaN(written) ? value !== undefined : value === written,
          `${name}.${member.name.getText()}`,
        );
      }
    }
  });

  it("takes as few and as many arguments as MakeCode does", () => {
    const wrong = theirs.filter(([name, node]) => {
      if (!ts.isFunctionDeclaration(node) || name === "hex") return false;
      const { params = [] } = microbit.api.find(
        (each) => each.name === name && each.kind === "function",
      ) as { params?: Param[] };
      const required = node.parameters.filter((each) => !each.questionToken && !each.initializer);
      return (
        params.length !== node.parameters.length ||
        params.filter((each) => !each.optional).length !== required.length
      );
    });
    assert.deepEqual(
      wrong.map(([name]) => name),
      [],
    );
  });

  it("words a block wherever MakeCode's toolbox has one", () => {
    const lacking = theirs.filter(([name, node]) => {
      const notes = node.getFullText().slice(0, node.getLeadingTriviaWidth());
      const listed =
        /\/\/%.*\bblock=/.test(notes) && !/deprecated|blockHidden|shim=TD_ID/.test(notes);
      return listed && ts.isFunctionLike(node) && !find(name).block;
    });
    assert.deepEqual(
      lacking.map(([name]) => name),
      [],
    );
  });
});

describe("every call of the boards", () => {
  const SAMPLES = {
    string: '"00"',
    boolean: "true",
    Buffer: "Buffer.create(8)",
    "Buffer[]": "[Buffer.create(1)]",
    "number[]": "[1, 2]",
    "() => boolean": "() => true",
    Fx8: "Fx8(2)",
    Image: "images.iconImage(0)",
    "game.LedSprite": "game.createSprite(0, 0)",
    "music.MelodyReader": 'new music.MelodyStringReader("C", true)',
    "radio.RadioPacket": "radio.RadioPacket.mkPacket(1)",
    SoundExpression: "soundExpression.hello",
  };
  const OWN =
    /^(basic|led|input|music|radio|game|images|pins|serial|control|motors|light|loops|Image|Buffer|msgpack|Fx)\./;
  const STOPS = /^(control\.(panic|fail|assert)|Buffer\.chunkedFromUTF8)$/;

  function argument({ name, type, starter, handler }: Param, number: string) {
    if (handler) return "() => {}";
    if (type === "number") return number;
    if (name === "layout") return '"<hb"';
    if (/^(notes|melody)$/.test(name) && type === "string[]") return '["c"]';
    return starter ?? SAMPLES[type] ?? `${type === "any" || type === "Object" ? '""' : "1"} as any`;
  }

  for (const kind of [microbit, calliope]) {
    it(`runs on the ${kind.id} whatever number it is given`, () => {
      const calls = kind.api.filter(
        (each) => "run" in each && !each.refusal && OWN.test(each.name) && !STOPS.test(each.name),
      );
      const cases = (calls as BoardCall[]).flatMap(({ kind: form, name, params = [] }) => {
        const owner = name.replace(/\.\w+$/, "");
        if (form === "constructor" || (form === "method" && !SAMPLES[owner])) return [];
        const callee = form === "method" ? SAMPLES[owner] + name.slice(owner.length) : name;
        return `${callee}(${params.map((each) => argument(each, "n")).join(", ")})`;
      });
      // One program holds them all. The board is reset for each, and told its case by the serial line.
      const source = `const which = parseInt(serial.readLine())
        const n = parseFloat(serial.readLine())
        switch (which) { ${cases.map((call, i) => `case ${i}: ${call}; break`).join("\n")} }`;
      const bench = run(source, { device: kind.id, for: 0 });
      const failures: string[] = [];
      for (const n of ["1", "-3.5", "nothing", "1e5"]) {
        cases.forEach((call, i) => {
          const time = bench.time;
          for (const args of [[`${i}`], [n]])
            bench.schedule({ time, device: "1", action: "serial", args });
          bench.runUntil(time + 30);
          if (board(bench).error)
            failures.push(`${call} with ${n}: ${inEnglish(board(bench).error!.message)}`);
          bench.reset(board(bench));
        });
      }
      assert.ok(cases.length > 300);
      assert.deepEqual(failures, []);
    });
  }

  it("says so, once, if it can't be simulated", () => {
    const bench = run("basic.forever(() => pins.spiFrequency(1000))");
    assert.deepEqual(warningsOf(bench), [
      "pins.spiFrequency works only on a real board. Here it has no effect.",
    ]);
  });
});
