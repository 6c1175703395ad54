import { assert } from "@esm-bundle/chai";
import { zipSync } from "fflate";
import { replaceProgram } from "../../../src/project/edits";
import { addPackages, usePackage } from "../../../src/project/package-edits";
import { compiler } from "../../../web/compiler/compiler";
import { blocksOf, button, editable, editor, mount, page } from "../../support/elements";
import { eventually, openFiles, program } from "../../support/elements";

const WAVE = "call:kite.wave";
const kite = (body = "led.plot(1, 1)") => ({
  "pxt.json": '{"name": "kite", "files": ["main.ts"]}',
  "main.ts": `//% block="Kite"\nnamespace kite {\n//% block="wave"\nexport function wave() { ${body} }\n}`,
});
const flying = () =>
  usePackage(addPackages(program("kite.wave()\n"), { kite: { files: kite() } }), "main", "kite");
const row = (name: string) => page.getByRole("treeitem", { name, exact: true });
const inDrawer = (type: string) =>
  page.locator(`.blocklyToolboxFlyout g[class~="${type}"]`).first();

async function dropZip(files: Record<string, string>) {
  const bytes = Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)]);
  await page.locator("extensions-browser input").waitFor();
  await openFiles(page, { "kite.zip": zipSync(Object.fromEntries(bytes)) }, "extensions-browser");
}

describe("extensions", () => {
  it("are found by the toolbox's search, added in one step that clears their name, and not offered in a lesson", async () => {
    const clashing = program("let sonar = 0\n");
    const { blocks } = (await compiler.read(clashing.programs[0], {}, true, undefined)).blocks;
    const before = replaceProgram(clashing, { ...clashing.programs[0], blocks });
    const { store } = await mount(before, editor);
    await editable(page);
    await page.getByRole("searchbox", { name: "Search for blocks" }).fill("sonar");
    await page.locator(".blocklyFlyoutButton", { hasText: "Add “Sonar”" }).click();
    await inDrawer("call:sonar.ping").waitFor();
    assert.match(store.project.programs[0].source, /^let sonar\w+ = 0\n$/);
    store.undo();
    assert.deepEqual(store.project, before);
    await row("Sonar").waitFor({ state: "detached" });
    store.edit((it) => ({
      ...it,
      lesson: { steps: [{ title: "One", text: "" }], toolbox: ["call:led.plot"] },
    }));
    await row("Extensions").waitFor({ state: "detached" });
  });

  it("warn before one that is in use is removed, and bring its blocks back", async () => {
    const { store } = await mount(flying(), editor);
    await blocksOf(page, WAVE).waitFor();
    await editable(page);
    await row("Extensions").press("Enter");
    await button(page, "Remove “kite”").click();
    await page.getByText("“main” still uses its blocks").waitFor();
    await button(page, "Remove").click();
    await blocksOf(page, WAVE).waitFor({ state: "detached" });
    assert.deepEqual(store.project, program("kite.wave()\n"));
    await button(page, "Bring it back").click();
    await blocksOf(page, WAVE).waitFor();
    assert.deepEqual(store.project, flying());
  });

  it("leave the project as it was if they have an error, and take another's key only if told to", async () => {
    const { store } = await mount(flying(), editor);
    await editable(page);
    await row("Extensions").click();
    await dropZip(kite("nothing.there()"));
    await button(page, "Replace it").click();
    await page.getByText(/“kite”[^]*Your project is as it was/).waitFor();
    await button(page, "OK").click();
    assert.deepEqual(store.project, flying());
    await dropZip(kite("led.plot(2, 2)"));
    await button(page, "Replace it").click();
    await inDrawer(WAVE).waitFor();
    assert.deepEqual(store.project.packages.kite.files, kite("led.plot(2, 2)"));
  });

  it("are offered to a project that lacks one, and keep the key that it knows them by", async () => {
    const { store } = await mount(usePackage(program("kite.wave()\n"), "main", "drachen"), editor);
    await button(page, "Get the extension").click();
    await page.getByText("This project needs “drachen”").waitFor();
    await dropZip(kite());
    await blocksOf(page, WAVE).waitFor();
    assert.hasAllKeys(store.project.packages, ["drachen"]);
  });

  it("come along with pasted blocks, into another project and another kind of device", async () => {
    await mount(flying(), editor);
    await editable(page);
    await blocksOf(page, WAVE).click({ button: "right" });
    await page.getByRole("menuitem", { name: /^Copy/ }).click();
    const { store } = await mount(program("led.plot(0, 0)\n", "calliope"), editor);
    await editable(page);
    await blocksOf(page, "call:led.plot").click({ button: "right", position: { x: 8, y: 12 } });
    await page.getByRole("menuitem", { name: /^Paste/ }).click();
    await blocksOf(page, WAVE).waitFor();
    assert.deepEqual(store.project.packages, flying().packages);
    await eventually(() => assert.include(JSON.stringify(store.project.programs), WAVE));
    store.undo();
    assert.deepEqual(store.project, program("led.plot(0, 0)\n", "calliope"));
  });
});
