import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { filesInZip, zipProjects } from "../../src/files/archive";
import { openFile } from "../../src/files/open-file";
import { nodeHost } from "../../src/node/cli/node-host";
import { extensionsOf } from "../../src/project/extensions";
import { NeedsParser, readProject, serializeProject } from "../../src/project/project-file";
import { readLink, toLinkHash } from "../../src/project/share-link";
import { withBlocks } from "../../src/project/with-blocks";
import { planBench } from "../../src/run/plan";
import { isWorthKeeping } from "../../web/storage/history";
import { dice, projectWithPackages } from "../support/own-packages";

const SOURCE = "basic.showNumber(dice.opposite(2))\n";
const game = projectWithPackages(
  { dice: { files: dice, from: "github:a/dice#v1.0.0" } },
  ["dice"],
  SOURCE,
  {
    files: { "z.ts": "let z = 1\n", "a.ts": "let a = z\n" },
  },
);

function read(given: object | string) {
  const { project, problems } = readProject(
    typeof given === "string" ? given : JSON.stringify(given),
  );
  const said = problems.map(({ severity, message }) => `${severity}: ${inEnglish(message)}`);
  return { project, said, unused: project["unused"] };
}

const withProgram = (more: object) => ({ ...game, programs: [{ ...game.programs[0], ...more }] });

describe("a project's packages", () => {
  it("come back whole and in order from a file, a link and a backup", () => {
    const [inZip] = filesInZip(zipProjects([game]));
    const all = [
      readProject(serializeProject(game)),
      readLink(toLinkHash(game)),
      readProject(Buffer.from(inZip.bytes).toString()),
    ];
    for (const { project, problems } of all) {
      assert.deepEqual([project, problems], [game, []]);
      assert.deepEqual(Object.keys(project.programs[0].files!), ["z.ts", "a.ts"]);
    }
  });

  it("have no effect in version 1, and nor has anything else that is new", () => {
    const lesson = { steps: [{ title: "a", text: "b" }] };
    const start = { program: "main", source: "" };
    const { project, said, unused } = read({
      ...withProgram({ source: "", files: 7 }),
      version: 1,
      devices: [{ id: "1", program: "main", robot: "maqueen", parts: "a battery" }],
      checks: [{ name: "c", for: 1, expect: [{ at: 1, near: [0, 0] }] }],
      lesson: { ...lesson, hides: ["dice"], start: [{ ...start, uses: null }] },
    });
    assert.deepEqual(project.programs, [{ id: "main", device: "microbit", source: "" }]);
    assert.deepEqual(project.devices, [{ id: "1", program: "main" }]);
    assert.deepEqual(project.checks![0].expect, [{ at: 1 }]);
    assert.deepEqual(
      [project.packages, project.lesson],
      [undefined, { ...lesson, start: [start] }],
    );
    assert.deepEqual(unused, [
      { device: "1", key: "robot", value: "maqueen" },
      { device: "1", key: "parts", value: "a battery" },
      { key: "packages", value: game.packages },
      { program: "main", key: "uses", value: ["dice"] },
      { program: "main", key: "files", value: 7 },
      { key: "lesson.hides", value: ["dice"] },
      { program: "main", key: "lesson.start.uses", value: null },
      { check: "c", key: "near", value: [0, 0] },
    ]);
    assert.match(said.at(-1)!, /^warning: .* version 1.*“packages”, “uses”, “lesson.hides”/);
    assert.deepEqual(read(serializeProject(project)), { project, said: [], unused });
  });

  const bad: [object, string, RegExp][] = [
    [{ ...game, packages: [] }, "packages", /“packages” is left out/],
    [{ ...game, packages: { dice: "github:a/b" } }, "packages.dice", /package “dice” is left out/],
    [{ ...game, packages: { dice: { files: { "a.ts": 1 } } } }, "packages.dice", /package “dice”/],
    [{ ...game, packages: { dice: { files: { "../a.ts": "" } } } }, "packages.dice", /“dice”/],
    [{ ...game, packages: { "a/b": { files: dice } } }, "packages.a/b", /with no slash/],
    [withProgram({ uses: "dice" }), "uses", /“uses” of program “main” .* a list of packages/],
    [withProgram({ files: { "main.ts": "" } }), "files", /other than main.ts/],
    [{ ...game, devices: [{ id: "1", program: "main", parts: [{}] }] }, "parts", /of device “1”/],
  ];
  for (const [given, key, message] of bad) {
    it(`are kept aside with an error if they have a wrong form: ${message.source}`, () => {
      const { project, said, unused } = read(given);
      assert.equal(said.length, 1);
      assert.match(said[0], /^error/);
      assert.match(said[0], message);
      assert.deepEqual(
        unused.map((each) => each.key),
        [key],
      );
      assert.deepEqual(read(serializeProject(project)), { project, said: [], unused });
    });
  }

  it("may have the names of what every object has, but for __proto__", () => {
    const named = (key: string) => JSON.stringify(game).replaceAll('"dice"', `"${key}"`);
    assert.deepEqual(planBench(read(named("constructor")).project, 1).problems, []);
    const { project, said, unused } = read(named("__proto__"));
    assert.deepEqual([said.length, Object.entries(project.packages!)], [2, []]);
    assert.deepEqual(unused[0].value, game.packages.dice);
    assert.equal(Object.getPrototypeOf(project.packages), Object.prototype);
  });

  it("go into the history before an edit takes the project's own away", () => {
    const state = (project) =>
      ({ project, savedAt: 1, revision: { writer: "a", count: 1 } }) as never;
    const own = { ...game, packages: { dice: { files: dice } } };
    const isKept = (before, after) => isWorthKeeping(state(before), state(after), 1);
    assert.deepEqual(
      [
        isKept(own, own),
        isKept(own, { ...own, packages: {} }),
        isKept(game, { ...game, packages: {} }),
      ],
      [false, true, false],
    );
  });

  it("get a hint where a key is misspelt", () => {
    const { said } = read({
      ...withProgram({ use: ["dice"], Files: {} }),
      package: {},
      packages: { dice: { files: dice, form: "github:a/b" } },
    });
    const guesses = said.map((each) => /Did you mean “(\w+)”/.exec(each)![1]);
    assert.deepEqual(guesses, ["packages", "uses", "files", "from"]);
  });
});

describe("a program with blocks of an extension and no source", () => {
  const { blocks } = withBlocks(game.programs[0], extensionsOf(game, game.programs[0])).program;
  const onlyBlocks = withProgram({ source: undefined, blocks });
  const open = (project: object, packages?) =>
    openFile({ name: "a.json", bytes: Buffer.from(JSON.stringify(project)), packages }, nodeHost);

  it("opens where there is a parser", async () => {
    assert.doesNotMatch(JSON.stringify(blocks), /code_/);
    assert.throws(() => read(onlyBlocks), NeedsParser);
    assert.equal((await open(onlyBlocks)).project.programs[0].source, SOURCE);
  });

  it("names the extension if that is lacking, and opens once it is given", async () => {
    const lacking = { ...onlyBlocks, packages: {} };
    await assert.rejects(open(lacking), /lacks the extension “dice”/);
    const { project } = await open(lacking, [{ key: "dice", files: dice }]);
    assert.equal(project.programs[0].source, SOURCE);
  });
});
