import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import { numberBlock, textBlock } from "../../blocks/catalogue/parts";
import type { BlockJson } from "../../blocks/catalogue/stored";
import { BLOCKS_FILE } from "../../codegen/makecode/blocks-file";
import { unpackMkcd } from "../../codegen/makecode/unpack";
import { sourceHash } from "../../codegen/source-hash";
import { inEnglish } from "../../speech/speaker";
import { nodeHost } from "../../src/node/cli/node-host";
import { Exporter } from "../../src/export/exporter";
import { openFile } from "../../src/files/open-file";
import { ofType, stacksIn, textOf, workspace } from "../support/blocks";

const set = {
  type: "variable_set",
  fields: { VAR: "my score" },
  inputs: { VALUE: { shadow: numberBlock(7) } },
};
const start = { type: "on_start", x: 300, y: 40, inputs: { DO: { block: set } } };
const loose = { type: "call:basic.clearScreen", x: 10, y: 500 };
const SOURCE = "let my_score = 7\n";

function exported(format: "hex" | "mkcd", ...stacks: BlockJson[]) {
  const blocks = workspace(start, ...stacks);
  const program = { id: "main", device: "microbit", source: textOf(blocks) };
  return new Exporter(nodeHost).export({
    format,
    name: "Game",
    program: { ...program, blocks, blocksFor: sourceHash(program.source) },
  });
}

async function opened(name: string, content: string | Uint8Array) {
  const { project } = await openFile({ name, bytes: Buffer.from(content) }, nodeHost);
  return project.programs[0];
}

/** Our file, as MakeCode saves it again after an edit to some of its files. */
async function edited(changes: Record<string, string>) {
  const { files } = unpackMkcd((await exported("mkcd", loose)).content as Uint8Array);
  return opened("a.mkcd", JSON.stringify({ source: JSON.stringify({ ...files, ...changes }) }));
}

describe("our own file for a board", () => {
  for (const format of ["hex", "mkcd"] as const) {
    it(`opens with its loose blocks, layout and names: ${format}`, async () => {
      const program = await opened(`a.${format}`, (await exported(format, loose)).content!);
      assert.deepEqual([program.source, program.blocks], [SOURCE, workspace(start, loose)]);
    });
  }

  it("has blocks that follow a text which was changed in MakeCode", async () => {
    const changed = "let my_score = 8\nled.plot(my_score, 0)\n";
    const { source, blocks } = await edited({ "main.ts": changed });
    assert.deepEqual([source, textOf(blocks!)], [changed, changed]);
    assert.equal(ofType(blocks!, "variable_get")[0].fields!.VAR, "my score");
    assert.deepEqual(
      stacksIn(blocks!).map(({ x }) => x),
      [300, 10],
    );
  });

  it("opens as text alone if the changed text can't be read, or the blocks are damaged", async () => {
    const broken = await edited({ "main.ts": "neopixel.create()" });
    assert.deepEqual([broken.source, broken.blocks], ["neopixel.create()", undefined]);
    const damaged = await edited({ [BLOCKS_FILE]: '{"blocks":' });
    assert.deepEqual([damaged.source, damaged.blocks], [SOURCE, undefined]);
  });

  it("leaves out blocks that would make it too long for MakeCode, and says so", async () => {
    const noise = createHash("shake256", { outputLength: 66_000 }).digest("base64");
    const { content, problems } = await exported("mkcd", textBlock(noise));
    assert.match(inEnglish(problems[0].message), /no room for its loose blocks/);
    assert.ok(content!.length < 2 ** 16);
    assert.equal((await opened("a.mkcd", content!)).source, SOURCE);
  });
});
