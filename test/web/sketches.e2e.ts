import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import path from "node:path";
import { it } from "node:test";
import { scratch, write } from "../support/cli";
import {
  button,
  chooseFromMenu,
  downloaded,
  eventually,
  openExample,
  openFiles,
  openPage,
  projectOn,
  replaceText,
  running,
} from "../support/page";

const SKETCH = `byte hue = 0;
void setup() {}
void loop() {
  if (buttonPressed()) hue += 40;
  setColor(makeColorHSB(hue, 255, 255));
}`;

function sketchOn(page) {
  return page.locator("code-viewer").evaluate((viewer) => viewer.text);
}

function showCpp(page) {
  return button(page.locator(".view-switch"), "C++").click();
}

it("opens a sketch as a file, as several, as a folder and as a zip, or says why not", async () => {
  const page = await openPage();
  await openFiles(page, { "bad.ino": 'void loop() {\n  asm("nop");\n}' });
  await page.getByText(/Line 2: Assembly is for the real chip/).waitFor();
  await page.keyboard.press("Escape");
  await openFiles(page, { "Rainbow.ino": SKETCH });
  await running(page);
  const { name, programs } = await projectOn(page);
  assert.deepEqual([name, programs[0].device], ["Rainbow", "blinks"]);
  await page.locator(".blocks-host .blocklyText", { hasText: /^hue$/ }).first().waitFor();

  const main = '#include "team.h"\nvoid setup() {}\nvoid loop() { paint(); }';
  const game = { "game.ino": main, "paint.ino": "void paint() { setColor(TEAM); }" };
  const seeProject = (name: string, source: RegExp) =>
    eventually(async () => {
      const project = await projectOn(page);
      assert.equal(project.name, name);
      assert.match(project.programs[0].source, source);
    });
  await openFiles(page, { "game.ino": main });
  await page.getByText(/team\.h is missing.*whole folder/).waitFor();
  await page.keyboard.press("Escape");
  await openFiles(page, { ...game, "team.h": "#define TEAM RED", "README.md": "Hello" });
  await seeProject("game", /TEAM = RED/);

  for (const [name, text] of Object.entries({ ...game, "team.h": "#define TEAM BLUE" }))
    write(`game/${name}`, text);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    chooseFromMenu(button(page, "More"), "Open a folder"),
  ]);
  await chooser.setFiles(path.join(scratch, "game"));
  await seeProject("game", /TEAM = BLUE/);

  const clock = strToU8("int ms = 60 * 1000;\nvoid setup() { pinMode(4, INPUT); }\nvoid loop() {}");
  await openFiles(page, { "clock-main.zip": zipSync({ "clock-main/clock.ino": clock }) });
  await button(page, "D1 mini").click();
  await seeProject("clock", /ms: int32/);
});

it("shows the C++ beside the blocks, for the board that is chosen, and says when it is behind", async () => {
  const page = await openExample("binary-puzzle");
  await showCpp(page);
  await page.locator("sketch-view .view-line", { hasText: /enum\sPhase/ }).waitFor();
  assert.ok(await page.locator(".blocks-pane").isVisible());
  await page.getByLabel("Your board").selectOption("d1-mini");
  await eventually(async () => assert.match(await sketchOn(page), /LED_0 = D6/));

  await replaceText(page, "setLed(1, LedMode.Fade)");
  await showCpp(page);
  await eventually(async () => assert.match(await sketchOn(page), /setLed\(1, LedMode::Fade\);/));
  await replaceText(page, "let grows: number[] = []");
  await showCpp(page);
  await page.getByText("The C++ waits until the program's error is mended.").waitFor();
});

for (const [example, ending, content] of [
  ["signal-wave", ".ino", /FOREACH_FACE\(face\)/],
  ["marble-maze", ".flow.json", /rpi-sensehat out/],
] as const) {
  it(`downloads ${example} as a ${ending} file`, async () => {
    const page = await openExample(example);
    await chooseFromMenu(button(page, "Download"), /For the real/);
    const { name, bytes } = await downloaded(page, () => button(page, "Save the file").click());
    assert.ok(name.endsWith(ending), name);
    assert.match(bytes.toString(), content);
  });
}
