import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { after, beforeEach, describe, it } from "node:test";
import { limits } from "../../runtime/limits";
import { inEnglish } from "../../speech/speaker";
import { gather, KeyTaken, NeedsDownload } from "../../src/extensions/gather";
import { GitHub } from "../../src/extensions/github";
import { filesOfZip, Parcel } from "../../src/extensions/parcel";
import { addressText, typedAddress } from "../../src/extensions/typed-address";
import {
  addPackages,
  chosenKeys,
  removePackage,
  usePackage,
} from "../../src/project/package-edits";
import { projectOf } from "../../src/project/project-file";
import { extension, startGitHub, type Files } from "../support/github";

const needing = (name: string, dependencies: object) => extension(name, { dependencies });
const LISTED = [
  "main.ts",
  "a b#.asm",
  "_locales/de/kite-strings.json",
  "_locales/gone.json",
  "guide.md",
];
const kite = extension(
  "kite",
  { version: "1.9.0", files: LISTED, dependencies: { core: "*", cord: "github:Ada/cord#1.0.0" } },
  { "a b#.asm": "", "_locales/de/kite-strings.json": "{}", "guide.md": "", "LICENSE.txt": "MIT" },
);

const server = await startGitHub({
  "ada/kite": { main: kite, "v1.10.0": kite, "v1.9.0": kite, nightly: kite },
  "ada/cord": { "v1.0.0": extension("cord") },
  "ada/fresh": { main: extension("fresh") },
  "ada/many": { main: within("one", extension("one")) },
  "ada/broken": { main: { "pxt.json": "{" } },
  "ada/holed": { main: extension("holed", { files: ["main.ts", "gone.ts"] }) },
  "ada/astray": { main: extension("astray", { files: ["../../fresh/main/main.ts"] }) },
  "ada/lonely": { main: needing("lonely", { friend: "github:ada/nobody" }) },
  "ada/hen": { main: needing("hen", { egg: "github:ada/egg" }) },
  "ada/egg": { main: needing("egg", { hen: "github:ada/hen" }) },
  "ada/rival": { main: needing("rival", { cord: "github:bob/cord" }) },
  "ada/lit": { main: needing("lit", { neopixel: "github:ada/pixels" }) },
  "ada/pixels": { main: extension("neopixel") },
});
after(() => server.close());
beforeEach(() => Object.assign(server, { requests: [], interfere: undefined }));

const empty = projectOf("Test", "microbit", "");
const saying = (pattern: RegExp) => (error) => (
  assert.match(inEnglish(error.words), pattern),
  true
);
const askedOfApi = () => server.requests.filter(({ url }) => url.startsWith("/api/")).length;

function within(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, it]) => [`${folder}/${name}`, it]));
}

function get(key: string, { project = empty, from = `github:ada/${key}`, ...patience } = {}) {
  const github = new GitHub(server.hosts);
  const all = { signal: new AbortController().signal, silenceMs: 60_000, ...patience };
  const download = (address, name) => github.download(address, name, all);
  return gather(project, { keys: [key], given: { [key]: { files: {}, from } } }, { download });
}

async function projectWith(key: string, project = empty) {
  return usePackage(addPackages(project, await get(key, { project })), "main", key);
}

it("takes a GitHub address in the forms that people paste, and nothing else", () => {
  for (const [typed, meant] of [
    [" https://github.com/ada/kite/ ", "ada/kite"],
    ["https://www.GitHub.com/ada/kite.git", "ada/kite"],
    ["git@github.com:ada/kite.git", "ada/kite"],
    ["github.com/ada/kite?tab=readme-ov-file#usage", "ada/kite"],
    ["https://github.com/ada/kite/issues/3", "ada/kite"],
    ["https://github.com/ada/kite/tree/v1.2.0/libs/one", "ada/kite/libs/one#v1.2.0"],
    ["https://github.com/ada/kite/blob/main/pxt.json", "ada/kite#main"],
    ["https://github.com/ada/kite/releases/tag/v2.0.0", "ada/kite#v2.0.0"],
    ["https://raw.githubusercontent.com/ada/kite/refs/heads/main/main.ts", "ada/kite#main"],
    ["https://ada.github.io/kite/", "ada/kite"],
    ["https://makecode.microbit.org/pkg/ada/kite", "ada/kite"],
    ["ada/kite#next", "ada/kite#next"],
    ["github:ada/kite/one#v1.0.0", "ada/kite/one#v1.0.0"],
  ]) {
    assert.equal(addressText(typedAddress(typed)), `github:${meant}`, typed);
  }
  for (const typed of [
    "",
    "kite",
    "a / b",
    "https://github.com/ada",
    "ada/..",
    "github.com.test/a/b",
  ])
    assert.equal(typedAddress(typed), undefined, typed);
});

