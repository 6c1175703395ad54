import type { Package, PackageRole, PackageSource } from "../../runtime/api/package";
import { environmentWith, type Environment } from "../../runtime/environment/environment";
import type { Problem } from "../../runtime/problem";
import { UserError, verbatim, words, type Words } from "../../runtime/words";
import { excessIn } from "../frontend/check";
import { filesOf } from "../frontend/package-files";
import { tooLong } from "../frontend/size-limits";
import { createProgram, parseProgram } from "../frontend/ts-program";
import { DeclarationReader } from "./declarations";
import { listedFiles } from "./listed-files";

/** Gives an environment one more package, which may use those before it. */
export function withPackage(
  below: Environment,
  source: PackageSource,
  role: PackageRole = "used",
): Environment {
  const { kind, packages } = below;
  const { key } = source;
  if (packages.some((each) => each.key === key))
    throw new UserError(words("There are two packages called “{key}”.", { key }));
  const refuse = (excess: Problem | undefined): void => {
    if (!excess) return;
    const reason = excess.message;
    throw new UserError(words("The package “{key}” can't be used. {reason}", { key, reason }));
  };
  const unread: Package = { key, role, files: listedFiles(source, below), api: [], categories: [] };
  for (const { text } of unread.files) refuse(tooLong(text));
  const files = filesOf(unread);
  for (const file of files) refuse(excessIn(file, kind));
  const program = createProgram(
    parseProgram("", kind),
    environmentWith(kind, [...packages, unread]),
  );
  // Only the built-in packages' English is in the catalogues.
  const toWords = role === "builtIn" ? (id: string): Words => ({ id }) : verbatim;
  const read = new DeclarationReader(key, files, program.getTypeChecker(), toWords).read();
  return environmentWith(kind, [...packages, { ...unread, ...read }]);
}
