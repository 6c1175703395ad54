// On the whole page, since the editor listens for some of the same keys.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { device, openExample, projectOn } from "../support/page";
import { placeOf, seeTiles } from "../support/tiles";

describe("the table", () => {
  it("is played and rebuilt with the keyboard alone", async () => {
    const page = await openExample("fireflies");
    await page.getByRole("application", { name: /^Table/ }).focus();
    for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await seeTiles(
      page,
      [..."##.##....."].map((sign) => (sign === "#" ? "yellow" : "dim blue")),
    );
    for (const key of ["m", "ArrowLeft", "ArrowLeft", "Enter", "t"]) await page.keyboard.press(key);
    assert.deepEqual((await projectOn(page)).devices[0], {
      id: "1",
      program: "main",
      at: [-2, -1],
      turn: 1,
    });
    await page.getByRole("img", { name: "Tile 2: dim blue" }).waitFor();
    for (const key of ["ArrowRight", "n"]) await page.keyboard.press(key);
    assert.deepEqual(await placeOf(page, "11"), [-1, -1]);
    await device(page, "11").waitFor();
    await page.keyboard.press("Delete");
    await device(page, "11").waitFor({ state: "detached" });
  });
});