describe("a download", () => {
  it("waits for the user's leave", async () => {
    const given = { kite: { files: {}, from: "github:ada/kite" } };
    await assert.rejects(gather(empty, { keys: ["kite"], given }, {}), NeedsDownload);
  });

  it("brings the newest version's files that matter, and what it needs, for one API request", async () => {
    const { kite, cord, ...others } = await get("kite");
    assert.deepEqual(
      [kite.from, cord.from, others, askedOfApi()],
      ["github:ada/kite#v1.10.0", "github:Ada/cord#v1.0.0", {}, 1],
    );
    assert.deepEqual(Object.keys(kite.files), ["pxt.json", ...LISTED.slice(0, 3), "LICENSE.txt"]);
  });

  it("takes the default branch where there is no tag, and a folder of a repository", async () => {
    const { one } = await get("one", { from: "github:ada/many/one" });
    assert.equal(one.from, "github:ada/many/one#main");
  });

  it("finds the version without the API once a classroom has used that up", async () => {
    server.interfere = (url, response) => url.startsWith("/api/") && response.writeHead(403).end();
    assert.equal((await get("kite")).kite.from, "github:ada/kite#v1.9.0");
    assert.equal((await get("fresh")).fresh.from, "github:ada/fresh");
  });

  it("takes a maker's own copy of a built-in one, unless a program uses ours or it can't be had", async () => {
    assert.deepEqual(Object.keys(await get("lit")), ["lit", "neopixel"]);
    const project = usePackage(empty, "main", "neopixel");
    assert.deepEqual(Object.keys(await get("lit", { project })), ["lit"]);
    server.interfere = (url, response) => url.includes("pixels") && response.destroy();
    assert.deepEqual(Object.keys(await get("lit")), ["lit"]);
  });

  for (const [key, message] of [
    ["nobody", /“nobody” was not found.*github.com\/ada\/nobody/],
    ["broken", /pxt.json of the package “broken” is damaged/],
    ["holed", /“holed” lacks its file gone.ts/],
    ["astray", /“astray” lacks its file/],
    ["lonely", /“friend” was not found/],
    ["hen", /circle.*hen.*egg/],
  ] as const) {
    it(`names the package when it fails: ${key}`, () => assert.rejects(get(key), saying(message)));
  }

  it("refuses a second extension under one key", async () => {
    const project = await projectWith("kite");
    await assert.rejects(
      get("rival", { project }),
      saying(/“cord”.*Ada\/cord.*“rival”.*bob\/cord/),
    );
    await assert.rejects(get("kite", { project, from: "github:ada/fresh" }), KeyTaken);
  });

  const onCode = (act) => (server.interfere = (url, it) => url.endsWith(".ts") && [act(it)]);

  it("says so when the host fails, breaks off or falls silent", async () => {
    onCode((response) => response.writeHead(500).end());
    await assert.rejects(get("fresh"), saying(/“fresh”.*127.0.0.1.*error 500/));
    onCode((response) => response.write("half", () => response.destroy()));
    await assert.rejects(get("fresh"), saying(/“fresh”.*doesn't answer/));
    onCode((response) => response.write("half"));
    await assert.rejects(get("fresh", { silenceMs: 20 }), saying(/“fresh”.*doesn't answer/));
  });

  it("stops a file that never ends at the limit, and any at the user's word", async () => {
    onCode((response) => response.write(new Uint8Array(limits.packageLetters + 1)));
    await assert.rejects(get("fresh"), saying(/“fresh” is too large: the limit is 2 MB/));
    const cancelling = new AbortController();
    onCode(() => cancelling.abort());
    await assert.rejects(get("fresh", { signal: cancelling.signal }), { name: "AbortError" });
  });
});

describe("a zip", () => {
  async function unpack(files: Files) {
    const bytes = Object.entries(files).map(([name, it]) => [name, Buffer.from(it)]);
    const parcel = new Parcel("it.zip", filesOfZip("it.zip", zipSync(Object.fromEntries(bytes))));
    const { key, stored } = await parcel.main();
    return gather(
      empty,
      { keys: [key], given: { [key]: stored }, find: (it) => parcel.find(it) },
      {},
    );
  }

  it("gives the extension in its top folder, with what it needs from inside or beside it", async () => {
    const unneeded = within("kite-main/pxt_modules/core", { "pxt.json": "{" });
    for (const folder of ["kite-main/pxt_modules/cord", "pxt-cord-1.0.0"]) {
      const files = { ...within(folder, extension("cord")), ...within("kite-main", kite) };
      assert.deepEqual(Object.keys(await unpack({ ...files, ...unneeded })), ["kite", "cord"]);
    }
    await assert.rejects(unpack(kite), { neededBy: "kite" });
  });

  it("is refused with its name, or its package's", async () => {
    assert.throws(() => filesOfZip("it.zip", Buffer.from("words")), saying(/“it.zip” is no zip/));
    const large = extension("big", {}, { "main.ts": new Uint8Array(limits.packageLetters) });
    for (const [files, message] of [
      [{ "main.ts": "" }, /“it.zip” is not an extension/],
      [{ ...within("a", extension("a")), ...within("b", extension("b")) }, /several.*“a”.*“b”/],
      [within("torn", { "pxt.json": "[]" }), /“torn” is damaged/],
      [needing("sad", { joy: "file:../joy" }), /lacks the extension “joy”, which “sad” needs/],
      [large, /“big” is too large/],
    ] as const) {
      await assert.rejects(unpack(files), saying(message));
    }
  });
});

it("removes an extension with what only it needed", async () => {
  const project = await projectWith("kite");
  assert.deepEqual(chosenKeys(project), ["kite"]);
  assert.deepEqual(removePackage(project, "kite"), empty);
  const both = usePackage(project, "main", "cord");
  assert.deepEqual(Object.keys(removePackage(both, "kite").packages), ["cord"]);
  assert.deepEqual(removePackage(both, "cord"), project);
});
