// Projects to text and back. A file is untrusted: it is refused with the reason, or it opens, and
// says what of its floor had to be left out.
import type * as z from "zod/mini";
import { generateSource } from "../../codegen/generate/generate";
import { sourceHash } from "../../codegen/source-hash";
import type { Extensions } from "../../runtime/api/package";
import { deviceKind } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { REAL_LIFE } from "../../runtime/kernel/conditions";
import { limits, tooLarge } from "../../runtime/limits";
import type { Problem } from "../../runtime/problem";
import { UserError, words, type Words } from "../../runtime/words";
import { withoutBrokerSecrets } from "./broker-secrets";
import { checkBench } from "./check-bench";
import { checkFloor } from "./check-floor";
import { checkPackages } from "./check-packages";
import { extensionRequestOf } from "./extension-request";
import { idleKeysIn } from "./idle-keys";
import { migrated } from "./migration";
import { FORMAT_VERSION, projectSchema, type Program, type Project } from "./project";
import type { programSchema } from "./project";
import { withEachBench, type StoredProject } from "./stored-bench";
import { cleanSource } from "./text";

export const PROJECT_ENDING = ".glowbench.json";

const MOST_TOLD = 30;

export interface ReadProject {
  readonly project: Project;
  /** An error is about something that is left out. The project runs without it. */
  readonly problems: readonly Problem[];
}

/** Only a program that has blocks and no source needs its extensions while it is being opened. */
export type ExtensionReader = (project: Project, program: Program) => Extensions | undefined;

/** The file can be opened, but only with an `ExtensionReader`, and that needs the parser. */
export class NeedsParser extends UserError {}

export function serializeProject(project: Project): string {
  return `${JSON.stringify(withoutBrokerSecrets(project), null, 2)}\n`;
}

export function readProject(text: string, extensionsOf?: ExtensionReader): ReadProject {
  return readStored(parseStored(text, extensionsOf));
}

/** For a file that must be right as a whole: throws the first error that `readProject` would give. */
export function parseProject(text: string): Project {
  const { project, problems } = readProject(text);
  const error = problems.find(({ severity }) => severity === "error");
  if (error) throw new UserError(error.message);
  return project;
}

/** In the version that it was saved in. */
export function parseStored(
  text: string,
  extensionsOf: ExtensionReader = withoutParser,
): StoredProject {
  if (text.length > limits.fileBytes) throw tooLarge();
  const data = parseJson(text);
  checkHeader(data);
  const result = projectSchema.safeParse(data);
  if (!result.success) throw damaged(result.error.issues[0]);
  const stored = result.data;
  let sound: Project | undefined;
  const programs = stored.programs.map((program, index) =>
    withSource(program, () => {
      sound ??= checkPackages(migrated(stored)).project as unknown as Project;
      return extensionsOf(sound, sound.programs[index]);
    }),
  );
  return withoutBrokerSecrets({ ...stored, programs });
}

export function readStored(stored: StoredProject): ReadProject {
  const packaged = checkPackages(migrated(stored));
  const errors = [packaged.errors];
  const project = withEachBench(packaged.project, (given, kindOf, isLessons) => {
    const checked = checkFloor(given, kindOf);
    const inLesson = (error: Words): Words => words("On the lesson's bench: {error}", { error });
    errors.push(isLessons ? checked.errors.map(inLesson) : checked.errors);
    return checked.bench;
  }) as unknown as Project;
  checkBench(project);
  const problems = [...told("error", errors.flat()), ...told("warning", idleKeysIn(stored))];
  return { project, problems };
}

function told(severity: Problem["severity"], all: readonly Words[]): Problem[] {
  const count = all.length - MOST_TOLD;
  const rest = count > 0 ? [words("More of this kind: {count}.", { count })] : [];
  return [...all.slice(0, MOST_TOLD), ...rest].map((message) => ({ severity, message }));
}

/** A project of one program on one device. */
export function projectOf(name: string, device: string, source: string): Project {
  return {
    format: "glowbench",
    version: FORMAT_VERSION,
    name,
    programs: [{ id: "main", device, source: cleanSource(source) }],
    devices: [{ id: "1", program: "main", ...(deviceKind(device).tiled && { at: [0, 0] }) }],
  };
}

/** Stored projects go without these conditions, so that their checks keep their verdicts. */
export function asNewProject(project: Project): Project {
  return { ...project, ...REAL_LIFE };
}

/** With the real board that its programs were written for, if that is known. */
export function forBoard(project: Project, board: string | undefined): Project {
  const programs = project.programs.map((program) => (board ? { ...program, board } : program));
  return { ...project, programs };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(cleanSource(text));
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new UserError(
      words("This project file is damaged or cut short: it is not valid JSON ({message}).", {
        message,
      }),
    );
  }
}

function checkHeader(data: unknown): void {
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (format !== "glowbench") {
    throw new UserError(
      words('This is not a Glowbench project: it doesn\'t say "format": "glowbench".'),
    );
  }
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new UserError(
      words(
        "This project was saved by a newer Glowbench (file version {version}; this one reads up to {formatVersion}). Update Glowbench to open it.",
        { version, formatVersion: FORMAT_VERSION },
      ),
    );
  }
}

function damaged(issue: z.core.$ZodIssue): UserError {
  const where = issue.path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .slice(1);
  let fault = words("has a value that is not allowed");
  if (issue.code === "invalid_type") {
    fault = words("is missing or is not of the type {expected}", { expected: issue.expected });
  } else if (issue.code === "too_small") {
    fault = words("is empty or too small");
  } else if (issue.code === "too_big") {
    fault = words("is past the limit of {maximum}", { maximum: String(issue.maximum) });
  }
  return new UserError(
    words("This project file can't be opened: “{where}” {fault}.", { where, fault }),
  );
}

function withoutParser(project: Project, program: Program): undefined {
  if (!extensionRequestOf(project, program)) return undefined;
  throw new NeedsParser(
    words("The program “{id}” has blocks of an extension, and no source.", { id: program.id }),
  );
}

function withSource(
  program: z.infer<typeof programSchema>,
  readExtensions: () => Extensions | undefined,
): Program {
  // This refuses a kind that there isn't.
  deviceKind(program.device);
  if (program.source !== undefined) return { ...program, source: cleanSource(program.source) };
  if (!program.blocks) {
    throw new UserError(
      words("The program “{id}” has neither source nor blocks.", { id: program.id }),
    );
  }
  const extensions = readExtensions();
  const { source, problems } = generateSource(program.blocks, environmentOf(program, extensions));
  const isError = ({ severity }: Problem): boolean => severity === "error";
  const error = problems.find(isError);
  // A block is unknown because its extension is lacking, and that says more.
  if (error) throw new UserError((extensions?.problems.find(isError) ?? error).message);
  return { ...program, source, blocksFor: sourceHash(source) };
}
