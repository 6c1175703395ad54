import assert from "node:assert/strict";
import { it } from "node:test";
import type { Page } from "playwright-core";
import {
  blocksOf,
  button,
  dragBlock,
  eventually,
  openSource,
  projectOn,
  replaceText,
  running,
  seeLeds,
  showView,
  sourceOf,
  toolboxBlock,
} from "../support/page";

const DOT = "#..../...../...../...../.....";
const ODD = `let   mask=0b0101 ;  // keep me
/* and me */ class Ball { x() { return 0x1F } }
function dot( ){ let own = 0; led.plot( own,0 ) }
basic.forever(()=>{ dot()
   // last words
})`;

const cornerOf = async (page: Page, type: string) => {
  // In the workspace. Its bounding box grows while a block is chosen.
  const transform = await blocksOf(page, type).first().getAttribute("transform");
  return transform.match(/-?[\d.]+/g).map((figure) => Math.round(Number(figure)));
};

it("looking at the blocks changes no byte, and editing them loses nothing", async () => {
  const page = await openSource(ODD);
  await blocksOf(page, "code_statement").waitFor();
  await showView(page, "TypeScript");
  await showView(page, "Blocks");
  await dragBlock(blocksOf(page, "call:basic.forever"), { x: 1050, y: 420 });
  await eventually(async () => assert.ok((await projectOn(page)).programs[0].blocks));
  assert.equal(await sourceOf(page), ODD);

  await blocksOf(page, "call:led.plot").locator(".number").last().click();
  await page.keyboard.type("3\n");
  await seeLeds(page, "1", "...../...../...../#..../.....");
  const source = await sourceOf(page);
  for (const kept of [
    "0b0101",
    "// keep me",
    "/* and me */",
    "class Ball { x() { return 0x1F } }",
    "    // last words",
  ]) {
    assert.ok(source.includes(kept), `${kept} is missing from:\n${source}`);
  }
  assert.match(source, /function dot\(\) \{\s+let own = 0;?\s+led\.plot\(own, 3\)/);
});

it("blocks that were built behind the text are laid out, and follow an undo", async () => {
  const functions = (...names: string[]) =>
    names.map((name) => `function ${name}() {\n}\n`).join("");
  const page = await openSource(functions("first"));
  const stacks = blocksOf(page, "function_define");
  const seeBuilt = (count: number) =>
    eventually(async () => assert.equal(await stacks.count(), count));
  await seeBuilt(1);
  await showView(page, "TypeScript");
  await replaceText(page, functions("first", "second", "third"));
  await seeBuilt(3);
  assert.equal(await stacks.first().isVisible(), false);
  await button(page, "Undo").click();
  await showView(page, "Blocks");
  await seeBuilt(1);

  await showView(page, "TypeScript");
  await button(page, "Redo").click();
  await seeBuilt(3);
  await showView(page, "Blocks");
  const boxes = await Promise.all((await stacks.all()).map((stack) => stack.boundingBox()));
  assert.equal(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size, 3);
  assert.equal(await sourceOf(page), functions("first", "second", "third"));
});

it("side by side, stacks keep their places and parked blocks stay while the text is edited", async () => {
  const program = (x: number) => `basic.forever(function () {\n    led.plot(${x}, 0)\n})\n`;
  const page = await openSource(program(0));
  await showView(page, "Both");
  const pane = (await page.locator(".blocks-pane").boundingBox())!;
  await dragBlock(blocksOf(page, "call:basic.forever"), { x: pane.x + 170, y: pane.y + 300 });
  await dragBlock(await toolboxBlock(page, "Basic", "call:basic.pause"), {
    x: pane.x + 190,
    y: pane.y + 480,
  });
  const corners = async () => [
    await cornerOf(page, "call:basic.forever"),
    await cornerOf(page, "call:basic.pause"),
  ];
  const before = await corners();
  assert.equal(await sourceOf(page), program(0));

  await replaceText(page, `function spare() {\n}\n${program(4)}`);
  await blocksOf(page, "function_define").waitFor();
  await seeLeds(page, "1", "....#/...../...../...../.....");
  assert.deepEqual(await corners(), before);

  await page.reload();
  await running(page);
  await blocksOf(page, "function_define").waitFor();
  assert.equal(await blocksOf(page, "call:basic.pause").count(), 1);
});

it("text with an error stays as typed and is saved, while the last good program runs", async () => {
  const good = "input.onButtonPressed(Button.A, function () {\n    led.plot(0, 0)\n})\n";
  const broken = `${good}if (lives >`;
  const page = await openSource(good);
  await blocksOf(page, "call:led.plot").waitFor();
  await replaceText(page, broken);
  await showView(page, "Blocks");
  await page.getByText("The blocks are locked").waitFor();
  await page.locator('[data-device="1"] [data-button="A"]').click();
  await seeLeds(page, "1", DOT);
  assert.equal(await sourceOf(page), broken);

  await page.reload();
  await page.getByText("The blocks are locked").waitFor();
  assert.equal(await sourceOf(page), broken);
  await button(page, "Go back to these blocks").click();
  await eventually(async () => assert.equal(await sourceOf(page), good));
});

it("a code block is edited in place", async () => {
  const page = await openSource("class Ball { x() { return 0 } }\nled.plot(new Ball().x(), 0)\n");
  await seeLeds(page, "1", DOT);
  await blocksOf(page, "code_statement").getByText("class").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("class Ball { x() { return 2 } }");
  await page.locator(".editor-bar").click({ position: { x: 300, y: 4 } });
  await seeLeds(page, "1", "..#../...../...../...../.....");
});
