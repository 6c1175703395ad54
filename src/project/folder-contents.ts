// All that can be opened in a folder or a zip: each sketch with its files, and each other file alone.
import { UserError, words } from "../../runtime/words";
import { filesInZip } from "./archive";
import { baseName, isSketchPart, openableEnding, openableEndings } from "./file-names";
import { folderOf, walk, type Folder } from "./folder";
import type { UserFile } from "./open-file";
import { PROJECT_ENDING } from "./project-file";
import { linkHashIn } from "./share-link";
import { SketchFolder } from "./sketch-folder";
import { decodeLoosely } from "./text";

export interface Found {
  /** Of the file, or of a sketch's main file. */
  readonly path: string;
  /** Of a sketch's other files. */
  readonly otherPaths: readonly string[];
  /** Throws a `UserError` if it can't be read. */
  read(): UserFile;
}

/** What lies in many a repository, and what the Arduino IDE builds. */
const NOBODYS_WORK =
  /^(readme|licen[cs]e|copying|notice|keywords|cmakelists)\b.*\.txt$|^(package(-lock)?|library)\.json$|\.ino\.(.*\.)?hex$/i;

/** Whether a file near a sketch is only there to go with it. */
function isSideFile(folder: Folder, name: string, isInSketch: boolean): boolean {
  const ending = openableEnding(name);
  if (ending === ".hex") return NOBODYS_WORK.test(name);
  if (!isInSketch && !NOBODYS_WORK.test(name)) return false;
  if (ending === ".json") return !name.toLowerCase().endsWith(PROJECT_ENDING);
  return (ending === ".txt" || ending === ".url") && !holdsLink(folder, name);
}

function holdsLink(folder: Folder, name: string): boolean {
  try {
    return !!linkHashIn(decodeLoosely(folder.read(name)));
  } catch {
    return false;
  }
}

export function nothingToOpen(hasSketchParts: boolean): UserError {
  const endings = openableEndings.join(", ");
  return new UserError(
    hasSketchParts
      ? words(
          "A .h, .c or .cpp file is only a part of a sketch. Open it together with the sketch's .ino file, or open their folder.",
          "Eine .h-, .c- oder .cpp-Datei ist nur ein Teil eines Sketches. Öffne sie zusammen mit der .ino-Datei des Sketches, oder öffne ihren Ordner.",
        )
      : words(
          `There is nothing in here that Glowbench can open. It opens ${endings}.`,
          `Hier ist nichts drin, was Glowbench öffnen kann. Es öffnet ${endings}.`,
        ),
  );
}

/** Throws a `UserError` if there is nothing, or too much. */
export function contentsOf(top: Folder): Found[] {
  const folders: [Folder, string, SketchFolder][] = [];
  walk(top, (folder, path) => void folders.push([folder, path, new SketchFolder(folder)]));
  const mains = new Map(folders.map(([, path, sketches]) => [path, sketches.mains()]));
  const homes = folders.flatMap(([, path, sketches]) => {
    const [first, second] = mains.get(path)!;
    const isHome = first && !second && (sketches.namesake || sketches.partsOf(first).length > 0);
    return isHome ? [path] : [];
  });
  const hasSketches = [...mains.values()].some((each) => each.length > 0);
  const found = folders.flatMap(([folder, path, sketches]) => {
    const isInSketch = homes.some((home) => path.startsWith(home));
    // The IDE compiles no .ino below a sketch's `src`, where a library keeps its examples.
    if (homes.some((home) => path.startsWith(`${home}src/`))) return [];
    return folder.files.flatMap((name): Found | [] => {
      const isMain = mains.get(path)!.includes(name);
      const ending = openableEnding(name);
      if (!isMain && (!ending || ending === ".ino")) return [];
      if (hasSketches && isSideFile(folder, name, isInSketch)) return [];
      return {
        path: path + name,
        otherPaths: isMain ? sketches.partsOf(name).map((part) => path + part) : [],
        read: () => ({
          name: path + name,
          bytes: folder.read(name),
          others: isMain ? sketches.othersOf(name) : [],
        }),
      };
    });
  });
  if (found.length > 0) return found;
  throw nothingToOpen(folders.some(([{ files }]) => files.some(isSketchPart)));
}

export function contentsOfZip(name: string, zip: Uint8Array): Found[] {
  return contentsOf(folderOf(baseName(name), filesInZip(zip)));
}
