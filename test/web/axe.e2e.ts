import axe from "axe-core";
import assert from "node:assert/strict";
import { it } from "node:test";
import { button, chooseFromMenu, FRESH, openExample, openPage, showView } from "../support/page";

/** Collects what axe-core finds on one screen after another. */
function auditor(page) {
  const found: string[] = [];
  const audit = async (screen: string, part = "html", runOnly?: string[]) => {
    if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(
      ([part, runOnly]) =>
        window.axe.run(part, { runOnly, iframes: false, resultTypes: ["violations"] }),
      [part, runOnly],
    );
    for (const { id, nodes } of violations) {
      found.push(
        `${screen}: ${id} at ${nodes.length}, such as ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
      );
    }
  };
  const auditDialog = async (screen: string, open: () => Promise<unknown>) => {
    await open();
    await page.locator("dialog[open]").waitFor();
    await audit(screen, "dialog[open]");
    await page.keyboard.press("Escape");
  };
  const auditPanels = async (only = /./) => {
    for (const tab of await page
      .locator(".drawer-tabs [aria-expanded]")
      .filter({ hasText: only })
      .all()) {
      await tab.click();
      await page.locator(".drawer-body > plugged-pane:visible > *").first().waitFor();
      await audit(`panel ${(await tab.textContent()).trim()}`, "tool-drawer");
    }
  };
  return { found, audit, auditDialog, auditPanels };
}

it("finds nothing on the home screen and in its dialogs, in either contrast", async () => {
  const page = await openExample("dice", FRESH);
  await page.getByLabel("The project's name").fill("Mine");
  await page.getByRole("link", { name: "Glowbench home" }).click();
  await page.locator("my-projects .card").waitFor();
  const { found, audit, auditDialog } = auditor(page);
  await audit("home");
  for (const name of ["New project", "Paste", "Room", "Mark a class", "More for “Mine”"]) {
    await auditDialog(name, () => button(page, name).click());
  }
  await button(page, "High contrast").click();
  await audit("home in high contrast", "html", ["cat.color"]);
  assert.deepEqual(found, []);
});

it("finds nothing in the editor, its panels and its dialogs", async () => {
  const page = await openExample("radio-doorbell", FRESH);
  const { found, audit, auditDialog, auditPanels } = auditor(page);
  await page.keyboard.press("a");
  await showView(page, "Both");
  await page.getByRole("treeitem", { name: "Basic" }).click();
  await audit("editor");
  await auditPanels();
  for (const name of ["Share", "Download", "Device", "More"]) {
    await auditDialog(name, () => button(page.locator(".top-bar, .bench-bar"), name).click());
  }
  await auditDialog("lesson editor", () =>
    chooseFromMenu(button(page.locator(".top-bar"), "More"), /lesson/),
  );
  await chooseFromMenu(button(page.locator(".top-bar"), "More"), "High contrast");
  await audit("editor in high contrast", "html", ["cat.color"]);
  assert.deepEqual(found, []);
});

it("finds nothing on the other devices, in a lesson and in the play view", async () => {
  const page = await openPage();
  const { found, audit, auditPanels } = auditor(page);
  const lesson = await page
    .getByRole("region", { name: "Lessons" })
    .getByRole("link")
    .first()
    .getAttribute("href");
  const examples = ["radio-pong-calliope", "signal-wave", "binary-puzzle", "marble-maze", "soccer"];
  for (const address of [...examples.map((name) => `#example=${name}`), lesson]) {
    await page.evaluate((hash) => (location.hash = hash), address);
    await page
      .locator(
        "workbench-screen:not([data-seen]) bench-view[data-state=running] .bench-devices > *",
      )
      .first()
      .waitFor();
    await page.locator("workbench-screen").evaluate((screen) => (screen.dataset.seen = ""));
    if (address === lesson) await page.locator("[data-pane=lesson] button").first().waitFor();
    await audit(address, address === lesson ? "editor-area" : "bench-view");
    await auditPanels(/Cloud|Wiring/);
  }
  await button(page, "Play in the whole window").click();
  await audit("play view");
  assert.deepEqual(found, []);
});
