import type { Words } from "../../runtime/words";
import type { Film } from "./film";

/** What the home screen says of an example before it is opened. */
export interface ExampleCard {
  /** As in `#example=NAME` and `example:NAME`. */
  readonly name: string;
  readonly title: Words;
  readonly summary: Words;
  readonly shelf: "first-steps" | "parts" | "games" | "puzzles";
  /** Its place on the shelf, lowest first. */
  readonly order: number;
}

export type LessonCard = Omit<ExampleCard, "shelf">;

/** A card as the build lists it. */
export type Listed<Card> = Card & {
  /** A film of one frame. The whole one is fetched when it is first played. */
  readonly still: Film;
  /** The languages beside English that the project has a file in. */
  readonly languages: readonly string[];
};

/** The run that a card shows. Times are in milliseconds. */
export interface FilmPlan {
  readonly inputs: readonly string[];
  readonly from: number;
  readonly to: number;
  /** The moment that the card shows at rest. */
  readonly still: number;
  /** How many of a lesson's steps are solved first. All, if left out. */
  readonly steps?: number;
}

/** Where the build puts one of a shipped project's files. English has no language. */
export function shippedFile(folder: string, name: string, part: string, language?: string): string {
  return `${folder}/${language ? `${language}/` : ""}${name}.${part}.json`;
}
