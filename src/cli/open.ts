import fs from "node:fs";
import { limits } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import { safeFileName } from "../export/file-name";
import { baseName, openFile, type Opened, type OpenOptions } from "../project/open-file";
import { fromLinkHash, linkHashIn } from "../project/share-link";
import { tooLarge } from "../project/text";
import { loadExample } from "./examples";

const EXAMPLE = "example:";

export interface OpenedArgument extends Opened {
  /** What to call the files that are made from it. */
  readonly name: string;
}

/** Opens a command's FILE: a path, a share link or `example:NAME`. */
export async function openArgument(file: string, options: OpenOptions): Promise<OpenedArgument> {
  if (file.startsWith(EXAMPLE)) {
    const name = file.slice(EXAMPLE.length).toLowerCase();
    return { name, project: loadExample(name), problems: [] };
  }
  const hash = linkHashIn(file);
  if (hash) {
    const project = fromLinkHash(hash);
    return { name: safeFileName(project.name), project, problems: [] };
  }
  return { name: baseName(file), ...(await openFile(file, readFile(file), options)) };
}

function readFile(file: string): Uint8Array {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new UserError(words("There is no such file.", "Diese Datei gibt es nicht."));
  if (!stats.isFile()) throw new UserError(words("This is not a file.", "Das ist keine Datei."));
  if (stats.size > limits.fileBytes) throw tooLarge();
  return fs.readFileSync(file);
}
