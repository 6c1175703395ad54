import fs from "node:fs";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import { baseName, safeFileName } from "../project/file-names";
import type { Opened } from "../project/open-file";
import { fromLinkHash, linkHashIn } from "../project/share-link";
import { loadExample } from "./examples";
import { nodeHost } from "./node-host";

const EXAMPLE = "example:";

export interface OpenedArgument extends Opened {
  /** What to call the files that are made from it. */
  readonly name: string;
}

/** Opens a command's FILE: a path, a share link or `example:NAME`. */
export async function openArgument(file: string, device?: string): Promise<OpenedArgument> {
  if (file.startsWith(EXAMPLE)) {
    const name = file.slice(EXAMPLE.length).toLowerCase();
    return { name, project: loadExample(name), problems: [] };
  }
  const hash = linkHashIn(file);
  if (hash) {
    const project = fromLinkHash(hash);
    return { name: safeFileName(project.name), project, problems: [] };
  }
  const { openFile } = await import("../project/open-file");
  const opened = await openFile({ name: file, bytes: readFile(file), device }, nodeHost);
  return { name: baseName(file), ...opened };
}

function readFile(file: string): Uint8Array {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new UserError(words("There is no such file.", "Diese Datei gibt es nicht."));
  if (!stats.isFile()) throw new UserError(words("This is not a file.", "Das ist keine Datei."));
  if (stats.size > limits.fileBytes) throw tooLarge();
  return fs.readFileSync(file);
}
