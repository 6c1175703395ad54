// One seeded run of what users do, in one browser profile with up to two tabs.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { Random } from "../../../runtime/kernel/random";
import type { Project } from "../../../src/project/project";
import { button, eventually, newProfile, server } from "../../support/page";
import { agreed } from "./agreement";
import { benchActions } from "./bench-actions";
import { blockActions } from "./block-actions";
import { floorActions } from "./floor-actions";
import { HistoryModel, work } from "./history-model";
import { projectActions } from "./project-actions";
import { nextFrames, type Actions, type Outcome, type Scene } from "./scene";

const STARTS = [
  "#example=radio-doorbell",
  "#example=signal-wave",
  "#example=soccer",
  "#example=radio-pong-calliope",
  "#example=binary-puzzle",
  "#example=marble-maze",
  "#lesson=first-program",
];

interface Tab {
  readonly page: Page;
  history?: HistoryModel;
}

export class Walk {
  /** What has been done, to read after a failure. */
  readonly trail: string[] = [];
  private readonly random: Random;
  private readonly errors: string[] = [];
  /** The first is in use. */
  private tabs: Tab[] = [];

  private readonly actions: Actions = {
    ...blockActions,
    ...projectActions,
    ...benchActions,
    ...floorActions,
    undo: { weight: 10, run: () => this.move("Undo") },
    redo: { weight: 4, run: () => this.move("Redo") },
    "bring it back": {
      weight: 8,
      when: ({ page }) => button(page, "Bring it back").count(),
      run: () => this.bringBack(),
    },
    reload: {
      weight: 2,
      when: () => this.isSaved,
      run: () => this.reopen(() => this.page.reload()),
    },
    "go home and back": {
      weight: 1,
      when: () => this.isSaved,
      run: () =>
        this.reopen(async () => {
          await this.page.getByLabel("Glowbench home").click();
          await this.page.locator("my-projects .card strong").first().click();
        }),
    },
    "go to the other tab": { weight: 2, when: () => this.isSaved, run: () => this.changeTabs() },
  };

  constructor(private readonly seed: number) {
    this.random = new Random(seed, "walk");
  }

  get page() {
    return this.tabs[0].page;
  }

  async run(steps: number) {
    const profile = await newProfile();
    profile.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    profile.on("page", (page) => page.on("pageerror", ({ stack }) => this.notePageError(stack)));
    this.tabs = [{ page: await profile.newPage() }];
    const start = STARTS[this.seed % STARTS.length];
    this.trail.push(start);
    await this.page.goto(server.url + start);
    this.tabs[0].history = new HistoryModel(await agreed(this.page));
    for (let step = 0; step < steps; step++) await this.act();
    await this.undoAll();
    await profile.close();
  }

  private notePageError(stack: string) {
    // Playwright's own script, which blocks service workers, can't run in the sandbox's frame.
    if (!stack.includes("'serviceWorker' property")) this.errors.push(stack);
  }

  private get history() {
    return this.tabs[0].history;
  }

  private get isSaved() {
    return this.page.url().includes("#my=");
  }

  private async act() {
    const { page, random, trail } = this;
    const project = this.history.present;
    const open = await page.locator(".program-tab.open .name").textContent();
    const scene: Scene = {
      page,
      random,
      project,
      program: project.programs.find(({ id }) => id === open),
      // One number is drawn however many there are, so that timing seldom changes what follows.
      pick: (items) => items[Math.floor(random.fraction() * items.length)],
      note: (detail) => void trail.push(`${trail.pop()} · ${detail}`),
      step: (options) => this.observe(undefined, options?.mayJoin),
    };
    const choices = [];
    for (const [name, action] of Object.entries(this.actions)) {
      if (!action.when || (await action.when(scene)))
        choices.push(...Array(action.weight).fill(name));
    }
    const name = scene.pick(choices);
    const action = this.actions[name];
    trail.push(name);
    const outcome = await action.run(scene);
    const after = await this.observe(outcome || undefined, action.mayJoin);
    if (action.onlyLooks) assert.deepEqual(work(after), work(project), "looking changes nothing");
  }

  /** Waits for all tabs to agree, and tells their models what has changed. */
  private async observe(outcome?: Outcome, mayJoin = false) {
    const project = await this.settled(outcome);
    this.history.changed(project, mayJoin);
    await this.tellOtherTab(project);
    return project;
  }

  private async tellOtherTab(project: Project) {
    for (const { page, history } of this.tabs.slice(1)) {
      await eventually(async () => assert.deepEqual(await agreed(page), await agreed(this.page)));
      history.changed(project, true);
    }
  }

  private async settled(outcome?: Outcome): Promise<Project> {
    await nextFrames(this.page);
    return eventually(async () => {
      // There is no use in waiting once the page has thrown.
      if (this.errors.length > 0) return undefined;
      const project = await agreed(this.page);
      outcome?.(project);
      return project;
    }).finally(() => assert.deepEqual(this.errors, [], "the page has had no error"));
  }

  private async move(way: "Undo" | "Redo") {
    const control = button(this.page, way);
    if (this.random.chance(0.5) && (await control.isEnabled())) await control.click();
    else
      await this.pressOutsideFields(way === "Undo" ? "ControlOrMeta+Z" : "ControlOrMeta+Shift+Z");
    this.history[way === "Undo" ? "undone" : "redone"](await this.settled());
  }

  /** Search boxes and the like undo their own typing. */
  private async pressOutsideFields(keys: string) {
    await this.page.evaluate(() =>
      document.querySelector("input:focus:not(.project-name)")?.blur(),
    );
    await this.page.keyboard.press(keys);
  }

  private async bringBack() {
    const before = this.history.present;
    // The toast may go by itself at any moment.
    const wasThere = await this.page.evaluate(() => {
      const offer = document.querySelector(".toast .glowing");
      offer?.click();
      return !!offer;
    });
    const project = await this.settled();
    if (wasThere) assert.notDeepEqual(work(project), work(before), "something comes back");
    if (wasThere && (await button(this.page, "Redo").isEnabled())) this.history.undone(project);
  }

  private async undoAll() {
    const { page, history } = this;
    const press = (way: string) => button(page, way).dispatchEvent("click");
    this.trail.push("undo all, and redo it");
    let count = 0;
    for (; await button(page, "Undo").isEnabled(); count++) await press("Undo");
    const start = await this.settled();
    assert.deepEqual(work(start), work(history.start), "undoing all gives the start");
    await this.tellOtherTab(start);
    for (; count > 0; count--) await press("Redo");
    assert.deepEqual(work(await this.settled()), work(history.present), "redoing gives it back");
  }

  private async reopen(leaveAndReturn: () => Promise<unknown>) {
    await this.undoAll();
    const before = this.history.present;
    await leaveAndReturn();
    this.tabs[0].history = new HistoryModel(await this.settled());
    assert.deepEqual(work(this.history.start), work(before), "nothing is lost");
  }

  private async changeTabs() {
    if (this.tabs.length === 2) {
      this.tabs.reverse();
      if (this.random.chance(0.5)) await this.tabs.pop().page.close();
      return;
    }
    const [address, page] = [this.page.url(), await this.page.context().newPage()];
    await page.goto(address);
    this.tabs.unshift({ page, history: new HistoryModel(await agreed(page)) });
  }
}
