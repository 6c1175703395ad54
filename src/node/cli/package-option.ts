// `--package [KEY=]DIR`. Nothing is ever fetched.
import { Option } from "commander";
import { libraryEntry, libraryIndex } from "../../../runtime/library";
import { UserError, words } from "../../../runtime/words";
import type { GivenPackage } from "../../files/given-packages";
import { packageIn } from "../../files/package-folder";
import { isPackageKey, unfitKey } from "../../project/check-packages";
import { isSameData } from "../../project/same-data";
import { diskFolder, isFolder } from "./disk-folder";

const KEYED = /^([^=/\\]+)=(.+)$/s;

export function packageOption(): Option {
  return new Option(
    "--package <[key=]dir>",
    "give the programs the extension in this folder, or a built-in one by its key; once for each",
  ).argParser((text: string, earlier: readonly string[] = []) => [...earlier, text]);
}

function packageNamed(text: string): GivenPackage {
  const [, key, folder = text] = (isFolder(text) ? undefined : KEYED.exec(text)) ?? [];
  if (isFolder(folder)) return packageIn(diskFolder(folder), key);
  if (libraryEntry(text)) return { key: text };
  const builtIn = libraryIndex.flatMap((each) => (each.card ? each.key : [])).join(", ");
  throw new UserError(
    words("The package “{name}” is neither a folder nor built in. Built in are {builtIn}.", {
      name: text,
      builtIn,
    }),
  );
}

/** Throws a `UserError` that names the package at fault. */
export function givenPackages(options: readonly string[] = []): GivenPackage[] {
  const byKey = new Map<string, { given: GivenPackage; text: string }>();
  for (const text of options) {
    const given = packageNamed(text);
    const { key } = given;
    if (!isPackageKey(key)) throw new UserError(unfitKey(key));
    const earlier = byKey.get(key);
    if (earlier && !isSameData(earlier.given, given)) {
      throw new UserError(
        words(
          "Two packages are called “{key}”: {first} and {second}. Leave one out, or give it another key with KEY=DIR.",
          { key, first: earlier.text, second: text },
        ),
      );
    }
    byKey.set(key, { given, text });
  }
  return [...byKey.values()].map(({ given }) => given);
}
