import { assert } from "@esm-bundle/chai";
import { unpackMkcd } from "../../../codegen/makecode/unpack";
import { menuItems } from "../../../web/download/download-dialog";
import { packageFiles, projectWithPackages } from "../../support/own-packages";
import { plugInMicrobit } from "../../support/fake-microbit";
import {
  bench,
  button,
  currentWorkbench,
  downloaded,
  editor,
  eventually,
  example,
  mount,
  openFiles,
  page,
  program,
} from "../../support/elements";

const dialog = page.getByRole("dialog");
const save = () => downloaded(() => button(dialog, "Save the file").click());

async function openDialog(workbench) {
  const [forTheRealDevice] = menuItems(workbench);
  assert.match(forTheRealDevice.label, /For the real/);
  void forTheRealDevice.action();
  await dialog.waitFor();
}

describe("the Download dialog", () => {
  after(() => delete navigator.usb);

  it("gives a hex and a .mkcd, and flashes each version of the board its own part", async () => {
    const workbench = await mount(await example("radio-pong"));
    const { source } = workbench.program;
    plugInMicrobit("V2");
    await openDialog(workbench);
    const hex = await save();
    assert.strictEqual(hex.name, "Radio-pong.hex");
    const mkcd = await downloaded(() => button(dialog, "Save for MakeCode").click());
    assert.strictEqual(unpackMkcd(mkcd.bytes).files["main.ts"], source);

    const flashed: string[] = [];
    for (const version of ["V2", "V1"] as const) {
      plugInMicrobit(version);
      await button(dialog, "Send by USB").click();
      await eventually(() => assert.ok(fakeBoard.restarted && !fakeBoard.device.opened));
      await dialog.getByText("The program is on the board").waitFor();
      flashed.push(fakeBoard.flashed);
    }
    const [v1Part, v2Part] = hex.text.split(":0400000A9903");
    const firstData = (text: string) => /^:2000000[0D](\w{64})/m.exec(text)![1];
    assert.deepEqual(flashed.map(firstData), [v2Part, v1Part].map(firstData));
    assert.notStrictEqual(firstData(v1Part), firstData(v2Part));
    for (const each of flashed) assert.match(each.trim(), /:00000001FF$/);

    plugInMicrobit("V2");
    fakeBoard.unplugAt = 5000;
    await button(dialog, "Send by USB").click();
    await dialog.getByText("Plug the board in again").waitFor();

    await page.keyboard.press("Escape");
    await openFiles(page, { [hex.name]: hex.bytes }, "body");
    await eventually(() => assert.notStrictEqual(currentWorkbench().store.id, workbench.store.id));
    assert.strictEqual(currentWorkbench().program.source, source);
  });

  it("gives a .mkcd where an extension needs C++, and says which", async () => {
    const native = { files: packageFiles("native", {}, { "fast.cpp": "" }) };
    await openDialog(await mount(projectWithPackages({ native }, ["native"])));
    await dialog.getByText("“native” needs C++").waitFor();
    await dialog.getByText("Import it at makecode.microbit.org").waitFor();
    const { bytes } = await downloaded(() => button(dialog, "Save for MakeCode").click());
    assert.include(unpackMkcd(bytes).files["native.extension.json"], "fast.cpp");
  });

  it("gives a sketch for the chosen Arduino", async () => {
    await openDialog(await mount(await example("binary-puzzle")));
    const forUno = (await save()).text;
    await dialog.getByLabel("D1 mini").check();
    await dialog.getByText("D6 and D5").waitFor();
    assert.match(forUno, /void loop\(\)/);
    assert.notStrictEqual((await save()).text, forUno);
  });

  for (const [name, ending, content] of [
    ["signal-wave", ".ino", /FOREACH_FACE\(face\)/],
    ["marble-maze", ".flow.json", /rpi-sensehat out/],
  ] as const) {
    it(`gives ${name} as a ${ending} file`, async () => {
      await openDialog(await mount(await example(name)));
      const file = await save();
      assert.ok(file.name.endsWith(ending), file.name);
      assert.match(file.text, content);
    });
  }

  it("gives a project for the chosen Calliope, if that one can run it", async () => {
    const workbench = await mount(
      program("basic.setLedColor(0x00ff00)\nmusic.setVolume(9)", "calliope"),
      bench,
    );
    await page.locator('[data-rgb-led="2"][data-colour="#00ff00"]').waitFor();
    await openDialog(workbench);
    await dialog.getByText("needs a Calliope mini 3").waitFor();
    await dialog.getByLabel("Calliope mini 2").check();
    await dialog.getByText("can't be downloaded yet").waitFor();
    await dialog.getByLabel("Calliope mini 3").check();
    const { bytes } = await save();
    assert.match(unpackMkcd(bytes).files["pxt.json"], /"v3"/);
    assert.strictEqual(await dialog.getByText("needs a Calliope mini 3").count(), 0);
  });

  it("keeps the Calliope that a file was saved for, and the bench follows it", async () => {
    const workbench = await mount(program("basic.setLedColor(0x00ff00)", "calliope"), bench);
    const third = (colour: string) => page.locator(`[data-rgb-led="2"][data-colour="${colour}"]`);
    await third("#00ff00").waitFor();
    await openDialog(workbench);
    await dialog.getByLabel("Calliope mini 2").check();
    await save();
    await page
      .locator('[data-rgb-led="0"][data-colour="#00ff00"] ~ [data-colour="#000000"]')
      .first()
      .waitFor();
    await page.keyboard.press("Escape");
    workbench.store.undo();
    await third("#00ff00").waitFor();
  });

  it("warns of memory that a button would fill, as the editor does once it is pressed", async () => {
    const fill = "for (let i = 0; i < 600; i++) samples.push(i / 7)";
    const source = `let samples: number[] = []\ninput.onButtonPressed(Button.A, () => { ${fill} })`;
    const workbench = await mount(program(source), bench, editor);
    const warning = /won't fit the micro:bit V1.* 10,\d00 bytes.*“samples”/;
    await openDialog(workbench);
    await dialog.getByText(warning).waitFor();
    await page.keyboard.press("Escape");
    await page.locator('[data-button="A"]').click();
    await page.locator(".problem-bar").getByText(warning).waitFor();
  });

  it("refuses a program with an error, and leads to it", async () => {
    await openDialog(await mount(program("led.plot(nowhere, 0)")));
    await dialog.getByText("can't be downloaded yet").waitFor();
    assert.strictEqual(await button(dialog, "Save the file").count(), 0);
    await button(dialog, "Show me").click();
    await dialog.waitFor({ state: "detached" });
  });
});
