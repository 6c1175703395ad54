// A MakeCode project, from a .hex, a .mkcd or a folder, as one of ours.
import { importProgram } from "../../codegen/makecode/import";
import { MAIN } from "../../codegen/makecode/project-files";
import type { MakeCodeProject } from "../../codegen/makecode/unpack";
import { addressOf, isSameExtension, repositoryOf } from "../../codegen/packages/address";
import { CONFIG } from "../../codegen/packages/config";
import { libraryIndex } from "../../runtime/library";
import type { MissingPackage, Problem } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";
import { checkPackages } from "../project/check-packages";
import { baseName, folderPart } from "../project/file-names";
import type { Project } from "../project/project";
import { forBoard, projectOf, type ReadProject } from "../project/project-file";
import { resolutionOf } from "../project/resolution";
import type { StoredProject } from "../project/stored-bench";
import { cleanSource } from "../project/text";
import { withBlocksFrom } from "../project/with-blocks";
import { withGivenPackages, type GivenPackage } from "./given-packages";
import { packageText } from "./package-folder";

interface Bytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** `config` is the folder's pxt.json. */
export function unpackFolder(config: Bytes, others: readonly Bytes[] = []): MakeCodeProject {
  const all = [{ ...config, name: CONFIG }, ...others];
  return {
    isFolder: true,
    name: folderPart(config.name).slice(0, -1) || baseName(config.name),
    files: Object.fromEntries(all.map(({ name, bytes }) => [name, packageText(bytes)])),
  };
}

export function openMakeCode(
  fileName: string,
  unpacked: MakeCodeProject,
  given?: readonly GivenPackage[],
): ReadProject {
  const { name, device, board, source, files, uses, packages, leftOut, problems } =
    importProgram(unpacked);
  const absent = leftOut.filter((key) => !given?.some((each) => each.key === key));
  const plain = forBoard(projectOf(name || baseName(fileName), device, source), board);
  const texts = Object.entries(files).map(([path, text]) => [path, cleanSource(text)] as const);
  const program = {
    ...plain.programs[0],
    ...(uses.length > 0 && { uses }),
    ...(texts.length > 0 && { files: Object.fromEntries(texts) }),
  };
  const whole = {
    ...plain,
    programs: [program],
    ...(Object.keys(packages).length > 0 && { packages }),
  };
  const sound = checkPackages(whole as unknown as StoredProject);
  const errors = sound.errors.map((message): Problem => ({ severity: "error", message }));
  const lost = unpacked.isFolder ? lostLetters([[MAIN, source], ...texts]) : [];
  const opened = withGivenPackages(
    { project: sound.project as unknown as Project, problems: [...errors, ...lost, ...problems] },
    given,
  );
  return {
    project: withBlocksFrom(unpacked, opened.project),
    problems: [...absent.map(notHere), ...notesOnLacking(opened.project), ...opened.problems],
  };
}

/** A package's odd letters are nearly always in its comments, but a program shows its texts. */
function lostLetters(files: readonly (readonly [name: string, text: string])[]): Problem[] {
  return files
    .filter(([, text]) => text.includes("\uFFFD"))
    .map(([name]) => ({
      severity: "warning",
      message: words(
        "{name} is not UTF-8 text, so some of its letters are lost. Save it again with the encoding UTF-8.",
        { name },
      ),
    }));
}

function notesOnLacking(project: Project): Problem[] {
  const { problems, stoodInFor } = resolutionOf(project, project.programs[0]);
  const missing = problems.flatMap(({ lacks }) => lacks ?? []);
  const isOurs = ({ from }: MissingPackage): boolean =>
    libraryIndex.some(({ inMakeCode }) => isSameExtension(addressOf(inMakeCode), addressOf(from)));
  const others = new Map(
    stoodInFor.filter((each) => !isOurs(each)).map((each) => [each.key, each]),
  );
  return [
    ...missing.map((lacks): Problem => ({ severity: "warning", message: lacking(lacks), lacks })),
    ...[...others.values()].map((each): Problem => ({
      severity: "warning",
      message: stoodIn(each),
    })),
  ];
}

function lacking({ key: name, from }: MissingPackage): Words {
  const address = addressOf(from);
  return address
    ? words(
        "This project needs the MakeCode extension “{name}”, which didn't come with it. It is on GitHub, at {repository}.",
        { name, repository: repositoryOf(address) },
      )
    : words("This project needs the MakeCode extension “{name}”, which didn't come with it.", {
        name,
      });
}

function stoodIn({ key: name, from }: MissingPackage): Words {
  return words(
    "This project needs the MakeCode extension “{name}” from {repository}, which didn't come with it. Glowbench's own of that name is used in its place.",
    { name, repository: repositoryOf(addressOf(from)!) },
  );
}

function notHere(name: string): Problem {
  return {
    severity: "warning",
    message: words(
      "This project needs the MakeCode extension “{name}”, which Glowbench doesn't have. Its source is open, but calls into the extension won't run.",
      { name },
    ),
  };
}
