import { assert } from "@esm-bundle/chai/esm/chai.js";
import type { Locator, Page } from "playwright-core";
import { eventually } from "./eventually";
import { device, ledsOf, seeLeds } from "./user";

export const HAPPY = "...../.#.#./...../#...#/.###.";
export const SAD = "...../.#.#./...../.###./#...#";

/** Starts on board 1 and moves no bar, so board 2 returns the ball and board 1 misses it. */
export async function playPong(page: Page, press = (button: Locator) => button.click()) {
  await eventually(async () => assert.match(await ledsOf(page, "2"), /#/));
  await press(device(page, "1").locator("[data-button=B]"));
  await eventually(async () => assert.match(await ledsOf(page, "2"), /^[./]*#[./]*\/\.\.##\.$/));
  await seeLeds(page, "1", SAD);
  await seeLeds(page, "2", HAPPY);
}
