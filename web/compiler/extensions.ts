// A program's extensions, as the compiler worker has read them. The page has no parser of its own.
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import { extensionRequestOf } from "../../src/project/extension-request";
import type { Program, Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import { Signal } from "../widgets/signal";
import { compiler, COMPILER_LOST } from "./compiler";
import { preread } from "./precompiled";

/** `undefined` is for a program that has none. */
export type ExtensionsAtHand = Extensions | "reading" | undefined;

type Holder = Pick<Project, "packages">;
type User = Pick<Program, "device" | "uses" | "files">;

interface Asked {
  readonly request: ExtensionRequest;
  readonly answer: Promise<Extensions>;
  arrived?: Extensions;
}

/** Enough for each program of a project, and for some steps of Undo. */
const MOST_KEPT = 32;

/** `extensionsAtHand` has a new answer. */
export const extensionsArrived: Signal = new Signal();

let recent: readonly Asked[] = [];

function ask(request: ExtensionRequest): Asked {
  const ready = preread(request);
  if (ready) return { request, answer: Promise.resolve(ready), arrived: ready };
  const answer = compiler.readExtensions(request).then((extensions) => {
    asked.arrived = extensions;
    extensionsArrived.emit();
    return extensions;
  });
  const asked: Asked = { request, answer };
  return asked;
}

function askedFor(request: ExtensionRequest, retries: boolean): Asked {
  const known = recent.find((each) => isSameData(each.request, request));
  const isLost = retries && known?.arrived?.problems.includes(COMPILER_LOST);
  const asked = known && !isLost ? known : ask(request);
  recent = [asked, ...recent.filter((each) => each !== known)].slice(0, MOST_KEPT);
  return asked;
}

/** It gives the same object for as long as the program's extensions stay as they are. */
export async function loadExtensions(
  project: Holder,
  program: User,
): Promise<Extensions | undefined> {
  const request = extensionRequestOf(project, program);
  return request && askedFor(request, true).answer;
}

/** For a view, which can't wait. Asking starts the reading. */
export function extensionsAtHand(project: Holder, program: User): ExtensionsAtHand {
  const request = extensionRequestOf(project, program);
  return request && (askedFor(request, false).arrived ?? "reading");
}

/** Those of the project's packages that they were read from. */
export function packagesOf({ id, packages }: Extensions): ExtensionRequest["packages"] {
  const held = recent.find(({ arrived }) => arrived?.id === id)?.request.packages ?? {};
  const isRead = ([key]: [string, unknown]): boolean => packages.some((each) => each.key === key);
  return Object.fromEntries(Object.entries(held).filter(isRead));
}
