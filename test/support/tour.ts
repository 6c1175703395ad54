// Walks through every screen, panel, tool and dialog of the page, in any language.
import type { Locator, Page } from "playwright-core";
import { words, type Values } from "../../runtime/words";
import type { Speaker } from "../../speech/speaker";
import { blocksOf, button, editable, openFiles, replaceText, running } from "./page";

/** `part` is a selector for what is new at this stop. */
export type Visit = (stop: string, part: string) => Promise<unknown>;

const DIALOG = "body > dialog:last-of-type";
const SOUNDS = `music.ringTone(262); music.playMelody("C D", 120); pins.servoWritePin(AnalogPin.P0, 90)
music.play(music.builtinPlayableSoundEffect(soundExpression.giggle), music.PlaybackMode.InBackground)
music.play(music.createSoundExpression(WaveShape.Sine, 500, 0, 255, 0, 50, SoundExpressionEffect.None, InterpolationCurve.Linear), music.PlaybackMode.InBackground)`;

class Tour {
  constructor(
    private readonly page: Page,
    private readonly speaker: Speaker,
    private readonly visit: Visit,
  ) {}

  private say(text: string, values?: Values) {
    return this.speaker.say(words(text, values));
  }

  private press(name: string, within = "body", values?: Values) {
    return button(this.page.locator(within), this.say(name, values)).first().click();
  }

  private choose(item: string | number) {
    const items = this.page.getByRole("menuitem");
    return (
      typeof item === "number" ? items.nth(item) : items.filter({ hasText: this.say(item) }).first()
    ).click();
  }

  private async see(stop: string, part: string, awaited = part) {
    await this.page.locator(awaited).filter({ visible: true }).first().waitFor();
    await this.visit(stop, part);
  }

  private seeMenu(stop: string) {
    return this.see(stop, DIALOG, "dialog.menu");
  }

  private seeDialog(stop: string, awaited = ".dialog-body > *") {
    return this.see(stop, DIALOG, `${DIALOG} ${awaited}`);
  }

  private async leave() {
    const dialog = await this.page.locator(DIALOG).elementHandle();
    await this.page.keyboard.press("Escape");
    await dialog.waitForElementState("hidden");
  }

  private async glance(stop: string, awaited?: string) {
    await this.seeDialog(stop, awaited);
    await this.leave();
  }

  private async glanceAtMenu(stop: string, opener: Locator) {
    await opener.click();
    await this.seeMenu(stop);
    await this.leave();
  }

  private async tool(name: string) {
    await this.press("More", ".top-bar");
    await this.choose(name);
  }

  private async panel(name: string, awaited: string) {
    await this.press(name, ".drawer-tabs");
    await this.see(`panel ${name}`, "tool-drawer", awaited);
  }

  private async open(start: () => Promise<unknown>) {
    const { page } = this;
    await page.evaluate(`document.querySelector("workbench-screen")?.setAttribute("left", "")`);
    await start();
    await page.locator("workbench-screen:not([left]) [data-device]").first().waitFor();
    await editable(await running(page));
  }

  private async example(name: string) {
    await this.open(() => this.page.evaluate(`location.hash = "#example=${name}"`));
    await this.see(name, "body", ".blocks-host .blocklySvg .blocklyBlock");
  }

  private async download(stop: string) {
    await this.press("Download", ".top-bar");
    await this.seeMenu(`${stop}: downloads`);
    await this.choose(0);
    await this.glance(`${stop}: download`, ".guide");
  }

  async home() {
    await this.see("home", "body", ".card .device-icon svg");
    await this.press("New project");
    await this.glance("new project", "svg");
    await this.press("Paste");
    await this.glance("paste");
    await this.press("Mark a class");
    await this.glance("nothing to mark", ".marking-empty");
  }

