// Which variables hold a member of an enum, so that people are shown its name and not its number.
import type { Json } from "../json";
import type { Place } from "../problem";

/** By the name of a variable of the top level, or by `localAt`. */
export type Choices = readonly (readonly [key: string, members: readonly [string, number][]])[];

/** The key of a local variable, where the debugger has stopped. */
export function localAt({ start, file = "" }: Place, name: string): string {
  return `${file}${start} ${name}`;
}

export function choiceName(
  choices: Choices | undefined,
  key: string,
  value: Json | undefined,
): string | undefined {
  const members = choices?.find(([each]) => each === key)?.[1];
  return members?.find(([, number]) => number === value)?.[0];
}
