import { assert } from "@esm-bundle/chai";
import {
  button,
  editor,
  eventually,
  example,
  mount,
  page,
  replaceText,
} from "../../support/elements";

function sketchOn() {
  return page.locator("code-viewer").evaluate((viewer) => viewer.text);
}

function showCpp() {
  return button(page.locator(".view-switch"), "C++").click();
}

describe("the C++ view", () => {
  it("shows the C++ beside the blocks, for the board that is chosen, and says when it is behind", async () => {
    await mount(await example("binary-puzzle"), editor);
    await showCpp();
    await page.locator("sketch-view .view-line", { hasText: /enum\sPhase/ }).waitFor();
    assert.ok(await page.locator(".blocks-pane").isVisible());
    await page.getByLabel("Your board").selectOption("d1-mini");
    await eventually(async () => assert.match(await sketchOn(), /LED_0 = D6/));

    await replaceText(page, "setLed(1, LedMode.Fade)");
    await showCpp();
    await eventually(async () => assert.match(await sketchOn(), /setLed\(1, LedMode::Fade\);/));
    await replaceText(page, "let grows: number[] = []");
    await showCpp();
    await page.getByText("The C++ waits until the program's error is mended.").waitFor();
  });
});
