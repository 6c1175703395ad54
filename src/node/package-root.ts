import { fileURLToPath } from "node:url";

/** A path inside the package. This file lies two folders deep both in src/ and in dist/. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
