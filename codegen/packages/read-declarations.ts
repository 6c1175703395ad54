import type { Package } from "../../runtime/api/package";
import { DeclarationReader, type PackageToRead } from "./declarations";

export function readDeclarations(one: PackageToRead): Pick<Package, "api" | "categories"> {
  return new DeclarationReader(one).read();
}
