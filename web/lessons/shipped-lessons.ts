// The lessons that come with Glowbench: their shelf on the home screen, and opening one.
import type { TemplateResult } from "lit";
import { UserError, words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { shelf } from "../home/cards";
import { shippedCard, shippedCards, shippedProject } from "../home/shipped";
import { ProjectStore } from "../storage/project-store";

export async function loadShelf(): Promise<{ render(): TemplateResult }> {
  const lessons = await shippedCards("lessons");
  const cards = (): TemplateResult[] =>
    lessons.map((each, place) => shippedCard("lessons", each, `#lesson=${each.name}`, -1 - place));
  return { render: () => shelf(say("Lessons"), cards()) };
}

export async function openLesson(name: string): Promise<ProjectStore> {
  const card = (await shippedCards("lessons")).find((each) => each.name === name);
  if (!card) {
    throw new UserError(words("There is no lesson called “{name}”.", { name }));
  }
  return new ProjectStore(await shippedProject("lessons", card), { origin: `lesson ${name}` });
}
