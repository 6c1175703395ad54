// What the page does where a browser is old, or has ways of its own.
import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { Linter } from "eslint";
import { packagePath } from "../../src/node/package-root";
import { button, editable, newProfile, running, server } from "../support/page";

const IPAD =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.6 Safari/605.1.15";

it("tells an old browser so, even one that can't parse the page, and lets it try", async () => {
  const check = fs.readFileSync(packagePath("dist/web/browser-check.js"), "utf8");
  const languageOptions = { ecmaVersion: 5, sourceType: "script" } as const;
  assert.deepEqual(new Linter().verify(check, { languageOptions }), []);

  const page = await (await newProfile({ locale: "de-DE" })).newPage();
  await page.addInitScript("CSS.supports = () => false");
  await page.route("**/main.js", (route) => route.abort(), { times: 1 });
  await page.goto(server.url);
  const notice = page.getByRole("alert").filter({ hasText: /zu alt.*too old.*iPadOS 16\.4/ });
  await button(notice, "Trotzdem versuchen").click();
  await notice.getByText("nicht starten").waitFor();

  await page.reload();
  await page.locator("home-screen").waitFor();
  await button(notice, "Trotzdem versuchen").click();
  await notice.waitFor({ state: "detached" });
});

it("saves on an iPad, offers it every file, and says how to keep the work", async () => {
  const page = await (await newProfile({ userAgent: IPAD })).newPage();
  await page.addInitScript("delete Navigator.prototype.storage");
  await page.addInitScript("delete Element.prototype.checkVisibility");
  await page.goto(server.url);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file").click(),
  ]);
  assert.equal(await chooser.element().getAttribute("accept"), null);
  const buffer = Buffer.from("\uFEFFled.plot(0, 0)\n", "utf16le");
  await chooser.setFiles({ name: "game.ts.txt", mimeType: "text/plain", buffer });
  await editable(await running(page));
  await page.locator(".save-badge[data-state=saved]").waitFor();
  assert.equal(await page.getByText("not saved").count(), 0);
  assert.equal(await page.evaluate("document.body.checkVisibility()"), true);

  const note = page.getByText("may delete your projects");
  await button(page.locator("keep-work-note"), "Got it").click();
  await note.waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Glowbench home" }).click();
  await page.locator("home-screen").locator(note).waitFor();
});
