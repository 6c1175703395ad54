// A command's FILE: a path, a share link or `example:NAME`. A folder or a zip can hold many.
import path from "node:path";
import { UserError, words } from "../../../runtime/words";
import {
  baseName,
  distinctFileNames,
  isMakeCodeConfig,
  isSketchPart,
  isZip,
  openableEnding,
  safeFileName,
  titleOf,
} from "../../project/file-names";
import type { Found } from "../../files/folder-contents";
import { withGivenPackages, type GivenPackage } from "../../files/given-packages";
import type { Opened, UserFile } from "../../files/open-file";
import { linkHashIn } from "../../project/share-link";
import type { SketchFolder } from "../../files/sketch-folder";
import { readUserFile } from "./disk";
import { diskFolder, isFolder } from "./disk-folder";
import { loadExample } from "../shipped/examples";
import { nodeHost } from "./node-host";
import { givenPackages } from "./package-option";

const EXAMPLE = "example:";

export interface OpenOptions {
  readonly device?: string;
  readonly board?: string;
  /** As `--package` has them. */
  readonly package?: readonly string[];
}

export interface OpenedArgument extends Opened {
  /** What to call the files that are made from it. */
  readonly name: string;
  /** The name is not one that the user gave a file, so it may be spelt to suit its use. */
  readonly isNameMade?: boolean;
}

/** One thing to open. */
export interface Input {
  /** What results call it. */
  readonly file: string;
  /** The name of the file that is opened. */
  readonly opens: string;
  /** The files on the disk that it is made of. */
  readonly paths: readonly string[];
  open(options?: OpenOptions): Promise<OpenedArgument>;
}

function fileInput(
  file: string,
  name: string,
  paths: string[],
  found: Omit<Found, "otherPaths">,
): Input {
  const open = async (options: OpenOptions = {}): Promise<OpenedArgument> => {
    const { openFile } = await import("../../files/open-file");
    const { device, board } = options;
    const packages = givenPackages(options.package);
    return { name, ...(await openFile({ ...found.read(), device, board, packages }, nodeHost)) };
  };
  return { file, opens: found.path, paths, open };
}

function inputFrom(
  file: string,
  open: (given: GivenPackage[]) => OpenedArgument | Promise<OpenedArgument>,
): Input {
  return {
    file,
    opens: file,
    paths: [file],
    open: async (options) => open(givenPackages(options?.package)),
  };
}

/** Where several have one name, their folders tell them apart. */
function namesFor(all: readonly Found[]): string[] {
  const plain = all.map(({ path: file }) =>
    isMakeCodeConfig(file) ? path.basename(titleOf(file)) : baseName(file),
  );
  const isShared = (name: string): boolean => plain.indexOf(name) !== plain.lastIndexOf(name);
  return distinctFileNames(plain.map((name, i) => (isShared(name) ? titleOf(all[i].path) : name)));
}

async function inFolderOrZip(file: string): Promise<Input[]> {
  const { contentsOf, contentsOfZip } = await import("../../files/folder-contents");
  const isOnDisk = isFolder(file);
  const all = isOnDisk ? contentsOf(diskFolder(file)) : contentsOfZip(file, readUserFile(file));
  const ownName = isOnDisk ? path.basename(path.resolve(file)) : baseName(file);
  const names = namesFor(all);
  return all.map((found, i) => {
    const inside = [found.path, ...found.otherPaths];
    const paths = isOnDisk ? inside.map((each) => path.join(file, each)) : [file];
    return all.length === 1
      ? fileInput(file, ownName, paths, found)
      : fileInput(path.join(file, found.path), names[i], paths, found);
  });
}

/** A class's files are opened one after another, and their folder is looked through once. */
const lookedThrough = new Map<string, SketchFolder>();

async function sketchesBeside(folder: string, name: string): Promise<SketchFolder> {
  const known = lookedThrough.get(folder);
  if (known?.has(name)) return known;
  const { SketchFolder } = await import("../../files/sketch-folder");
  return lookedThrough.set(folder, new SketchFolder(diskFolder(folder, name))).get(folder)!;
}

/** Any of a sketch's files stands for the whole sketch. */
async function sketchAround(file: string): Promise<Input> {
  const { nothingToOpen } = await import("../../files/folder-contents");
  const bytes = readUserFile(file);
  const [folder, name] = [path.dirname(file), path.basename(file)];
  const sketches = await sketchesBeside(folder, name);
  const main = sketches.mainFor(name) ?? name;
  if (isSketchPart(main)) throw nothingToOpen(true);
  const paths = [main, ...sketches.partsOf(main)].map((each) => path.join(folder, each));
  const read = (): UserFile => ({
    name: main,
    bytes: main === name ? bytes : readUserFile(paths[0]),
    others: sketches.othersOf(main),
  });
  return fileInput(file, baseName(file), paths, { path: main, read });
}

async function inputsIn(file: string): Promise<Input[]> {
  if (file.toLowerCase().startsWith(EXAMPLE)) {
    const name = file.slice(EXAMPLE.length).toLowerCase();
    const open = (given: GivenPackage[]): OpenedArgument =>
      withGivenPackages({ name, project: loadExample(name), problems: [] }, given);
    return [inputFrom(file, open)];
  }
  if (linkHashIn(file)) {
    const open = async (packages: GivenPackage[]): Promise<OpenedArgument> => {
      const { openFile } = await import("../../files/open-file");
      const opened = await openFile(
        { name: "link.txt", bytes: Buffer.from(file), packages },
        nodeHost,
      );
      return { ...opened, name: safeFileName(opened.project.name), isNameMade: true };
    };
    return [inputFrom(file, open)];
  }
  if (
    isMakeCodeConfig(file) &&
    diskFolder(path.dirname(file)).files.includes(path.basename(file))
  ) {
    const all = await inFolderOrZip(path.dirname(file));
    return all.filter(({ opens }) => isMakeCodeConfig(opens)).map((whole) => ({ ...whole, file }));
  }
  if (isFolder(file) || isZip(file)) return inFolderOrZip(file);
  if (openableEnding(file) === ".ino" || isSketchPart(file)) return [await sketchAround(file)];
  const read = (): UserFile => ({ name: file, bytes: readUserFile(file) });
  return [fileInput(file, baseName(file), [file], { path: file, read })];
}

/** What can't even be looked into is an input too, whose opening says why. */
export async function* inputsOf(files: readonly string[]): AsyncGenerator<Input> {
  for (const file of files) {
    yield* await inputsIn(file).catch((error: unknown) => [
      inputFrom(file, () => {
        throw error;
      }),
    ]);
  }
}

/** For an option that names one project. */
export async function openArgument(file: string): Promise<OpenedArgument> {
  const [first, second] = await inputsIn(file);
  if (!second) return first.open();
  throw new UserError(words("This holds several files. Name one."));
}
