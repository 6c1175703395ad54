import assert from "node:assert/strict";
import { it } from "node:test";
import { filesInZip } from "../../src/files/archive";
import { projectOf, serializeProject } from "../../src/project/project-file";
import {
  button,
  chooseFromMenu,
  downloaded,
  eventually,
  FRESH,
  insecureUrl,
  newProfile,
  openFiles,
  openPage,
  openSource,
  projectOn,
  running,
  seeLeds,
  server,
} from "../support/page";

const nameField = (page) => page.getByLabel("The project's name");
const saved = (page) => page.locator(".save-badge[data-state=saved]").waitFor();
const myProjects = (page) => page.locator("my-projects .card strong");

async function seeMyProjects(page, names: string[]) {
  await eventually(async () =>
    assert.deepEqual((await myProjects(page).allTextContents()).sort(), names),
  );
}

async function newTab(page, address: string) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Edits the project's name and its program in one instant. */
function edit(page, name: string, source = "led.plot(4, 4)\n") {
  return page
    .locator("workbench-screen")
    .evaluate(
      ({ workbench: { store } }, [name, source]) =>
        store.edit((old) => ({ ...old, name, programs: [{ ...old.programs[0], source }] })),
      [name, source],
    );
}

/** Keeps the database waiting until the page is closed or calls `release()`. */
function holdDatabase(page) {
  return page.evaluate(async () => {
    const request = indexedDB.open("glowbench");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("projects", "readwrite").objectStore("projects");
    window.isHeld = true;
    const again = [() => window.isHeld && (store.count().onsuccess = again[0])];
    again[0]();
  });
}

for (const [origin, url] of [
  ["secure", server.url],
  ["insecure", insecureUrl],
]) {
  it(`keeps an edit when the tab is closed before the database has it (${origin} origin)`, async () => {
    const page = await running(await openPage(`${url}#example=dice`));
    assert.equal(await page.evaluate(() => isSecureContext), origin === "secure");
    await page.evaluate(() => {
      window.timesAsked = 0;
      if (navigator.storage) navigator.storage.persist = async () => ++window.timesAsked > 0;
    });
    await nameField(page).fill("First");
    await saved(page);
    assert.equal(await page.evaluate("timesAsked"), origin === "secure" ? 1 : 0, "asks to persist");
    await holdDatabase(page);
    await edit(page, "Last word");
    await page.locator(".save-badge[data-state=saving]").waitFor();
    await page.close();

    const home = await newTab(page, url);
    await seeMyProjects(home, ["Last word"]);
    await myProjects(home).click();
    await seeLeds(await running(home), "1", "...../...../...../...../....#");
  });
}

it("lets a second tab catch up, and keeps both versions when they edit at once", async () => {
  const first = await openSource("led.plot(0, 0)\n", "microbit", FRESH);
  await nameField(first).fill("Shared");
  await saved(first);
  const second = await running(await newTab(first, first.url()));
  await edit(first, "Shared", "led.plot(1, 0)\n");
  await seeLeds(second, "1", ".#.../...../...../...../.....");

  await holdDatabase(first);
  await edit(first, "Left", "led.plot(2, 0)\n");
  await edit(second, "Right", "led.plot(3, 0)\n");
  await first.evaluate(() => (window.isHeld = false));
  await second.getByText("You are now in a copy").waitFor();
  for (const [tab, source] of [
    [first, "led.plot(2, 0)\n"],
    [second, "led.plot(3, 0)\n"],
  ]) {
    await saved(tab);
    await tab.reload();
    assert.equal((await projectOn(tab)).programs[0].source, source);
  }
  await seeMyProjects(await newTab(first, server.url), ["Left", "Right (from another tab)"]);
});

