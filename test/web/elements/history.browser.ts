import { assert } from "@esm-bundle/chai";
import { open } from "../../../web/app/history-dialog";
import {
  button,
  editable,
  editor,
  eventually,
  mount,
  page,
  program,
  setSource,
} from "../../support/elements";

describe("the History dialog", () => {
  it("goes back to an earlier version under the present name, and forward again", async () => {
    const long = "led.plot(0, 0)\nled.plot(1, 1)\nled.plot(2, 2)\n";
    const workbench = await mount(program(long), editor);
    await editable(page);
    const { store } = workbench;
    const saved = () => eventually(() => assert.strictEqual(store.saveState, "saved"));
    const seeSource = (source) =>
      eventually(() => assert.strictEqual(workbench.program.source, source));
    store.edit((project) => ({ ...project, name: "Diagonal" }));
    await saved();
    setSource(workbench, "led.plot(4, 0)\n");
    await saved();
    store.edit((project) => ({ ...project, name: "Corner" }));
    await saved();
    for (const source of [long, "led.plot(4, 0)\n"]) {
      void open(workbench);
      await page.locator(".history-preview mark img").first().waitFor();
      await button(page.getByRole("dialog"), "TypeScript").click();
      await page.locator(".history-preview mark").getByText(source.split("\n")[0]).waitFor();
      await button(page, "Go back to this version").click();
      await seeSource(source);
      await saved();
      assert.strictEqual(store.project.name, "Corner");
    }
    await button(page, "Bring it back").click();
    await seeSource(long);
  });

  it("shows what a further file held, if the project no longer has that", async () => {
    const one = program("");
    const files = { "custom.ts": "// an idea\n" };
    const workbench = await mount({ ...one, programs: [{ ...one.programs[0], files }] });
    workbench.store.edit(() => one, { checkpoint: true });
    await eventually(() => assert.strictEqual(workbench.store.saveState, "saved"));
    void open(workbench);
    await page.locator(".history-preview mark").getByText("an idea").waitFor();
    await page.keyboard.press("Escape");
  });
});
