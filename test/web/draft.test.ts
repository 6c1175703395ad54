import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as tick } from "node:timers/promises";
import { allBlocks, storedStacks } from "../../blocks/catalogue/stored";
import { generateSource } from "../../codegen/generate/generate";
import { service } from "../../web/compiler/service";
import { Draft } from "../../web/editor/draft";

const host = {
  read: async (...question: Parameters<typeof service.read>) => service.read(...question),
  edited: () => {},
  updated: () => {},
};

/** The same source each time, with a number lying loose beside it. */
function withLoose(source: string, id: string) {
  const program = { id: "main", device: "microbit", source };
  const stacks = service.read(program, {}, true).blocks.blocks.blocks.blocks;
  const loose = { type: "number", id, x: 400, y: 0, fields: { NUM: 7 } };
  return { ...program, blocks: { blocks: { languageVersion: 0, blocks: [...stacks, loose] } } };
}

async function inStep(draft: Draft) {
  while (!draft.isInStep) await tick(1);
  return draft;
}

const LAMP = `//% block="Lamp"
namespace lamp {
  //% block="glow"
  export function glow() {}
  //% block="on dusk"
  export function onDusk(handler: () => void) {}
}`;
const lamp = await service.readExtensions({
  device: "microbit",
  uses: ["lamp"],
  packages: { lamp: { files: { "main.ts": LAMP } } },
});
const GLOWING = "lamp.glow()\n\nlamp.onDusk(function () {\n    led.plot(0, 0)\n})\n";
const typesIn = ({ rendition }: Draft) =>
  allBlocks(storedStacks(rendition.blocks)).map(({ type }) => type);
const glowsIn = (draft: Draft) => typesIn(draft).filter((type) => type.includes("glow")).length;

/** With three blocks that glow: one in the text, one turned off below it, and one loose. */
function glowing() {
  const program = { id: "main", device: "microbit", source: GLOWING };
  const { blocks } = service.read(program, {}, true, lamp).blocks;
  const [start] = blocks.blocks.blocks;
  const { type } = start.inputs.DO.block;
  Object.assign(start, { x: 70, y: 90 });
  start.inputs.DO.block.next = { block: { type, disabledReasons: ["MANUALLY_DISABLED"] } };
  blocks.blocks.blocks.push({ type, id: "loose", x: 400, y: 0 });
  return { ...program, blocks };
}

describe("a draft with extensions", () => {
  it("reads and stores no blocks until they are here, and keeps what is typed meanwhile", async () => {
    const program = glowing();
    const draft = new Draft(program, { ...host, read: assert.fail }, "reading");
    draft.type(`${GLOWING}// more\n`);
    await tick(1);
    assert.deepEqual([draft.isInStep, draft.program.blocks], [false, program.blocks]);
    const other = new Draft(program, host, "reading");
    other.type(`${GLOWING}// more\n`);
    other.receive(other.program, lamp);
    assert.equal(glowsIn(await inStep(other)), 3);
    assert.match(other.program.source, /more/);
  });

  it("loses no block and no text while one is gone, even across an edit and a reload", async () => {
    const draft = new Draft(glowing(), host, lamp);
    draft.receive(draft.program);
    await inStep(draft);
    assert.equal(glowsIn(draft), 0);
    const [{ x, y }] = storedStacks(draft.rendition.blocks);
    assert.deepEqual([x, y], [70, 90]);
    const { blocks } = draft.rendition;
    draft.moveBlocks(blocks, generateSource(blocks, draft.environment), "");
    assert.equal(draft.program.source, GLOWING);
    const again = await inStep(new Draft(JSON.parse(JSON.stringify(draft.program)), host, lamp));
    assert.equal(glowsIn(again), 3);
    assert.deepEqual(
      typesIn(again).toSorted(),
      typesIn(new Draft(glowing(), host, lamp)).toSorted(),
    );
    assert.equal(again.rendition.blocks.waitingStacks, undefined);
  });

  it("turns code blocks into the extension's own once it is added", async () => {
    const draft = await inStep(
      new Draft({ id: "main", device: "microbit", source: GLOWING }, host),
    );
    assert.match(typesIn(draft).join(), /code_/);
    draft.receive(draft.program, "reading");
    assert.equal(draft.isInStep, false);
    draft.receive(draft.program, lamp);
    assert.doesNotMatch(typesIn(await inStep(draft)).join(), /code_/);
  });
});

describe("a draft", () => {
  for (const [written, source] of [
    ["by blocks", "led.plot(0, 0)\n"],
    ["by hand", "led.plot( 0,0 );\n"],
  ]) {
    it(`takes loose blocks from the history or another tab, beside a source written ${written}`, async () => {
      const draft = await inStep(new Draft(withLoose(source, "mine"), host));
      draft.receive(withLoose(source, "theirs"));
      const ids = (await inStep(draft)).rendition.blocks.blocks.blocks.map(({ id }) => id);
      assert.deepEqual([ids.includes("mine"), ids.includes("theirs")], [false, true]);
    });
  }

  it("drops a loose block when the program comes back without any blocks", async () => {
    const { blocks, ...bare } = withLoose("led.plot(0, 0)\n", "mine");
    const draft = await inStep(new Draft({ ...bare, blocks }, host));
    draft.receive(bare);
    const types = (await inStep(draft)).rendition.blocks.blocks.blocks.map(({ type }) => type);
    assert.deepEqual(types, ["on_start"]);
  });

  it("makes one step of keys in a row, and another of each paste or new line", async () => {
    const groups = [];
    const edited = (_, group) => groups.push(group);
    const draft = new Draft({ id: "main", device: "microbit", source: "" }, { ...host, edited });
    for (const text of ["/", "//", "// pasted", "// pasted\n"]) draft.type(text);
    assert.ok(groups[0]);
    assert.deepEqual(groups, [groups[0], groups[0], undefined, undefined]);
    await inStep(draft);
  });
});
