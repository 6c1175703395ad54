import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { unpackMkcd } from "../../codegen/makecode/unpack";
import { loadExample } from "../../src/node/shipped/examples";
import { nodeHost } from "../../src/node/cli/node-host";
import { openFile } from "../../src/files/open-file";
import { plugInMicrobit } from "../support/fake-microbit";
import {
  button,
  chooseFromMenu,
  downloaded,
  FRESH,
  openExample,
  openFiles,
  openSource,
  sourceOf,
} from "../support/page";

async function openDialog(page) {
  await chooseFromMenu(button(page, "Download"), /real/);
  return page.getByRole("dialog");
}

describe("the Download dialog", () => {
  it("gives a hex and a .mkcd, and flashes each version of the board its own part", async () => {
    const page = await openExample("radio-pong", FRESH);
    const { source } = loadExample("radio-pong").programs[0];
    await plugInMicrobit(page, "V2");
    const dialog = await openDialog(page);
    const hex = await downloaded(page, () => button(dialog, "Save the file").click());
    assert.equal(hex.name, "Radio-pong.hex");
    assert.equal((await openFile(hex, nodeHost)).project.programs[0].source, source);
    const mkcd = await downloaded(page, () => button(dialog, "Save for MakeCode").click());
    assert.equal(unpackMkcd(mkcd.bytes).files["main.ts"], source);

    const flashed: string[] = [];
    for (const version of ["V2", "V1"] as const) {
      await plugInMicrobit(page, version);
      await button(dialog, "Send by USB").click();
      await page.waitForFunction("fakeBoard.restarted && !fakeBoard.device.opened");
      await dialog.getByText("The program is on the board").waitFor();
      flashed.push(await page.evaluate("fakeBoard.flashed"));
    }
    const [v1Part, v2Part] = hex.bytes.toString().split(":0400000A9903");
    const firstData = (text: string) => /^:2000000[0D](\w{64})/m.exec(text)![1];
    assert.deepEqual(flashed.map(firstData), [v2Part, v1Part].map(firstData));
    assert.notEqual(firstData(v1Part), firstData(v2Part));
    for (const each of flashed) assert.match(each.trim(), /:00000001FF$/);

    await plugInMicrobit(page, "V2");
    await page.evaluate("fakeBoard.unplugAt = 5000");
    await button(dialog, "Send by USB").click();
    await dialog.getByText("Plug the board in again").waitFor();

    await page.keyboard.press("Escape");
    const bench = await page
      .locator("workbench-screen")
      .evaluate((screen) => screen.workbench.store.id);
    await openFiles(page, { [hex.name]: hex.bytes });
    await page.waitForFunction(
      (id) => document.querySelector("workbench-screen")?.workbench.store.id !== id,
      bench,
    );
    assert.equal(await sourceOf(page), source);
  });

  it("gives a sketch for the chosen Arduino", async () => {
    const page = await openExample("binary-puzzle");
    const dialog = await openDialog(page);
    const save = async () =>
      (await downloaded(page, () => button(dialog, "Save the file").click())).bytes.toString();
    const forUno = await save();
    await dialog.getByLabel("D1 mini").check();
    await dialog.getByText("D6 and D5").waitFor();
    assert.match(forUno, /void loop\(\)/);
    assert.notEqual(await save(), forUno);
  });

  it("gives a project for the chosen Calliope, if that one can run it", async () => {
    const page = await openSource("basic.setLedColor(0x00ff00)\nmusic.setVolume(9)", "calliope");
    await page.locator('[data-rgb-led="2"][data-colour="#00ff00"]').waitFor();
    const dialog = await openDialog(page);
    await dialog.getByText("needs a Calliope mini 3").waitFor();
    await dialog.getByLabel("Calliope mini 2").check();
    await dialog.getByText("can't be downloaded yet").waitFor();
    await dialog.getByLabel("Calliope mini 3").check();
    const { bytes } = await downloaded(page, () => button(dialog, "Save the file").click());
    assert.match(unpackMkcd(bytes).files["pxt.json"], /"v3"/);
    assert.equal(await dialog.getByText("needs a Calliope mini 3").count(), 0);
  });

  it("keeps the Calliope that a file was saved for, and the bench follows it", async () => {
    const page = await openSource("basic.setLedColor(0x00ff00)", "calliope");
    const third = (colour: string) => page.locator(`[data-rgb-led="2"][data-colour="${colour}"]`);
    await third("#00ff00").waitFor();
    const dialog = await openDialog(page);
    await dialog.getByLabel("Calliope mini 2").check();
    await downloaded(page, () => button(dialog, "Save the file").click());
    await page
      .locator('[data-rgb-led="0"][data-colour="#00ff00"] ~ [data-colour="#000000"]')
      .first()
      .waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Undo").click();
    await third("#00ff00").waitFor();
  });

  it("warns of memory that a button would fill, as the editor does once it is pressed", async () => {
    const fill = "for (let i = 0; i < 600; i++) samples.push(i / 7)";
    const page = await openSource(
      `let samples: number[] = []\ninput.onButtonPressed(Button.A, () => { ${fill} })`,
    );
    const warning = /won't fit the micro:bit V1.* 10,\d00 bytes.*“samples”/;
    await (await openDialog(page)).getByText(warning).waitFor();
    await page.keyboard.press("Escape");
    await page.locator('[data-button="A"]').click();
    await page.locator(".problem-bar").getByText(warning).waitFor();
  });

  it("refuses a program with an error, and leads to it", async () => {
    const page = await openSource("led.plot(nowhere, 0)");
    const dialog = await openDialog(page);
    await dialog.getByText("can't be downloaded yet").waitFor();
    assert.equal(await button(dialog, "Save the file").count(), 0);
    await button(dialog, "Show me").click();
    await dialog.waitFor({ state: "detached" });
  });
});
