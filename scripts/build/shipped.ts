// Writes the examples and the lessons in every language, with their cards' films.
import fs from "node:fs";
import path from "node:path";
import { compileProgram } from "../../codegen/compile";
import { inEnglish, SOURCE_LANGUAGE, Speaker } from "../../speech/speaker";
import { exampleCards, exampleFilm, loadExample } from "../../src/node/shipped/examples";
import { lessonCards, lessonFilm, loadLesson } from "../../src/node/shipped/lessons";
import { shippedFile, type LessonCard, type Listed } from "../../src/project/example";
import type { Project } from "../../src/project/project";
import { serializeProject } from "../../src/project/project-file";
import { extensionsOf } from "../../src/project/extensions";
import { withBlocks } from "../../src/project/with-blocks";
import type { Precompiled } from "../../web/compiler/precompiled";
import { shoot } from "../shipped/shoot";
import { solved } from "../shipped/solved";
import { checkingAll, translated } from "../shipped/translate";
import { CONTEXTS } from "../shipped/wording";
import { poFile, readCatalogue, translatedLanguages } from "../words/po-files";
import { WEB } from "./bundles";

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(`${WEB}/${file}`), { recursive: true });
  fs.writeFileSync(`${WEB}/${file}`, text);
}

function compiled(project: Project): Precompiled {
  return project.programs.map((program) => {
    const extensions = extensionsOf(project, program);
    const result = compileProgram(program, extensions);
    if (!result.program)
      throw new Error(`${project.name}: ${inEnglish(result.problems[0].message)}`);
    return extensions ? [program, result, extensions] : [program, result];
  });
}

/** By language, with English under none. Each says how to play in all, for whoever gets its link. */
function editions(project: Project, speakers: Speaker[]): [string | undefined, Project][] {
  const id = project.howToPlay as string;
  const howToPlay = Object.fromEntries([
    [SOURCE_LANGUAGE, id],
    ...speakers.map(({ language, say }) => [language, say({ id, context: CONTEXTS.card })]),
  ]) as Record<string, string>;
  const english = { ...project, howToPlay };
  const all = [english, ...speakers.map((each) => translated(english, each))];
  const languages = [undefined, ...speakers.map(({ language }) => language)];
  return all.map((each, i) => [languages[i], checkingAll(each, all)]);
}

/** With their blocks, programs show before the compiler has loaded. */
function writeProject(file: string, project: Project): void {
  const programs = project.programs.map(
    (program) => withBlocks(program, extensionsOf(project, program)).program,
  );
  write(file, serializeProject({ ...project, programs }));
}

function writeShelf<Card extends LessonCard>(
  folder: string,
  cards: readonly Card[],
  languages: readonly string[],
  writeOne: (name: string) => ReturnType<typeof shoot>,
): void {
  const listed = cards.map((card): Listed<Card> => {
    const { still, film } = writeOne(card.name);
    write(shippedFile(folder, card.name, "film"), JSON.stringify(film));
    return { ...card, still, languages };
  });
  write(`${folder}/index.json`, JSON.stringify(listed));
}

export function writeShipped(): void {
  const languages = translatedLanguages();
  const speakers = languages.map((each) => new Speaker(each, readCatalogue(poFile(each))));
  const runnable = (programs: Precompiled): Parameters<typeof shoot>[1] =>
    programs.map(([, { program }]) => program!);

  writeShelf("examples", exampleCards(), languages, (name) => {
    const example = loadExample(name);
    const [english] = editions(example, speakers).map(([language, project]) => {
      const programs = compiled(project);
      writeProject(shippedFile("examples", name, "glowbench", language), project);
      write(shippedFile("examples", name, "compiled", language), JSON.stringify(programs));
      return programs;
    });
    return shoot(example, runnable(english), exampleFilm(name));
  });

  writeShelf("lessons", lessonCards(), languages, (name) => {
    const [lesson, plan] = [loadLesson(name), lessonFilm(name)];
    for (const [language, project] of editions(lesson, speakers)) {
      writeProject(shippedFile("lessons", name, "glowbench", language), project);
    }
    return shoot(lesson, runnable(compiled(solved(lesson, plan.steps))), plan);
  });
}
