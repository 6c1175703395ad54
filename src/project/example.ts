import type { Words } from "../../runtime/words";

/** What the home screen shows of an example before it is opened. */
export interface ExampleCard {
  /** As in `#example=NAME` and `example:NAME`. */
  readonly name: string;
  readonly title: Words;
  readonly summary: Words;
  /** How to play, in a sentence or two. */
  readonly howToPlay: Words;
  readonly shelf: "first-steps" | "games";
  /** Its place on the shelf, lowest first. */
  readonly order: number;
  /** The kind of each program's device. */
  readonly kinds: readonly string[];
  readonly deviceCount: number;
}

export type LessonCard = Omit<ExampleCard, "shelf">;
