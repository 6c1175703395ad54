import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import { dependenciesFor } from "../../codegen/makecode/dependencies";
import { fittedForHex } from "../../codegen/makecode/fitting";
import { unpackMkcd } from "../../codegen/makecode/unpack";
import { originalEditor } from "../../codegen/devices/editors";
import { inEnglish } from "../../speech/speaker";
import { Exporter } from "../../src/export/exporter";
import { openFile } from "../../src/files/open-file";
import { nodeHost } from "../../src/node/cli/node-host";
import { resolutionOf } from "../../src/project/resolution";
import { dice, HAY, hay, packageFiles, projectWithPackages, zebra } from "../support/own-packages";

const exporter = new Exporter(nodeHost);
const said = (problems) => problems.map(({ message }) => inEnglish(message)).join("\n");
const make = (format, { name, packages, programs: [program] }) =>
  exporter.export({ format, name, packages, program });
const open = (name: string, content) => openFile({ name, bytes: Buffer.from(content) }, nodeHost);
const dependenciesIn = (files) => JSON.parse(files["pxt.json"]).dependencies;
const BOARD = { core: "*", radio: "*", microphone: "*" };

/** What MakeCode gets, after a check that the project comes back from it as it was. */
async function sent(project) {
  const { content, problems } = await make("mkcd", project);
  assert.equal(said(problems), "");
  const back = await open("a.mkcd", content);
  assert.equal(said(back.problems), "");
  assert.deepEqual({ packages: {}, ...back.project }, project);
  return unpackMkcd(content as Uint8Array).files;
}

describe("a hex with extensions", () => {
  it("is not made where C++ must run uncalled, and the error says by whom", async () => {
    const native = { ...hay, files: packageFiles("hay", {}, { "cut.cpp": "" }) };
    const nested = await make("hex", projectWithPackages({ zebra, hay: native }, ["zebra"]));
    assert.deepEqual([nested.content, nested.instead], [undefined, "mkcd"]);
    assert.match(said(nested.problems), /^“hay” \(a part of “zebra”\) needs C\+\+/);
    const logger = await make("hex", projectWithPackages({}, ["datalogger"]));
    assert.match(said(logger.problems), /^“Data logger” needs C\+\+.* only on a micro:bit V2/);
  });

  it("leaves out what MakeCode couldn't open it with, least needed first", () => {
    const noise = createHash("shake256", { outputLength: 61_000 }).digest("base64");
    const fitted = (file: string, from?: string) => {
      const packages = { big: { files: packageFiles("big", {}, { [file]: noise }), from } };
      const wanted = {
        ...resolutionOf({ packages }, { uses: ["big"] }),
        uses: [],
        builtIn: new Map(),
      };
      const dependencies = dependenciesFor(wanted, originalEditor);
      const { program, warnings } = fittedForHex({
        name: "a",
        source: "",
        packages: [],
        dependencies,
      });
      return `${program.carrying}: ${said(warnings)}`;
    };
    assert.match(fitted("README.md"), /^code: .* help and translations/);
    assert.match(fitted("font.ts", HAY), /^addresses: .* get them again/);
    assert.match(fitted("font.ts"), /too long for MakeCode to open/);
  });
});

