// This needs the parser. The page asks its compiler worker instead: see web/compiler/extensions.ts.
import { readExtensions } from "../../codegen/packages/read-extensions";
import type { Extensions } from "../../runtime/api/package";
import { extensionRequestOf } from "./extension-request";
import type { Program, Project } from "./project";

export function extensionsOf(
  project: Pick<Project, "packages">,
  program: Pick<Program, "device" | "uses" | "files">,
): Extensions | undefined {
  const request = extensionRequestOf(project, program);
  return request && readExtensions(request);
}
