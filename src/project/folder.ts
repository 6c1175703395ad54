// A user's folder, wherever it is: on the disk, in a zip or in the browser's hands.
import { UserError, words } from "../../runtime/words";
import type { UserFile } from "./open-file";

/** Hidden files aside. */
export const MOST_ENTRIES = 10_000;

export function tooManyFiles(): UserError {
  return new UserError(
    words(
      `This folder holds too much to open: the limit is ${MOST_ENTRIES} files. Open the sketch's own folder.`,
      `Dieser Ordner enthält zu viel zum Öffnen: Die Grenze liegt bei ${MOST_ENTRIES} Dateien. Öffne den Ordner des Sketches selbst.`,
    ),
  );
}

export interface Folder {
  readonly name: string;
  /** The names of the files, and of the folders, that are directly in it. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** Throws a `UserError` if it can't be read. */
  read(file: string): Uint8Array;
  enter(folder: string): Folder;
}

/** Calls `visit` for the folder and each one below it. `path` is empty, or ends in a slash. */
export function walk(top: Folder, visit: (folder: Folder, path: string) => void): void {
  const queue: [Folder, string][] = [[top, ""]];
  let entries = 0;
  for (const [folder, path] of queue) {
    entries += folder.files.length + folder.folders.length;
    if (entries > MOST_ENTRIES) throw tooManyFiles();
    visit(folder, path);
    for (const name of folder.folders) queue.push([folder.enter(name), `${path}${name}/`]);
  }
}

/** `files` are named by their paths from the folder. */
export function folderOf(name: string, files: readonly UserFile[]): Folder {
  const own = new Map<string, Uint8Array>();
  const below = new Map<string, UserFile[]>();
  for (const file of files) {
    const [, folder, rest] = /^(?:\.?\/)*(?:([^/]+)\/)?(.*)$/s.exec(file.name)!;
    if (folder === undefined) own.set(rest, file.bytes);
    else if (below.has(folder)) below.get(folder)!.push({ ...file, name: rest });
    else below.set(folder, [{ ...file, name: rest }]);
  }
  const folders = new Map<string, Folder>();
  return {
    name,
    files: [...own.keys()],
    folders: [...below.keys()],
    read: (file) => own.get(file)!,
    enter(folder): Folder {
      if (!folders.has(folder)) folders.set(folder, folderOf(folder, below.get(folder)!));
      return folders.get(folder)!;
    },
  };
}
