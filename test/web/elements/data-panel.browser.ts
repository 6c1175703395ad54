import { assert } from "@esm-bundle/chai";
import { benchOf } from "../../support/benches";
import { bench, button, downloaded, drawer, eventually, mount, page } from "../../support/elements";

const source = `for (let n = 0; true; n++) {
    datalogger.log(datalogger.createCV("n", -n), datalogger.createCV("=who", "<b>=1"))
    basic.pause(10)
}`;
const quiet = `datalogger.log(datalogger.createCV("once", 7))
input.onButtonPressed(Button.A, () => datalogger.deleteLog())`;

const cells = async (role: string) =>
  (await page.getByRole(role).allTextContents()).map((text) => text.trim());
const seeLastRow = (...texts: string[]) =>
  eventually(async () => assert.deepEqual((await cells("cell")).slice(-texts.length), texts));

describe("the Data panel", () => {
  it("is offered, draws few of many rows, follows a rewind, and saves each board's table", async () => {
    const project = benchOf({ source, quiet });
    const programs = project.programs.map((each) => ({ ...each, uses: ["datalogger"] }));
    const workbench = await mount({ ...project, programs }, bench, drawer);
    await button(page, "See the data").click();
    workbench.bench.seek(30_005);
    await seeLastRow("30.00", "-3000", "<b>=1");
    assert.isBelow(await page.getByRole("row").count(), 50);
    assert.match(
      (await page.locator(".legend-entry").allTextContents()).join(),
      /^\s*n\s+-3000\s*$/,
    );

    workbench.bench.seek(25);
    await seeLastRow("0.02", "-2", "<b>=1");
    const { text } = await downloaded(() => button(page, "Save as CSV").click());
    assert.deepEqual(text.trim().split("\n"), [
      "Time (seconds),n,'=who",
      ...["0,0", "0.01,-1", "0.02,-2"].map((start) => `${start},<b>=1`),
    ]);

    await page.getByRole("combobox", { name: "Whose data" }).selectOption("Device 2");
    await seeLastRow("0.00", "7");
    workbench.bench.act("2", "click", "A");
    workbench.bench.setPaused(false);
    await eventually(async () => assert.deepEqual(await cells("cell"), []));

    workbench.arrange({ panel: "checks" });
    await button(page, "Record a check").click();
    await eventually(() =>
      assert.isTrue(workbench.bench.isRecording && workbench.bench.run.time > 0),
    );
    await button(page, "Logged data").click();
    await page.getByRole("combobox", { name: "Logged data" }).selectOption("=who = <b>=1");
    await button(page, "This must be true").click();
    await page.getByText("the log of device 1 has rows in which “=who” is <b>=1").waitFor();
  });
});
