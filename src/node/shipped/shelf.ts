import fs from "node:fs";
import { wordsAs } from "../../../runtime/words";
import type { ExampleCard } from "../../project/example";
import { FORMAT_VERSION, type Program, type Project } from "../../project/project";
import { packagePath } from "../package-root";

/** What a card says that needn't be written down. */
type Derived = Pick<ExampleCard, "name" | "kinds" | "deviceCount">;

/** These are written in English, and translated in the catalogues. */
type Texts = Pick<ExampleCard, "title" | "summary" | "howToPlay">;

export interface Description<Card> extends Pick<Project, "devices"> {
  readonly card: Omit<Card, keyof Derived | keyof Texts> & Record<keyof Texts, string>;
  readonly programs: readonly Omit<Program, "source">[];
}

/** Projects that come with the package: a folder each, with a description and each program's ID.ts. */
export class Shelf<File extends Description<Pick<ExampleCard, "order">>> {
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
      programs: programs.map((each) => ({ ...each, source: this.read(name, `${each.id}.ts`) })),
    };
  }

  cards(): (Omit<File["card"], keyof Texts> & Texts & Derived)[] {
    const cards = this.names().map((name) => {
      const { card, programs, devices } = this.describe(name);
      const [title, summary, howToPlay] = [card.title, card.summary, card.howToPlay].map((text) =>
        wordsAs("card", text),
      );
      const kinds = programs.map(({ device }) => device);
      return {
        name,
        ...(card as File["card"]),
        title,
        summary,
        howToPlay,
        kinds,
        deviceCount: devices.length,
      };
    });
    return cards.sort((a, b) => a.order - b.order);
  }
}
