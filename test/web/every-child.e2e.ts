// Keyboard alone, touch alone, a phone, a screen reader, and German.
import assert from "node:assert/strict";
import { it } from "node:test";
import {
  blocksOf,
  button,
  device,
  editable,
  eventually,
  openPage,
  openSource,
  running,
  seeLeds,
  sourceOf,
} from "../support/page";
import { playPong } from "../support/pong";

const HEART = ".#.#./#####/#####/.###./..#..";
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
const PHONE = { ...TABLET, viewport: { width: 375, height: 667 } };
const GAME =
  /input\.onButtonPressed\(Button\.A, function \(\) \{\s+basic\.showIcon\(IconNames\.Heart\)/;

it("builds and plays a game with the keyboard alone", async () => {
  const page = await openPage();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const pressUntilOn = async (key: string, target) => {
    await target.first().waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluateAll((all) => all.includes(document.activeElement))) return;
      await press(key);
    }
    assert.fail(`${key} never reached ${target}`);
  };
  const search = page.getByRole("searchbox", { name: "Search for blocks" });
  const insert = async (words: string) => {
    await press("ControlOrMeta+A");
    await page.keyboard.type(words);
    await page.locator(".blocklyToolboxFlyout .blocklyBlock").first().waitFor();
    await press("Enter", "Enter", "Enter");
  };
  await pressUntilOn("Tab", button(page, "New project"));
  await press("Enter");
  await page.getByRole("dialog").waitFor();
  await press("Enter");
  await editable(await running(page));

  await pressUntilOn("Tab", search);
  await insert("button pressed when");
  await eventually(async () => assert.match(await sourceOf(page), /onButtonPressed/));
  await press("t");
  await pressUntilOn("ArrowUp", search);
  await insert("show icon");
  await eventually(async () => assert.match(await sourceOf(page), GAME));

  await pressUntilOn("Shift+Tab", device(page, "1").locator("[data-button=A]"));
  await press("Enter");
  await seeLeds(page, "1", HEART);
});

it("builds and plays a game with touch alone, and a finger moves only the block", async () => {
  const page = await openPage("", TABLET);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: string, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const drag = async (drawer: string, type: string, ...path) => {
    await page.getByRole("treeitem", { name: drawer, exact: true }).tap();
    const { x, y } = await page.locator(`.blocklyToolboxFlyout g[class~="${type}"]`).boundingBox();
    await touch("touchStart", { x: x + 8, y: y + 22 });
    for (const point of [
      { x: x + 40, y: y + 22 },
      { x: x + 90, y: y + 22 },
      ...path,
      path.at(-1),
    ]) {
      await touch("touchMove", point);
    }
    await touch("touchEnd");
  };
  await button(page, "New project").tap();
  await page.getByRole("dialog").getByRole("button", { name: "micro:bit" }).tap();
  await running(page);

  await drag("Input", "call:input.onButtonPressed", { x: 700, y: 20 }, { x: 640, y: 480 });
  const hat = await blocksOf(page, "call:input.onButtonPressed").boundingBox();
  await drag("Basic", "call:basic.showIcon", { x: hat.x + 22, y: hat.y + 74 });
  await eventually(async () => assert.match(await sourceOf(page), GAME));

  const a = device(page, "1").locator("[data-button=A]");
  const { x, y } = await a.boundingBox();
  await touch("touchStart", { x: x + 15, y: y + 15 });
  await page.waitForTimeout(800);
  assert.equal(await a.getAttribute("aria-pressed"), "true");
  await touch("touchEnd");
  await a.tap();
  await seeLeds(page, "1", HEART);
  assert.deepEqual(await page.evaluate(() => [String(getSelection()), scrollX, scrollY]), [
    "",
    0,
    0,
  ]);
});

it("fits both boards of the play view on a phone", async () => {
  const page = await running(await openPage("?play#example=radio-pong", PHONE));
  await playPong(page, (control) => control.tap());
  for (const id of ["1", "2"]) {
    const { x, y, width, height } = await device(page, id).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 375 && y + height <= 667, `board ${id}`);
  }
});

/** Which of the phone's sides can be seen, each only if it has most of the screen. */
async function sidesOn(page) {
  const { width, height } = page.viewportSize();
  const shown = [];
  for (const part of [".lesson.alone", "bench-view", "editor-area", "tool-drawer"]) {
    const box = (await page.locator(part).isVisible()) && (await page.locator(part).boundingBox());
    if (box) shown.push(box.width * box.height > 0.7 * width * height ? part : `some ${part}`);
  }
  return shown;
}

it("shows one whole side at a time on a phone, upright and lying down", async () => {
  const page = await openPage("#lesson=radio-pong", PHONE);
  const turnTo = (side: string) => page.locator(".side-switch").getByText(side).tap();
  const see = (...sides: string[]) =>
    eventually(async () => assert.deepEqual(await sidesOn(page), sides));
  await see(".lesson.alone");
  await button(page, "Hint").tap();
  const [step, hint] = await Promise.all(
    [".lesson-step > lesson-text", ".lesson-hint"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(hint.y >= step.y + step.height, "the hint is under the step");
  await button(page, "Next step").tap();
  await see(".lesson.alone");

  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    await turnTo("Bench");
    await see("bench-view");
    await turnTo("Blocks");
    await see("editor-area");
    await turnTo("Tools");
    await see("tool-drawer");
    await button(page, "Time").tap();
    await see("some bench-view", "some tool-drawer");
    await button(page, "Close the drawer").tap();
    await device(page, "1").getByTitle("Show its program").tap();
    await see("editor-area");
  }
});

it("cuts off no pop-up of a block at the edge of a phone's editor", async () => {
  const page = await openSource("basic.showIcon(IconNames.Heart)\n", "microbit", TABLET);
  await editable(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.locator(".side-switch").getByText("Blocks").tap();
  await page.locator(".blocklySvg .icon-field").first().tap();
  const popup = page.locator(".blocklyDropDownDiv");
  await popup.waitFor();
  const isWhole = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  };
  await eventually(async () => assert.ok(await popup.evaluate(isWhole)));
});

it("speaks the browser's language in the page, the blocks and the errors, and can switch", async () => {
  const page = await openSource("while (true) {\n    led.plot(0, 0)\n}\n", "calliope", {
    locale: "de-DE",
  });
  await button(page, "Herunterladen").waitFor();
  await page.getByRole("treeitem", { name: "Grundlagen" }).waitFor();
  await blocksOf(page, "on_start")
    .getByText(/beim.Start/)
    .waitFor();
  await page
    .locator(".problem-bar")
    .getByText(/Schleife/)
    .waitFor();
  await button(page, "Mehr").click();
  await page.getByRole("menuitem", { name: "English" }).click();
  await blocksOf(page, "on_start")
    .getByText(/on.start/)
    .waitFor();
  await page.reload();
  await button(page, "Download").waitFor();
});
