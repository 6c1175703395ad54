import { assert } from "@esm-bundle/chai";
import {
  bench,
  button,
  eventually,
  example,
  mount,
  page,
  useTouchScreen,
} from "../../support/elements";

const tiltOf = () =>
  page.locator("sense-hat-picture").evaluate(({ view }) => [view.roll, view.pitch].map(Math.sign));

const seeTilt = (signs) => eventually(async () => assert.deepEqual(await tiltOf(), signs));

describe("the Sense HAT's picture", () => {
  it("tilts by keys, dragging and the tablet", async () => {
    await useTouchScreen();
    await mount(await example("marble-maze"), bench);
    await page.locator(".hat-stage").focus();
    await page.keyboard.down("ArrowLeft");
    await seeTilt([0, 1]);
    await page.keyboard.up("ArrowLeft");
    await seeTilt([0, 0]);

    const { x, y } = await page.locator(".hat-stage").boundingBox();
    await page.mouse.move(x + 100, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 160, y + 160);
    await seeTilt([1, -1]);
    await page.mouse.up();
    await seeTilt([0, 0]);

    await button(page, "Tilt the tablet").click();
    const hold = (angles) => dispatchEvent(new DeviceOrientationEvent("deviceorientation", angles));
    Object.defineProperty(screen.orientation, "angle", { value: 0 });
    // The picture listens only once the browser has given its permission.
    await eventually(async () => {
      hold({ beta: 40, gamma: 0 });
      hold({ beta: 25, gamma: -15 });
      assert.deepEqual(await tiltOf(), [-1, 1]);
    });
  });
});
