// The user's files on disk, with the reason in plain words when one can't be read or written.
import fs from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { limits, tooLarge } from "../../../runtime/limits";
import { UserError, verbatim, words, type Words } from "../../../runtime/words";

const forbidden = words("permission is denied");
const diskFull = words("the disk is full");
const fileForFolder = words("its path has a file in place of a folder");

const reasons: Readonly<Partial<Record<string, Words>>> = {
  EACCES: forbidden,
  EPERM: forbidden,
  EEXIST: fileForFolder,
  ENOTDIR: fileForFolder,
  EISDIR: words("it is a folder"),
  ENOSPC: diskFull,
  EDQUOT: diskFull,
  EFBIG: words("it is too large for the disk"),
  EROFS: words("the disk is read-only"),
  ENAMETOOLONG: words("its name is too long"),
  ENOENT: words("there is no such folder"),
};

function reasonFor(error: unknown): Words {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return reasons[code] ?? verbatim(message);
}

export function readUserFile(file: string): Uint8Array {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new UserError(words("There is no such file."));
    if (!stats.isFile()) throw new UserError(words("This is not a file."));
    if (stats.size > limits.fileBytes) throw tooLarge();
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(words("This file can't be read: {reason}.", { reason: reasonFor(error) }));
  }
}

function statsOf(file: string): fs.BigIntStats | undefined {
  try {
    return fs.statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The same for every path and link to one file. None if there is no such file. */
export function identityOf(file: string): string | undefined {
  const stats = statsOf(file);
  if (!stats) return undefined;
  // Some network drives give every file the number 0.
  return stats.ino === 0n && stats.isFile()
    ? fs.realpathSync.native(file)
    : `${stats.dev}:${stats.ino}`;
}

export function isStandardOutput(file: string): boolean {
  const { dev, ino } = fs.fstatSync(1, { bigint: true });
  return ino !== 0n && identityOf(file) === `${dev}:${ino}`;
}

/** A terminal, a pipe or the like: it takes what is written, and has nothing to replace. */
export function isStream(file: string): boolean {
  const stats = statsOf(file);
  return !!stats && !stats.isDirectory() && (!stats.isFile() || isStandardOutput(file));
}

/** Does a step of writing `file`, and gives the reason in plain words if the system refuses. */
export function whileWriting(file: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      words("{file} can't be written: {reason}.", { file, reason: reasonFor(error) }),
    );
  }
}

/** If this fails, the file is as it was. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  if (isStandardOutput(file)) return void process.stdout.write(content);
  if (isStream(file)) return fs.writeFileSync(file, content);
  // The library doesn't notice a write that a full disk cuts short, so it is given nothing to write.
  writeFileAtomic.sync(file, "", { tmpfileCreated: (draft) => fs.writeFileSync(draft, content) });
}
