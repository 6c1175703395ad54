// Which files of a folder with a pxt.json make its project.
import * as z from "zod/mini";
import { MODULES, parsedOr } from "../../codegen/makecode/sent-package";
import { CONFIG } from "../../codegen/packages/config";
import { isBundled, isPartOfABoard } from "../../codegen/packages/dependencies";
import { UserError } from "../../runtime/words";
import { isPackageText } from "../project/file-names";
import { fileAt, folderAt, hasFile, type Folder } from "./folder";
import { packageText } from "./package-folder";

const names = z.catch(z.optional(z.array(z.string())), undefined);
const configSchema = z.object({ files: names, testFiles: names });

/** None if its pxt.json can't be read, which opening it will say. */
function listedIn(folder: Folder): string[] {
  try {
    const config = parsedOr(configSchema, packageText(fileAt(folder, CONFIG)!));
    const { files = folder.files, testFiles = [] } = config ?? { files: [] };
    const listed = [...new Set([...files, ...testFiles])];
    return listed.filter((path) => path !== CONFIG && isPackageText(path) && hasFile(folder, path));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** By their paths from it, and without the pxt.json itself. */
export function partsOfMakeCodeFolder(folder: Folder): string[] {
  const modules = folderAt(folder, MODULES);
  const inModules = (modules?.folders ?? [])
    .filter(
      (key) => !isPartOfABoard(key) && !isBundled(key) && hasFile(modules!.enter(key), CONFIG),
    )
    .flatMap((key) =>
      [CONFIG, ...listedIn(modules!.enter(key))].map((path) => `${MODULES}${key}/${path}`),
    );
  return [...listedIn(folder), ...inModules];
}
