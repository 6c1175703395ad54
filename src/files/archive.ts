// Many projects as one zip, and the files in a zip that Glowbench has a use for.
import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import { distinctFileNames, isZip, worthReadingAmong } from "../project/file-names";
import type { UserFile } from "./open-file";
import type { Project } from "../project/project";
import { PROJECT_ENDING, serializeProject } from "../project/project-file";

/** What all the files of one zip may come to. Each also keeps to the limit for a file. */
export const ARCHIVE_BYTES = 16 * limits.fileBytes;

export function zipProjects(projects: readonly Project[]): Uint8Array {
  const names = distinctFileNames(projects.map(({ name }) => name));
  const files = projects.map((project, i): [string, Uint8Array] => [
    names[i] + PROJECT_ENDING,
    new TextEncoder().encode(serializeProject(project)),
  ]);
  return zipSync(Object.fromEntries(files));
}

/** How many bytes a zip, and the zips in it, have come to so far. */
export interface Unpacked {
  total: number;
}

/** Sizes are checked before anything is unpacked, and no file may outgrow its stated size. */
export function filesInZip(zip: Uint8Array, unpacked: Unpacked = { total: 0 }): UserFile[] {
  if (zip.length > limits.fileBytes) throw tooLarge();
  try {
    const listed: UnzipFileInfo[] = [];
    const list = (file: UnzipFileInfo): boolean => {
      listed.push(file);
      return false;
    };
    unzipSync(zip, { filter: list });
    const isWorthReading = worthReadingAmong(listed.map(({ name }) => slashed(name)));
    const isWanted = (file: UnzipFileInfo): boolean =>
      isWorthReading(slashed(file.name)) && !isOtherZip(file);
    for (const file of listed.filter(isWanted)) {
      const size = Math.max(file.originalSize, file.size);
      if (size > limits.fileBytes) throw tooLarge();
      if ((unpacked.total += size) > ARCHIVE_BYTES) throw tooLarge(ARCHIVE_BYTES);
    }
    const files = Object.entries(unzipSync(zip, { filter: isWanted }));
    return files.map(([name, bytes]) => ({ name: slashed(name), bytes }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(words("This zip file is damaged or cut short."));
  }
}

/** Some of Windows' programs write backslashes. */
function slashed(name: string): string {
  return name.replaceAll("\\", "/");
}

/** A zip in a zip may be a pupil's sketch. One past the limit is something else. */
function isOtherZip({ name, originalSize }: UnzipFileInfo): boolean {
  return isZip(name) && originalSize > limits.fileBytes;
}
