import { assert } from "@esm-bundle/chai";
import { benchOf } from "../../support/benches";
import {
  bench,
  button,
  chooseFromMenu,
  device,
  mount,
  page,
  program,
  seeLeds,
  touch,
  useTouchScreen,
  waitVirtual,
} from "../../support/elements";

describe("a board's picture", () => {
  it("gives each player keys, reads out text once, and plays on when one is removed", async () => {
    const referee = "radio.setGroup(4)\nradio.onReceivedNumber((n) => led.toggle(n, 0))";
    const player =
      'radio.setGroup(4)\ninput.onButtonPressed(Button.A, () => { radio.sendNumber(1); basic.showString("WIN") })';
    await mount(benchOf({ referee, player }, ["referee", "player", "player", "player"]), bench);
    await button(page, "Cards").click();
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

  it("keeps a button down under a finger while another tilts the board, on a dimmed display", async () => {
    const source = `led.setBrightness(40)
    basic.forever(() => {
      basic.clearScreen()
      if (input.buttonIsPressed(Button.A)) led.plot(0, 0)
      if (input.acceleration(Dimension.X) > 500) { led.plot(4, 0); music.ringTone(440) }
    })`;
    await useTouchScreen();
    const workbench = await mount(program(source), bench);
    await page.getByText("Drag the board").waitFor();
    const [a, stage] = [
      await page.locator("[data-button=A]").boundingBox(),
      await page.locator(".board-stage").boundingBox(),
    ];
    const holding = { id: 1, x: a.x + a.width / 2, y: a.y + a.height / 2 };
    const tilting = { id: 2, x: stage.x + stage.width * 0.85, y: stage.y + stage.height * 0.7 };
    await touch("touchStart", holding);
    // Longer than a press that would select text or open a menu.
    await waitVirtual(workbench, 800);
    await touch("touchStart", holding, tilting);
    await seeLeds(page, "1", "#...#/...../...../...../.....");
    await page.locator('[data-led="4,0"][data-level="40"]').waitFor();
    await page.locator("[data-sound]").waitFor();
    assert.strictEqual(String(getSelection()), "");
    await touch("touchEnd");
    await seeLeds(page, "1", "....#/...../...../...../.....");
  });

  it("holds a button while the board is tilted", async () => {
    await mount(
      program(`basic.forever(function () {
    if (input.buttonIsPressed(Button.A) && input.acceleration(Dimension.X) > 300) {
        led.plot(0, 0)
    }
})`),
      bench,
    );
    await page.keyboard.down("a");
    await page.locator(".board-stage.tiltable").waitFor();
    const board = await page.locator(".board-stage").boundingBox();
    await page.mouse.move(board.x + board.width / 2, board.y + board.height / 2);
    await page.mouse.down();
    await page.mouse.move(board.x + board.width, board.y + board.height / 2, { steps: 4 });
    await seeLeds(page, "1", "#..../...../...../...../.....");
    await page.mouse.up();
    await page.keyboard.up("a");
  });

  it("tells a screen reader once what a board shows", async () => {
    await mount(
      program(`input.onButtonPressed(Button.A, function () {
    basic.showString("WIN", 20)
    led.plot(3, 1)
})`),
      bench,
    );
    await page.keyboard.press("a");
    await page.getByRole("img", { name: "LEDs that are on: row 1: 3", exact: true }).waitFor();
    assert.deepEqual(await page.locator("bench-view [role=log] p").allTextContents(), [
      "Device 1: WIN",
    ]);
  });
});