  async editor() {
    const { page } = this;
    await this.example("radio-doorbell");
    await page.locator(".project-name").fill("7");
    await this.press("Change this hint");
    await this.glance("how to play");
    await page.locator('[data-button="A"]').first().click();
    await page.getByRole("treeitem", { expanded: false, name: this.say("More") }).click();
    await page.getByRole("searchbox").fill("§");
    await this.see("search", ".blocklyToolboxFlyout", ".blocklyFlyoutButton");
    const drawers = await page
      .locator("[role=treeitem]:not([aria-expanded], [aria-haspopup])")
      .all();
    for (const [index, drawer] of drawers.entries()) {
      await drawer.click();
      await this.see(`drawer ${index}`, ".blocklyToolbox, .blocklyToolboxFlyout");
    }
    await page.getByRole("treeitem", { name: this.say("Functions") }).click();
    await page.locator(".blocklyFlyoutButton:not(.blocklyFlyoutLabel)").first().click();
    await this.glance("make something");
    await page.locator(".blocks-host .blocklySvg .icon-field").first().click();
    await this.see("picker", ".blocklyDropDownDiv", ".picker-popup");
    await page.keyboard.press("Escape");
    await page.locator(".blocklySvg .blocklyLabelField").first().click({ button: "right" });
    await this.see("menu of a block", ".blocklyContextMenu");
    await this.choose("Help");
    await this.seeDialog("a block's help", "example-stage");
    await this.press("Try it", DIALOG);
    await this.glance("a block's help, running", ".example-devices:not([inert])");
    await this.glanceAtMenu("program", page.locator(".program-tab.open > .square"));
    await this.glanceAtMenu("add a program", page.locator(".program-tabs > .square"));
    await this.glanceAtMenu("add a device", page.locator(".add-device"));
    await this.glanceAtMenu("device", page.locator(".device-title > .square").last());
    await this.glanceAtMenu("more", page.locator(".top-bar > .square"));
  }

  async panels() {
    const { page } = this;
    await this.panel("Serial", "serial-panel > *");
    await this.panel("Plot", ".run-plot");
    await this.panel("Messages", ".message-row");
    await page.locator(".message-row").first().click();
    await this.see("a message", "tool-drawer", ".message-details");
    await page.locator(".message-bar [aria-pressed=false]").first().click();
    await this.see("chart", "tool-drawer", ".message-rung");
    await this.panel("Time", ".timeline");
    await this.panel("Debugger", ".debugger");
    await this.panel("Faults", ".faults");
    await this.press("Take it out of range");
    await this.see("a fault", "tool-drawer, bench-view", ".faults-strip");
    await this.panel("Checks", ".checks");
    await this.press("Record a check");
    await this.press("Stop the clock");
    await page.locator('[data-button="A"]').first().click();
    await this.see("paused", "paused-note", "paused-note > *");
    await page.locator(".recorder-bar").last().locator("button").first().click();
    await this.seeDialog("expectation", "fieldset.check-fields");
    await this.press("This must be true", DIALOG);
    await this.see("recording", "tool-drawer, bench-view", "check-recorder li");
    await this.press("Save the check");
    await this.seeDialog("name of a check", "input");
    await page.keyboard.press("Enter");
    await this.see("a check", "tool-drawer", ".check-list > li");
    await this.press("Close the drawer");
  }

  async tools() {
    const { page } = this;
    await this.press("Share", ".top-bar");
    await this.glance("share", ".share");
    await this.download("board");
    await this.tool("Mark a class");
    await this.seeDialog("marking", ".marking-sheet");
    await openFiles(page, { "1.ts": "led.plot(0, 0)", "2.ts": "led.plot(" }, ".marking-sheet");
    await this.seeDialog("marks", ".marks .failed");
    await this.press("Add links");
    await this.glance("links to mark", "textarea");
    await this.leave();
    await this.press("Room", ".top-bar");
    await this.seeDialog("door of a room", "room-door > *");
    await this.press("Open a new room");
    await this.seeDialog("room", ".room-company [data-state=connected]");
    await this.see("strip of a room", "room-strip", ".room-strip");
    await this.press("Leave the room");
    await this.leave();
    await this.press("Both", ".view-switch");
    await page.locator(".text-pane .view-line").first().waitFor();
    await this.fields();
    await replaceText(page, "let a = [[0]]\nled.plot(0, a[1][0])");
    await this.see("a problem", "workbench-screen", ".block-note");
    await replaceText(page, "led.plot(");
    await this.see("locked blocks", "editor-area", ".editor-notice.locked");
    await this.press("Blocks", ".view-switch");
    await this.tool("History");
    await this.glance("history", ".history-stacks img");
  }

  private async fields() {
    const { page } = this;
    await replaceText(page, SOUNDS);
    for (const field of [".sweep-field", ".piano", ".melody-field", ".sound-field", ".dial"]) {
      await page.locator(`.blocks-host .blocklySvg ${field}`).first().click();
      await this.see(field, ".blocklyDropDownDiv", ".field-popup");
      await page.keyboard.press("Escape");
    }
  }

