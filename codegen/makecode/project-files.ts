// One of our programs as a MakeCode project.
import type { Package } from "../../runtime/api/package";
import { BLOCKS_FILE } from "./blocks-file";
import type { MakeCodeEditor } from "../targets/editor";
import { packText } from "./lzma";

export const CONFIG = "pxt.json";
export const MAIN = "main.ts";

/** Marks a built-in package that we sent along, so that opening the project here doesn't add it twice. */
export const LIBRARY_HEADING = "// A Glowbench library. Changes here are not read back.\n";

/** Text first: MakeCode would show the empty blocks file in place of the program. */
const PREFERRED_EDITOR = "tsprj";

export interface ExportedProgram {
  readonly name: string;
  readonly source: string;
  readonly packages: readonly Package[];
  readonly blocksFile?: string;
}

export function projectFiles(
  { name, source, packages, blocksFile }: ExportedProgram,
  editor: MakeCodeEditor,
): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { key, role, files: texts } of packages) {
    for (const { name: file, text } of texts) {
      const path = role === "own" || file === `${key}.ts` ? file : `${key}-${file}`;
      files[path] = (role === "builtIn" ? LIBRARY_HEADING : "") + text;
    }
  }
  // Without a blocks file MakeCode offers no way to see the program as blocks.
  files["main.blocks"] = "";
  files[MAIN] = source;
  if (blocksFile !== undefined) files[BLOCKS_FILE] = blocksFile;
  const config = {
    name,
    dependencies: Object.fromEntries(editor.packages.map((id) => [id, "*"])),
    files: Object.keys(files),
    preferredEditor: PREFERRED_EDITOR,
    targetVersions: editor.versions,
  };
  return { ...files, [CONFIG]: JSON.stringify(config, null, 4) };
}

export function packMkcd(program: ExportedProgram, editor: MakeCodeEditor): Uint8Array {
  const meta = {
    cloudId: `pxt/${editor.targets[0]}`,
    targetVersions: editor.versions,
    editor: PREFERRED_EDITOR,
    name: program.name,
  };
  return packText(JSON.stringify({ meta, source: JSON.stringify(projectFiles(program, editor)) }));
}
