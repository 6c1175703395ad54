import fc from "fast-check";
import { deflateSync } from "fflate";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { limits } from "../../runtime/limits";
import { UserError } from "../../runtime/words";
import { exampleNames, loadExample } from "../../src/node/shipped/examples";
import { baseName, safeFileName } from "../../src/project/file-names";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { placesFor } from "../../src/project/shapes";
import { fromLinkHash, linksIn, toLinkHash } from "../../src/project/share-link";

const heart = projectOf("Herz ♥ 心", "microbit", "// Größe\nled.plot(1, 2)\n");
const changed = (change: object) => JSON.stringify({ ...heart, ...change });

function opensOrRefuses(open: () => unknown) {
  try {
    open();
  } catch (error) {
    assert.ok(error instanceof UserError, String(error));
  }
}

describe("a project file", () => {
  it("comes back as it was saved, with keys that we don't know", () => {
    const project = { ...heart, note: { by: "a later tool" } };
    assert.deepEqual(parseProject(serializeProject(project)), project);
  });

  it("is the same with a byte-order mark and CRLF, outside the source and in it", () => {
    const source = `\uFEFF${heart.programs[0].source.replaceAll("\n", "\r\n")}`;
    const text = serializeProject({ ...heart, programs: [{ ...heart.programs[0], source }] });
    assert.deepEqual(parseProject(`\uFEFF${text.replaceAll("\n", "\r\n")}`), heart);
  });

  const tile = (id: string, at: number[]) => ({ id, program: "main", at });
  const refusals: [string, string, RegExp][] = [
    ["cut short", serializeProject(heart).slice(0, 80), /damaged or cut short/],
    ["empty", "", /damaged or cut short/],
    ["other JSON", "[1, 2]", /not a Glowbench project/],
    ["null", "null", /not a Glowbench project/],
    ["from a newer version", changed({ version: 3, programs: 7 }), /newer Glowbench.*version 3/],
    ["without programs", changed({ programs: [] }), /“programs” is empty/],
    [
      "with a number for a source",
      changed({ programs: [{ id: "main", device: "microbit", source: 5 }] }),
      /“programs\[0\]\.source” is missing or is not of the type string/,
    ],
    [
      "with neither source nor blocks",
      changed({ programs: [{ id: "main", device: "microbit" }] }),
      /“main” has neither source nor blocks/,
    ],
    [
      "for an unknown device",
      changed({ programs: [{ id: "main", device: "toaster", source: "" }] }),
      /no kind of device called “toaster”/,
    ],
    [
      "with two programs of one name",
      changed({ programs: [heart.programs[0], heart.programs[0]] }),
      /Two programs are called “main”/,
    ],
    [
      "with two devices of one name",
      changed({ devices: [heart.devices[0], heart.devices[0]] }),
      /Two devices are called “1”/,
    ],
    [
      "with a device whose program is gone",
      changed({ devices: [{ id: "1", program: "constructor" }] }),
      /“1” runs the program “constructor”, which is not in the project/,
    ],
    [
      "with two tiles on one place",
      changed({
        programs: [{ id: "main", device: "blinks", source: "" }],
        devices: [tile("a", [2, 1]), tile("b", [0, 0]), tile("c", [2, 1])],
      }),
      /tiles “a” and “c” lie on the same place \(2, 1\)/,
    ],
    [
      "with too many devices",
      changed({ devices: placesFor("line", 5001).map((at, i) => tile(`${i}`, at)) }),
      /“devices” is past the limit of 5000/,
    ],
    ["past the size limit", " ".repeat(limits.fileBytes + 1), /limit is 16 MB/],
  ];
  for (const [name, text, reason] of refusals) {
    it(`is refused with the reason when ${name}`, () =>
      assert.throws(() => parseProject(text), reason));
  }

  it("opens or is clearly refused, whatever stands in any of its keys", () => {
    const keys = fc.constantFrom("name", "programs", "devices", "checks", "version");
    const programKeys = fc.constantFrom("id", "device", "source", "blocks");
    fc.assert(
      fc.property(keys, programKeys, fc.jsonValue(), (key, programKey, value) => {
        opensOrRefuses(() => parseProject(changed({ [key]: value })));
        const program = { id: "main", device: "microbit", blocks: {}, [programKey]: value };
        opensOrRefuses(() => parseProject(changed({ programs: [program] })));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("a share link", () => {
  const hash = toLinkHash(heart);

  it("carries every example whole, in characters that no program escapes", () => {
    for (const project of [heart, ...exampleNames().map(loadExample)]) {
      assert.match(toLinkHash(project), /^#project=[\w-]+$/);
      assert.deepEqual(fromLinkHash(toLinkHash(project)), project);
    }
  });

  it("survives being wrapped, quoted and punctuated in a mail", () => {
    assert.deepEqual(fromLinkHash(`${hash.replace(/.{40}/g, "$&\r\n> ")}. Have fun!`), heart);
  });

  it("is found in a list, with the name before it", () => {
    const link = `http://127.0.0.1:4569/${hash}`;
    const found = linksIn(`Ada L.: ${link}\r\n点\t${link} Bo, ${link}\r\n${link}.`);
    assert.deepEqual(
      found.map(({ label }) => label),
      ["Ada L.", "点", "Bo", ""],
    );
    for (const each of found) assert.deepEqual(fromLinkHash(each.hash), heart);
  });

  it("says that it is incomplete, wherever it was cut", () => {
    for (let end = "#project=".length; end < hash.length; end++) {
      assert.throws(() => fromLinkHash(hash.slice(0, end)), /incomplete/, `cut at ${end}`);
    }
  });

  it("opens or is clearly refused with any character changed", () => {
    for (let at = "#project=".length; at < hash.length; at++) {
      opensOrRefuses(() => fromLinkHash(`${hash.slice(0, at)}Q${hash.slice(at + 1)}`));
    }
  });

  it("is refused when it unpacks past the limit", () => {
    const data = Buffer.from(deflateSync(new Uint8Array(2 * limits.fileBytes))).toString(
      "base64url",
    );
    assert.throws(() => fromLinkHash(`#project=${data.length}-${data}`), /limit is 16 MB/);
  });
});

describe("shapes", () => {
  const touching = (places: number[][]) =>
    places.map(
      ([q, r]) =>
        places.filter(([a, b]) => Math.max(...[a - q, b - r, a - q + b - r].map(Math.abs)) === 1)
          .length,
    );

  it("touch as their names say", () => {
    assert.deepEqual(touching(placesFor("line", 4)), [1, 2, 2, 1]);
    assert.deepEqual(touching(placesFor("ring")), [2, 2, 2, 2, 2, 2]);
    assert.deepEqual(touching(placesFor("ring", 12)), Array(12).fill(2));
    assert.deepEqual(touching(placesFor("flower")), [6, 3, 3, 3, 3, 3, 3]);
  });

  it("never put two tiles of a field on one place, or leave one alone", () => {
    const field = placesFor("field", 200);
    assert.equal(new Set(field.map(String)).size, 200);
    assert.ok(touching(field).every((neighbours) => neighbours >= 2));
  });
});

describe("file names", () => {
  it("lose their folders and endings", () => {
    assert.equal(baseName("C:\\Klasse 5\\Pong v1.2.GLOWBENCH.json"), "Pong v1.2");
    assert.equal(baseName("out/点数.link.txt"), "点数");
  });

  it("are none that Windows keeps for its devices", () => {
    const names = ["Aux", "com1.v2", "Connect four"].map(safeFileName);
    assert.deepEqual(names, ["Aux-", "com1-.v2", "Connect four"]);
  });

  it("can't lead out of a folder", () => {
    assert.equal(safeFileName("../../etc/passwd"), "-..-etc-passwd");
    assert.equal(safeFileName(" .. "), "project");
    assert.equal(safeFileName("Größe 点数"), "Größe 点数");
  });
});
