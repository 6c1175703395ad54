// Changes to a program's own further files, which run in the order of their keys, and to a package's.
import { words, type Words } from "../../runtime/words";
import { isFilePath } from "./check-packages";
import { replaceProgram } from "./edits";
import type { FurtherFile } from "./further-files";
import type { Program, Project } from "./project";

type Entry = [name: string, text: string];

/** The main file's, and that of the device's own declarations. */
const TAKEN = ["main.ts", "api.d.ts"];

function withEntries(project: Project, id: string, change: (all: Entry[]) => Entry[]): Project {
  const { files = {}, ...program } = project.programs.find((each) => each.id === id)!;
  const entries = change(Object.entries(files));
  return replaceProgram(project, {
    ...program,
    ...(entries.length > 0 && { files: Object.fromEntries(entries) }),
  });
}

export function asFileName(typed: string): string {
  return typed.endsWith(".ts") ? typed : `${typed}.ts`;
}

/** `except` is the file that is being renamed. Disks don't tell capitals from small letters. */
export function objectionToFileName(
  { files = {} }: Program,
  name: string,
  except?: string,
): Words | undefined {
  const others = [...TAKEN, ...Object.keys(files).filter((each) => each !== except)];
  if (others.some((each) => each.toLowerCase() === name.toLowerCase()))
    return words("Another file has this name.");
  if (name === except || (isFilePath(name) && /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u.test(name)))
    return undefined;
  return words("A file's name can have letters, digits, spaces, dots, - and _.");
}

/** It runs last, just before the main file. */
export function addFile(project: Project, id: string, name: string, text: string): Project {
  return withEntries(project, id, (all) => [...all, [name, text]]);
}

export function renameFile(project: Project, id: string, from: string, to: string): Project {
  return withEntries(project, id, (all) =>
    all.map(([name, text]) => [name === from ? to : name, text]),
  );
}

export function removeFile(project: Project, id: string, gone: string): Project {
  return withEntries(project, id, (all) => all.filter(([name]) => name !== gone));
}

export function withFileText(
  project: Project,
  id: string,
  { key, name }: FurtherFile,
  text: string,
): Project {
  if (key === undefined)
    return withEntries(project, id, (all) =>
      all.map((one) => (one[0] === name ? [name, text] : one)),
    );
  const files = { ...project.packages![key].files, [name]: text };
  return { ...project, packages: { ...project.packages, [key]: { files } } };
}
