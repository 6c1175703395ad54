// The examples and the lessons, as the build has put them beside the page.
import type { TemplateResult } from "lit";
import { currentLanguage, say } from "../../speech/reader";
import { shippedFile, type LessonCard, type Listed } from "../../src/project/example";
import type { Film } from "../../src/project/film";
import type { Project } from "../../src/project/project";
import { parseProject } from "../../src/project/project-file";
import { fetchAsset } from "../workbench/routes";
import { card } from "./cards";

type Folder = "examples" | "lessons";

/** Steps of this many degrees keep every hue far from the few before it. */
const GOLDEN_ANGLE = 137.5;

export async function shippedCards<Card extends LessonCard>(
  folder: Folder,
): Promise<Listed<Card>[]> {
  return (await (await fetchAsset(`${folder}/index.json`)).json()) as Listed<Card>[];
}

/** In the reader's language, if it has been built in that. */
export function fetchShipped(
  folder: Folder,
  { name, languages }: Listed<LessonCard>,
  part: "glowbench" | "compiled",
): Promise<Response> {
  const language = languages.find((each) => each === currentLanguage());
  return fetchAsset(shippedFile(folder, name, part, language));
}

export async function shippedProject(folder: Folder, listed: Listed<LessonCard>): Promise<Project> {
  const file = await fetchShipped(folder, listed, "glowbench");
  return { ...parseProject(await file.text()), name: say(listed.title) };
}

/** `place` decides its colour. */
export function shippedCard(
  folder: Folder,
  { name, title, summary, still }: Listed<LessonCard>,
  href: string,
  place: number,
): TemplateResult {
  return card({
    href,
    title: say(title),
    text: say(summary),
    backdrop: place * GOLDEN_ANGLE,
    cast: { kinds: still.kinds },
    film: still,
    loadFilm: async () =>
      (await (await fetchAsset(shippedFile(folder, name, "film"))).json()) as Film,
  });
}
