import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Project } from "../../src/project/project";
import { HAPPY, SAD } from "../support/boards";
import {
  button,
  chooseFromMenu,
  device,
  downloaded,
  eventually,
  ledsOf,
  openExample,
  openProject,
  openSource,
  seeLeds,
} from "../support/page";

function benchOf(sources: Record<string, string>, programs: string[]): Project {
  return {
    format: "glowbench",
    version: 1,
    name: "Test",
    programs: Object.entries(sources).map(([id, source]) => ({ id, device: "microbit", source })),
    devices: programs.map((program, i) => ({ id: `${i + 1}`, program })),
  };
}

const marked = (page) =>
  page
    .locator("workbench-screen")
    .evaluate(({ workbench }) =>
      workbench.layout.highlight.map(
        ({ start, end }) => workbench.program.source.slice(start, end).split("(")[0],
      ),
    );

describe("the boards on the page", () => {
  it("play pong to its end, and show its messages", async () => {
    const page = await openExample("radio-pong");
    await device(page, "1").locator("[data-button=B]").click();
    await page.locator(".packet", { hasText: "“start” = 11" }).waitFor();
    await eventually(async () => assert.match(await ledsOf(page, "2"), /#.*\/\.\.##\.$/));
    await seeLeds(page, "1", SAD);
    await seeLeds(page, "2", HAPPY);
    await page.getByRole("log").getByText("Device 2: happy").waitFor({ state: "attached" });

    await button(page, "Messages").click();
    await page.getByTitle(/1 sent “lost” = 137, heard by 2/).click();
    assert.deepEqual(await marked(page), ["radio.sendValue", "radio.onReceivedValue"]);
  });

  it("give each player keys, read out text once, and play on when one is removed", async () => {
    const referee = "radio.setGroup(4)\nradio.onReceivedNumber((n) => led.toggle(n, 0))";
    const player =
      'radio.setGroup(4)\ninput.onButtonPressed(Button.A, () => { radio.sendNumber(1); basic.showString("WIN") })';
    const page = await openProject(
      benchOf({ referee, player }, ["referee", "player", "player", "player"]),
    );
    await device(page, "4").getByText("Group 4").waitFor();
    await page.keyboard.press("k");
    await seeLeds(page, "1", ".#.../...../...../...../.....");
    assert.deepEqual(await page.getByRole("log").locator("p").allTextContents(), ["Device 2: WIN"]);

    await chooseFromMenu(button(page, "More for device 2"), "Remove this device");
    await device(page, "2").waitFor({ state: "detached" });
    await seeLeds(page, "1", ".#.../...../...../...../.....");
    await button(device(page, "4"), "Button A").press("Enter");
    await seeLeds(page, "1", "...../...../...../...../.....");
  });

  it("keep a button down under a finger while another tilts the board, on a dimmed display", async () => {
    const source = `led.setBrightness(40)
    basic.forever(() => {
      basic.clearScreen()
      if (input.buttonIsPressed(Button.A)) led.plot(0, 0)
      if (input.acceleration(Dimension.X) > 500) { led.plot(4, 0); music.ringTone(440) }
    })`;
    const page = await openSource(source, "microbit", { hasTouch: true });
    await page.getByText("Drag the board").waitFor();
    const [a, stage] = [
      await page.locator("[data-button=A]").boundingBox(),
      await page.locator(".board-stage").boundingBox(),
    ];
    const holding = { id: 1, x: a.x + a.width / 2, y: a.y + a.height / 2 };
    const tilting = { id: 2, x: stage.x + stage.width * 0.85, y: stage.y + stage.height * 0.7 };
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [holding] });
    await page.waitForTimeout(800);
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [holding, tilting],
    });
    await seeLeds(page, "1", "#...#/...../...../...../.....");
    await page.locator('[data-led="4,0"][data-level="40"]').waitFor();
    await page.locator("[data-sound]").waitFor();
    assert.equal(await page.evaluate("String(getSelection())"), "");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await seeLeds(page, "1", "....#/...../...../...../.....");
  });
});

describe("the Messages panel", () => {
  it("says why a board missed a message, filters, charts and saves safe CSV", async () => {
    const sources = {
      sender: 'radio.sendValue("=playerOneX", -1)',
      deaf: "radio.setGroup(9)\nradio.sendString('<b>hi</b>')",
      listener: "radio.onReceivedValue((name, value) => {})",
      friend: "radio.setGroup(0)",
    };
    const page = await openProject(benchOf(sources, Object.keys(sources)));
    await button(page, "Messages").click();
    const row = page.locator(".message-row", { hasText: "=playerO" });
    await row
      .getByText("cut short from “=playerOneX”; 4: has no block for it; 2: in another group")
      .waitFor();
    await page.locator(".message-row").getByText("“<b>hi</b>”").waitFor();

    await row.click();
    await button(page, "3 heard it").click();
    assert.deepEqual(await marked(page), ["radio.onReceivedValue"]);

    await button(page, "Chart").click();
    assert.deepEqual(
      [await row.locator(".heard").count(), await row.locator(".missed").count()],
      [1, 2],
    );

    await page.getByLabel("Whose messages").selectOption("Device 3");
    const csv = await downloaded(page, () => button(page, "Save as CSV").click());
    const lines = csv.bytes.toString().trim().split("\n");
    assert.equal(lines.length, 2);
    assert.match(lines[1], /,radio,1,3,'=playerO,-1,/);
  });
});
