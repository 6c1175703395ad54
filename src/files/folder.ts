// A user's folder, wherever it is: on the disk, in a zip or in the browser's hands.
import { UserError, words } from "../../runtime/words";
import { folderPart } from "../project/file-names";

/** Hidden files aside. */
export const MOST_ENTRIES = 10_000;

export function tooManyFiles(): UserError {
  return new UserError(
    words(
      "This folder holds too much to open: the limit is {mostEntries} files. Open the sketch's own folder.",
      { mostEntries: MOST_ENTRIES },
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

/** Absent if there is none. No path leads out of the folder. */
export function folderAt(top: Folder, path: string): Folder | undefined {
  let folder = top;
  for (const step of path.split("/").filter((each) => each !== "" && each !== ".")) {
    if (!folder.folders.includes(step)) return undefined;
    folder = folder.enter(step);
  }
  return folder;
}

export function hasFile(top: Folder, path: string): boolean {
  const home = folderPart(path);
  return !!folderAt(top, home)?.files.includes(path.slice(home.length));
}

export function fileAt(top: Folder, path: string): Uint8Array | undefined {
  const home = folderPart(path);
  return hasFile(top, path) ? folderAt(top, home)!.read(path.slice(home.length)) : undefined;
}

export interface Entry {
  /** From the folder. */
  readonly path: string;
  read(): Uint8Array;
}

export function folderOf(name: string, entries: readonly Entry[]): Folder {
  const own = new Map<string, Entry>();
  const below = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [, folder, path] = /^(?:\.?\/)*(?:([^/]+)\/)?(.*)$/s.exec(entry.path)!;
    if (folder === undefined) own.set(path, entry);
    else if (below.has(folder)) below.get(folder)!.push({ ...entry, path });
    else below.set(folder, [{ ...entry, path }]);
  }
  const folders = new Map<string, Folder>();
  return {
    name,
    files: [...own.keys()],
    folders: [...below.keys()],
    read: (file) => own.get(file)!.read(),
    enter(folder): Folder {
      if (!folders.has(folder)) folders.set(folder, folderOf(folder, below.get(folder)!));
      return folders.get(folder)!;
    },
  };
}
