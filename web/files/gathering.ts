// Sorts the files that a user gives into the things to open: a sketch is one, however many files it has.
import { limits, tooLarge } from "../../runtime/limits";
import { ARCHIVE_BYTES } from "../../src/files/archive";
import {
  isMakeCodeConfig,
  isSketchPart,
  isZip,
  openableEnding,
  worthReadingAmong,
} from "../../src/project/file-names";
import { folderOf, type Entry } from "../../src/files/folder";
import { contentsOf, contentsOfZip, type Found } from "../../src/files/folder-contents";
import type { UserFile } from "../../src/files/open-file";
import { readFile } from "./files";

export interface Gathered {
  /** Of the file, or of a sketch's main file. */
  readonly path: string;
  read(): Promise<UserFile>;
}

function isSketchFile({ name }: File): boolean {
  return openableEnding(name) === ".ino" || isSketchPart(name);
}

function gathered(found: Found, path: string = found.path): Gathered {
  return { path, read: () => Promise.resolve().then(() => found.read()) };
}

function refused(path: string, error: unknown): Gathered[] {
  return [{ path, read: () => Promise.reject(error as Error) }];
}

/** Thirty pupils' zips may each hold a `game/game.ino`, so the zip's name stays with its one folder. */
async function inZip(zip: File): Promise<Gathered[]> {
  const all = contentsOfZip(zip.name, (await readFile(zip)).bytes);
  const [{ path }] = all;
  const isOneFolder =
    all.length === 1 && (openableEnding(path) === ".ino" || isMakeCodeConfig(path));
  return all.map((found) => gathered(found, isOneFolder ? `${zip.name}/${found.path}` : undefined));
}

async function together(files: readonly File[]): Promise<Found[]> {
  const isWorthReading = worthReadingAmong(files.map(({ name }) => name));
  const wanted = files.filter(({ name }) => isWorthReading(name));
  const sizes = wanted.map(({ size }) => (size > limits.fileBytes ? 0 : size));
  if (sizes.reduce((sum, size) => sum + size, 0) > ARCHIVE_BYTES) throw tooLarge(ARCHIVE_BYTES);
  const entries: Entry[] = [];
  for (const file of wanted) {
    const read = await readFile(file).then(
      ({ bytes }) =>
        (): Uint8Array =>
          bytes,
      (error: unknown) => (): never => {
        throw error;
      },
    );
    entries.push({ path: file.name, read });
  }
  return contentsOf(folderOf("", entries));
}

/** One zip is unpacked at a time. What can't be looked into is a thing whose reading says why. */
export async function* gather(files: readonly File[]): AsyncGenerator<Gathered, undefined> {
  const hasSketch = files.some(isSketchFile);
  const hasConfig = files.some(({ name }) => name === "pxt.json");
  const isJoined = (file: File): boolean =>
    hasConfig ||
    file.name.includes("/") ||
    isSketchFile(file) ||
    (hasSketch && /\.(txt|json)$/i.test(file.name));
  const joined = files.filter(isJoined);
  let found: Found[] = [];
  try {
    if (joined.length > 0) found = await together(joined);
    yield* found.map((each) => gathered(each));
  } catch (error) {
    yield* refused(joined[0].name.split("/")[0], error);
  }
  // Whoever selects all of a sketch's folder gets its pictures and its README too.
  const isOneFolder = found.length === 1 && found[0].otherPaths.length > 0;
  for (const file of files.filter((each) => !isJoined(each))) {
    if (isZip(file.name)) yield* await inZip(file).catch((error) => refused(file.name, error));
    else if (!isOneFolder || openableEnding(file.name))
      yield { path: file.name, read: (): Promise<UserFile> => readFile(file) };
  }
}
