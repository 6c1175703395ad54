import { assert } from "@esm-bundle/chai";
import {
  bench,
  button,
  device,
  drawer,
  mount,
  page,
  program,
  seeLeds,
  setSource,
  waitVirtual,
} from "../../support/elements";

const COUNTER = `let x = 0
input.onButtonPressed(Button.A, function () {
    led.plot(x, 0)
    x += 1
})
input.onButtonPressed(Button.B, function () {
    led.plot(x, 4)
})
`;
const leds = (top: string, bottom = ".....") => `${top}/...../...../...../${bottom}`;
const press = (name: string) => device(page, "1").locator(`[data-button="${name}"]`).click();

async function afterTwoPresses() {
  const workbench = await mount(program(COUNTER), bench, drawer);
  await button(page, "Time").click();
  for (const top of ["#....", "##..."]) {
    await waitVirtual(workbench, 200);
    await press("A");
    await seeLeds(page, "1", leds(top));
  }
  return workbench;
}

describe("the timeline", () => {
  it("goes back, plays the same again, and goes on differently after a new move", async () => {
    const workbench = await afterTwoPresses();
    const between = String(workbench.bench.run.moves[2].time - 50);
    const slider = page.getByRole("slider", { name: "Timeline" });
    await slider.fill(between);
    await seeLeds(page, "1", leds("#...."));
    await button(page, "Play on").click();
    await seeLeds(page, "1", leds("##..."));
    await slider.fill(between);
    await seeLeds(page, "1", leds("#...."));
    await press("B");
    await button(page, "Play on").click();
    await waitVirtual(workbench, 600);
    await seeLeds(page, "1", leds("#....", ".#..."));
    await button(page, "Back to the start").click();
    await seeLeds(page, "1", leds("....."));
  });

  it("replays my moves on the edited program, and runs fast and slow", async () => {
    const workbench = await afterTwoPresses();
    setSource(workbench, COUNTER.replace("x += 1", "x += 2"));
    await seeLeds(page, "1", leds("....."));
    await button(page, "Replay my moves").click();
    await seeLeds(page, "1", leds("#.#.."));

    await button(page, "20×").click();
    let began = Date.now();
    await waitVirtual(workbench, 8000);
    assert.ok(Date.now() - began < 8000);
    await button(page, "1/50×").click();
    await waitVirtual(workbench, 1);
    began = Date.now();
    const from = workbench.bench.run.time;
    await waitVirtual(workbench, 10);
    assert.ok(workbench.bench.run.time - from < (Date.now() - began) / 10);
  });
});
