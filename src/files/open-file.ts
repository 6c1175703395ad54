// Turns any file that Glowbench can open into a project.
import { libraryCalledBy } from "../../codegen/makecode/library-calls";
import { updateOldCalls } from "../../codegen/makecode/old-calls";
import { unpackHex, unpackMkcd, type MakeCodeProject } from "../../codegen/makecode/unpack";
import { defaultKind } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import { extensionsOf } from "../project/extensions";
import {
  baseName,
  isMakeCodeConfig,
  openableEnding,
  openableEndings,
  type OpenableEnding,
} from "../project/file-names";
import type { Host } from "../project/host";
import {
  projectOf,
  readProject,
  type ExtensionReader,
  type ReadProject,
} from "../project/project-file";
import { linkHashIn, readLink } from "../project/share-link";
import { decodeLoosely, decodeText } from "../project/text";
import { packagesWith, usesWith, withGivenPackages, type GivenPackage } from "./given-packages";
import { openMakeCode, unpackFolder } from "./open-makecode";

export interface UserFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What a bare source file is for. */
  readonly device?: string;
  /** The Arduino that a sketch is for, if the sketch doesn't say. */
  readonly board?: string;
  /** The other files of a sketch or of a MakeCode folder, by their paths from its folder. */
  readonly others?: readonly UserFile[];
  /** Extensions that its programs get. */
  readonly packages?: readonly GivenPackage[];
}

/** Its problems also warn of what was changed, or could not come along. */
export interface Opened extends ReadProject {
  /** The file had no bench, so the project has one device and no conditions. */
  readonly isOnlyAProgram?: boolean;
  /** It is a sketch, and nothing said for which Arduino. */
  readonly isBoardGuessed?: boolean;
}

type Reader = (file: UserFile, host: Host) => Promise<Opened> | Opened;

const readers: Readonly<Record<OpenableEnding, Reader>> = {
  ".json": (file) =>
    isMakeCodeConfig(file.name)
      ? fromMakeCode(file, unpackFolder(file, file.others))
      : withGivenPackages(
          readProject(decodeText(file.bytes), readerWith(file.packages)),
          file.packages,
        ),
  ".ts": fromSource,
  ".ino": async (file, host) => {
    const opened = await (await import("./open-sketch")).openSketch(file, host);
    return { ...withGivenPackages(opened, file.packages), isOnlyAProgram: true };
  },
  ".hex": (file) => fromMakeCode(file, unpackHex(file.bytes)),
  ".mkcd": (file) => fromMakeCode(file, unpackMkcd(file.bytes)),
  ".txt": fromLinkFile,
  ".url": fromLinkFile,
};

/** Throws a `UserError` that says why, if the file can't be opened. */
export async function openFile(file: UserFile, host: Host): Promise<Opened> {
  if (file.bytes.length > limits.fileBytes) throw tooLarge();
  const ending = openableEnding(file.name);
  if (ending) return readers[ending](file, host);
  const endings = openableEndings.join(", ");
  throw new UserError(
    words(
      "Glowbench can't open this kind of file. It opens {endings}, and a zip or a folder of them.",
      { endings },
    ),
  );
}

function readerWith(given: readonly GivenPackage[] = []): ExtensionReader {
  return (project, program) =>
    extensionsOf(
      { packages: packagesWith(project, given) },
      { ...program, uses: usesWith(project, program, given) },
    );
}

function withLibraryCalled(opened: Opened): Opened {
  const { project } = opened;
  const [program] = project.programs;
  const environment = environmentOf(program, extensionsOf(project, program));
  const called = libraryCalledBy(program.source, environment);
  const absent = called.filter((key) => !Object.hasOwn(project.packages ?? {}, key));
  return withGivenPackages(
    opened,
    absent.map((key) => ({ key })),
  );
}

function fromSource({ name, bytes, device = defaultKind.id, packages }: UserFile): Opened {
  const { source, problems } = updateOldCalls(decodeText(bytes), device);
  const project = projectOf(baseName(name), device, source);
  return withLibraryCalled(
    withGivenPackages({ project, problems, isOnlyAProgram: true }, packages),
  );
}

function fromMakeCode({ name, packages }: UserFile, unpacked: MakeCodeProject): Opened {
  return { ...openMakeCode(name, unpacked, packages), isOnlyAProgram: true };
}

function fromLinkFile({ bytes, packages }: UserFile): Opened {
  const hash = linkHashIn(decodeLoosely(bytes));
  if (hash) return withGivenPackages(readLink(hash, readerWith(packages)), packages);
  throw new UserError(words("There is no Glowbench link in this file."));
}
