// One of our programs as a MakeCode project.
import type { Package } from "../../runtime/api/package";
import { BUNDLED, CONFIG, configOf } from "../packages/config";
import type { MakeCodeEditor } from "../targets/editor";
import { BLOCKS_FILE } from "./blocks-file";
import { wholeConfigIn, type Dependency } from "./dependencies";
import { packText } from "./lzma";
import { filesWhere, IN_A_FILE, PACKAGED, type Files } from "./sent-package";

export const MAIN = "main.ts";

/** Marks a built-in package that we sent along, so that opening the project here doesn't add it twice. */
export const LIBRARY_HEADING = "// A Glowbench library. Changes here are not read back.\n";

/** Text first: MakeCode would show the empty blocks file in place of the program. */
const PREFERRED_EDITOR = "tsprj";

/**
 * How much of its extensions a file holds: all, all but their help and translations, or only that
 * which can't be fetched again.
 */
export type Carrying = "all" | "code" | "addresses";

export interface ExportedProgram {
  readonly name: string;
  readonly source: string;
  /** Of these, the built-in ones become files of the project. */
  readonly packages: readonly Package[];
  /** Its own, beside the main one. */
  readonly files?: Files;
  /** Those that others depend on come first. */
  readonly dependencies?: readonly Dependency[];
  readonly carrying?: Carrying;
  readonly blocksFile?: string;
}

/** All that is compiled, in the order in which it runs, but for the extensions. */
export function sourceFiles({
  source,
  packages,
  files = {},
  dependencies = [],
}: ExportedProgram): Files {
  const isFile = ({ key, role }: Package): boolean =>
    role === "builtIn" && !dependencies.some((each) => each.key === key);
  const builtIn = packages.filter(isFile).flatMap(({ key, files: texts }) =>
    texts.map(({ name, text }) => {
      let path = name === `${key}.ts` ? name : `${key}-${name}`;
      while (Object.hasOwn(files, path)) path = `glowbench-${path}`;
      return [path, LIBRARY_HEADING + text] as const;
    }),
  );
  // Without a blocks file MakeCode offers no way to see the program as blocks.
  return { ...Object.fromEntries(builtIn), ...files, "main.blocks": "", [MAIN]: source };
}

export function configFor(
  name: string,
  files: Files,
  named: readonly (readonly [key: string, named: string])[],
  editor: MakeCodeEditor,
): string {
  const config = {
    name,
    dependencies: Object.fromEntries([
      ...editor.packages.map((id) => [id, BUNDLED] as const),
      ...named,
    ]),
    files: Object.keys(files),
    preferredEditor: PREFERRED_EDITOR,
    targetVersions: editor.versions,
  };
  return JSON.stringify(config, null, 4);
}

function codeIn({ key, files }: Dependency): Files {
  const kept = filesWhere(files, (name) => !/\.(md|svg|py|blocks)$|^_locales\//i.test(name));
  const listed = configOf({ key, files }).files.filter((name) => Object.hasOwn(kept, name));
  const config = JSON.stringify({ ...wholeConfigIn(files), files: listed });
  return { ...kept, [CONFIG]: config };
}

/** What MakeCode's editor is given. */
export function projectFiles(program: ExportedProgram, editor: MakeCodeEditor): Files {
  const { name, blocksFile, dependencies = [], carrying = "all" } = program;
  const carried = (each: Dependency): Files => (carrying === "all" ? each.files : codeIn(each));
  const isSent = ({ named }: Dependency): boolean => named.startsWith(IN_A_FILE);
  const sent = dependencies
    .filter(isSent)
    .map((each) => [each.named.slice(IN_A_FILE.length), JSON.stringify(carried(each))] as const);
  const files = {
    ...sourceFiles(program),
    ...Object.fromEntries(sent),
    ...(blocksFile !== undefined && { [BLOCKS_FILE]: blocksFile }),
  };
  // MakeCode would keep ours for good under the address of the one that it stands for.
  const packaged = dependencies
    .filter((each) => !isSent(each) && !each.isFromLibrary && carrying !== "addresses")
    .map((each) => [each.named, carried(each)] as const);
  const named = dependencies
    .filter(({ isUsed }) => isUsed)
    .map((each) => [each.key, each.named] as const);
  return {
    ...files,
    [CONFIG]: configFor(name, files, named, editor),
    ...(packaged.length > 0 && { [PACKAGED]: JSON.stringify(Object.fromEntries(packaged)) }),
  };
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
