import { UserError, words } from "./words";

/** Past a limit the answer is a quick refusal that names it. */
export const limits = {
  fileBytes: 16 * 1024 * 1024,
  programLines: 20_000,
  /** Names, numbers, texts and signs, so that a few long lines can't hold more than many short ones. */
  programTokens: 500_000,
  /** To guess what a misspelt name meant takes square time in its length. */
  nameLetters: 1_000,
  /** Of a program for MakeCode's compiler: twice a micro:bit's flash, and slow work already. */
  hexSourceLetters: 1024 * 1024,
  /** Of all the files of one package together. */
  packageLetters: 2 * 1024 * 1024,
  packageFiles: 500,
  /** That one program uses, with all that they need. */
  packages: 64,
  nesting: 200,
  /** Of a chain such as `else if` or `a.b().c()`, which is deep too, though it doesn't look it. */
  chainLinks: 1_000,
  /** Calls inside calls. A browser's worker has no stack for many more. */
  callDepth: 500,
  devices: 5_000,
  /** How far a place may be from 0, 0, either way along x and y. */
  floorMetres: 100_000,
  startSpreadMs: 60 * 60 * 1000,
  /** Held by all programs on a bench together. */
  memoryBytes: 64 * 1024 * 1024,
  /** How long one run of a check may be. */
  checkMs: 60 * 60 * 1000,
  /** Of messages and of serial lines, each. */
  logEntries: 100_000,
} as const;

export function tooLarge(limit: number = limits.fileBytes): UserError {
  const megabytes = limit / 2 ** 20;
  return new UserError(
    words("This is too large to open: the limit is {megabytes} MB.", { megabytes }),
  );
}
