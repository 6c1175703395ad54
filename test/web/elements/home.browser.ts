import { assert } from "@esm-bundle/chai";
import { html, nothing, render } from "lit";
import "../../../web/home/home-screen";
import { keepFilm } from "../../../web/home/keep-film";
import { nameBeside } from "../../../web/home/project-names";
import { findProject } from "../../../web/storage/library";
import {
  bench,
  button,
  device,
  eventually,
  example,
  mount,
  page,
  program,
  waitVirtual,
} from "../../support/elements";

describe("the home screen", () => {
  const cover = document.createElement("div");
  cover.style.cssText = "position: fixed; inset: 0; z-index: 99; display: flex";
  const showHome = () =>
    render(html`<home-screen></home-screen>`, document.body.appendChild(cover));
  afterEach(() => (render(nothing, cover), cover.remove()));

  const cardOf = (title: string) => page.locator(".card a").filter({ hasText: title });
  const litOn = (title: string) => cardOf(title).locator('g[opacity="1"]').count();
  const seeLit = (title: string, count: number) =>
    eventually(async () => assert.strictEqual(await litOn(title), count));

  it("plays a card's game while it has the focus, and then shows its still again", async () => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    showHome();
    await seeLit("Beating heart", 16);
    await cardOf("Beating heart").focus();
    await seeLit("Beating heart", 6);
    await cardOf("Beating heart").blur();
    assert.strictEqual(await litOn("Beating heart"), 16);
  });

  it("shows a project as it last ran, before it went dark, and that is no edit", async () => {
    const source = `input.onButtonPressed(Button.A, function () {
    basic.showIcon(IconNames.Heart)
})
input.onButtonPressed(Button.B, function () {
    basic.clearScreen()
})`;
    const workbench = await mount(program(source), bench);
    const { store } = workbench;
    keepFilm(workbench);
    store.edit((project) => ({ ...project, name: "My heart" }));
    await device(page, "1").locator('[data-button="A"]').click();
    await waitVirtual(workbench, 700);
    await device(page, "1").locator('[data-button="B"]').click();
    await waitVirtual(workbench, 50);
    const { savedAt, revision } = await findProject(store.id);
    await mount(program(""));
    showHome();
    await seeLit("My heart", 16);
    assert.deepInclude(await findProject(store.id), { savedAt, revision });
  });

  it("shows all of a class on its card, each board where it stands", async () => {
    const devices = Array.from({ length: 30 }, (_, i) => ({
      id: `${i + 1}`,
      program: "main",
      at: [i % 6, Math.floor(i / 6)],
    }));
    const workbench = await mount(
      {
        ...program("basic.showIcon(IconNames.Heart)\nbasic.forever(() => led.toggle(0, 0))"),
        devices,
      },
      bench,
    );
    keepFilm(workbench);
    workbench.store.edit((project) => ({ ...project, name: "My class" }));
    await waitVirtual(workbench, 700);
    await mount(program(""));
    showHome();
    const lit = cardOf("My class").locator('.standing path[opacity="1"]');
    await eventually(async () => assert.strictEqual(await lit.count(), 30));
    const [first, right, below] = await Promise.all([0, 1, 6].map((i) => lit.nth(i).boundingBox()));
    assert.isAbove(right.x, first.x + first.width);
    assert.isAbove(below.y, first.y + first.height);
  });

  it("gives each new project a name that no other has", () => {
    const taken = new Set<string>();
    for (let count = 0; count < 50; count++) taken.add(nameBeside(taken));
    assert.strictEqual(taken.size, 50);
  });
});

describe("how to play", () => {
  const hint = page.getByRole("region", { name: "How to play" });

  it("can be hidden and brought back, by keyboard", async () => {
    await mount(await example("binary-puzzle"), bench);
    await hint.getByText(/They flicker: wrong/).waitFor();
    await button(page, "Hide this hint").press("Enter");
    await hint.waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    await hint.waitFor();
  });

  it("is written as one step, stays text, and leaves the board in view however long it is", async () => {
    const { store } = await mount(program(""), bench);
    const text = `<b>Press A</b>\n${"and then again ".repeat(200)}the end`;
    await button(page, "Say how to play").click();
    await page.getByRole("textbox", { name: "How to play" }).fill(text);
    await button(page, "OK").click();
    assert.strictEqual(store.project.howToPlay, text);
    await hint.getByText("<b>Press A</b>").waitFor();
    const { y, height } = await device(page, "1").boundingBox();
    assert.isAtMost(y + height, innerHeight);
    await button(page, "Read all").click();
    await page
      .getByRole("dialog")
      .getByText(/the end$/)
      .waitFor();
    await page.keyboard.press("Escape");
    store.undo();
    await button(page, "Say how to play").waitFor();
  });
});
