import { assert } from "@esm-bundle/chai";
import {
  bench,
  button,
  chooseFromMenu,
  drawer,
  eventually,
  mount,
  page,
  program,
  seeLeds,
} from "../../support/elements";
import { openPanel } from "../../support/timeline";

const part = (kind: string) => page.locator(`[data-part=${kind}]`);
const seeImage = (name: string) => page.getByRole("img", { name, exact: true }).waitFor();

describe("parts", () => {
  it("are clipped on at the pin that the program reads, played by key, and undone", async () => {
    const source = "basic.forever(() => pins.digitalReadPin(DigitalPin.P8) && led.plot(0, 0))";
    const { store } = await mount(program(source), bench);
    await page.getByRole("slider", { name: "Pin P8" }).waitFor();
    await chooseFromMenu(button(page, "More for device 1"), /Clip on a part/);
    await page.getByRole("radio", { name: "Button" }).check();
    await button(page, "Clip it on").click();
    assert.deepEqual(store.project.devices[0].parts, [{ kind: "button", pin: "P8" }]);
    await button(page, "Button P8").focus();
    await page.keyboard.down("Space");
    await seeLeds(page, "1", "#..../...../...../...../.....");
    await page.keyboard.up("Space");
    await page.keyboard.press("Control+z");
    await part("button").waitFor({ state: "detached" });
  });

  it("appear when driven, follow the obstacle, rewind, and go into a check", async () => {
    const source = `light.sendWS2812Buffer(hex\`00ff00 00ff00 000000\`, DigitalPin.P0)
      basic.forever(() => {
        pins.digitalWritePin(DigitalPin.P1, 1)
        control.waitMicros(10)
        pins.digitalWritePin(DigitalPin.P1, 0)
        pins.servoWritePin(AnalogPin.P8, pins.pulseIn(DigitalPin.P2, PulseValue.High) / 58)
      })`;
    const workbench = await mount(program(source), bench, drawer);
    await seeImage("3 LEDs: 0–1 red; 2 off");
    await seeImage("Stands at 30°");
    await page.getByRole("slider", { name: "Distance to the obstacle" }).press("Home");
    await seeImage("Stands at 2°");
    workbench.bench.seek(workbench.bench.run.inputs[0].time - 1);
    await seeImage("Stands at 30°");

    await button(page, /^Change or take off: LED strip/).click();
    await page.getByLabel("Shape").selectOption("ring");
    await page.keyboard.press("Escape");
    await page.getByRole("group", { name: "LED ring at P0" }).waitFor();

    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(() => assert.strictEqual(workbench.bench.run.plan.seed, 1));
    await eventually(() => assert.isAbove(workbench.bench.run.time, 20));
    await button(page, "A part").click();
    await page.locator("part-choice select").selectOption("servo P8");
    await button(page, "This must be true").click();
    await page.getByText("the servo at P8 of device 1 has the angle 30").waitFor();
  });
});
