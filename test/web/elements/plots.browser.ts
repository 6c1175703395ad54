import { assert } from "@esm-bundle/chai";
import { benchOf } from "../../support/benches";
import { bench, button, downloaded, drawer, eventually, mount, page } from "../../support/elements";

const legend = async () =>
  (await page.locator(".legend-entry").allTextContents()).map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );
const seeLegend = (...texts: string[]) =>
  eventually(async () => assert.deepEqual(await legend(), texts));

async function savedRows() {
  const csv = await downloaded(() => button(page, "Save as CSV").click());
  return csv.text.trim().split("\n");
}

async function pauseAt({ bench }, time: number) {
  bench.seek(time);
  await eventually(() => assert.deepEqual([bench.run.time, bench.run.goal], [time, undefined]));
}

describe("the Plot panel", () => {
  it("is offered, seeks on a click, keeps what is to come, and saves the lines on show", async () => {
    const source = `for (let n = 0; true; n++) { serial.writeValue("=n", n); basic.pause(1000) }`;
    const project = benchOf({ source }, ["source", "source"]);
    const devices = [{ ...project.devices[0], name: "teacher" }, project.devices[1]];
    const workbench = await mount({ ...project, devices }, bench, drawer);
    await button(page, "Plot the numbers").click();
    await pauseAt(workbench, 9500);
    await seeLegend("=n", "teacher (1) 9", "Device 2 9");

    const plot = page.getByRole("slider", { name: /^Plot/ });
    await plot.click();
    await page.mouse.move(0, 0);
    await eventually(() => assert.closeTo(workbench.bench.run.time, 5000, 50));
    await plot.press("Home");
    await plot.press("PageUp");
    await plot.press("ArrowRight");
    await seeLegend("=n", "teacher (1) 1", "Device 2 1");

    await page.locator(".legend-entry", { hasText: "Device 2" }).click();
    const rows = await savedRows();
    assert.lengthOf(rows, 11);
    assert.match(rows[10], /^9000[\d.]*,1,teacher,'=n,9$/);

    workbench.bench.restart({ at: 1500 });
    await eventually(() => assert.equal(workbench.bench.run.length, 1500));
    await eventually(async () => assert.equal(await plot.getAttribute("aria-valuemax"), "1500"));
    assert.lengthOf(await savedRows(), 3);

    await page.locator(".legend-heading").click();
    assert.lengthOf(await savedRows(), 1);
    assert.equal(await page.locator("line-plot canvas").count(), 1);
  });
});

describe("the Count panel", () => {
  it("counts from the start when it is opened late, and follows a change of the past", async () => {
    const source = `enum Health { Well, Ill }
let state = Health.Well
input.onButtonPressed(Button.A, () => { state = Health.Ill })`;
    const workbench = await mount(benchOf({ source }, Array(3).fill("source")), drawer);
    const infect = async (id: string, time: number) => {
      await pauseAt(workbench, time);
      workbench.bench.act(id, "click", "A");
      await eventually(() => assert.equal(workbench.bench.run.inputs.at(-1)?.device, id));
    };
    await infect("1", 20_000);
    await infect("2", 40_000);
    await pauseAt(workbench, 60_000);
    await button(page, "Count").click();
    await seeLegend("Well 1", "Ill 2");
    const whole = ["0,3,0", "20100,2,1", "40100,1,2", "60000,1,2"];
    assert.deepEqual(await savedRows(), ["time_ms,Well,Ill", ...whole]);

    await pauseAt(workbench, 30_000);
    await seeLegend("Well 2", "Ill 1");
    assert.deepEqual((await savedRows()).slice(1), whole);

    await infect("3", 30_000);
    await pauseAt(workbench, 35_000);
    await seeLegend("Well 1", "Ill 2");
    assert.deepEqual((await savedRows()).slice(3), ["30100,1,2", "35000,1,2"]);
  });
});
