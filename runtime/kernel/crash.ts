import { UserError, words, type Words } from "../words";

/** A value that the program threw. It is the only thing that the program's `catch` sees. */
export class Thrown extends Error {
  constructor(
    readonly value: unknown,
    text: string,
  ) {
    super(text);
  }
}

/** Says why a program stopped. A call stops it on purpose by throwing a `UserError`. */
export function describeCrash(thrown: unknown): Words {
  if (thrown instanceof UserError) return thrown.words;
  if (thrown instanceof Thrown) {
    return words("The program threw “{message}” and nothing caught it.", {
      message: thrown.message,
    });
  }
  // Engines word their own errors differently, and a run must be the same in all of them.
  return words("The program stopped here: a value is missing, or is not the kind that is needed.");
}
