// A shipped lesson is a folder: lesson.json holds its card, its bench and each step's check, ID.ts
// is what a program starts from, en.md and de.md hold the steps, and N.ts solves step N.
import fs from "node:fs";
import { allBlocks } from "../../blocks/catalogue/stored";
import { snippetBlocks } from "../../codegen/decompile/snippet";
import { deviceKind } from "../../runtime/devices";
import { words, type Language, type Words } from "../../runtime/words";
import { packagePath } from "../cli/package-root";
import type { ExampleCard } from "../project/example";
import { FORMAT_VERSION, type Check, type Program, type Project } from "../project/project";
import { startingHere } from "./edits";
import type { Step } from "./lesson";

export type LessonCard = Omit<ExampleCard, "shelf">;

interface LessonFile extends Pick<Project, "devices"> {
  readonly card: Omit<LessonCard, "name" | "kinds" | "deviceCount">;
  readonly programs: readonly Omit<Program, "source">[];
  /** Blocks on offer beside those of the solutions. */
  readonly alsoOffers?: readonly string[];
  readonly steps: readonly { readonly program?: string; readonly check?: Omit<Check, "name"> }[];
}

export function lessonNames(): string[] {
  return fs.readdirSync(packagePath("lessons")).sort();
}

function read(name: string, file: string): string {
  return fs.readFileSync(packagePath(`lessons/${name}/${file}`), "utf8");
}

function describe(name: string): LessonFile {
  return JSON.parse(read(name, "lesson.json")) as LessonFile;
}

/** Each step is a `#` heading and its text, and then its hint after a rule. */
function stepsIn(name: string, language: Language): Record<"title" | "text" | "hint", string>[] {
  const sections = read(name, `${language}.md`).split(/^# /m).slice(1);
  return sections.map((section) => {
    const [title, ...rest] = section.split("\n");
    const [text, hint = ""] = rest.join("\n").split(/^---$/m);
    return { title, text: text.trim(), hint: hint.trim() };
  });
}

export function loadLesson(name: string): Project {
  const { card, devices, alsoOffers = [], ...file } = describe(name);
  const programs = file.programs.map((each) => ({ ...each, source: read(name, `${each.id}.ts`) }));
  const [en, de] = [stepsIn(name, "en"), stepsIn(name, "de")];
  const toolbox = new Set(alsoOffers);
  const steps = file.steps.map(({ program, check }, i): Step => {
    const both = (key: keyof (typeof en)[0], more: string = ""): Words =>
      words(en[i][key] + more, de[i][key] + more);
    const step = { title: both("title"), text: both("text"), program };
    if (!check) return step;
    const solution = read(name, `${i + 1}.ts`);
    const { device, source } = programs.find(({ id }) => id === program) ?? programs[0];
    const stacks = snippetBlocks(solution, source, deviceKind(device), false);
    for (const { type } of allBlocks(stacks)) toolbox.add(type);
    const hint = both("hint", `\n\n\`\`\`blocks\n${solution}\`\`\``);
    const pointAt = /^function \w+\(/m.exec(solution)?.[0];
    return { ...step, hint, check: en[i].title, pointAt };
  });
  return startingHere({
    format: "glowbench",
    version: FORMAT_VERSION,
    name: card.title.en,
    programs,
    devices,
    checks: file.steps.flatMap(({ check }, i) => (check ? { name: en[i].title, ...check } : [])),
    lesson: { steps, toolbox: [...toolbox].sort() },
  });
}

export function lessonCards(): LessonCard[] {
  const cards = lessonNames().map((name): LessonCard => {
    const { card, programs, devices } = describe(name);
    return {
      name,
      ...card,
      kinds: programs.map(({ device }) => device),
      deviceCount: devices.length,
    };
  });
  return cards.sort((a, b) => a.order - b.order);
}
