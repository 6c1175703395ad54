import type { Json } from "../json";
import type { CompiledProgram } from "./plan";

/** "Inert" for 0, if the variable of the top level holds a member of such an enum. */
export function choiceName(
  program: Pick<CompiledProgram, "choices"> | undefined,
  variable: string,
  value: Json | undefined,
): string | undefined {
  const members = program?.choices?.find(([name]) => name === variable)?.[1];
  return members?.find(([, number]) => number === value)?.[0];
}
