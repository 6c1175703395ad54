import { assert } from "@esm-bundle/chai";
import { onAnimation } from "../../support/animations";
import { benchOf } from "../../support/benches";
import { HAPPY, SAD } from "../../support/pong";
import {
  bench,
  button,
  currentWorkbench,
  device,
  downloaded,
  drawer,
  eventually,
  example,
  ledsOf,
  mount,
  page,
  program,
  seeLeds,
  waitVirtual,
} from "../../support/elements";
import { openPanel } from "../../support/timeline";

function marked() {
  const { layout, program } = currentWorkbench();
  return layout.highlight.map(({ start, end }) => program.source.slice(start, end).split("(")[0]);
}

describe("the Messages panel", () => {
  it("follows a game of pong to its end, and leads to who sent and who heard", async () => {
    await mount(await example("radio-pong"), bench, drawer);
    await eventually(async () => assert.match(await ledsOf(page, "2"), /#/));
    // A packet is gone within a second, so it is noted as it sets off.
    const flown = [];
    onAnimation((element) => element.matches(".packet") && flown.push(element.textContent));
    await device(page, "1").locator("[data-button=B]").click();
    await eventually(() => assert.include(flown, "“start” = 11"));
    await eventually(async () => assert.match(await ledsOf(page, "2"), /#.*\/\.\.##\.$/));
    await seeLeds(page, "1", SAD);
    await seeLeds(page, "2", HAPPY);
    await page.getByRole("log").getByText("Device 2: happy").waitFor({ state: "attached" });

    await button(page, "Messages").click();
    await page.getByTitle(/1 sent “lost” = 137, heard by 2/).click();
    assert.deepEqual(marked(), ["radio.sendValue", "radio.onReceivedValue"]);
  });

  it("reads the players' messages, and lists their routine packets only when asked", async () => {
    const source = 'players.sendTo(players.next(), "größe", -300)';
    await mount(benchOf({ one: source, two: source }), bench, drawer);
    await button(page, "Messages").click();
    await page.getByTitle(/sent “größe” = -300 to player 2,/).waitFor();
    await page.getByTitle(/sent “größe” = -300 to player 1,/).waitFor();
    assert.equal(await page.locator(".message-row").count(), 2);
    await button(page, "Every packet").click();
    await page
      .getByTitle(/sent player 1 is here/)
      .first()
      .waitFor();
  });

  it("says why a board missed a message, filters, charts and saves safe CSV", async () => {
    const sources = {
      sender: 'radio.sendValue("=playerOneX", -1)',
      deaf: "radio.setGroup(9)\nradio.sendString('<b>hi</b>')",
      listener: "radio.onReceivedValue((name, value) => {})",
      friend: "radio.setGroup(0)",
    };
    await mount(benchOf(sources), drawer);
    await button(page, "Messages").click();
    const row = page.locator(".message-row", { hasText: "=playerO" });
    await row
      .getByText("cut short from “=playerOneX”; 4: has no block for it; 2: in another group")
      .waitFor();
    await page.locator(".message-row").getByText("“<b>hi</b>”").waitFor();

    await row.click();
    await button(page, "3 heard it").click();
    assert.deepEqual(marked(), ["radio.onReceivedValue"]);

    await button(page, "Chart").click();
    assert.deepEqual(
      [await row.locator(".heard").count(), await row.locator(".missed").count()],
      [1, 2],
    );

    await page.getByLabel("Whose messages").selectOption("Device 3");
    const csv = await downloaded(() => button(page, "Save as CSV").click());
    const lines = csv.text.trim().split("\n");
    assert.strictEqual(lines.length, 2);
    assert.match(lines[1], /,radio,1,3,'=playerO,-1,/);
  });

  it("charts a class in named lanes, sums up a broadcast, and follows one board", async () => {
    const sources = {
      teacher: "radio.setTransmitPower(0)\nbasic.pause(10)\nradio.sendNumber(7)",
      pupil: "radio.onReceivedNumber((n) => {})",
    };
    const project = benchOf(sources, ["teacher", ...Array(29).fill("pupil")]);
    const devices = project.devices.map((each, index) => ({
      ...each,
      at: [index <= 9 ? index / 10 : index, 0] as const,
      ...(index === 0 && { name: "teacher" }),
    }));
    await mount({ ...project, devices }, drawer);
    await button(page, "Messages").click();
    const row = page.getByTitle(
      /teacher \(1\) sent 7, heard by 9 devices; 20 devices: out of range/,
    );
    await row.getByText(/-\d\d to -\d\d dBm/).waitFor();
    const csv = await downloaded(() => button(page, "Save as CSV").click());
    assert.match(csv.text.trim(), /29, 30: out of range",teacher,(\d+=-\d\d ?){9}$/);

    await button(page, "Chart").click();
    const names = page.locator(".message-lanes > *");
    assert.deepEqual([await names.count(), await names.first().textContent()], [30, "teacher"]);
    assert.deepEqual(
      [await row.locator(".heard").count(), await row.locator("line").count()],
      [9, 1],
    );

    await names.nth(29).click();
    await row.getByText("7 · 30: out of range").waitFor();
    await page.getByLabel("Whose messages").selectOption("Device 2");
    await row.getByText(/7 · -\d\d dBm/).waitFor();
  });

  it("marks a lost message on the timeline, leads there from its row, and debugs that run", async () => {
    const source = `radio.onReceivedNumber(function (n) { led.plot(n, 1) })
input.onButtonPressed(Button.A, function () {
    radio.sendNumber(1)
    led.plot(0, 0)
})`;
    const lossy = {
      ...program(source),
      devices: ["1", "2"].map((id) => ({ id, program: "main" })),
      faults: { radioLoss: 100 },
    };
    const workbench = await mount(lossy, bench, drawer);
    await openPanel(page, "Messages");
    const rows = page.locator(".message-row");
    for (const count of [1, 2]) {
      await device(page, "1").locator('[data-button="A"]').click();
      await rows.nth(count - 1).waitFor();
      await waitVirtual(workbench, 50);
    }
    const sent = workbench.bench.run.messages.since().map(({ time }) => time);
    await rows.first().click();
    const now = () => [workbench.bench.run.time, workbench.bench.paused];
    await eventually(() => assert.deepEqual(now(), [Math.ceil(sent[0]), true]));
    assert.strictEqual(await rows.count(), 2);
    await button(page, "On the timeline").click();
    const length = Number(await page.getByRole("slider", { name: "Timeline" }).getAttribute("max"));
    const strokes = await page.locator(".timeline-track .losses path").getAttribute("d");
    assert.deepEqual(
      strokes.match(/(?<=M)\d+/g).map(Number),
      sent.map((time) => Math.round((1000 * time) / length)),
    );

    await openPanel(page, "Debugger");
    await button(page, "Start paused").click();
    await page.getByText("line 1)").waitFor();
    workbench.bench.setSpeed(20);
    await button(page, "Play on").click();
    await seeLeds(page, "1", "#..../...../...../...../.....");
  });

  it("shows a packet without flying it, for a reader who has asked for less motion", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await mount(await example("radio-doorbell"), bench);
    const placesVisited = [];
    onAnimation((_, frames) =>
      placesVisited.push(new Set(frames.map(({ translate }) => translate)).size),
    );
    await device(page, "1").locator("[data-button=A]").click();
    await eventually(() => assert.deepEqual(placesVisited, [1]));
  });
});
