// The built-in extensions, without their code, which is in sources.ts.
import { entries } from "../generated/library-index";
import type { LibraryEntry } from "./entry";

export const libraryIndex: readonly LibraryEntry[] = entries;

export function libraryEntry(key: string): LibraryEntry | undefined {
  return libraryIndex.find((each) => each.key === key);
}
