import { assert } from "@esm-bundle/chai";
import { formatInput } from "../../../runtime/kernel/inputs";
import { benchOf } from "../../support/benches";
import {
  bench,
  button,
  device,
  drawer,
  eventually,
  mount,
  page,
  waitVirtual,
} from "../../support/elements";
import { openPanel, seeReplayEnd } from "../../support/timeline";

const pair = () => {
  const project = benchOf({ main: "radio.setGroup(1)" }, ["main", "main"]);
  return { ...project, devices: [project.devices[0], { ...project.devices[1], name: "Ada" }] };
};
const movesOn = ({ bench }) =>
  bench.run.inputs.map((input) => formatInput(input).replace(/^\S+ /, ""));
const seeStrip = (text) => page.locator(".faults-strip").getByText(text).waitFor();
const seeNoStrip = () => page.locator(".faults-strip").waitFor({ state: "hidden" });

describe("the Faults panel", () => {
  it("breaks and mends the running game, by inputs that are saved, undone and rewound", async () => {
    const workbench = await mount(pair(), bench, drawer);
    await openPanel(page, "Faults");
    await waitVirtual(workbench, 20);
    const { run } = workbench.bench;
    await button(page, "Cut it").click();
    await seeStrip("1 and Ada (2) can't hear each other");
    await button(page, "Switch it off").click();
    await button(page, "Switch it on").waitFor();
    assert.deepEqual(workbench.project.faults, { deadLinks: [["1", "2"]], switchedOff: ["1"] });
    workbench.store.undo();
    await eventually(() => assert.deepEqual(movesOn(workbench), ["1 cut 2", "1 off", "1 on"]));
    assert.strictEqual(workbench.bench.run, run);

    // Looking at the past changes nothing. Playing on differently from there does.
    workbench.bench.seek(10);
    await seeNoStrip();
    assert.deepEqual(workbench.project.faults, { deadLinks: [["1", "2"]] });
    await device(page, "1").locator('[data-button="A"]').click();
    await button(page, "Bring it back").waitFor();
    assert.isUndefined(workbench.project.faults);
    await button(page, "Bring it back").click();
    await seeStrip("can't hear each other");

    // A replay begins as its run did, and a restart with the faults that are saved.
    await openPanel(page, "Time");
    await button(page, "Replay my moves").click();
    await seeReplayEnd(page);
    assert.isUndefined(workbench.bench.run.plan.faults);
    assert.strictEqual(await page.locator('.timeline [data-sign="bolt"]').count(), 1);
    await button(page, "Restart all devices").click();
    await eventually(() =>
      assert.deepEqual(workbench.bench.run.plan.faults, workbench.project.faults),
    );
  });

  it("makes a fault part of a recording alone, and switches real life on", async () => {
    const workbench = await mount(pair(), bench, drawer);
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(() => assert.strictEqual(workbench.bench.run.plan.seed, 1));
    await openPanel(page, "Faults");
    await page.getByRole("slider", { name: "Lost radio messages" }).fill("20");
    await seeStrip("20% of radio messages get lost");
    assert.isUndefined(workbench.project.faults);
    await openPanel(page, "Checks");
    await button(page, "Cancel").click();
    await seeNoStrip();
    await eventually(() => assert.deepEqual(movesOn(workbench), ["radio loss 20", "radio loss 0"]));

    await openPanel(page, "Faults");
    await page.getByRole("checkbox", { name: /Boards start one after another/ }).check();
    await eventually(() => assert.strictEqual(workbench.bench.run.plan.startSpread, 500));
  });
});
