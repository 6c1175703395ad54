// Turns any file that Glowbench can open into a project.
import { limits } from "../../runtime/limits";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import type { Project } from "./project";
import { parseProject, projectOf } from "./project-file";
import { fromLinkHash, linkHashIn } from "./share-link";
import { decodeText, tooLarge } from "./text";

export interface OpenOptions {
  /** What a bare source file is for. */
  readonly device?: string;
}

export interface Opened {
  readonly project: Project;
  /** Warnings about what could not come along. */
  readonly problems: readonly Problem[];
}

type Reader = (name: string, bytes: Uint8Array, options: OpenOptions) => Promise<Opened> | Opened;

function whole(project: Project): Opened {
  return { project, problems: [] };
}

const readProject: Reader = (_, bytes) => whole(parseProject(decodeText(bytes)));

const readSource: Reader = (name, bytes, { device = "microbit" }) =>
  whole(projectOf(name, device, decodeText(bytes)));

const readLink: Reader = (_, bytes) => {
  const hash = linkHashIn(decodeText(bytes));
  if (hash) return whole(fromLinkHash(hash));
  throw new UserError(
    words("There is no Glowbench link in this file.", "In dieser Datei steht kein Glowbench-Link."),
  );
};

const readers: ReadonlyMap<string, Reader> = new Map([
  [".json", readProject],
  [".ts", readSource],
  [".txt", readLink],
  [".url", readLink],
]);

export const openableEndings: readonly string[] = [...readers.keys()];

/** A file's name without its folders and its ending. */
export function baseName(fileName: string): string {
  return fileName.replace(/^.*[\\/]/, "").replace(/(\.glowbench|\.link)?\.[^.]*$/i, "");
}

/** Throws a `UserError` that says why, if the file can't be opened. */
export async function openFile(
  fileName: string,
  bytes: Uint8Array,
  options: OpenOptions = {},
): Promise<Opened> {
  if (bytes.length > limits.fileBytes) throw tooLarge();
  const reader = readers.get(fileName.slice(fileName.lastIndexOf(".")).toLowerCase());
  if (reader) return reader(baseName(fileName), bytes, options);
  const endings = openableEndings.join(", ");
  throw new UserError(
    words(
      `Glowbench can't open this kind of file. It opens ${endings}.`,
      `Diese Art von Datei kann Glowbench nicht öffnen. Es öffnet ${endings}.`,
    ),
  );
}
