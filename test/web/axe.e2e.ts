import axe from "axe-core";
import assert from "node:assert/strict";
import { it } from "node:test";
import {
  button,
  chooseFromMenu,
  eventually,
  FRESH,
  newProfile,
  openExample,
  running,
  server,
  showView,
} from "../support/page";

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
  for (const name of ["More", "Game"]) await page.getByRole("treeitem", { name }).click();
  await audit("editor");
  await auditPanels();
  for (const name of ["Share", "Download", "Device", "More"]) {
    await auditDialog(name, () => button(page.locator(".top-bar, .bench-bar"), name).click());
  }
  await auditDialog("lesson editor", () =>
    chooseFromMenu(button(page.locator(".top-bar"), "More"), /lesson/),
  );
  await chooseFromMenu(button(page.locator(".top-bar"), "More"), "High contrast");
  // Monaco colours the text a moment after it has changed its theme.
  await page.locator(".monaco-editor.hc-light .view-line span span:not(.mtk1)").first().waitFor();
  await audit("editor in high contrast", "html", ["cat.color"]);
  assert.deepEqual(found, []);
});

it("finds nothing in a lesson as it loads, on the other devices and in the play view", async () => {
  const page = await (await newProfile()).newPage();
  const { found, audit, auditPanels } = auditor(page);

  // On a slow line a child looks at this screen for a long time.
  const held = [];
  await page.route("**/workers/compiler.js", (request) => held.push(request), { times: 1 });
  await page.goto(server.url);
  await page.getByRole("region", { name: "Lessons" }).getByRole("link").first().click();
  const undrawn = page.locator("lesson-text [aria-busy]");
  await undrawn.first().waitFor();
  await audit("a lesson that waits for the compiler");
  await eventually(() => held[0].continue());
  await undrawn.first().waitFor({ state: "detached" });
  await running(page);
  await audit("a lesson", "editor-area");

  const examples = [
    "radio-pong-calliope",
    "signal-wave",
    "binary-puzzle",
    "marble-maze",
    "soccer",
    "infection",
  ];
  for (const name of examples) {
    await page.locator("workbench-screen").evaluate((screen) => (screen.dataset.seen = ""));
    await page.evaluate((hash) => (location.hash = hash), `#example=${name}`);
    await page
      .locator("workbench-screen:not([data-seen]) bench-view[data-state=running] [data-device]")
      .first()
      .waitFor();
    await audit(name, "bench-view");
    await auditPanels(/Cloud|Wiring/);
  }
  await button(page, "Play in the whole window").click();
  await audit("play view");
  assert.deepEqual(found, []);
});
