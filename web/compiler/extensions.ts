// A program's extensions, as the compiler worker has read them. The page has no parser of its own.
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import { extensionRequestOf } from "../../src/project/extension-request";
import type { Program, Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import { compiler, COMPILER_LOST } from "./compiler";

interface Asked {
  readonly request: ExtensionRequest;
  readonly answer: Promise<Extensions>;
}

/** Enough for each program of a project, and for some steps of Undo. */
const MOST_KEPT = 32;

let recent: readonly Asked[] = [];

function ask(request: ExtensionRequest): Asked {
  const answer = compiler.readExtensions(request).then((extensions) => {
    if (extensions.problems.includes(COMPILER_LOST))
      recent = recent.filter((each) => each.answer !== answer);
    return extensions;
  });
  return { request, answer };
}

/** It gives the same object for as long as the program's extensions stay as they are. */
export async function loadExtensions(
  project: Pick<Project, "packages">,
  program: Pick<Program, "device" | "uses" | "files">,
): Promise<Extensions | undefined> {
  const request = extensionRequestOf(project, program);
  if (!request) return undefined;
  const asked = recent.find((each) => isSameData(each.request, request)) ?? ask(request);
  recent = [asked, ...recent.filter((each) => each !== asked)].slice(0, MOST_KEPT);
  return asked.answer;
}
