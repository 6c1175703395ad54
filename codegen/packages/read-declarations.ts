import type ts from "typescript";
import type { Package, PackageRole, PackageSource } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import { verbatim, type Words } from "../../runtime/words";
import { DeclarationReader } from "./declarations";

export interface PackageToRead {
  /** With all its files, for its translations are among them. */
  readonly source: PackageSource;
  readonly role: PackageRole;
  /** Its code, as the checker has it. */
  readonly files: readonly ts.SourceFile[];
  readonly checker: ts.TypeChecker;
  /** Without the package. It may add to the drawers there, and use the pickers. */
  readonly below: Environment;
}

export function readDeclarations(one: PackageToRead): Pick<Package, "api" | "categories"> {
  // Only the built-in packages' English is in the catalogues.
  const toWords = one.role === "builtIn" ? (id: string): Words => ({ id }) : verbatim;
  return new DeclarationReader(one.source.key, one.files, one.checker, toWords).read();
}
