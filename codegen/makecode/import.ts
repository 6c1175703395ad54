// Makes one program, with its files and its extensions, of a MakeCode project.
import * as z from "zod/mini";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { editors, originalEditor } from "../devices/editors";
import { CONFIG } from "../packages/config";
import type { BoardPackages, MakeCodeEditor } from "../targets/editor";
import { carriedPackages, type Carried } from "./carried-packages";
import { isExtension } from "./extension-folder";
import { updateOldCalls } from "./old-calls";
import { isBefore, keepOldMeaning } from "./old-releases";
import { LIBRARY_HEADING, MAIN } from "./project-files";
import { filesWhere, parsedOr, type Files } from "./sent-package";
import type { MakeCodeProject } from "./unpack";

export interface ImportedProgram extends Carried {
  readonly name?: string;
  readonly device: string;
  /** Set if it is for another board than the bench's. */
  readonly board?: string;
  readonly source: string;
  /** Its others, in the order in which they run, which is before the main one. */
  readonly files: Files;
  readonly problems: readonly Problem[];
}

const byKey = z.optional(z.record(z.string(), z.unknown()));
const names = z.catch(z.array(z.string()), []);

const configSchema = z.object({
  name: z.catch(z.optional(z.string()), undefined),
  files: z.optional(z.array(z.string())),
  dependencies: byKey,
  testFiles: names,
  testDependencies: z.catch(byKey, undefined),
  supportedTargets: names,
  targetVersions: z.nullish(
    z.object({
      target: z.nullish(z.string()),
      targetId: z.catch(z.optional(z.string()), undefined),
    }),
  ),
});

type Config = z.infer<typeof configSchema>;

/** A project before any of its code is brought up to date. */
interface Contents extends Carried {
  readonly source: string;
  readonly files: Files;
  readonly notes: readonly Problem[];
}

export function importProgram(project: MakeCodeProject): ImportedProgram {
  const { files, isFolder } = project;
  const config = readConfig(files[CONFIG] ?? files["kind.json"] ?? "{}");
  const keys = Object.keys(config.dependencies ?? {});
  const editor = editorNamed(isFolder ? targetOf(config, keys) : project.target);
  // The editor that saved the file also ran it, whatever release its pxt.json still names.
  const stated = [project.release, config.targetVersions?.target];
  const release = stated.flatMap((each) => /\d+\.\d+\.\d+/.exec(each ?? "") ?? []).at(0);
  const listed = config.files ?? Object.keys(files);
  const contents =
    isFolder && isExtension(files, listed, config.testFiles)
      ? extensionWithTests(project, config, listed)
      : programIn(files, config, listed);
  const { problems, ...code } = upToDate(contents, editor, release);
  return {
    name: (isFolder ? config.name : undefined) || (project.name ?? config.name),
    device: editor.device,
    board: editor.boards && otherBoard(editor.boards, keys, release),
    ...code,
    packages: contents.packages,
    uses: contents.uses,
    leftOut: contents.leftOut,
    problems: [...contents.notes, ...problems],
  };
}

/** Only one that has been on GitHub says. */
function targetOf(
  { targetVersions, supportedTargets }: Config,
  keys: readonly string[],
): string | undefined {
  const known = editors.flatMap(({ targets }) => targets);
  const [own] = editors.filter(({ boards }) =>
    Object.values(boards?.packages ?? {}).some((key) => keys.includes(key)),
  );
  return (
    own?.targets[0] ??
    known.find((each) => each === targetVersions?.targetId) ??
    known.find((each) => supportedTargets.includes(each)) ??
    targetVersions?.targetId ??
    supportedTargets.at(0)
  );
}

function codeAmong(files: Files, listed: readonly string[]): Files {
  const isCode = (name: string): boolean =>
    name !== MAIN &&
    /\.(ts|asm|s|c|cc|cpp|h)$/.test(name) &&
    Object.hasOwn(files, name) &&
    !!files[name].trim() &&
    !files[name].startsWith(LIBRARY_HEADING);
  return Object.fromEntries(listed.filter(isCode).map((name) => [name, files[name]]));
}

