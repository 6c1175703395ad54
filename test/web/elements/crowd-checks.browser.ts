import { assert } from "@esm-bundle/chai";
import { addDevice } from "../../../src/project/edits";
import { openPanel } from "../../support/timeline";
import { button, drawer, eventually, mount, page, program } from "../../support/elements";

describe("the Checks panel, on the floor", () => {
  it("records a dragged board, a range and a count of devices", async () => {
    const source = `let signal = 0
let near = false
radio.onReceivedNumber(function (n) {
    signal = radio.receivedPacket(RadioPacketProperty.SignalStrength)
    if (signal > -60) near = true
})
loops.everyInterval(100, () => radio.sendNumber(1))`;
    const trio = addDevice(addDevice(program(source), "main"), "main");
    const devices = trio.devices.with(0, { ...trio.devices[0], name: "Ada" });
    const workbench = await mount({ ...trio, devices }, drawer);
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(() => assert.strictEqual(workbench.bench.run.plan.seed, 1));
    for (let x = 1; x < 10; x++) workbench.bench.floor.carry(new Map([["1", [-x, 0]]]));
    workbench.bench.floor.place(new Map([["1", [-10, 0]]]));
    await eventually(async () =>
      assert.isBelow((await workbench.bench.variablesOf("1")).signal, -70),
    );
    await button(page, "A variable").click();
    await page.getByLabel("Any number in a range will do").check();
    await page.getByLabel("at least").fill("-90");
    await page.getByLabel("at most").fill("-75");
    await button(page, "This must be true").click();
    await button(page, "How many devices").click();
    const label = await page.locator("option", { hasText: "near = true" }).textContent();
    await page.getByRole("combobox", { name: "A variable" }).selectOption({ label: label.trim() });
    await page.getByLabel("at least").fill("2");
    await page.getByLabel("at most").fill("3");
    await button(page, "This must be true").click();
    await button(page, "Save the check").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).press("Enter");
    await page.locator(".check-list [data-state=passed]").waitFor();
    await page.getByText("signal is between -90 and -75 on device Ada (1)").waitFor();
    await page.getByText("near is true on 2 to 3 devices").waitFor();
    await page.getByText("Moves: 1").click();
    await page.getByText("device Ada (1): carried to x = -10 m, y = 0 m").waitFor();
    assert.deepEqual(workbench.project.devices, devices);
  });
});
