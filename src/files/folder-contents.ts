// All that can be opened in a folder or a zip: each sketch and each MakeCode project with its
// files, and each other file alone.
import { CONFIG } from "../../codegen/packages/config";
import { UserError, words } from "../../runtime/words";
import { filesInZip, type Unpacked } from "./archive";
import {
  baseName,
  isSketchPart,
  isZip,
  openableEnding,
  openableEndings,
} from "../project/file-names";
import { fileAt, folderOf, walk, type Folder } from "./folder";
import { partsOfMakeCodeFolder } from "./makecode-folder";
import type { UserFile } from "./open-file";
import { PROJECT_ENDING } from "../project/project-file";
import { linkHashIn } from "../project/share-link";
import { SketchFolder } from "./sketch-folder";
import { decodeLoosely } from "../project/text";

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
  if (ending === ".json")
    return (
      !name.toLowerCase().endsWith(PROJECT_ENDING) && !textOf(folder, name).includes('"glowbench"')
    );
  return (ending === ".txt" || ending === ".url") && !linkHashIn(textOf(folder, name));
}

function textOf(folder: Folder, name: string): string {
  try {
    return decodeLoosely(folder.read(name));
  } catch (error) {
    if (error instanceof UserError) return "";
    throw error;
  }
}

export function nothingToOpen(hasSketchParts: boolean): UserError {
  const endings = openableEndings.join(", ");
  return new UserError(
    hasSketchParts
      ? words(
          "A .h, .c or .cpp file is only a part of a sketch. Open it together with the sketch's .ino file, or open their folder.",
        )
      : words("There is nothing in here that Glowbench can open. It opens {endings}.", { endings }),
  );
}

/** A learning platform's zip holds the zips that pupils handed in. Deeper ones stay shut. */
const ZIP_DEPTH = 2;

function inInnerZip(
  folder: Folder,
  name: string,
  path: string,
  depth: number,
  unpacked: Unpacked,
): Found[] {
  try {
    const inside = contentsOfZip(name, folder.read(name), depth, unpacked);
    return inside.map((found) => ({ ...found, path: `${path}/${found.path}` }));
  } catch (error) {
    const read = (): never => {
      throw error;
    };
    return [{ path, otherPaths: [], read }];
  }
}

function makeCodeProject(folder: Folder, path: string): Found {
  const parts = partsOfMakeCodeFolder(folder);
  return {
    path: path + CONFIG,
    otherPaths: parts.map((part) => path + part),
    read: () => ({
      name: `${folder.name}/${CONFIG}`,
      bytes: folder.read(CONFIG),
      others: parts.map((name) => ({ name, bytes: fileAt(folder, name)! })),
    }),
  };
}

/** Throws a `UserError` if there is nothing, or too much. `depth` is how many zips it lies in. */
export function contentsOf(
  top: Folder,
  depth: number = 0,
  unpacked: Unpacked = { total: 0 },
): Found[] {
  const folders: [Folder, string, SketchFolder][] = [];
  walk(top, (folder, path) => void folders.push([folder, path, new SketchFolder(folder)]));
  const mains = new Map(folders.map(([, path, sketches]) => [path, new Set(sketches.mains())]));
  const homes = folders.flatMap(([, path, sketches]) => {
    const [first, second] = mains.get(path)!;
    const isHome = first && !second && (sketches.namesake || sketches.partsOf(first).length > 0);
    return isHome ? [path] : [];
  });
  const hasSketches = [...mains.values()].some((each) => each.size > 0);
  const makeCodeHomes = folders.flatMap(([{ files }, path]) =>
    files.includes(CONFIG) ? path : [],
  );
  const found = folders.flatMap(([folder, path, sketches]) => {
    const makeCodeHome = makeCodeHomes.find((home) => path.startsWith(home));
    const isInSketch = homes.some((home) => path.startsWith(home));
    // The IDE compiles no .ino below a sketch's `src`, where a library keeps its examples.
    if (homes.some((home) => path.startsWith(`${home}src/`))) return [];
    return folder.files.flatMap((name): Found | Found[] => {
      if (path === makeCodeHome && name === CONFIG) return makeCodeProject(folder, path);
      if (makeCodeHome !== undefined && !name.toLowerCase().endsWith(PROJECT_ENDING)) return [];
      if (isZip(name))
        return isInSketch || depth >= ZIP_DEPTH
          ? []
          : inInnerZip(folder, name, path + name, depth, unpacked);
      const isMain = mains.get(path)!.has(name);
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

export function contentsOfZip(
  name: string,
  zip: Uint8Array,
  depth: number = 0,
  unpacked: Unpacked = { total: 0 },
): Found[] {
  const entries = filesInZip(zip, unpacked).map((file) => ({
    path: file.name,
    read: (): Uint8Array => file.bytes,
  }));
  return contentsOf(folderOf(baseName(name), entries), depth + 1, unpacked);
}
