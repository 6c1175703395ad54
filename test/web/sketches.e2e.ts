import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import path from "node:path";
import { it } from "node:test";
import { scratch, write } from "../support/cli";
import {
  button,
  chooseFromMenu,
  eventually,
  openFiles,
  openHome,
  projectOn,
  running,
} from "../support/page";

const SKETCH = `byte hue = 0;
void setup() {}
void loop() {
  if (buttonPressed()) hue += 40;
  setColor(makeColorHSB(hue, 255, 255));
}`;

it("opens a sketch as a file, as several, as a folder and as a zip, or says why not", async () => {
  const page = await openHome();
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
