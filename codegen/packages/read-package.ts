import type { Package, PackageRole, PackageSource } from "../../runtime/api/package";
import { environmentWith, type Environment } from "../../runtime/environment/environment";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { excessIn } from "../frontend/check";
import { filesOf, replacedBy } from "../frontend/package-files";
import { isStackOverflow, OUT_OF_STACK, tooLong } from "../frontend/size-limits";
import { API_FILE, MAIN_FILE } from "../frontend/syntax";
import { createProgram, parseProgram } from "../frontend/ts-program";
import { DeclarationReader } from "./declarations";
import { listedFiles } from "./listed-files";

export interface Addition {
  readonly source: PackageSource;
  readonly role: PackageRole;
  readonly fromLibrary?: boolean;
}

/** Gives an environment one more package. Throws a `UserError` that names it. */
export function withPackage(
  below: Environment,
  source: PackageSource,
  role: PackageRole = "used",
): Environment {
  return withPackages(below, [{ source, role }]);
}

/** They share one scope, as in MakeCode, and so are read together. */
export function withPackages(given: Environment, additions: readonly Addition[]): Environment {
  const { kind } = given;
  const keys = additions.map(({ source }) => source.key);
  const has = (name: string): boolean =>
    [...keys, "core", `target:${kind.id}`].includes(name) ||
    given.packages.some(({ key, role }) => key === name && role === "used") ||
    kind.api.some((each) => each.name.startsWith(`${name}.`));
  const unread = additions.map((each) => parsed(each, given, has));
  const extensions = unread.filter(({ role }) => role === "used");
  const replaced = replacedBy(extensions, given);
  const packages = given.packages.filter((each) => !replaced.includes(each));
  refuseTwins([...packages, ...unread]);
  let below = environmentWith(kind, packages);
  if (unread.length === 0) return below;
  const checker = inPackage(keys.at(-1)!, () => {
    const environment = environmentWith(kind, [...packages, ...unread]);
    return createProgram(parseProgram("", kind), environment).getTypeChecker();
  });
  for (const [i, one] of unread.entries()) {
    const toRead = { ...additions[i], files: filesOf(one), checker, below };
    const read = inPackage(one.key, () => new DeclarationReader(toRead).read());
    below = environmentWith(kind, [...below.packages, { ...one, ...read }]);
  }
  return below;
}

function twinIn(names: readonly string[]): string | undefined {
  const unmet = new Set(names);
  return names.find((name) => !unmet.delete(name));
}

function refuseTwins(packages: readonly Package[]): void {
  const key = twinIn(packages.map((each) => each.key));
  if (key !== undefined)
    throw new UserError(words("There are two packages called “{key}”.", { key }));
  const files = packages.flatMap(filesOf).map(({ fileName }) => fileName);
  const name = twinIn([API_FILE, MAIN_FILE, ...files]);
  if (name !== undefined)
    throw new UserError(words("There are two files called “{name}”.", { name }));
}

function parsed(
  { source, role, fromLibrary }: Addition,
  { kind }: Environment,
  has: (name: string) => boolean,
): Package {
  const { key } = source;
  // A place in a package is named `KEY/NAME`.
  if (role !== "own" && /^\.*$|[\\/]/.test(key))
    throw new UserError(words("A package can't be called “{key}”.", { key }));
  const files = listedFiles(source, has);
  const one: Package = {
    key,
    role,
    ...(fromLibrary && { fromLibrary }),
    files,
    api: [],
    categories: [],
  };
  const refuse = (excess: Problem | undefined): void => {
    if (excess) throw unusable(key, excess);
  };
  for (const { text } of one.files) refuse(tooLong(text));
  for (const file of inPackage(key, () => filesOf(one))) refuse(excessIn(file, kind));
  return one;
}

function unusable(key: string, { message: reason }: Problem): UserError {
  if (key === "") return new UserError(reason);
  return new UserError(words("The package “{key}” can't be used. {reason}", { key, reason }));
}

/** TypeScript's parser and checker recurse over whatever they are given. */
function inPackage<T>(key: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isStackOverflow(error) ? unusable(key, OUT_OF_STACK) : error;
  }
}