  async otherDevices() {
    const { page } = this;
    await this.example("radio-pong-calliope");
    await this.glanceAtMenu("outline", button(page, this.say("Jump to…")));
    await this.example("signal-wave");
    await this.press("Shape");
    await this.glance("shape of the tiles");
    await this.press("More for tiles");
    await this.seeMenu("tiles");
    await this.choose("Playing with tiles");
    await this.glance("playing with tiles");
    await this.download("tiles");
    await this.example("binary-puzzle");
    await page.locator(".view-switch button").last().click();
    await this.see("sketch", "editor-area", "sketch-view .view-line");
    await this.press("Blocks", ".view-switch");
    await this.download("panel");
    await this.example("marble-maze");
    await page.locator(".hat-weather summary").first().click();
    await this.see("weather", "bench-view", ".hat-weather .board-row");
    await this.panel("Cloud", "broker-setting button");
    await page.locator("broker-setting button").click();
    await this.glance("broker");
    await this.download("hat");
    await this.example("soccer");
    await this.panel("Wiring", ".port");
    await this.press("Play in the whole window");
    await this.see("play view", "body", "bench-view[playing]");
  }

  async floor() {
    const { page } = this;
    await this.example("telegraph");
    await this.press("List of leads");
    await this.glance("leads");
    await this.example("infection");
    await this.panel("Count", "count-panel canvas");
    await this.press("Close the drawer");
    await this.press("Pause", ".bench-bar");
    await page.locator('[data-device="31"]').click({ force: true });
    await this.see("a chosen board", "bench-view", ".floor-dock");
    await this.press("Playing on the floor");
    await this.glance("playing on the floor");
    await this.press("More for these devices");
    await this.seeMenu("chosen devices");
    await this.choose("The size of the hall");
    await this.glance("hall", "form");
    await page.locator(".add-device").click();
    await this.choose("Many at once");
    await this.glance("many at once", "form");
  }

  async extensions() {
    const { page } = this;
    await this.example("weather-logger");
    await this.panel("Data", ".log-table");
    await this.press("Close the drawer");
    await this.press("Parts");
    await this.glance("parts");
    await this.press("Download", ".top-bar");
    await this.choose(0);
    await this.glance("an extension with C++", ".note.warning");
    await page.getByRole("treeitem", { name: this.say("Extensions") }).click();
    await this.seeDialog("extensions", ".extension-card");
    await page.locator(".extension-card", { hasText: "Grove" }).click();
    await this.glance("consent to a download", ".getting-extension");
    await this.leave();
    await this.example("robot-remote");
    await this.glanceAtMenu("tracks", button(page, this.say("Tracks")));
    const label = blocksOf(page, "function_define").locator("> .blocklyLabelField");
    await label.first().click({ button: "right" });
    await this.choose("Make a block of this function");
    await this.seeDialog("own blocks", ".own-picture > svg");
    await this.press("Make the blocks", DIALOG);
    await page.locator(".file-row button").last().click();
    await this.see("a package's file", "editor-area", "file-editor .view-line");
  }

  async myProjects() {
    const { page } = this;
    await page.locator(".home-link").click();
    await this.see("my projects", "my-projects", "my-projects .card");
    await page.locator("my-projects .card > button").first().click();
    await this.seeMenu("a project");
    await this.choose("Put in the bin");
    await this.see("toast", ".toast");
    await this.press("Bin ({count})", "my-projects", { count: 1 });
    await this.see("bin", "my-projects", ".bin");
    await this.press("Delete for good");
    await this.glance("delete for good");
  }

  async lesson() {
    const { page } = this;
    const lessons = page.getByRole("region", { name: this.say("Lessons") });
    await this.open(() => lessons.getByRole("link").first().click());
    await this.press("Hint", "lesson-pane");
    await page.locator("lesson-text [aria-busy]").first().waitFor({ state: "detached" });
    await this.see("lesson", "body", ".lesson-hint");
    await this.press("More about this lesson");
    await this.seeMenu("about the lesson");
    await this.choose("Edit the lesson");
    await this.glance("lesson editor", ".lesson-drawers");
    await this.press("Both", ".view-switch");
    await replaceText(page, "led.plot(0, 0)");
    await this.press("Share", ".top-bar");
    await this.glance("share a lesson", ".share-choice");
  }
}

/** Starts on the home screen of a fresh profile. */
export async function tour(page: Page, speaker: Speaker, visit: Visit) {
  const walk = new Tour(page, speaker, visit);
  await walk.home();
  await walk.editor();
  await walk.panels();
  await walk.tools();
  await walk.floor();
  await walk.otherDevices();
  await walk.extensions();
  await walk.myProjects();
  await walk.lesson();
}