describe("a .mkcd with extensions", () => {
  const inside = (files, key: string) => dependenciesIn(JSON.parse(files[`${key}.extension.json`]));

  it("names the library's as MakeCode knows them", async () => {
    const files = await sent(projectWithPackages({}, ["datalogger", "servo", "sonar"]));
    assert.deepEqual(dependenciesIn(files), {
      ...BOARD,
      datalogger: "*",
      servo: "*",
      sonar: "github:microsoft/pxt-sonar#v0.0.6",
    });
  });

  it("sends a fetched one whole if what it needs has no address", async () => {
    const files = await sent(projectWithPackages({ zebra, hay: { files: hay.files } }, ["zebra"]));
    assert.equal(dependenciesIn(files).zebra, "pkg:zebra.extension.json");
    assert.deepEqual(inside(files, "zebra"), { core: "*", hay: "pkg:hay.extension.json" });
  });

  it("sends a teacher's own with a pxt.json, and under a key that MakeCode doesn't take", async () => {
    const color = { files: { "a.ts": 'function owner() { return new signals.Owner("a") }' } };
    const files = await sent(projectWithPackages({ color }, ["color"]));
    assert.equal(dependenciesIn(files)["my-color"], "pkg:my-color.extension.json");
    assert.equal(inside(files, "my-color").signals, "pkg:signals.extension.json");
    assert.equal(files["signals.ts"], undefined);
  });

  it("is made for a Calliope mini too, with our own code for the strips", async () => {
    const project = projectWithPackages({ dice: { files: dice } }, ["dice", "neopixel"], "", {
      device: "calliope",
    });
    assert.equal(dependenciesIn(await sent(project)).neopixel, "pkg:neopixel.extension.json");
  });
});

it("a Calliope mini 1 gets no file with the data logger", async () => {
  const source = '\ndatalogger.log(datalogger.createCV("a", 1))';
  const more = { device: "calliope", board: "mini-1" };
  const { content, problems } = await make(
    "mkcd",
    projectWithPackages({}, ["datalogger"], source, more),
  );
  assert.equal(content, undefined);
  assert.match(
    said(problems),
    /^This program needs a Calliope mini 3, for datalogger.log \(line 2\)\./,
  );
});

describe("MakeCode's own file", () => {
  const opened = (dependencies: object, more = {}) => {
    const files = { "main.ts": "", "pxt.json": JSON.stringify({ dependencies }), ...more };
    return open("a.mkcd", JSON.stringify({ source: JSON.stringify(files) }));
  };

  it("gets the library's extensions where it names the same", async () => {
    const { project, problems } = await opened({
      "pxt-sonar": "github:Microsoft/pxt-sonar",
      servo: "*",
    });
    assert.deepEqual(
      [project.programs[0].uses, project.packages, problems],
      [["sonar", "servo"], undefined, []],
    );
  });

  it("says which one is lacking, also if what it carried is damaged", async () => {
    for (const packaged of ["{", JSON.stringify({ [HAY]: { "main.ts": 1 } })]) {
      const { project, problems } = await opened(
        { hay: HAY },
        { "_packaged-extensions.json": packaged },
      );
      assert.deepEqual(project.packages, { hay: { files: {}, from: HAY } });
      assert.deepEqual(
        problems.map(({ lacks }) => lacks),
        [{ key: "hay", from: HAY }],
      );
    }
  });

  it("runs without a part of MakeCode that we don't have", async () => {
    const { project, problems } = await opened({ bluetooth: "*" });
    assert.equal(project.programs[0].uses, undefined);
    assert.match(said(problems), /“bluetooth”, which Glowbench doesn't have/);
  });

  it("has the old calls in each of its files brought up to date", async () => {
    const config = { files: ["main.ts", "a.ts"], targetVersions: { target: "0.12.0" } };
    const files = {
      "pxt.json": JSON.stringify(config),
      "a.ts": "let a = [7 / 2]",
      "main.ts": "led.plot(a[0], 0)",
    };
    const [program] = (await opened({}, files)).project.programs;
    assert.deepEqual(
      [program.source, program.files],
      ["led.plot(a[0] || 0, 0)", { "a.ts": "let a = [Math.idiv(7, 2)]" }],
    );
  });
});

it("a Sense HAT's flow holds its packages", async () => {
  const project = projectWithPackages({ hay }, ["hay"], "", { device: "sensehat" });
  const { content, problems } = await make("flow", project);
  assert.equal(said(problems), "");
  const { initialize } = JSON.parse(content as string).find((node) => node.initialize);
  assert.match(/^const program = .*/m.exec(initialize)![0], /hay/);
});
