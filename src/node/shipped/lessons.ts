// A shipped lesson is a folder: lesson.json holds its card, its bench and each step's check, ID.ts
// is what a program starts from, LANGUAGE.md holds the steps, and N.ts solves step N.
import { allBlocks } from "../../../blocks/catalogue/stored";
import { snippetBlocks } from "../../../codegen/decompile/snippet";
import { environmentOf } from "../../../runtime/environment";
import { conditionsOf } from "../../../runtime/kernel/conditions";
import type { Translations } from "../../../runtime/words";
import { SOURCE_LANGUAGE } from "../../../speech/speaker";
import { Shelf, type Description } from "./shelf";
import type { FilmPlan, LessonCard } from "../../project/example";
import type { Check, Project } from "../../project/project";
import { forPupils } from "../../lessons/edits";
import type { Step } from "../../project/lesson";

interface LessonFile extends Description<LessonCard> {
  /** Blocks on offer beside those of the solutions. */
  readonly alsoOffers?: readonly string[];
  readonly steps: readonly { readonly program?: string; readonly check?: Omit<Check, "name"> }[];
}

const shelf = new Shelf<LessonFile>("lessons", "lesson.json");

export function lessonNames(): string[] {
  return shelf.names();
}

export function lessonCards(): LessonCard[] {
  return shelf.cards(() => ({}));
}

export function lessonFilm(name: string): FilmPlan {
  return shelf.describe(name).card.film;
}

/** Each step is a `#` heading and its text, and then its hint after a rule. */
function stepsIn(name: string, language: string): Record<"title" | "text" | "hint", string>[] {
  const sections = shelf.read(name, `${language}.md`).split(/^# /m).slice(1);
  return sections.map((section) => {
    const [title, ...rest] = section.split("\n");
    const [text, hint = ""] = rest.join("\n").split(/^---$/m);
    return { title, text: text.trim(), hint: hint.trim() };
  });
}

export function loadLesson(name: string): Project {
  const file = shelf.describe(name);
  const head = shelf.headOf(name, file);
  const { programs } = head;
  const languages = shelf.files(name).flatMap((file) => /^(.+)\.md$/.exec(file)?.[1] ?? []);
  const written = new Map(
    [SOURCE_LANGUAGE, ...languages].map((each) => [each, stepsIn(name, each)]),
  );
  const en = written.get(SOURCE_LANGUAGE)!;
  const toolbox = new Set(file.alsoOffers);
  const steps = file.steps.map(({ program, check }, i): Step => {
    const inAll = (key: keyof (typeof en)[0], more: string = ""): Translations =>
      Object.fromEntries([...written].map(([language, all]) => [language, all[i][key] + more]));
    const step = { title: inAll("title"), text: inAll("text"), program };
    if (!check) return step;
    const solution = shelf.read(name, `${i + 1}.ts`);
    const { device, source } = programs.find(({ id }) => id === program) ?? programs[0];
    const stacks = snippetBlocks(solution, source, environmentOf({ device }), false);
    for (const { type } of allBlocks(stacks)) toolbox.add(type);
    const hint = inAll("hint", `\n\n\`\`\`blocks\n${solution}\`\`\``);
    const pointAt = /^function \w+\(/m.exec(solution)?.[0];
    return { ...step, hint, check: en[i].title, pointAt };
  });
  return forPupils({
    ...head,
    devices: file.devices,
    ...conditionsOf(file),
    checks: file.steps.flatMap(({ check }, i) => (check ? { name: en[i].title, ...check } : [])),
    lesson: { steps, toolbox: [...toolbox].sort() },
  });
}
