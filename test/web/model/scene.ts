// What an action is given to work with.
import type { Page } from "playwright-core";
import type { Random } from "../../../runtime/kernel/random";
import type { Program, Project } from "../../../src/project/project";
import { button } from "../../support/page";

export interface Scene {
  readonly page: Page;
  readonly random: Random;
  readonly project: Project;
  /** The one whose tab is open. */
  readonly program: Program;
  pick<T>(items: readonly T[]): T;
  /** Says in the walk's trail what was chosen. */
  note(detail: string): void;
  /** The action has made one step, and goes on to another. */
  step(options?: { mayJoin: boolean }): Promise<Project>;
}

/** Asserts what must have become of the project. */
export type Outcome = (after: Project) => void;

export interface Action {
  /** How often it is picked, against the others. */
  readonly weight: number;
  /** It must leave the project as it is. */
  readonly onlyLooks?: boolean;
  /** Its changes may be several steps, or part of the one before. */
  readonly mayJoin?: boolean;
  readonly when?: (scene: Scene) => unknown;
  run(scene: Scene): Promise<Outcome | void>;
}

export type Actions = Record<string, Action>;

export async function openPanel(page: Page, name: string) {
  const tab = button(page.locator(".drawer-tabs"), name);
  if ((await tab.getAttribute("aria-expanded")) !== "true") await tab.click();
}

/** A bench that has no use for the floor has no switch. */
export async function showDevicesAs(page: Page, view: "Cards" | "Floor") {
  const choice = button(page.locator(".bench-switch"), view);
  if (await choice.count()) await choice.click();
  if (view === "Floor") await page.locator("floor-view [data-device]").first().waitFor();
}

export async function answerWithName(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("textbox", { name: "Name", exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

/** Blockly tells of a change after the next frame. */
export function nextFrames(page: Page) {
  return page.evaluate(async () => {
    for (let i = 0; i < 2; i++)
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  });
}

/** Closes whatever an action may have been asked or told. */
export async function dismiss(page: Page) {
  await nextFrames(page);
  if (
    await page
      .locator("dialog[open], .blocklyContextMenu, .blocklyDropDownDiv:focus-within")
      .count()
  ) {
    await page.keyboard.press("Escape");
  }
}
