// Files as Windows, mail programs and web pages hand them over.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { nodeHost } from "../../src/node/cli/node-host";
import { openFile } from "../../src/files/open-file";
import { serializeProject } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";

const open = async (name: string, bytes: Uint8Array) =>
  (await openFile({ name, bytes }, nodeHost)).project;

const dice = loadExample("dice");
const SKETCH =
  "// Jörg\nvoid setup() {}\nvoid loop() {\n  if (isAlone()) {\n    setColor(RED);\n  }\n}\n";
const samples = {
  "game.ts": '// Jörg 🎲\nbasic.showString("ö")\n',
  "game.ino": SKETCH,
  "game.glowbench.json": serializeProject({ ...dice, name: "Jörg \uFFFD" }),
};
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");

describe("ordinary files", () => {
  for (const [name, text] of Object.entries(samples)) {
    it(`open in UTF-16 of either byte order: ${name}`, async () => {
      const plain = await open(name, Buffer.from(text));
      assert.deepEqual(await open(name, utf16(text)), plain);
      assert.deepEqual(await open(name, utf16(text).swap16()), plain);
    });

    it(`open with Notepad's .txt after their name: ${name}`, async () => {
      const bytes = Buffer.from(text);
      assert.deepEqual(await open(`${name}.TXT`, bytes), await open(name, bytes));
    });

    it(`are not guessed at in an old code page: ${name}`, () =>
      assert.rejects(open(name, Buffer.from(text, "latin1")), /Save it again with .* UTF-8/));
  }

  it("open with a web page's spaces in a sketch", async () => {
    const plain = await open("game.ino", Buffer.from(SKETCH));
    const copied = SKETCH.replace(/^ +/gm, (indent) => "\u00A0".repeat(indent.length));
    assert.deepEqual(await open("game.ino", Buffer.from(copied)), plain);
  });

  it("open from a mail, whatever its greeting is written in", async () => {
    const rest = `\r\nhttps://school.example/${toLinkHash(dice)}\r\nGrüße\r\n`;
    const shiftJis = Buffer.from("82b182f182c982bf82cd", "hex");
    const mails = [
      Buffer.from(`Liebe Frau Müller,${rest}`, "latin1"),
      Buffer.concat([shiftJis, Buffer.from(rest)]),
      utf16(`Привет${rest}`),
    ];
    for (const mail of mails) assert.deepEqual(await open("mail.txt", mail), dice);
  });
});
