import fs from "node:fs";

/** Whether a file is there, and was written after all that it is made from. */
export function isUpToDate(output: string, inputs: readonly string[]): boolean {
  const written = fs.statSync(output, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return inputs.every((file) => fs.statSync(file).mtimeMs < written);
}
