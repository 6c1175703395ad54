import { assert } from "@esm-bundle/chai";
import { spotsOf } from "../../../src/project/floor-places";
import { benchBar } from "../../../web/bench/bench-bar";
import { render as crowdBar } from "../../../web/crowd/crowd-bar";
import { button, chooseFromMenu, eventually, mount, page, program } from "../../support/elements";

const TALKER = `input.onButtonPressed(Button.AB, function () { serial.writeLine("both") })
input.onGesture(Gesture.Shake, function () { serial.writeLine("shaken") })`;

const dialog = page.getByRole("dialog");
const more = (item: string) => chooseFromMenu(button(page, "More for these devices"), item);

describe("many at once", () => {
  it("makes a class of 30 of one board, in one step to undo", async () => {
    const { store, project: start } = await mount(program(""), benchBar);
    await chooseFromMenu(button(page, "Device"), "Many at once");
    await dialog.getByLabel("How many?").fill("5000");
    await dialog.getByLabel("Row").check();
    await dialog.getByLabel("Metres apart").fill("1000");
    await button(dialog, "Add 4,999 devices").click();
    assert.include(document.querySelector("[name=spacing]").validationMessage, "don't fit");
    await dialog.getByLabel("How many?").fill("30");
    await dialog.getByLabel("Metres apart").fill("1.5");
    await button(dialog, "Add 29 devices").click();
    await eventually(() => assert.lengthOf(store.project.devices, 30));
    assert.deepEqual(store.project.devices[29], { id: "30", program: "main", at: [43.5, 0] });
    store.undo();
    assert.deepEqual(store.project, start);
  });

  it("presses a whole class so that no packets collide", async () => {
    const source = "radio.setGroup(1)\ninput.onButtonPressed(Button.A, () => radio.sendNumber(1))";
    const devices = Array.from({ length: 12 }, (_, i) => ({ id: String(i), program: "main" }));
    const workbench = await mount({ ...program(source), devices, collisions: true }, crowdBar);
    await button(page, "A").click();
    const { messages } = workbench.bench.run;
    await eventually(() => assert.equal(messages.count, 12));
    for (const { to } of messages.since()) assert.lengthOf(to, 11);
  });

  it("plays, arranges, names and removes the chosen ones, and the game goes on", async () => {
    const { programs, ...rest } = program(TALKER);
    const workbench = await mount(
      {
        ...rest,
        programs: [...programs, { ...programs[0], id: "pupil" }],
        devices: [..."1234"].map((id) => ({ id, program: id === "1" ? "main" : "pupil" })),
      },
      crowdBar,
    );
    const { bench, store } = workbench;
    const { run } = bench;
    const writers = (text: string) =>
      run.serial.since().flatMap((line) => (line.text === text ? line.device : []));
    await button(page, "Shake").click();
    await chooseFromMenu(button(page, "All 4"), "Choose all that run “pupil”");
    await button(page, "A+B").click();
    await eventually(() => assert.sameMembers(writers("both"), [..."234"]));
    assert.sameMembers(writers("shaken"), [..."1234"]);

    await more("Arrange…");
    await dialog.getByLabel("Row").check();
    await button(dialog, "Arrange them").click();
    await eventually(() => assert.deepEqual(bench.floor.spotOf("4"), [1, 1]));
    assert.equal([...spotsOf(store.project).values()].join(" "), "0,0 -1,1 0,1 1,1");
    await button(page, "Wander about").click();
    assert.deepEqual([...bench.floor.wanderers], [..."234"]);

    await chooseFromMenu(button(page, "3 chosen"), "Choose all the others");
    await more("Give it a name");
    await dialog.getByLabel("Name", { exact: true }).fill("<b>معلّم</b>");
    await page.keyboard.press("Enter");
    await chooseFromMenu(button(page, "<b>معلّم</b> (1)"), "Choose all the others");
    await more("Remove these devices");
    await page.getByText("3 devices are removed.").waitFor();
    assert.lengthOf(store.project.devices, 1);
    await eventually(() => assert.isFalse(bench.isRestarting));
    assert.strictEqual(bench.run, run);
  });
});
