// An example is a folder: example.json holds its card and its bench, and each program's source
// stands beside it as ID.ts.
import { UserError, words } from "../../../runtime/words";
import type { ExampleCard, FilmPlan } from "../../project/example";
import type { Project } from "../../project/project";
import { Shelf, type Description } from "./shelf";

type ExampleFile = Description<ExampleCard> &
  Omit<Project, "format" | "version" | "name" | "programs">;

const shelf = new Shelf<ExampleFile>("examples", "example.json");

export function exampleNames(): string[] {
  return shelf.names();
}

export function exampleCards(): ExampleCard[] {
  return shelf.cards((card) => ({ shelf: card.shelf }));
}

export function exampleFilm(name: string): FilmPlan {
  return shelf.describe(name).card.film;
}

export function loadExample(name: string): Project {
  if (!exampleNames().includes(name)) throw noSuchExample(name);
  const { card, programs, ...bench } = shelf.describe(name);
  return { ...shelf.headOf(name, { card, programs }), ...bench };
}

function noSuchExample(name: string): UserError {
  const known = exampleNames().join(", ");
  return new UserError(
    words("There is no example called “{name}”. The examples are {known}.", { name, known }),
  );
}
