// The files of one sketch, and which of them an `#include` means.

export interface SketchFile {
  /** From the sketch's folder, with `/` between folders. */
  readonly name: string;
  /** Has no byte-order mark, and its lines end in LF. */
  readonly text: string;
}

/** The main file comes first. */
export type SketchFiles = readonly [SketchFile, ...SketchFile[]];

export function isTab(path: string): boolean {
  return /^[^/]+\.(ino|pde)(\.txt)?$/i.test(path);
}

/** The Arduino IDE compiles these on their own, in the sketch's folder and anywhere under `src`. */
export function isCompiled(path: string): boolean {
  return /^(src\/.*)?[^/]+\.(c|cpp|cc|cxx)$/i.test(path);
}

/** Without `.` and `..`. None if it leads out of the folder. */
export function insidePath(path: string): string | undefined {
  if (/^([\\/]|\w:)/.test(path)) return undefined;
  const steps: string[] = [];
  for (const step of path.split(/[\\/]/)) {
    if (step === ".." && steps.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(step)) steps.push(step);
  }
  return steps.join("/");
}

/** Where to look for what `from` includes: beside it, and then in the sketch's folder. */
export function placesFor(included: string, from: string): string[] {
  if (/^([\\/]|\w:)/.test(included)) return [];
  const beside = from.slice(0, from.lastIndexOf("/") + 1) + included;
  return [beside, included].flatMap((path) => insidePath(path) ?? []);
}

/** Windows and macOS find a file whatever its letter case, and macOS spells umlauts its own way. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}
