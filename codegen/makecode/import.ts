// Makes one program of a MakeCode project.
import * as z from "zod/mini";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { editors, originalEditor } from "../devices/editors";
import type { BoardPackages, MakeCodeEditor } from "../targets/editor";
import { isBefore, keepOldMeaning } from "./old-releases";
import { CONFIG, LIBRARY_HEADING, MAIN } from "./project-files";
import type { MakeCodeProject } from "./unpack";

export interface ImportedProgram {
  readonly name?: string;
  readonly device: string;
  /** Set if it is for another board than the bench's. */
  readonly board?: string;
  readonly source: string;
  readonly problems: readonly Problem[];
}

const configSchema = z.object({
  name: z.optional(z.string()),
  files: z.optional(z.array(z.string())),
  dependencies: z.optional(z.record(z.string(), z.unknown())),
  targetVersions: z.nullish(z.object({ target: z.nullish(z.string()) })),
});

/** The packages whose calls the bench has. */
const builtInPackages: ReadonlySet<string> = new Set(
  editors.flatMap(({ packages, otherPackages, boards }) => [
    ...packages,
    ...otherPackages,
    ...Object.values(boards?.packages ?? {}),
  ]),
);

export function importProgram(project: MakeCodeProject): ImportedProgram {
  const { target, name, files } = project;
  const editor = editorNamed(target ?? originalEditor.targets[0]);
  const config = readConfig(files[CONFIG] ?? files["kind.json"] ?? "{}");
  const packages = Object.keys(config.dependencies ?? {});
  // The editor that saved the file also ran it, whatever release its pxt.json still names.
  const stated = [project.release, config.targetVersions?.target];
  const release = stated.flatMap((each) => /\d+\.\d+\.\d+/.exec(each ?? "") ?? []).at(0);
  const joined = joinSources(files, config.files ?? Object.keys(files));
  const { source, problems } = keepOldMeaning(joined, editor, release);
  const extensions = packages.filter((id) => !builtInPackages.has(id));
  return {
    name: name ?? config.name,
    device: editor.device,
    board: editor.boards && otherBoard(editor.boards, packages, release),
    source,
    problems: [...extensions.map(missingExtension), ...problems],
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

function editorNamed(target: string): MakeCodeEditor {
  const editor = editors.find((each) => each.targets.includes(target));
  if (editor) return editor;
  throw new UserError(
    words(
      "This project is for another MakeCode target, “{target}”. Glowbench opens projects for the micro:bit and the Calliope mini.",
      { target },
    ),
  );
}

function readConfig(text: string): z.infer<typeof configSchema> {
  try {
    return configSchema.parse(JSON.parse(text));
  } catch {
    throw new UserError(words("The project's {config} is damaged.", { config: CONFIG }));
  }
}

/** MakeCode runs a project's files in one scope, in the order listed, with main.ts last. */
function joinSources(files: MakeCodeProject["files"], listed: readonly string[]): string {
  if (files[MAIN] === undefined) {
    throw new UserError(words("This project has no {main} to open.", { main: MAIN }));
  }
  const others = [...new Set(listed)].filter(
    (name) =>
      name !== MAIN &&
      name.endsWith(".ts") &&
      files[name]?.trim() &&
      !files[name].startsWith(LIBRARY_HEADING),
  );
  if (others.length === 0) return files[MAIN];
  const part = (name: string): string => `// ${name.replace(/\s/g, " ")}\n${files[name].trim()}\n`;
  return [...others, MAIN].map(part).join("\n");
}

function missingExtension(name: string): Problem {
  return {
    severity: "warning",
    message: words(
      "This project needs the MakeCode extension “{name}”, which Glowbench doesn't have. Its source is open, but calls into the extension won't run.",
      { name },
    ),
  };
}
