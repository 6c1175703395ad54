import type { Package, PackageRole, PackageSource } from "../../runtime/api/package";
import { environmentWith, type Environment } from "../../runtime/environment/environment";
import type { Problem } from "../../runtime/problem";
import { UserError, verbatim, words, type Words } from "../../runtime/words";
import { excessIn } from "../frontend/check";
import { filesOf } from "../frontend/package-files";
import { isStackOverflow, OUT_OF_STACK, tooLong } from "../frontend/size-limits";
import { createProgram, parseProgram } from "../frontend/ts-program";
import { DeclarationReader } from "./declarations";
import { listedFiles } from "./listed-files";

export interface Addition {
  readonly source: PackageSource;
  readonly role: PackageRole;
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
export function withPackages(below: Environment, additions: readonly Addition[]): Environment {
  const { kind, packages } = below;
  const keys = [...packages, ...additions.map(({ source }) => source)].map(({ key }) => key);
  const twice = keys.find((key, i) => keys.indexOf(key) < i);
  if (twice !== undefined)
    throw new UserError(words("There are two packages called “{key}”.", { key: twice }));
  const has = (name: string): boolean =>
    [...keys, "core", `target:${kind.id}`].includes(name) ||
    kind.api.some((each) => each.name.startsWith(`${name}.`));
  const unread = additions.map((each) => parsed(each, below, has));
  const checker = inPackage(keys.at(-1)!, () => {
    const environment = environmentWith(kind, [...packages, ...unread]);
    return createProgram(parseProgram("", kind), environment).getTypeChecker();
  });
  const read = unread.map((one): Package => {
    const { key, role } = one;
    // Only the built-in packages' English is in the catalogues.
    const toWords = role === "builtIn" ? (id: string): Words => ({ id }) : verbatim;
    const reader = new DeclarationReader(key, filesOf(one), checker, toWords);
    return { ...one, ...inPackage(key, () => reader.read()) };
  });
  return environmentWith(kind, [...packages, ...read]);
}

function parsed(
  { source, role }: Addition,
  { kind }: Environment,
  has: (name: string) => boolean,
): Package {
  const { key } = source;
  const one: Package = { key, role, files: listedFiles(source, has), api: [], categories: [] };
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
