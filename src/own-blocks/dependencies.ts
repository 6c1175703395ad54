// Keeps a package's `pxt.json` in step with what its code calls.
import ts from "typescript";
import { declarationsOf } from "../../codegen/authoring/scope";
import type { CheckedProgram } from "../../codegen/frontend/check";
import { filesOf } from "../../codegen/frontend/package-files";
import { walk } from "../../codegen/frontend/syntax";
import { CONFIG, configOf } from "../../codegen/packages/config";
import type { PackageSource } from "../../runtime/api/package";
import { libraryEntry } from "../../runtime/library";
import type { Project } from "../project/project";

/** MakeCode keeps these calls of a board in packages of their own. */
const BOARD_PACKAGES: readonly (readonly [key: string, calls: RegExp])[] = [
  ["radio", /^(radio\.|RadioPacketProperty)/],
  ["microphone", /^(input\.(onSound|soundLevel|setSoundThreshold)$|DetectedSound|SoundThreshold)/],
];

/** The keys of the packages that some of a program's code uses. */
export function keysUsedBy(code: readonly ts.Node[], checked: CheckedProgram): Set<string> {
  const used = checked.packages.filter(({ role }) => role === "used");
  const keyOf = new Map(used.flatMap((one) => filesOf(one).map((file) => [file, one.key])));
  const keys = new Set<string>();
  const note = (node: ts.Node): void => {
    if (!ts.isIdentifier(node)) return;
    const homes = declarationsOf(node, checked.checker).map((each) => each.getSourceFile());
    if (homes.length > 0 && homes.every((file) => keyOf.has(file))) keys.add(keyOf.get(homes[0])!);
    else {
      const name = checked.declarationOf(node)?.name ?? "";
      for (const [key, calls] of BOARD_PACKAGES) if (calls.test(name)) keys.add(key);
    }
  };
  for (const root of code) walk(root, note);
  return keys;
}

function addressFor(key: string, { packages = {} }: Project): string {
  if (Object.hasOwn(packages, key)) return packages[key].from ?? `file:../${key}`;
  return libraryEntry(key)?.inMakeCode ?? "*";
}

export function withDependencies(
  source: PackageSource,
  keys: ReadonlySet<string>,
  project: Project,
): PackageSource["files"] {
  const { files } = source;
  const { dependencies, files: listed } = configOf(source);
  const added = [...keys].filter((key) => key !== source.key && !dependencies.has(key));
  if (added.length === 0) return files;
  const before = Object.hasOwn(files, CONFIG)
    ? (JSON.parse(files[CONFIG].trim()) as object)
    : { name: source.key, files: listed };
  const all = [...dependencies, ...added.map((key) => [key, addressFor(key, project)] as const)];
  const config = { ...before, dependencies: Object.fromEntries(all) };
  return { ...files, [CONFIG]: `${JSON.stringify(config, null, 4)}\n` };
}
