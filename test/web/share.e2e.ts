import assert from "node:assert/strict";
import { it } from "node:test";
import { projectOf } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";
import {
  blocksOf,
  button,
  downloaded,
  eventually,
  insecureUrl,
  openExample,
  openHome,
  openPage,
  openProject,
  projectOn,
  running,
  seeLeds,
  server,
} from "../support/page";
import { scanned } from "../support/qr-code";

async function shared(page, field = "Link") {
  await button(page, "Share").click();
  const text = await page.getByRole("textbox", { name: field, exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return text;
}

it("opens the link of a project identically in another profile", async () => {
  const [maker, reader] = [await openHome(), await openPage()];
  let before;
  for (const name of ["telegraph", "fireflies"]) {
    await maker.goto(`${server.url}#example=${name}`);
    const made = await eventually(async () => {
      const project = await projectOn(maker);
      assert.notDeepEqual(project, before);
      return project;
    });
    before = made;
    await reader.goto(await shared(maker));
    await eventually(async () => assert.deepEqual(await projectOn(reader), made, name));
    await running(reader);
  }
});

it("gives the reader a copy of their own, on plain HTTP too", async () => {
  const page = await running(await openPage(`${insecureUrl}#example=beating-heart`));
  await page.getByLabel("The project's name").fill("Mine");
  await button(page, "Share").click();
  assert.equal(
    await scanned(page.getByRole("img", { name: "QR code of the link" })),
    await page.getByRole("textbox", { name: "Link", exact: true }).inputValue(),
  );
  await button(page, "Copy: Link").click();
  await page.getByText("Copied").waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Glowbench home" }).click();
  await page.locator("my-projects .card").waitFor();
  await page.keyboard.press("ControlOrMeta+V");
  await page.getByLabel("The project's name").fill("Theirs");
  await page.getByRole("link", { name: "Glowbench home" }).click();
  const names = page.locator("my-projects .card strong");
  await eventually(async () => assert.deepEqual(await names.allTextContents(), ["Theirs", "Mine"]));
});

it("leaves no dialog behind when the address changes", async () => {
  const page = await openExample("dice");
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  await page.goto(`${server.url}#`);
  await page.locator("home-screen").waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

it("says that a cut link is incomplete", async () => {
  const page = await openPage(
    toLinkHash(projectOf("Cut", "microbit", "led.plot(0, 0)\n")).slice(0, -9),
  );
  await page.getByRole("dialog").getByText("This link is incomplete").waitFor();
});

it("shows a stranger's names as text, and embeds the game alone", async () => {
  const markup = '"><img src=x onerror=alert(1)>';
  const project = {
    ...projectOf(markup, "microbit", ""),
    programs: [
      { id: markup, device: "microbit", source: `console.log('${markup}')\nled.plot(2, 2)\n` },
    ],
    devices: [{ id: "1", program: markup }],
  };
  const page = await openProject(project);
  await button(page, "Serial").click();
  await page.locator("serial-panel").getByText(markup).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);

  const host = await openPage();
  await host.route("**/school.html", async (route) =>
    route.fulfill({ contentType: "text/html", body: await shared(page, "To play in a web page") }),
  );
  await host.goto(`${server.url}school.html`);
  const frame = host.frameLocator("iframe");
  await seeLeds(frame, "1", "...../...../..#../...../.....");
  assert.equal(await frame.locator("program-editor, .top-bar").count(), 0);
  assert.equal(await host.locator("iframe").getAttribute("title"), markup);
});

it("saves the blocks as a picture, and prints each stack", async () => {
  const page = await openExample("radio-doorbell");
  await blocksOf(page, "on_start").first().waitFor();
  await button(page, "Share").click();
  const { name, bytes } = await downloaded(page, () => button(page, "Picture").click());
  assert.match(name, /\.png$/);
  assert.ok(bytes.readUInt32BE(16) > 400 && bytes.readUInt32BE(20) > 200);

  await page.evaluate("window.print = () => document.body.dataset.printed = 'yes'");
  await button(page, "Print").click();
  await page.locator("body[data-printed]").waitFor();
  await page.emulateMedia({ media: "print" });
  const stacks = (await projectOn(page)).programs.flatMap(({ blocks }) => blocks.blocks.blocks);
  assert.equal(await page.locator(".worksheet img:visible").count(), stacks.length);
  assert.equal(await page.locator("workbench-screen").isVisible(), false);
  await page.emulateMedia({ media: null });
});
