import { assert } from "@esm-bundle/chai";
import { benchOf } from "../../support/benches";
import {
  bench,
  blocksOf,
  button,
  device,
  drawer,
  editable,
  editor,
  eventually,
  focusText,
  mount,
  page,
  program,
  seeLeds,
  setSource,
  sourceOf,
} from "../../support/elements";
import { openPanel } from "../../support/timeline";

const BUTTONS = `input.onButtonPressed(Button.A, function () {
    led.toggle(0, 0)
})
input.onButtonPressed(Button.B, function () {
    led.toggle(4, 0)
})
`;
const topRow = (row: string) => `${row}/...../...../...../.....`;

describe("the keys", () => {
  it("press B with B or S, go by the printed letter, and are shown with their buttons", async () => {
    await mount(benchOf({ main: BUTTONS }, ["main", "main", "main"]), bench);
    await button(page, "Cards").click();
    await device(page, "2").getByTitle("The key L on your keyboard presses button B.").waitFor();
    await page.keyboard.press("b");
    await seeLeds(page, "1", topRow("....#"));
    await page.keyboard.press("s");
    await seeLeds(page, "1", topRow("....."));
    // The A of a French keyboard, and the key in K's place on a Russian one.
    for (const press of [
      { key: "a", code: "KeyQ" },
      { key: "л", code: "KeyK" },
    ]) {
      for (const type of ["keydown", "keyup"]) {
        document.body.dispatchEvent(new KeyboardEvent(type, { ...press, bubbles: true }));
      }
    }
    await seeLeds(page, "1", topRow("#...."));
    await seeLeds(page, "2", topRow("#...."));
    await seeLeds(page, "3", topRow("....."));
  });

  it("play on after a block is clicked, and say so while the editor has them", async () => {
    await mount(program(BUTTONS), bench, editor);
    await editable(page);
    await blocksOf(page, "call:led.toggle")
      .first()
      .click({ position: { x: 12, y: 14 } });
    await page.keyboard.press("b");
    await seeLeds(page, "1", topRow("....#"));

    await page.keyboard.press("ArrowDown");
    await button(page, "Turn keys on").waitFor();
    await page.keyboard.press("b");
    await button(page, "Turn keys on").click();
    await page.keyboard.press("a");
    await seeLeds(page, "1", topRow("#...#"));
    await focusText(page);
    await button(page, "Turn keys on").waitFor();
  });
});

describe("a paused bench", () => {
  it("says so when it is pressed, moves nothing, and keeps the press", async () => {
    await mount(program(BUTTONS), bench);
    await button(page, "Pause").click();
    const place = await button(page, "Button A").boundingBox();
    await button(page, "Button A").click();
    await page.getByText("The bench is paused").waitFor();
    assert.deepEqual(await button(page, "Button A").boundingBox(), place);
    await button(page, "End the pause").click();
    await seeLeds(page, "1", topRow("#...."));
    assert.strictEqual(await page.getByText("The bench is paused").count(), 0);
  });
});

describe("a program that doesn't run", () => {
  it("is offered a device if it has none, and is led to if it has an error", async () => {
    const workbench = await mount(benchOf({ main: "", spare: "led.plot(0, 0)" }, ["main"]), bench);
    workbench.markSpans("spare", []);
    await page.getByText("No device runs “spare”.").waitFor();
    await button(page, "Add one").click();
    await seeLeds(page, "2", topRow("#...."));

    setSource(workbench, "led.plot(nowhere, 0)");
    workbench.markSpans("main", []);
    await button(page, "Go to the error").click();
    const [{ start, end }] = workbench.layout.highlight;
    assert.strictEqual(workbench.program.source.slice(start, end), "nowhere");
  });
});

describe("the text", () => {
  it("shows the way out by keyboard, and colours a name in any script as one", async () => {
    const source = "let plain = 1\nlet zähler = 2\nlet 点数 = 3\nlet счёт = 4\nlet übrig = 5\n";
    await mount(program(source), editor, drawer);
    await focusText(page);
    const colourOf = (name: string) =>
      page.locator(".view-line > span > span", { hasText: name }).getAttribute("class");
    await eventually(async () => assert.notEqual(await colourOf("plain"), await colourOf("5")));
    for (const name of ["zähler", "点数", "счёт", "übrig"]) {
      assert.strictEqual(await colourOf(name), await colourOf("plain"), name);
    }
    await page.getByText("To leave the text, press Esc and then Tab.", { exact: true }).waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.isNull(document.activeElement.closest(".text-pane"));
    assert.strictEqual(await sourceOf(page), source);
  });
});

describe("the programs' tabs", () => {
  it("are all whole, however narrow the editor", async () => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await mount(benchOf({ referee: "", goalkeeper: "", striker: "", crowd: "" }), bench, editor);
    await page.locator(".program-tab").nth(3).waitFor();
    const list = document.querySelector(".program-tabs ul");
    for (const part of [list, ...list.querySelectorAll(".name")]) {
      assert.isAtMost(part.scrollWidth, part.clientWidth);
    }
    assert.isAtMost(list.scrollHeight, list.clientHeight);
  });
});

describe("a variable's value", () => {
  it("is a choice's name under the tiles", async () => {
    const source = "enum Mode { Inert, Go }\nlet mode = Mode.Inert\nfunction loop() {}\n";
    await mount(program(source, "blinks"), bench);
    await device(page, "1").click();
    await page.locator(".tile-inspector li", { hasText: "mode Inert" }).waitFor();
  });

  it("is a choice's name in the debugger, also for a function's input", async () => {
    const source =
      "enum Mode { Inert, Go }\nfunction use(mode: Mode) {\n    led.plot(mode, 0)\n}\nuse(Mode.Go)";
    const workbench = await mount(program(source), drawer);
    await openPanel(page, "Debugger");
    workbench.debugging.marksFor(workbench.program).toggle(3);
    workbench.bench.restart();
    await page.locator(".debugger-variables .local dd", { hasText: "Go" }).waitFor();
  });

  it("is never the device's that the debugger watched before", async () => {
    const workbench = await mount(benchOf({ one: "let mine = 1", two: "let yours = 2" }), drawer);
    await openPanel(page, "Debugger");
    await page.getByText("mine").waitFor();
    const panel = document.querySelector("debugger-panel");
    workbench.debugging.watch("2");
    await panel.updateComplete;
    assert.notInclude(panel.textContent, "mine");
    await page.getByText("yours").waitFor();
  });
});
