import fs from "node:fs";
import type { Conditions } from "../../../runtime/kernel/conditions";
import { wordsAs } from "../../../runtime/words";
import type { ExampleCard, FilmPlan, LessonCard } from "../../project/example";
import { FORMAT_VERSION, type Program, type Project } from "../../project/project";
import { packagePath } from "../package-root";

/** These are written in English, and translated in the catalogues. */
type Texts = Pick<ExampleCard, "title" | "summary">;

/** What a description has under `card`, and the home screen doesn't list. */
interface Unlisted {
  readonly howToPlay: string;
  readonly film: FilmPlan;
}

export interface Description<Card> extends Pick<Project, "devices">, Conditions {
  readonly card: Omit<Card, "name" | keyof Texts> & Record<keyof Texts, string> & Unlisted;
  readonly programs: readonly Omit<Program, "source">[];
}

/** Projects that come with the package: a folder each, with a description and each program's ID.ts. */
export class Shelf<File extends Description<LessonCard>> {
  constructor(
    private readonly folder: string,
    private readonly descriptionFile: string,
  ) {}

  names(): string[] {
    return fs.readdirSync(packagePath(this.folder)).sort();
  }

  files(name: string): string[] {
    return fs.readdirSync(packagePath(`${this.folder}/${name}`)).sort();
  }

  read(name: string, file: string): string {
    return fs.readFileSync(packagePath(`${this.folder}/${name}/${file}`), "utf8");
  }

  describe(name: string): File {
    return JSON.parse(this.read(name, this.descriptionFile)) as File;
  }

  /** The first keys of the project that a description stands for. */
  headOf(
    name: string,
    { card, programs }: Pick<File, "card" | "programs">,
  ): Omit<Project, "devices"> {
    return {
      format: "glowbench",
      version: FORMAT_VERSION,
      name: card.title,
      howToPlay: card.howToPlay,
      programs: programs.map((each) => ({ ...each, source: this.read(name, `${each.id}.ts`) })),
    };
  }

  /** `more` gives what this shelf's cards say beyond those of any other. */
  cards<More>(more: (card: File["card"]) => More): (LessonCard & More)[] {
    const cards = this.names().map((name) => {
      const { card } = this.describe(name);
      const [title, summary] = [card.title, card.summary].map((text) => wordsAs("card", text));
      return { name, title, summary, order: card.order, ...more(card) };
    });
    return cards.sort((a, b) => a.order - b.order);
  }
}
