// The user's files on disk, with the reason in plain words when one can't be read or written.
import fs from "node:fs";
import path from "node:path";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError, words, type Words } from "../../runtime/words";

const forbidden = words("permission is denied", "der Zugriff ist nicht erlaubt");
const fileForFolder = words(
  "its path has a file in place of a folder",
  "im Pfad steht eine Datei statt eines Ordners",
);

const reasons: Readonly<Partial<Record<string, Words>>> = {
  EACCES: forbidden,
  EPERM: forbidden,
  EEXIST: fileForFolder,
  ENOTDIR: fileForFolder,
  EISDIR: words("it is a folder", "es ist ein Ordner"),
  ENOSPC: words("the disk is full", "der Datenträger ist voll"),
};

function reasonFor(error: unknown): Words {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return reasons[code] ?? words(message, message);
}

export function readUserFile(file: string): Uint8Array {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new UserError(words("There is no such file.", "Diese Datei gibt es nicht."));
    if (!stats.isFile()) throw new UserError(words("This is not a file.", "Das ist keine Datei."));
    if (stats.size > limits.fileBytes) throw tooLarge();
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { en, de } = reasonFor(error);
    throw new UserError(
      words(`This file can't be read: ${en}.`, `Diese Datei lässt sich nicht lesen: ${de}.`),
    );
  }
}

/** The same for every path to one file, and in every letter case where the disk ignores that. */
function identityOf(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return path.resolve(file);
  }
}

/** Writes one command's files, and none over another of its inputs or outputs. */
export class OutputFiles {
  private readonly inputs: ReadonlySet<string>;
  private readonly written: Set<string> = new Set();

  constructor(inputs: readonly string[]) {
    this.inputs = new Set(inputs.filter((input) => fs.existsSync(input)).map(identityOf));
  }

  /** The input that a file is `madeFrom` may be replaced by it. */
  write(file: string, content: string | Uint8Array, madeFrom: string): void {
    this.checkFree(file, madeFrom);
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
    } catch (error) {
      const { en, de } = reasonFor(error);
      throw new UserError(
        words(`${file} can't be written: ${en}.`, `${file} lässt sich nicht schreiben: ${de}.`),
      );
    }
    this.written.add(identityOf(file));
  }

  private checkFree(file: string, madeFrom: string): void {
    const identity = identityOf(file);
    if (this.written.has(identity)) {
      throw new UserError(
        words(
          `${file} was just written from another input with the same name. Convert this one into another folder.`,
          `${file} wurde gerade aus einer anderen Eingabe gleichen Namens geschrieben. Wandle diese in einen anderen Ordner um.`,
        ),
      );
    }
    if (this.inputs.has(identity) && identity !== identityOf(madeFrom)) {
      throw new UserError(
        words(
          `${file} is another of the inputs, and would be lost. Convert this one into another folder.`,
          `${file} ist eine andere der Eingaben und ginge verloren. Wandle diese in einen anderen Ordner um.`,
        ),
      );
    }
  }
}
