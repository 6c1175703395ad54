import { assert } from "@esm-bundle/chai";
import { onAnimation } from "../../support/animations";
import {
  bench,
  button,
  currentWorkbench,
  device,
  drawer,
  eventually,
  example,
  mount,
  page,
  projectOn,
} from "../../support/elements";

const CONFETTI = "goal2.goalScored → confetti.play";
const LINE = "scoredIn2.connect(playConfetti)\n";

const source = () => currentWorkbench().program.source;
const serial = () =>
  currentWorkbench()
    .bench.run.serial.since()
    .map(({ text }) => text);

/** Waits for the bench to run the program that the action leaves. */
async function rewired(action) {
  const { bench } = currentWorkbench();
  const old = bench.run;
  await action();
  await eventually(() => assert.ok(bench.run !== old && bench.run.time > 100));
}

async function score() {
  for (let kicks = 1; kicks <= 3; kicks++) {
    await button(device(page, "1"), "Button A").click();
    await eventually(() => assert.ok(serial().length >= kicks));
  }
  await eventually(() => assert.ok(serial().includes("score 1:0")));
  return serial().filter((line) => line !== "thud");
}

describe("the Wiring panel", () => {
  it("cuts the wire to confetti, and the rest of a goal still happens", async () => {
    await mount(await example("soccer"), bench, drawer);
    await button(page, "Wiring").click();
    const whole = source();

    await rewired(async () => {
      const point = await button(page, CONFETTI).evaluate((wire) => {
        const path = wire.querySelector(".core");
        const along = (part) =>
          path.getPointAtLength(path.getTotalLength() * part).matrixTransform(path.getScreenCTM());
        const { x, y } = [0.5, 0.4, 0.6, 0.3, 0.7]
          .map(along)
          .find(({ x, y }) => wire.contains(document.elementFromPoint(x, y)));
        return { x, y };
      });
      await page.mouse.click(point.x, point.y);
      await button(page, "Cut this wire").click();
    });
    assert.strictEqual(source(), whole.replace(LINE, ""));
    const pulses = new Set();
    onAnimation((element) => pulses.add(element.closest(".wire")?.ariaLabel));
    assert.deepEqual(await score(), ["cheer", "reset", "score 1:0"]);
    assert.deepEqual([...pulses].filter(Boolean), [
      "ball.hit → thud.play",
      "goal2.goalScored → cheer.play",
      "goal2.goalScored → ball.reset",
      "goal2.goalScored → scoreboard.add",
    ]);

    await button(page, "Messages").click();
    await page.locator("tool-drawer").getByText("signal, part 1 of").first().waitFor();
    await button(page, "Wiring").click();

    const [signal, slot] = ["Signal goalScored of goal2", "Slot play of confetti"].map((name) =>
      button(page, name),
    );
    await rewired(() => signal.dragTo(slot));
    await score();
    await eventually(async () => assert.ok(serial().includes("confetti")));

    await button(page, CONFETTI).press("Delete");
    await button(page, CONFETTI).waitFor({ state: "detached" });
    await signal.press("Enter");
    await slot.press("Enter");
    await eventually(async () => assert.ok(source().includes(LINE)));
  });

  it("brings a cut wire back after another is laid, and undoes both by key", async () => {
    await mount(await example("soccer"), bench, drawer);
    const whole = source();
    const LAID = "ball.hit → confetti.play";
    await button(page, "Wiring").click();
    await button(page, CONFETTI).press("Delete");
    await button(page, CONFETTI).waitFor({ state: "detached" });
    await button(page, "Signal hit of ball").press("Enter");
    await button(page, "Slot play of confetti").press("Enter");
    await button(page, LAID).waitFor({ state: "attached" });
    await button(page, "Bring it back").click();
    await button(page, CONFETTI).waitFor({ state: "attached" });
    assert.strictEqual(await button(page, LAID).count(), 1);
    for (let steps = 0; steps < 3; steps++) await page.keyboard.press("ControlOrMeta+Z");
    assert.strictEqual(source(), whole);
  });

  it("cuts a wire although another program is opened before the compiler has answered", async () => {
    await mount(await example("soccer"), bench, drawer);
    await button(page, "Wiring").click();
    await button(page, CONFETTI).waitFor({ state: "attached" });
    await page.locator("wiring-panel").evaluate(async ({ wiring, change, workbench }) => {
      const { wire } = wiring.wires.find(
        ({ wire }) => wire.owner === "goal2" && wire.slotOwner === "confetti",
      );
      change({ wire, connected: false });
      await Promise.resolve();
      workbench.arrange({ program: workbench.project.programs[1].id });
    });
    await eventually(async () =>
      assert.ok(!(await projectOn(page)).programs[0].source.includes(LINE)),
    );
  });
});