function programIn(files: Files, config: Config, listed: readonly string[]): Contents {
  if (files[MAIN] === undefined) {
    throw new UserError(words("This project has no {main} to open.", { main: MAIN }));
  }
  const lost = listed.filter((name) => name.endsWith(".ts") && !Object.hasOwn(files, name));
  return {
    source: files[MAIN],
    files: codeAmong(files, listed),
    ...carriedPackages(files, config.dependencies ?? {}),
    notes: lost.map((name) => ({
      severity: "warning",
      message: words("The project's {config} lists {name}, which is not there.", {
        config: CONFIG,
        name,
      }),
    })),
  };
}

function extensionWithTests(
  { files, name }: MakeCodeProject,
  config: Config,
  listed: readonly string[],
): Contents {
  const key = config.name?.trim() || name!;
  const own = filesWhere(files, (each) => each === CONFIG || listed.includes(each));
  const tests = config.testFiles.filter(
    (each) => each.endsWith(".ts") && Object.hasOwn(files, each) && !listed.includes(each),
  );
  const needed = carriedPackages(files, config.dependencies ?? {});
  const forTests = carriedPackages(files, config.testDependencies ?? {});
  const message = words(
    "This folder is the extension “{key}”. It is opened in a new project, whose program is the extension's own test, if it has one.",
    { key },
  );
  return {
    source: tests.length > 0 ? files[tests.at(-1)!] : "",
    files: codeAmong(files, tests.slice(0, -1)),
    packages: { ...forTests.packages, ...needed.packages, [key]: { files: own } },
    uses: [...new Set([key, ...forTests.uses])],
    leftOut: forTests.leftOut,
    notes: [{ severity: "warning", message }],
  };
}

/** No rewrite touches it, and it ends the statement before it. */
const BETWEEN_FILES = "\n;//\u241E\u241E\n";

/** As one text, since a rewrite may go by a type that another file declares. */
function upToDate(
  { source, files }: Contents,
  editor: MakeCodeEditor,
  release: string | undefined,
): Pick<ImportedProgram, "source" | "files" | "problems"> {
  const names = Object.keys(files).filter((name) => name.endsWith(".ts"));
  const texts = [source, ...names.map((name) => files[name])];
  const meant = keepOldMeaning(texts.join(BETWEEN_FILES), editor, release);
  const updated = updateOldCalls(meant.source, editor.device);
  const pieces = names.length > 0 ? updated.source.split(BETWEEN_FILES) : [updated.source];
  if (pieces.length !== texts.length) return { source, files, problems: [] };
  return {
    source: pieces[0],
    files: { ...files, ...Object.fromEntries(names.map((name, i) => [name, pieces[i + 1]])) },
    problems: [...meant.problems, ...updated.problems],
  };
}

function otherBoard(
  boards: BoardPackages,
  packages: readonly string[],
  release?: string,
): string | undefined {
  const named = Object.keys(boards.packages).find((id) => packages.includes(boards.packages[id]));
  if (named) return named === boards.preferred[0] ? undefined : named;
  return release && isBefore(release, boards.early.before) ? boards.early.board : undefined;
}

function editorNamed(target: string = originalEditor.targets[0]): MakeCodeEditor {
  const editor = editors.find((each) => each.targets.includes(target));
  if (editor) return editor;
  throw new UserError(
    words(
      "This project is for another MakeCode target, “{target}”. Glowbench opens projects for the micro:bit and the Calliope mini.",
      { target },
    ),
  );
}

function readConfig(text: string): Config {
  const config = parsedOr(configSchema, text);
  if (config) return config;
  throw new UserError(words("The project's {config} is damaged.", { config: CONFIG }));
}
