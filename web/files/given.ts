// What the user has chosen or dropped. A file in a folder has its path for a name.
import { isHidden } from "../../src/project/file-names";
import { MOST_ENTRIES, tooManyFiles } from "../../src/files/folder";

function at(path: string, file: File): File {
  return path === file.name ? file : new File([file], path);
}

export function withPaths(chosen: readonly File[]): File[] {
  return chosen.map((file) => at(file.webkitRelativePath || file.name, file));
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // A browser hands them over a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return;
    yield* some;
  }
}

async function filesBelow(top: FileSystemDirectoryEntry): Promise<File[]> {
  const files: File[] = [];
  const folders = [top];
  for (const folder of folders) {
    for await (const entry of entriesIn(folder)) {
      if (isHidden(`${entry.name}/`)) continue;
      if (files.length + folders.length > MOST_ENTRIES) throw tooManyFiles();
      if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
      else {
        const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
        files.push(at(entry.fullPath.slice(1), await file));
      }
    }
  }
  if (files.length === 0) files.push(new File([], `${top.name}/`));
  return files;
}

/** Must be called during the event, after which the browser takes the items away. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const each = [...items].map((item): Promise<File[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesBelow(entry as FileSystemDirectoryEntry);
    return Promise.resolve(file ? [file] : []);
  });
  return (await Promise.all(each)).flat();
}
