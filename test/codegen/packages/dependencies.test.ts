import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { addressOf } from "../../../codegen/packages/address";
import { resolvePackages } from "../../../codegen/packages/dependencies";
import { listedFiles } from "../../../codegen/packages/listed-files";
import { limits } from "../../../runtime/limits";
import { inEnglish } from "../../../speech/speaker";
import { packageOf } from "../../support/packages";

const needing = (dependencies = {}, from?) => packageOf("", dependencies, from);
const library = (key) => (["neopixel", "sonar"].includes(key) ? needing() : undefined);

function resolved(uses, packages) {
  const { order, problems, ...rest } = resolvePackages({ uses, packages }, library);
  const said = problems.map(({ severity, message }) => `${severity}: ${inEnglish(message)}`);
  return { ...rest, order, keys: order.map(({ key }) => key), said: said.join("\n") };
}

describe("a program's packages", () => {
  it("run dependencies first, siblings by key, and each once", () => {
    const packages = {
      z: needing({ m: "*", B: "*", radio: "*", microbit: "*" }),
      a: needing({ m: "*" }),
      m: needing(),
      B: needing(),
      spare: needing(),
    };
    const { keys, said } = resolved(["z", "a"], packages);
    assert.deepEqual([keys, said], [["m", "a", "B", "z"], ""]);
  });

  it("are found under another key by their repository, in any letter case", () => {
    const packages = {
      car: needing({ OLED: "github:MAKER/Screen#v1.0.0" }),
      screen: needing({}, "github:maker/screen#v1.2.0"),
    };
    const { keys, order, said } = resolved(["car", "screen"], packages);
    assert.deepEqual([keys, said], [["screen", "car"], ""]);
    assert.equal(order[1].needs.get("OLED"), "screen");
  });

  it("come from the library where the project has none with the same calls", () => {
    const from = "github:somebody/pxt-neopixel#v0.6.0";
    const packages = {
      car: needing({ neopixel: from }),
      "pxt-sonar": { files: {}, from: "github:Microsoft/pxt-sonar#v0.0.6" },
    };
    const { keys, stoodInFor } = resolved(["car", "pxt-sonar"], packages);
    assert.deepEqual(keys, ["neopixel", "car", "sonar"]);
    assert.deepEqual(stoodInFor[0], { key: "neopixel", from, neededBy: "car" });
  });

  it("say which are missing, where to get them, and who needs them", () => {
    const packages = {
      car: needing({ eyes: "github:maker/eyes#v2.0.0" }),
      horn: { files: {}, from: "github:maker/horn" },
    };
    const { missing, said } = resolved(["car", "horn", "maqueen", "toString"], packages);
    assert.deepEqual(missing, [
      { key: "eyes", from: "github:maker/eyes#v2.0.0", neededBy: "car" },
      { key: "horn", from: "github:maker/horn" },
      { key: "maqueen", from: "github:DFRobot/pxt-maqueen" },
      { key: "toString" },
    ]);
    assert.match(said, /lacks the extension “eyes”, which “car” needs/);
  });

  it("go on without an unknown one that is said to come with MakeCode, and name it", () => {
    const packages = { a: needing({ eyes: "*" }), b: needing({ eyes: "*" }) };
    const { keys, missing, said } = resolved(["a", "b"], packages);
    assert.deepEqual([keys, missing], [["a", "b"], [{ key: "eyes", neededBy: "a" }]]);
    assert.match(said, /^warning: “a” asks for the extension “eyes”[^\n]*$/);
    assert.match(
      resolved(["a"], { a: needing({ eyes: "file:../eyes" }) }).said,
      /^error: .*“eyes”/,
    );
  });

  it("don't offer to fetch a part of MakeCode that we lack", () => {
    const { missing, said } = resolved(["car"], { car: needing({ bluetooth: "*" }) });
    assert.deepEqual(missing, []);
    assert.match(said, /^error: “car” needs “bluetooth”, a part of MakeCode/);
  });

  it("are refused by name if they go in a circle", () => {
    const packages = { a: needing({ b: "*" }), b: needing({ c: "*" }), c: needing({ b: "*" }) };
    assert.match(resolved(["a"], packages).said, /^error: .*circle.*: “b”, “c”\.$/);
    assert.match(resolved(["a"], { a: needing({ a: "*" }) }).said, /“a” needs itself/);
  });

  it("can't be two repositories under one key, though the version may differ", () => {
    const wanting = (from) =>
      resolved(["car"], { car: needing({ ir: from }), ir: needing({}, "github:a/ir#v1.10.0") })
        .said;
    assert.match(wanting("github:b/ir"), /^error: Two .* “ir”.* a\/ir.*“car”.* b\/ir/);
    assert.equal(wanting("github:a/ir#v1.9.0"), "");
    assert.match(wanting("github:a/ir#2.0.0"), /^warning: “car” asks for version 2.0.0 of “ir”/);
  });

  it("are refused by name if their pxt.json is damaged", () => {
    for (const text of ["{", "null", "[]", '{"files": [1]}', '{"files": [], "dependencies": [1]}'])
      assert.match(resolved(["a"], { a: { files: { "pxt.json": text } } }).said, /“a” is damaged/);
  });

  it("are refused by name past a limit", () => {
    const large = packageOf(" ".repeat(limits.packageLetters));
    assert.match(resolved(["big"], { big: large }).said, /“big” is too large: the limit is 2 MB/);
    const names = Array.from({ length: limits.packageFiles }, (_, i) => [`${i}.ts`, ""]);
    assert.match(resolved(["a"], { a: packageOf(Object.fromEntries(names)) }).said, /too many/);
    const chain = Array.from({ length: 5000 }, (_, i) => [
      `p${i}`,
      needing({ [`p${i + 1}`]: "*" }),
    ]);
    assert.match(resolved(["p0"], Object.fromEntries(chain)).said, /^[^\n]*“p64”.*can have 64\.$/);
  });
});

describe("an address", () => {
  it("has an owner, a name, and perhaps a folder and a version", () => {
    assert.deepEqual(addressOf("github:a/b.c/d/e#v1"), {
      owner: "a",
      name: "b.c",
      folder: "d/e",
      ref: "v1",
    });
  });

  it("can't lead out of its repository", () => {
    for (const text of ["*", "github:a", "github:a/..", "github:a/b/../c", "github:a/b#../../c"])
      assert.equal(addressOf(text), undefined, text);
  });
});

describe("a listed file", () => {
  it("is left out unless its condition holds", () => {
    const conditions = ["yes", "no", "!no", "yes && no", "no || yes && !no", "! !no", " "];
    const names = conditions.map((_, i) => `${i}.ts`);
    const fileDependencies = Object.fromEntries(names.map((name, i) => [name, conditions[i]]));
    const files = {
      ...Object.fromEntries(names.map((name) => [name, ""])),
      "pxt.json": JSON.stringify({ files: names, fileDependencies }),
    };
    const listed = listedFiles({ key: "a", files }, (name) => name === "yes");
    assert.deepEqual(
      listed.map(({ name }) => name),
      ["0.ts", "2.ts", "4.ts", "6.ts"],
    );
  });
});
