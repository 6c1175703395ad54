// Where a MakeCode project holds its packages' files. One that has no address is sent as one file of
// JSON with all of its own in it: MakeCode does the same with an extension that it is given as a file.
import * as z from "zod/mini";
import type { PackageSource } from "../../runtime/api/package";

export type Files = PackageSource["files"];

/** Before the name of that file, among a project's `dependencies`. */
export const IN_A_FILE = "pkg:";

/** In a hex: the files of the packages that have an address, by that address. */
export const PACKAGED = "_packaged-extensions.json";

/** In a folder: where each package has a folder, under its key. */
export const MODULES = "pxt_modules/";

/** One more of a sent package's files, which MakeCode doesn't read. */
export const NOTE = "glowbench-note.json";

const noteSchema = z.object({
  key: z.optional(z.string()),
  from: z.optional(z.string()),
  /** Its `pxt.json` before it was fitted to MakeCode. Null if it had none. */
  config: z.optional(z.nullable(z.string())),
  /** Glowbench has it anyway, in its library or in every program. */
  own: z.optional(z.enum(["library", "builtIn"])),
});

/** What is needed to have the package back as it was. */
export type Note = z.infer<typeof noteSchema>;

/** Absent if it is damaged, as anyone can edit it in MakeCode. */
export function parsedOr<T>(schema: z.ZodMiniType<T>, text: string | undefined): T | undefined {
  try {
    return schema.parse(JSON.parse(text?.trim() ?? ""));
  } catch {
    return undefined;
  }
}

export function noteIn(files: Files): Note {
  return parsedOr(noteSchema, files[NOTE]) ?? {};
}

export function filesWhere(files: Files, isWanted: (name: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => isWanted(name)));
}
