// An example is a folder: example.json holds its card and its bench, and each program's source
// stands beside it as ID.ts.
import fs from "node:fs";
import { UserError, words } from "../../runtime/words";
import type { ExampleCard } from "../project/example";
import { FORMAT_VERSION, type Program, type Project } from "../project/project";
import { packagePath } from "./package-root";

interface ExampleFile extends Omit<Project, "format" | "version" | "name" | "programs"> {
  readonly card: Omit<ExampleCard, "name" | "kinds" | "deviceCount">;
  readonly programs: readonly Omit<Program, "source">[];
}

export function exampleNames(): string[] {
  return fs.readdirSync(packagePath("examples")).sort();
}

function read(name: string, file: string): string {
  return fs.readFileSync(packagePath(`examples/${name}/${file}`), "utf8");
}

function describe(name: string): ExampleFile {
  if (exampleNames().includes(name)) return JSON.parse(read(name, "example.json")) as ExampleFile;
  const known = exampleNames().join(", ");
  throw new UserError(
    words(
      `There is no example called “${name}”. The examples are ${known}.`,
      `Es gibt kein Beispiel „${name}“. Es gibt ${known}.`,
    ),
  );
}

export function loadExample(name: string): Project {
  const { card, programs, ...bench } = describe(name);
  return {
    format: "glowbench",
    version: FORMAT_VERSION,
    name: card.title.en,
    programs: programs.map((program) => ({ ...program, source: read(name, `${program.id}.ts`) })),
    ...bench,
  };
}

export function exampleCards(): ExampleCard[] {
  const cards = exampleNames().map((name): ExampleCard => {
    const { card, programs, devices } = describe(name);
    const kinds = programs.map((program) => program.device);
    return { name, ...card, kinds, deviceCount: devices.length };
  });
  return cards.sort((a, b) => a.order - b.order);
}