it("says that storage is full, offers the file, and saves once there is room", async () => {
  const page = await openSource("led.plot(0, 0)\n", "microbit", FRESH);
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(server.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await edit(page, "Squeezed");
  await page.getByRole("alert").getByText("storage is full").waitFor();
  const file = await downloaded(page, () => button(page, "Download the project").click());
  assert.equal(JSON.parse(file.bytes.toString()).programs[0].source, "led.plot(4, 4)\n");

  await page.reload();
  await page.getByRole("alert").getByText("storage is full").waitFor();
  assert.equal((await projectOn(page)).name, "Squeezed");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await button(page, "Try again").click();
  await saved(page);
});

it("works where storage is forbidden, and says that nothing is saved", async () => {
  const profile = await newProfile();
  await profile.addInitScript(`for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError") } })`);
  const page = await profile.newPage();
  await page.goto(server.url);
  await page.getByText("doesn't let Glowbench save").waitFor();
  await page.getByRole("link", { name: /Dice/ }).first().click();
  await edit(await running(page), "Fleeting");
  await page.getByRole("alert").getByText("doesn't allow it").waitFor();
  await seeLeds(page, "1", "...../...../...../...../....#");
  const file = await downloaded(page, () => button(page, "Download the project").click());
  assert.equal(file.name, "Fleeting.glowbench.json");
});

it("takes all projects out as one zip and back in, and keeps a bin", async () => {
  const projects = ["Ampel", "点数"].map((name) => projectOf(name, "microbit", `// ${name}\n`));
  const page = await openPage();
  await openFiles(page, {
    "a.glowbench.json": serializeProject(projects[0]),
    "broken.glowbench.json": "{",
    "b.glowbench.json": serializeProject(projects[1]),
  });
  await page.getByText(/Projects added: 2\s+broken.glowbench.json: .*damaged/).waitFor();
  await button(page, "OK").click();
  const zip = await downloaded(page, () => button(page, "Download all").click());
  assert.equal(filesInZip(zip.bytes).length, 2);

  const other = await openPage();
  await openFiles(other, { [zip.name]: zip.bytes });
  await button(other, "OK").click();
  await seeMyProjects(other, ["Ampel", "点数"]);
  await chooseFromMenu(button(other, "More for “Ampel”"), "Put in the bin");
  await seeMyProjects(other, ["点数"]);
  await other.reload();
  await button(other, "Bin (1)").click();
  await button(other, "Bring it back").click();
  await other.getByRole("link", { name: /Ampel/ }).click();
  assert.deepEqual(await projectOn(other), projects[0]);
});

it("refuses a damaged or newer file with the reason, and leaves the open project alone", async () => {
  const page = await openSource("led.plot(0, 0)\n");
  const before = await projectOn(page);
  for (const [name, content, reason] of [
    ["cut.glowbench.json", serializeProject(before).slice(0, 60), /damaged or cut short/],
    ["new.glowbench.json", JSON.stringify({ ...before, version: 99 }), /newer Glowbench/],
    ["bare.hex", ":020000040000FA\n:0400000001020304F2\n:00000001FF\n", /no .*(source|program)/i],
  ]) {
    await openFiles(page, { [name]: content });
    await page.getByRole("dialog").getByText(reason).waitFor();
    await button(page, "OK").click();
    assert.deepEqual(await projectOn(page), before);
  }
  const windows = `\ufeff${serializeProject({ ...before, name: "Windows" }).replaceAll("\n", "\r\n")}`;
  await openFiles(page, { "W.GLOWBENCH.JSON": windows });
  await eventually(async () =>
    assert.deepEqual(await projectOn(page), { ...before, name: "Windows" }),
  );
});

it("leaves the report on show when several files are dropped on a project", async () => {
  const page = await openSource("");
  await openFiles(page, { "a.glowbench.json": "{", "b.glowbench.json": "{" });
  await page.locator("home-screen").waitFor();
  await page.getByRole("dialog").getByText("b.glowbench.json").waitFor();
  await button(page, "OK").click();
});

it("closes a project's dialog when a dropped file takes its place", async () => {
  const page = await openSource("");
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  const other = serializeProject(projectOf("Other", "microbit", ""));
  await openFiles(page, { "other.glowbench.json": other });
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

it("goes home although a save comes while the address changes", async () => {
  const page = await openSource("");
  await page.locator("workbench-screen").evaluate(({ workbench }) => {
    location.hash = "";
    workbench.store.save();
  });
  await page.locator("home-screen").waitFor();
});
