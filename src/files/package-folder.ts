// An extension's folder, as its maker keeps it.
import { checkSize, CONFIG, configOf } from "../../codegen/packages/config";
import type { PackageSource } from "../../runtime/api/package";
import { UserError, words } from "../../runtime/words";
import { isPackageText } from "../project/file-names";
import { cleanSource, decodeLoosely } from "../project/text";
import { fileAt, type Folder } from "./folder";

/** A licence goes with each copy of what it covers. */
export const LICENCES = ["LICENSE", "LICENSE.txt", "LICENSE.md"];

/** Old extensions have comments in many an encoding, and MakeCode takes them all. */
export function packageText(bytes: Uint8Array): string {
  return cleanSource(decodeLoosely(bytes));
}

/**
 * Its `pxt.json`, the texts that this lists and its licence, under `key` or else its own name. Throws a
 * `UserError` that names it.
 */
export function packageIn(folder: Folder, key?: string): PackageSource {
  const known = key ?? folder.name;
  const config = fileAt(folder, CONFIG);
  if (!config) {
    throw new UserError(
      words("“{name}” is not an extension: there is no pxt.json in it.", { name: known }),
    );
  }
  const files = new Map([[CONFIG, packageText(config)]]);
  const { name, files: listed } = configOf({ key: known, files: Object.fromEntries(files) });
  const own = key ?? (name?.trim() || folder.name);
  let letters = 0;
  for (const path of [...listed.filter(isPackageText), ...LICENCES]) {
    const bytes = fileAt(folder, path);
    if (!bytes) continue;
    const text = packageText(bytes);
    files.set(path, text);
    checkSize(own, files.size, (letters += text.length));
  }
  return { key: own, files: Object.fromEntries(files) };
}
