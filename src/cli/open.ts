import { baseName, safeFileName } from "../project/file-names";
import type { Opened } from "../project/open-file";
import { fromLinkHash, linkHashIn } from "../project/share-link";
import { readUserFile } from "./disk";
import { loadExample } from "./examples";
import { nodeHost } from "./node-host";

const EXAMPLE = "example:";

export interface OpenedArgument extends Opened {
  /** What to call the files that are made from it. */
  readonly name: string;
}

/** Opens a command's FILE: a path, a share link or `example:NAME`. */
export async function openArgument(file: string, device?: string): Promise<OpenedArgument> {
  if (file.toLowerCase().startsWith(EXAMPLE)) {
    const name = file.slice(EXAMPLE.length).toLowerCase();
    return { name, project: loadExample(name), problems: [] };
  }
  const hash = linkHashIn(file);
  if (hash) {
    const project = fromLinkHash(hash);
    return { name: safeFileName(project.name), project, problems: [] };
  }
  const { openFile } = await import("../project/open-file");
  const opened = await openFile({ name: file, bytes: readUserFile(file), device }, nodeHost);
  return { name: baseName(file), ...opened };
}
