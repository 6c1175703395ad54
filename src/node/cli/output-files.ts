// Which files a command may write over.
import fs from "node:fs";
import path from "node:path";
import { UserError, words, type Words } from "../../../runtime/words";
import { endings } from "../../export/formats";
import { openableEnding } from "../../project/file-names";
import { PROJECT_ENDING } from "../../project/project-file";
import { identityOf, isStream, whileWriting, writeWhole } from "./disk";
import type { Output } from "./targets";

export interface OutputFile extends Output {
  readonly file: string;
}

export interface Permissions {
  /** The file that the user named. */
  readonly output?: string;
  readonly force?: boolean;
}

/** What kind of work a file holds by its name. A hex, a flow or a link can be made again. */
function workIn(fileName: string): string | undefined {
  const ending = openableEnding(fileName);
  if (fileName.toLowerCase().endsWith(endings.flow)) return undefined;
  return [".json", ".ts", ".ino", ".mkcd"].find((each) => each === ending);
}

/** Writes one command's files, and none over somebody's work. */
export class OutputFiles {
  private readonly inputs: ReadonlySet<string | undefined>;
  private readonly written: Set<string | undefined> = new Set();

  constructor(
    inputs: readonly string[],
    private readonly permissions: Permissions,
  ) {
    this.inputs = new Set(inputs.map(identityOf));
  }

  /** Writes what was `madeFrom` one input's files: none of it, if something is in the way of any. */
  write(
    outputs: readonly OutputFile[],
    madeFrom: readonly string[],
    onWritten: (file: string) => void,
  ): void {
    for (const output of outputs) whileWriting(output.file, () => this.prepare(output, madeFrom));
    for (const { file, content } of outputs) {
      whileWriting(file, () => writeWhole(file, content));
      this.written.add(identityOf(file));
      onWritten(file);
    }
  }

  private prepare(output: OutputFile, madeFrom: readonly string[]): void {
    const { file } = output;
    // First, because `new/../game.ts` leads to a file only once the folder is there.
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (!fs.existsSync(file)) return;
    const objection = this.objectionTo(output, madeFrom);
    if (objection) throw new UserError(objection);
    // Renaming a new file into place would get round a write protection.
    if (!isStream(file)) fs.closeSync(fs.openSync(file, "r+"));
  }

  private objectionTo(output: OutputFile, madeFrom: readonly string[]): Words | undefined {
    const { file } = output;
    const identity = identityOf(file);
    if (this.written.has(identity)) {
      return words(
        "{file} was just written from another input with the same name. Convert this one into another folder.",
        { file },
      );
    }
    const isOwnInput = madeFrom.some((each) => identityOf(each) === identity);
    if (this.inputs.has(identity) && !isOwnInput) {
      return words(
        "{file} is another of the inputs, and would be lost. Convert this one into another folder.",
        { file },
      );
    }
    if (this.permissions.force) return undefined;
    if (isOwnInput) {
      return words(
        "{file} is the input itself, and would be lost. Write to another place, or give --force to replace it.",
        { file },
      );
    }
    if (!this.wouldLoseWork(output)) return undefined;
    return words(
      "{file} is already there, and the work in it would be lost. Write to another place, or give --force to replace it.",
      { file },
    );
  }

  private wouldLoseWork({ file, ending, content }: OutputFile): boolean {
    if (isStream(file) || !fs.statSync(file).isFile()) return false;
    const real = fs.realpathSync.native(file);
    const work = workIn(real) ?? workIn(file);
    if (!work) return false;
    // Naming a file asks for a new one of its kind, and not for a hex in place of a project.
    const fitsName = real.toLowerCase().endsWith(PROJECT_ENDING)
      ? ending === PROJECT_ENDING
      : ending.endsWith(work);
    if (file === this.permissions.output && fitsName) return false;
    const old = fs.readFileSync(file);
    return old.length > 0 && !old.equals(Buffer.from(content));
  }
}
