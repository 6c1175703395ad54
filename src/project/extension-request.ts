import type { ExtensionRequest } from "../../runtime/api/package";
import type { Program, Project } from "./project";

/** Absent for a program that is one file and uses no extension, so nothing needs reading. */
export function extensionRequestOf(
  { packages = {} }: Pick<Project, "packages">,
  { device, uses = [], files }: Pick<Program, "device" | "uses" | "files">,
): ExtensionRequest | undefined {
  return uses.length > 0 || files ? { device, uses, packages, files } : undefined;
}
