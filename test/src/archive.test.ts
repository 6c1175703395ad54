import fc from "fast-check";
import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { it } from "node:test";
import { limits } from "../../runtime/limits";
import { UserError } from "../../runtime/words";
import { filesInZip, zipProjects } from "../../src/files/archive";
import { parseProject, projectOf } from "../../src/project/project-file";
import { decodeText } from "../../src/project/text";

const named = (name: string, i: number) => projectOf(name, "microbit", `basic.showNumber(${i})\n`);

it("gives every project back, whatever its name", () => {
  const projects = ["Pong", "pong", "Pong", "../up", "点数", "", ".hidden", "__proto__"].map(named);
  const files = filesInZip(zipProjects(projects));
  assert.deepEqual(
    files.map(({ bytes }) => parseProject(decodeText(bytes))),
    projects,
  );
  assert.equal(new Set(files.map(({ name }) => name.toLowerCase())).size, projects.length);
  assert.ok(files.every(({ name }) => !name.includes("/")));
});

it("finds files in folders, and passes over what macOS adds", () => {
  const bytes = Uint8Array.of(1);
  const zip = zipSync({ "7b/A.HEX": bytes, "__MACOSX/7b/._A.HEX": bytes, "7b/photo.jpg": bytes });
  assert.deepEqual(filesInZip(zip), [{ name: "7b/A.HEX", bytes }]);
  assert.equal(filesInZip(zipSync({ "./a.hex": bytes, "./._a.hex": bytes })).length, 1);
});

/** A zip whose directory gives each file this size. */
function claiming(size: number, zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf("PK\x01\x02", at + 1)) > 0;)
    bytes.writeUInt32LE(size, at + 24);
  return bytes;
}

it("refuses a zip that would unpack past a limit, and names the limit", () => {
  const huge = zipSync({ "a.json": new Uint8Array(limits.fileBytes + 1) }, { level: 1 });
  assert.throws(() => filesInZip(huge), /limit is 16 MB/);
  const files = Array.from({ length: 17 }, (_, i) => [`${i}.json`, randomBytes(20_000)]);
  const many = zipSync(Object.fromEntries(files));
  assert.throws(() => filesInZip(claiming(limits.fileBytes, many)), /limit is 256 MB/);
});

it("unpacks no more than a file says that it holds", () => {
  const [file] = filesInZip(claiming(100, zipSync({ "a.json": new Uint8Array(1_000_000) })));
  assert.equal(file.bytes.length, 100);
});

it("opens or refuses a damaged zip", () => {
  const zip = zipProjects(["a", "b"].map(named));
  const damage = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 6 });
  const property = fc.property(damage, fc.nat(40), (changes, cut) => {
    const bytes = zip.slice(0, zip.length - (cut < 10 ? cut : 0));
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      filesInZip(bytes);
    } catch (error) {
      assert.ok(error instanceof UserError, error);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
