import { zipSync } from "fflate";
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { read, scratch, write } from "../support/cli";
import { glowbench, glowbenchJson } from "../support/cli-in-process";
import { DICE, dice, packageFiles, projectWithPackages } from "../support/own-packages";

function folder(name: string, files: Record<string, string>) {
  for (const [file, text] of Object.entries(files)) write(`${name}/${file}`, text);
  return name;
}

const below = (prefix: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));

async function run(...args: string[]) {
  const { status, results } = await glowbenchJson("run", ...args, "--for", "50", "--trusted");
  assert.equal(results.length, 1);
  const [{ problems, devices }] = results;
  const said = problems.map(({ message }) => message).join("\n");
  return { status, said, serial: devices?.[0].serial };
}

async function projectFrom(...args: string[]) {
  await glowbench("convert", ...args, "--to", "project", "-o", "out.glowbench.json");
  return JSON.parse(read("out.glowbench.json"));
}

const main = write("main.ts", 'console.log("main")');
const zebra = folder("zebra", packageFiles("zebra", { hay: "github:farm/hay#v1.0.0" }));
const grass = folder("grass", packageFiles("grass"));
const mole = folder("mole", packageFiles("mole"));
const given = (...all: string[]) => all.flatMap((each) => ["--package", each]);

describe("--package", () => {
  it("runs the packages in the order of their keys, each after those that it needs", async () => {
    const ran = await run(main, ...given(zebra, mole, `hay=${grass}`));
    assert.deepEqual(ran, { status: 0, said: "", serial: ["grass", "mole", "zebra", "main"] });
  });

  it("puts only the listed files into the project, and none from outside the folder", async () => {
    const files = packageFiles(
      "tidy",
      {},
      { "sub/b.asm": "" },
      { files: ["main.ts", "sub/b.asm", "../main.ts"] },
    );
    const project = await projectFrom(main, ...given(folder("tidy", { ...files, "test.ts": "" })));
    assert.deepEqual([project.packages, project.programs[0].uses], [{ tidy: { files } }, ["tidy"]]);
  });

  it("serves check too", async () => {
    const expect = [{ at: 10, device: "1", serialIncludes: "mole" }];
    const file = write("checked.json", {
      ...projectWithPackages({}, []),
      checks: [{ name: "a", for: 10, expect }],
    });
    assert.equal((await glowbench("check", file, "--trusted", ...given(mole))).status, 0);
  });

  it("says where to get a dependency that is not given", async () => {
    const { status, stderr } = await glowbench("run", main, ...given(zebra));
    assert.equal(status, 1);
    assert.match(stderr, /“hay”, which “zebra” needs.*github:farm\/hay#v1.0.0.*--package hay=DIR/);
  });

  it("names the package that is at fault", async () => {
    const cases: [string[], RegExp][] = [
      [[mole, `mole=${grass}`], /Two packages are called “mole”/],
      [[folder("broken", { "pxt.json": "{" })], /pxt.json of the package “broken” is damaged/],
      [[folder("empty", { "a.ts": "" })], /“empty” is not an extension/],
      [["nowhere"], /“nowhere” is neither a folder nor built in/],
      [[`__proto__=${mole}`], /"__proto__" can't be the name of a package/],
    ];
    for (const [packages, message] of cases) {
      const { status, said } = await run(main, ...given(...packages));
      assert.equal(status, 1);
      assert.match(said, message);
    }
  });

  it("takes the place of a project's package, and says so", async () => {
    const file = write(
      "has.json",
      projectWithPackages({ mole: { files: packageFiles("old") } }, ["mole"]),
    );
    const { serial, said } = await run(file, ...given(mole));
    assert.deepEqual(serial, ["mole"]);
    assert.match(said, /“mole” takes the place of the project's own/);
  });
});

describe("a bare source file", () => {
  const usesOf = async (source: string, ...args: string[]) =>
    (await projectFrom(write("bare.ts", source), ...args)).programs[0].uses;
  const strip = "neopixel.create(DigitalPin.P0, 3, NeoPixelMode.RGB)";

  it("gets the built-in extensions that it calls, or that are named", async () => {
    assert.deepEqual(await usesOf(`${strip}\nradio.sendMessage(1)`), [
      "neopixel",
      "radio-broadcast",
    ]);
    assert.deepEqual(await usesOf("", ...given("servo")), ["servo"]);
    assert.equal((await run(write("strip.ts", strip))).status, 0);
  });

  it("is marked with the teacher's packages, but only if it needs them", async () => {
    const files = { "main.ts": 'console.log("kit")\nnamespace kit { export function go() {} }' };
    const teacher = write("teacher.json", {
      ...projectWithPackages({ kit: { files } }, ["kit"]),
      checks: [{ name: "a", for: 10, expect: [{ at: 10, device: "1", serialIncludes: "kit" }] }],
    });
    const pupils = [write("calls-kit.ts", "kit.go()"), write("does-without.ts", "led.plot(0, 0)")];
    const { results } = await glowbenchJson("check", ...pupils, "--checks", teacher, "--trusted");
    assert.deepEqual(
      results.map(({ checks }) => checks[0].failed),
      [0, 1],
    );
  });

  it("gets none for a name that it has itself, or from a given package", async () => {
    assert.equal(
      await usesOf('// servos.P0\nlet color = "a"\nconsole.log(color.length)'),
      undefined,
    );
    const own = "namespace sonar { export function beep() {} }";
    assert.equal(await usesOf(`${own}\nsonar.beep()`), undefined);
    const echo = folder("echo", packageFiles("echo", {}, { "main.ts": own }));
    assert.deepEqual(await usesOf("sonar.beep()", ...given(echo)), ["echo"]);
  });
});

describe("a MakeCode folder", () => {
  const own = {
    "main.ts": "console.log(twice(base))\n",
    "b.ts": "let base = 21\n",
    "a.ts": "function twice(n: number) { return 2 * n }\n",
  };
  const files = {
    ...packageFiles("My game", { zebra: "github:farm/zebra#v2.0.0" }, own, {
      testFiles: ["test.ts"],
    }),
    "test.ts": "// Tests go here.",
    "tsconfig.json": "{}",
    "built/binary.hex": "",
    ...below("pxt_modules/core/", packageFiles("core")),
    ...below(
      "pxt_modules/zebra/",
      packageFiles("zebra", { hay: "github:farm/hay#v1.0.0" }, { "a.asm": "" }),
    ),
    ...below("pxt_modules/hay/", packageFiles("hay")),
  };

  it("is one project with its files apart and its modules, also as a zip", async () => {
    const project = await projectFrom(folder("game", files));
    const [{ source, files: further, uses }] = project.programs;
    assert.deepEqual(
      [project.name, source, Object.keys(further), uses],
      ["My game", own["main.ts"], ["b.ts", "a.ts"], ["zebra"]],
    );
    assert.equal(project.packages.hay.from, "github:farm/hay#v1.0.0");
    assert.deepEqual(await run("game"), { status: 0, said: "", serial: ["hay", "zebra", "42"] });
    const bytes = Object.entries(below("game-master/", files)).map(([name, text]) => [
      name,
      Buffer.from(text),
    ]);
    assert.deepEqual(
      await projectFrom(write("game.zip", zipSync(Object.fromEntries(bytes)))),
      project,
    );
    assert.deepEqual(await projectFrom("game/pxt.json"), project);
  });

  it("without its modules remembers where they are, and takes them from --package", async () => {
    fs.rmSync(path.join(scratch, folder("thin", files), "pxt_modules"), { recursive: true });
    assert.deepEqual((await projectFrom("thin")).packages, {
      zebra: { files: {}, from: "github:farm/zebra#v2.0.0" },
    });
    assert.match((await run("thin")).said, /“zebra”, which didn't come with it.*farm\/zebra/);
    const ran = await run("thin", ...given(zebra, `hay=${grass}`));
    assert.deepEqual(ran, { status: 0, said: "", serial: ["grass", "zebra", "42"] });
  });

  it("says which of its files has lost letters", async () => {
    write(
      `${folder("latin", packageFiles("latin"))}/main.ts`,
      Buffer.from('console.log("Jörg")', "latin1"),
    );
    assert.match((await run("latin")).said, /^main.ts is not UTF-8/);
  });

  it("that is an extension opens as a project that runs its test", async () => {
    const config = { testFiles: ["test.ts"] };
    folder("dice", {
      ...packageFiles("dice", {}, { "main.ts": DICE }, config),
      "test.ts": "console.log(dice.opposite(1))",
    });
    const { serial, said } = await run("dice");
    assert.deepEqual(serial, ["6"]);
    assert.match(said, /This folder is the extension “dice”/);
    assert.deepEqual((await projectFrom(folder("untested", dice))).packages, {
      dice: { files: dice },
    });
  });
});

it("writes a .mkcd where a hex would need C++, and says whose", async () => {
  const native = folder("native", packageFiles("native", {}, { "fast.cpp": "" }));
  const { status, results } = await glowbenchJson(
    "convert",
    main,
    ...given(native),
    "--to",
    "hex",
    "-o",
    "board.hex",
  );
  assert.deepEqual([status, results[0].outputs], [1, ["board.mkcd"]]);
  assert.match(results[0].problems[0].message, /^“native” needs C\+\+/);
  assert.deepEqual((await run("board.mkcd")).serial, ["native", "main"]);
});
