// The lessons that come with Glowbench: their shelf on the home screen, and opening one.
import type { TemplateResult } from "lit";
import { UserError, words } from "../../runtime/words";
import { currentLanguage, say } from "../../speech/reader";
import { textIn } from "../../src/project/lesson";
import type { LessonCard } from "../../src/project/example";
import type { Project } from "../../src/project/project";
import { parseProject } from "../../src/project/project-file";
import { fetchAsset } from "../workbench/routes";
import { card, shelf } from "../home/cards";
import { ProjectStore } from "../storage/project-store";

async function lessonCards(): Promise<LessonCard[]> {
  return (await (await fetchAsset("lessons/index.json")).json()) as LessonCard[];
}

export async function loadShelf(): Promise<{ render(): TemplateResult }> {
  const cards = await lessonCards();
  const cardOf = ({ name, title, summary, ...bench }: LessonCard): TemplateResult =>
    card({ ...bench, href: `#lesson=${name}`, title: say(title), text: say(summary) });
  return { render: () => shelf(say("Lessons"), cards.map(cardOf)) };
}

/** Each check is named for its step, and a check's name has only one language. */
function withCheckNames(project: Project): Project {
  const lesson = project.lesson!;
  const names = new Map(
    lesson.steps.map(({ check, title }) => [check, textIn(title, currentLanguage())]),
  );
  const steps = lesson.steps.map((step) => ({
    ...step,
    check: step.check && names.get(step.check),
  }));
  const checks = project.checks?.map((check) => ({ ...check, name: names.get(check.name)! }));
  return { ...project, checks, lesson: { ...lesson, steps } };
}

export async function openLesson(name: string): Promise<ProjectStore> {
  const found = (await lessonCards()).find((each) => each.name === name);
  if (!found) {
    throw new UserError(words("There is no lesson called “{name}”.", { name }));
  }
  const project = parseProject(await (await fetchAsset(`lessons/${name}.glowbench.json`)).text());
  const background = { howToPlay: found.howToPlay, origin: `lesson ${name}` };
  return new ProjectStore({ ...withCheckNames(project), name: say(found.title) }, background);
}
