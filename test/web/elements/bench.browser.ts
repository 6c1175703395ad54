import { assert } from "@esm-bundle/chai";
import { benchOf } from "../../support/benches";
import {
  bench,
  blocksOf,
  button,
  chooseFromMenu,
  device,
  drawer,
  editor,
  eventually,
  ledsOf,
  mount,
  page,
  program,
  projectOn,
  replaceText,
  seeLeds,
} from "../../support/elements";

const DARK = "...../...../...../...../.....";
const lit = (x: number) => DARK.slice(0, x) + "#" + DARK.slice(x + 1);

const COUNTER = `let x = 0
led.plot(x, 0)
input.onButtonPressed(Button.A, function () {
    basic.clearScreen()
    x += 1
    led.plot(x, 0)
})
`;

const FAULTS = [
  ["a type error", 'led.plot("a", 0)\n', /text|number/i],
  ["a crash", "let list: number[] = null\nlist.push(1)\n", /a value is missing/],
  ["endless recursion", "function again() {\n    again()\n}\nagain()\n", /itself|deep/i],
  [
    "endless allocation",
    "let all: number[][] = []\nwhile (true) {\n    all.push([1, 2, 3])\n}\n",
    /memory/i,
  ],
  ["a loop that never pauses", "while (true) {\n}\n", /pause/i],
  ["a flood of serial lines", 'while (true) {\n    console.log("x")\n}\n', /pause/i],
];

describe("the bench", () => {
  it("gives each board its own keys, and resets one board or all", async () => {
    await mount(benchOf({ p1: COUNTER, p2: COUNTER }), bench);
    for (const key of ["a", "k", "k"]) await page.keyboard.press(key);
    await seeLeds(page, "1", lit(1));
    await seeLeds(page, "2", lit(2));
    await button(page, "Reset device 1").click();
    await seeLeds(page, "1", lit(0));
    assert.strictEqual(await ledsOf(page, "2"), lit(2));
    await button(page, "Restart all devices").click();
    await seeLeds(page, "2", lit(0));
  });

  it("pauses, and shows serial lines", async () => {
    const source = `basic.forever(function () {\n    serial.writeLine("tick")\n})\n`;
    const workbench = await mount(program(source), bench, drawer);
    const time = () => workbench.bench.run.time;
    await button(page, "Serial").click();
    await page.locator("serial-panel").getByText("tick").first().waitFor();
    await button(page.locator(".bench-bar"), "Pause").click();
    const stopped = await eventually(async () => {
      const before = time();
      await page.waitForTimeout(400);
      assert.strictEqual(time(), before);
      return before;
    });
    await button(page.locator(".bench-bar"), "Play").click();
    await eventually(() => assert.ok(time() > stopped));
  });

  it("adds devices, gives one another program, and removes one while the rest play on", async () => {
    await mount(benchOf({ p1: COUNTER, p2: "radio.setGroup(9)\nled.plot(4, 0)\n" }), bench);
    await chooseFromMenu(button(page, "Device"), /that runs “p1”/);
    await chooseFromMenu(button(page, "Device"), /Calliope/);
    await button(page, "Cards").click();
    await seeLeds(page, "3", lit(0));
    await chooseFromMenu(button(page, "More for device 4"), "Run “p2” on it");
    await seeLeds(page, "4", lit(4));
    await device(page, "4").getByText("Group 9").waitFor();

    await device(page, "1").locator("[data-button=A]").click();
    await seeLeds(page, "1", lit(1));
    await chooseFromMenu(button(page, "More for device 2"), "Remove this device");
    assert.deepEqual(
      (await projectOn(page)).devices.map(({ id }) => id),
      ["1", "3", "4"],
    );
    await device(page, "1").locator("[data-button=A]").click();
    await seeLeds(page, "1", lit(2));
  });

  it("says what is wrong on the block at fault, while the page and the other board go on", async () => {
    await mount(benchOf({ p1: "led.plot(0, 0)\n", p2: COUNTER }), bench, editor);
    await blocksOf(page, "on_start").waitFor();
    for (const [fault, source, sentence] of FAULTS) {
      await replaceText(page, source);
      await page.locator(".problem-bar, .editor-notice.locked").getByText(sentence).waitFor();
      await page.locator(".text-pane :is(.squiggly-error, .squiggly-warning)").first().waitFor();
      if (fault !== "a type error")
        await page.locator(".block-note").getByText(sentence).first().waitFor();
      await button(page, "Reset device 2").click();
      await device(page, "2").locator("[data-button=A]").click();
      await seeLeds(page, "2", lit(1));
    }
    await replaceText(page, "led.plot(3, 0)\n");
    await seeLeds(page, "1", lit(3));
  });

  it("no longer offers a removed device back once its program has another name", async () => {
    await mount(program(""), bench, editor);
    await chooseFromMenu(button(page, "More for device 1"), "Remove this device");
    await button(page, "Bring it back").waitFor();
    await chooseFromMenu(button(page, "More for “main”"), "Rename");
    await page.getByRole("dialog").getByLabel("Name").fill("game");
    await button(page, "OK").click();
    await button(page, "More for “game”").waitFor();
    assert.strictEqual(await button(page, "Bring it back").count(), 0);
  });
});
