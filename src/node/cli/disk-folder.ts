// A folder on the disk. A link in it counts only if it leads to a file inside that folder.
import fs from "node:fs";
import path from "node:path";
import { isHidden } from "../../project/file-names";
import type { Folder } from "../../files/folder";
import { readUserFile } from "./disk";

function leadsInside(link: string, folder: string): boolean {
  try {
    const target = fs.realpathSync.native(link);
    return target.startsWith(fs.realpathSync.native(folder) + path.sep) && isFile(target);
  } catch {
    return false;
  }
}

function isFile(file: string): boolean {
  return fs.statSync(file).isFile();
}

export function isFolder(file: string): boolean {
  try {
    return fs.statSync(file).isDirectory();
  } catch {
    return false;
  }
}

/** A folder that can't be listed has nothing to add to the file that was asked for. */
function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** `asked` is a file that the user named, which counts wherever it leads. */
export function diskFolder(folder: string, asked?: string): Folder {
  const entries = entriesOf(folder).filter(({ name }) => !isHidden(`${name}/`));
  const namesOf = (isWanted: (entry: fs.Dirent) => boolean): string[] =>
    entries.flatMap((entry) => (isWanted(entry) && entry.name !== asked ? entry.name : []));
  const files = namesOf(
    (entry) =>
      entry.isFile() ||
      (entry.isSymbolicLink() && leadsInside(path.join(folder, entry.name), folder)),
  );
  const entered = new Map<string, Folder>();
  return {
    name: path.basename(path.resolve(folder)),
    files: (asked ? [...files, asked] : files).sort(),
    folders: namesOf((entry) => entry.isDirectory()).sort(),
    read: (name) => readUserFile(path.join(folder, name)),
    enter(name): Folder {
      if (!entered.has(name)) entered.set(name, diskFolder(path.join(folder, name)));
      return entered.get(name)!;
    },
  };
}
