// The examples for the blocks' help. Only the help imports them, so no other download carries them.
import type { ExampleBook } from "../targets/example-book";
import { tileBook } from "./blinks/examples";
import { calliopeBook, microbitBook } from "./makecode/examples";
import { panelBook } from "./panel/examples";
import { senseHatBook } from "./sensehat/examples";

const books: readonly ExampleBook[] = [
  microbitBook,
  calliopeBook,
  tileBook,
  panelBook,
  senseHatBook,
];

export function exampleBookFor(device: string): ExampleBook | undefined {
  return books.find((each) => each.device === device);
}
