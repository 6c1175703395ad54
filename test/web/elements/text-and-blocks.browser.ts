import { assert } from "@esm-bundle/chai";
import {
  bench,
  blocksOf,
  button,
  dragBlock,
  editor,
  eventually,
  mount,
  page,
  program,
  projectOn,
  replaceText,
  seeLeds,
  showView,
  sourceOf,
} from "../../support/elements";

const DOT = "#..../...../...../...../.....";
const ODD = `let   mask=0b0101 ;  // keep me
/* and me */ class Ball { x() { return 0x1F } }
function dot( ){ let own = 0; led.plot( own,0 ) }
basic.forever(()=>{ dot()
   // last words
})`;

describe("text and blocks", () => {
  it("looking at the blocks changes no byte, and editing them loses nothing", async () => {
    await mount(program(ODD), bench, editor);
    await blocksOf(page, "code_statement").waitFor();
    await showView(page, "TypeScript");
    await showView(page, "Blocks");
    await dragBlock(blocksOf(page, "call:basic.forever"), { x: 1050, y: 420 });
    await eventually(async () => assert.ok((await projectOn(page)).programs[0].blocks));
    assert.strictEqual(await sourceOf(page), ODD);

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
    await mount(program(functions("first")), editor);
    const stacks = blocksOf(page, "function_define");
    const seeBuilt = (count: number) =>
      eventually(async () => assert.strictEqual(await stacks.count(), count));
    await seeBuilt(1);
    await showView(page, "TypeScript");
    await replaceText(page, functions("first", "second", "third"));
    await seeBuilt(3);
    assert.strictEqual(await stacks.first().isVisible(), false);
    await button(page, "Undo").click();
    await showView(page, "Blocks");
    await seeBuilt(1);

    await showView(page, "TypeScript");
    await button(page, "Redo").click();
    await seeBuilt(3);
    await showView(page, "Blocks");
    const boxes = await Promise.all([0, 1, 2].map((i) => stacks.nth(i).boundingBox()));
    assert.strictEqual(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size, 3);
    assert.strictEqual(await sourceOf(page), functions("first", "second", "third"));
  });

  it("a code block is edited in place", async () => {
    await mount(
      program("class Ball { x() { return 0 } }\nled.plot(new Ball().x(), 0)\n"),
      bench,
      editor,
    );
    await seeLeds(page, "1", DOT);
    await blocksOf(page, "code_statement").getByText("class").click();
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type("class Ball { x() { return 2 } }");
    await page.locator(".editor-bar").click({ position: { x: 300, y: 4 } });
    await seeLeds(page, "1", "..#../...../...../...../.....");
  });
});
