import { assert } from "@esm-bundle/chai";
import jsQR from "jsqr";
import { projectOf } from "../../../src/project/project-file";
import { fromLinkHash, linkHashIn } from "../../../src/project/share-link";
import { menuItems } from "../../../web/app/project-download";
import { open } from "../../../web/share/share-dialog";
import { showMenu } from "../../../web/widgets/menu";
import {
  blocksOf,
  button,
  downloaded,
  editable,
  editor,
  eventually,
  mount,
  page,
} from "../../support/elements";

const START = "basic.clearScreen()\n";
const SOLUTION = 'basic.showString("solved")\n';
const lessonWith = (source) => ({
  ...projectOf("Greeting", "microbit", source),
  lesson: {
    steps: [{ title: "Greet", text: "Say it." }],
    start: [{ program: "main", source: START }],
  },
});
const sourceIn = (link) => fromLinkHash(linkHashIn(link)).programs[0].source;

async function openDialog(workbench) {
  void open(workbench);
  await page.getByRole("dialog").waitFor();
}

async function pixelsOf(png: Uint8Array) {
  const picture = await createImageBitmap(new Blob([png]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return canvas.getImageData(0, 0, picture.width, picture.height);
}

async function scanned(image) {
  const { data, width, height } = await pixelsOf(await image.screenshot());
  return jsQR(data, width, height)?.data;
}

describe("the Share dialog", () => {
  const { print } = window;
  afterEach(() => {
    window.print = print;
    dispatchEvent(new Event("afterprint"));
  });

  it("shares a solved lesson's solution only when asked to, in every form", async () => {
    const workbench = await mount(lessonWith(SOLUTION), editor);
    await editable(page);
    window.print = () => {};
    const field = (name) => page.getByRole("textbox", { name, exact: true });
    const fileSource = async (action) =>
      JSON.parse((await downloaded(action)).text).programs[0].source;
    await openDialog(workbench);
    assert.strictEqual(await field("Link").count(), 0);

    for (const [choice, source] of [
      [/with my work/, SOLUTION],
      [/Only the lesson/, START],
    ] as const) {
      await page.getByRole("radio", { name: choice }).check();
      assert.strictEqual(sourceIn(await field("Link").inputValue()), source);
      assert.strictEqual(sourceIn(await field("To play in a web page").inputValue()), source);
      assert.strictEqual(
        sourceIn(await scanned(page.getByRole("img", { name: /QR code/ }))),
        source,
      );
      assert.strictEqual(await fileSource(() => button(page, "Project file").click()), source);
      await button(page, "Print").click();
      await eventually(async () => {
        const printed = await page.locator(".worksheet img").getAttribute("src");
        assert.strictEqual(printed.includes("solved"), source === SOLUTION);
      });
    }
    await page.keyboard.press("Escape");

    const download = (item) =>
      fileSource(async () => {
        void showMenu(document.createElement("button"), menuItems(workbench));
        await page.getByRole("menuitem", { name: item }).click();
      });
    assert.strictEqual(await download(/Project file.*shows your solution/), SOLUTION);
    assert.strictEqual(await download(/Only the lesson/), START);
  });

  it("draws every program in the picture", async () => {
    const project = {
      ...projectOf("Two", "microbit", ""),
      programs: [
        { id: "first", device: "microbit", source: "basic.clearScreen()\n" },
        { id: "second", device: "microbit", source: "radio.setGroup(1)\n" },
      ],
      devices: [{ id: "1", program: "first" }],
    };
    await openDialog(await mount(project, editor));
    const { bytes } = await downloaded(() => button(page, "Picture").click());
    const pixels = new Uint8Array((await pixelsOf(bytes)).data).toHex();
    await page.keyboard.press("Escape");
    for (const [program, type] of [
      ["first", "call:basic.clearScreen"],
      ["second", "call:radio.setGroup"],
    ]) {
      await page.locator(".program-tab").getByText(program).click();
      const fill = await blocksOf(page, type).locator("> .blocklyPath").getAttribute("fill");
      assert.ok(pixels.includes(`${fill.slice(1).toLowerCase()}ff`.repeat(20)), program);
    }
  });
});
