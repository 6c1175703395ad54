import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { problemsOn } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { nodeHost } from "../../../src/node/cli/node-host";
import { folderOf, MOST_ENTRIES } from "../../../src/files/folder";
import { contentsOf, contentsOfZip } from "../../../src/files/folder-contents";
import { openFile } from "../../../src/files/open-file";
import { run, serialOf } from "../../support/bench";
import { glowbenchJson, read, scratch, write } from "../../support/cli";
import { openFiles } from "./support";

type Texts = Record<string, string>;

function printed(texts: Texts) {
  const { source, device } = openFiles(texts);
  const bench = run(source, { device, for: 20 });
  assert.deepEqual(problemsOn(bench), []);
  return serialOf(bench).join(" ");
}

const printing = (...values: string[]) =>
  `void setup() { ${values.map((each) => `Serial.println(${each});`).join(" ")} }\nvoid loop() {}\n`;

describe("a sketch of several files", () => {
  it("has its tabs after the main file, capitals first, and shares macros among them", () => {
    const texts = {
      "main.ino": `#define STEP(n) (n + 1)\nint first = 1;\n${printing("last()")}`,
      "apple.ino": "int third = second * 10;\nint last() { return third; }",
      "Zebra.ino": "int second = STEP(first);",
    };
    assert.equal(printed(texts), "20");
  });

  it("reads a header once for its guard or #pragma once, and again without", () => {
    const texts = {
      "a.ino": `#include "guard.h"\n#include "Lib\\Once.h"\n#include "guard.h"
        int list[] = {\n#include "row.inc"\n#include "row.inc"\n};
        ${printing("GUARDED + once + list[3]")}`,
      "guard.h":
        '#ifndef GUARD_H\n#define GUARD_H\n#include "lib/once.h"\nint GUARDED = 100;\n#endif',
      "lib/once.h": '#pragma once\n#include "../guard.h"\nint once = 20;',
      "row.inc": "1, 2,",
    };
    assert.equal(printed(texts), "122");
  });

  it("keeps what a shared header declares once, with its comments", () => {
    const texts = {
      "a.ino": `#include "src/score.h"\n${printing("bump({4})", "points", "twice(LIMIT)", "BUSY")}`,
      "src/score.h": `#pragma once\n#ifdef __cplusplus\nextern "C" {\n#endif
        // Shared by all.
        #define LIMIT 3
        enum Mood { CALM, BUSY };
        typedef struct { int by; } Step;
        extern int points;
        static inline int twice(int n) { return 2 * n; }
        int bump(Step step);\n#ifdef __cplusplus\n}\n#endif`,
      "src/score.c":
        '#include "score.h"\nint points = LIMIT;\nint bump(Step step) { return points += twice(step.by); }',
    };
    assert.equal(printed(texts), "11 11 6 1");
    assert.equal(openFiles(texts).source.match(/Shared by all|LIMIT =/g)!.length, 2);
  });

  it("keeps apart the names that are each file's own", () => {
    const unit = (name: string, step: number) => `#include "all.h"
      static int count = ${step}; const int STEP = ${step}; enum { MARK = ${step} };
      #define GAIN ${step}
      namespace { int hidden() { return STEP + MARK + GAIN; } }
      typedef int (Count)(${step === 1 ? "int" : ""});
      static int next();
      int ${name}() { Box box; box.count = 1; return next() + box.get() + tick() * 1000; }
      static int next() { return count += hidden(); }`;
    const texts = {
      "a.ino": `#include "all.h"\nint count = 7;\n${printing("one()", "two()", "one()", "count", "tick()")}`,
      "all.h": `int one(); int two(); static int ticks; static int tick() { return ++ticks; }
        struct Box { int count; int get() { return count; } };`,
      "one.cpp": unit("one", 1),
      "two.cpp": unit("two", 10),
    };
    assert.equal(printed(texts), "1005 1041 2008 7 1");
  });

  it("lets no macro and no static function leak into another unit", () => {
    const texts = {
      "a.ino": `#define LOUD\nint level();\n#ifdef QUIET\n#error leaked\n#endif\n${printing("level()", "max(1, 2)")}`,
      "b.cpp": `#define QUIET\nstatic int max(int a, int b) { return 40; }
        int level() {\n#if defined(LOUD) || defined(HIGH)\nreturn 1;\n#endif\nreturn max(1, 2); }`,
    };
    assert.equal(printed(texts), "40 2");
  });

  const main = `// first\n#include "b.h"\n${printing("1")}`;
  const refusals: [Texts, string, number, RegExp][] = [
    [{ "b.h": "\n\nint n = PORTB;" }, "b.h", 3, /hardware/],
    [{ "b.h": "#if 0\n\n#endif", "c.ino": "\nvoid f() { nothing(); }" }, "c.ino", 2, /nothing/],
    [{ "b.h": "\n/* open" }, "b.h", 2, /“\*\/” is missing/],
    [{ "b.h": "#if 1" }, "b.h", 1, /#endif/],
    [{ "b.h": '\n#include "b.h"' }, "b.h", 2, /pragma once/],
    [{ "b.h": '#include "../b.h"' }, "b.h", 1, /outside the sketch's folder/],
    [{ "b.h": '#include "/b.h"' }, "b.h", 1, /outside the sketch's folder/],
    [{ "c.h": "" }, "a.ino", 2, /b\.h is missing.*whole folder/],
    [{ "b.h": "\n".repeat(15_000), "c.ino": "\n".repeat(15_000) }, "c.ino", 4997, /20000 lines/],
  ];
  for (const [others, file, line, message] of refusals) {
    it(`is refused by file and line: ${message.source}`, () => {
      assert.throws(() => openFiles({ "a.ino": main, ...others }), { file, line, message });
    });
  }

  it("is refused if its includes multiply without end", () => {
    const twice = (i: number) => [`${i}.h`, `#include "${i + 1}.h"\n`.repeat(2)];
    const chain = Object.fromEntries(Array.from({ length: 40 }, (_, i) => twice(i)));
    assert.throws(
      () => openFiles({ "a.ino": '#include "0.h"', ...chain, "40.h": "" }),
      /too large/,
    );
  });
});

const WHOLE = "void setup() {}\nvoid loop() { setColor(RED); }";
const NEEDS_PAINT = "void setup() {}\nvoid loop() { paint(); }";
const PAINT = "void paint() { setColor(GREEN); }";

const zipOf = (texts: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(texts).map(([name, data]) => [
        name,
        typeof data === "string" ? strToU8(data) : data,
      ]),
    ),
  );

describe("a folder's contents", () => {
  const listed = (texts: Record<string, string | Uint8Array>) =>
    contentsOfZip("all.zip", zipOf(texts)).map((found) =>
      [found.path, ...[...found.otherPaths].sort().map((each) => path.basename(each))].join(" "),
    );

  it("are one sketch in a folder of its name, also as GitHub names it", () => {
    const files = [
      "spare.ino",
      "x.cpp",
      "src/deep/y.c",
      "extras/z.cpp",
      "LICENSE.txt",
      "notes.txt",
    ];
    const others = [...files, "game.ino.standard.hex", "src/lib/examples/Demo/Demo.ino"];
    for (const folder of ["game", "Game-main", "game (1)"]) {
      const texts = Object.fromEntries(others.map((name) => [`${folder}/${name}`, ""]));
      assert.deepEqual(listed({ [`${folder}/game.ino`]: WHOLE, ...texts }), [
        `${folder}/game.ino spare.ino y.c x.cpp`,
      ]);
    }
  });

  it("stay separate sketches where they are loose, even if one has the folder's name", () => {
    const homework = "int main() {} void delay(int n) {}";
    const texts = {
      "7b/ada.ino": WHOLE,
      "7b/bob.ino": WHOLE,
      "7b/cy.ino": "",
      "7b/x.cpp": homework,
    };
    assert.deepEqual(listed(texts), ["7b/ada.ino", "7b/bob.ino", "7b/cy.ino"]);
    assert.equal(listed({ ...texts, "7b/7b.ino": WHOLE }).length, 4);
    assert.deepEqual(listed({ "ada.ino": WHOLE, "paint.ino": PAINT }), ["ada.ino", "paint.ino"]);
  });

  it("join a loose sketch as far as it needs them", () => {
    const texts = {
      "ada.ino": NEEDS_PAINT,
      "bob.ino": `#include "Lamp.h"\n${WHOLE}`,
      "paint.ino": PAINT,
      "lamp.h": "",
      "lamp.cpp": '#include "lamp.h"',
      "other.cpp": "",
    };
    assert.deepEqual(listed(texts), ["ada.ino paint.ino", "bob.ino lamp.cpp lamp.h"]);
    assert.deepEqual(listed({ "a.ino": "void setup() {}", "b.ino": "void loop() {}" }), [
      "a.ino b.ino",
    ]);
  });

  it("take in several sketches, other work, and the zips that pupils hand in", () => {
    const game = zipOf({ "game\\game.ino": NEEDS_PAINT, "game\\paint.ino": PAINT });
    const texts = { "a/a.ino": WHOLE, "a/mine.json": '{"format": "glowbench"}', "README.txt": "" };
    assert.deepEqual(listed({ ...texts, "b.hex": "", "Cy.zip": game, "Di.zip": "cut" }).sort(), [
      "Cy.zip/game/game.ino paint.ino",
      "Di.zip",
      "a/a.ino",
      "a/mine.json",
      "b.hex",
    ]);
  });

  it("are refused if they are nothing, or too many", () => {
    assert.throws(() => listed({ "a.png": "" }), /nothing in here/);
    assert.throws(() => listed({ "a.h": "" }), /only a part of a sketch/);
    const many = Array.from({ length: MOST_ENTRIES + 1 }, (_, i) => ({
      path: `${i}.ino`,
      read: () => assert.fail("read"),
    }));
    assert.throws(() => contentsOf(folderOf("", many)), /limit is 10000 files/);
  });
});

it("says what a lone file lacks, and how to open it", async () => {
  const open = (text: string) => openFile({ name: "a.ino", bytes: strToU8(text) }, nodeHost);
  await assert.rejects(open(NEEDS_PAINT), /Line 2: .*If “paint” is in another.*whole folder/);
  await assert.rejects(open(PAINT), /If “setup” is in another/);
  const { problems } = await open("void setup() { setColor(RED); }");
  assert.match(inEnglish(problems[0].message), /no loop\(\).*whole folder/);
});

it("opens a sketch in the CLI by any of its files, its folder or a zip, and reads nothing outside", () => {
  const game = {
    "game/game.ino": `#include "team.h"\n${NEEDS_PAINT}`,
    "game/team.h": "#define TEAM BLUE",
  };
  const texts = { ...game, "game/paint.ino": "void paint() { setColor(TEAM); }" };
  for (const [name, text] of Object.entries(texts)) write(name, text);
  write("game.zip", zipOf(texts));
  write("secret.h", "#error secret");
  write("linked/linked.ino", `#include "team.h"\n${WHOLE}`);
  fs.symlinkSync(path.join(scratch, "secret.h"), path.join(scratch, "linked/team.h"));
  write("class/ada.ino", printing("60 * 1000"));
  write("class/bob/bob.ino", WHOLE);
  write("class/bob/oops.ino", "\nint n = ;");
  const files = [...Object.keys(texts), "game/", "game.zip", "linked/linked.ino", "class"];
  const { results } = glowbenchJson(
    "run",
    ...files,
    "--for",
    "99",
    "--board",
    "d1-mini",
    "--trusted",
  );
  const [linked, ada, bob] = results.splice(5);
  for (const { devices } of results) assert.deepEqual(devices[0].leds[0], [0, 0, 31]);
  assert.match(linked.problems[0].message, /team\.h is missing/);
  assert.deepEqual([ada.file, ada.devices[0].serial], ["class/ada.ino", ["60000"]]);
  assert.deepEqual([bob.problems[0].file, bob.problems[0].line], ["oops.ino", 2]);

  const over = glowbenchJson("convert", "game", "--to", "ino", "-o", "game/paint.ino");
  assert.match(over.results[0].problems[0].message, /is the input itself/);
  assert.equal(read("game/paint.ino"), texts["game/paint.ino"]);
});

it("exports an opened sketch for the board that it was opened for", () => {
  write("pins.ino", "void setup() { pinMode(LED_BUILTIN, OUTPUT); }\nvoid loop() {}");
  glowbenchJson("convert", "pins.ino", "--board", "d1-mini", "--to", "project", "-o", "pins.json");
  glowbenchJson("convert", "pins.json", "--to", "ino", "-o", "again.ino");
  assert.match(read("again.ino"), /for a Wemos D1 mini[^]*pinMode\(LED_BUILTIN, OUTPUT\)/);
});
