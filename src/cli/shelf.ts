import fs from "node:fs";
import type { ExampleCard } from "../project/example";
import { FORMAT_VERSION, type Program, type Project } from "../project/project";
import { packagePath } from "./package-root";

/** What a card says that needn't be written down. */
type Derived = Pick<ExampleCard, "name" | "kinds" | "deviceCount">;

export interface Description<Card> extends Pick<Project, "devices"> {
  readonly card: Omit<Card, keyof Derived>;
  readonly programs: readonly Omit<Program, "source">[];
}

/** Projects that come with the package: a folder each, with a description and each program's ID.ts. */
export class Shelf<File extends Description<Pick<ExampleCard, "title" | "order">>> {
  constructor(
    private readonly folder: string,
    private readonly descriptionFile: string,
  ) {}

  names(): string[] {
    return fs.readdirSync(packagePath(this.folder)).sort();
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
      name: card.title.en,
      programs: programs.map((each) => ({ ...each, source: this.read(name, `${each.id}.ts`) })),
    };
  }

  cards(): (File["card"] & Derived)[] {
    const cards = this.names().map((name): File["card"] & Derived => {
      const { card, programs, devices } = this.describe(name);
      const kinds = programs.map(({ device }) => device);
      return { name, ...card, kinds, deviceCount: devices.length };
    });
    return cards.sort((a, b) => a.order - b.order);
  }
}
