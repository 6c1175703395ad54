// Every way in for a user's file or folder: the choosers, a drop, and pasted text.
import { say } from "../../speech/reader";
import { isMakeCodeConfig, isZip, openableEnding } from "../../src/project/file-names";
import type { Opened, UserFile } from "../../src/files/open-file";
import { asNewProject } from "../../src/project/project-file";
import { linkHashIn } from "../../src/project/share-link";
import { attempt, explain } from "../widgets/failures";
import { homeRequested, showProject } from "../workbench/routes";
import { addProject } from "../storage/library";
import { showMessage } from "../widgets/dialog";
import { askForFiles, askForFolder } from "../widgets/pick-files";
import { NoBoardChosen, opener } from "./board-question";
import { readFile } from "./files";
import type { Gathered } from "./gathering";
import { droppedFiles, withPaths } from "./given";
import { showOpeningNotes } from "./opening-notes";

async function show({ project, problems }: Opened): Promise<void> {
  const { store } = await showProject(project);
  store.save();
  await showOpeningNotes(problems);
}

/** A file with only a program in it begins a new project. */
function projectOpener(isOneOfMany: boolean): (file: UserFile) => Promise<Opened> {
  const open = opener(isOneOfMany);
  return async (file) => {
    const opened = await open(file);
    return opened.isOnlyAProgram ? { ...opened, project: asNewProject(opened.project) } : opened;
  };
}

/** Several things go to "my projects", and one that is broken stops none of the others. */
async function addAll(all: AsyncIterable<Gathered>): Promise<void> {
  const notes: string[] = [];
  const open = projectOpener(true);
  let added = 0;
  for await (const each of all) {
    try {
      const { project, problems } = await open(await each.read());
      await addProject(project);
      added++;
      for (const { message } of problems) notes.push(`${each.path}: ${say(message)}`);
    } catch (error) {
      notes.push(`${each.path}: ${explain(error)}`);
    }
  }
  homeRequested.emit();
  const summary = say("Projects added: {added}", { added });
  await showMessage(say("My projects"), [summary, ...notes].join("\n\n"));
}

async function openOne(file: UserFile): Promise<void> {
  try {
    await show(await projectOpener(false)(file));
  } catch (error) {
    if (!(error instanceof NoBoardChosen)) throw error;
  }
}

/** Each file or sketch becomes a project of its own: what is open is never replaced. */
export async function openFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  const { gather } = await import("./gathering");
  const rest = gather(files);
  const [first, second] = [(await rest.next()).value!, (await rest.next()).value];
  async function* all(): AsyncGenerator<Gathered> {
    yield* second ? [first, second] : [first];
    yield* rest;
  }
  const isBackup =
    isZip(files[0].name) && openableEnding(first.path) === ".json" && !isMakeCodeConfig(first.path);
  if (second || isBackup) return addAll(all());
  const name = first.path.split("/")[0];
  await attempt(async () => openOne(await first.read()), say("“{name}” can't be opened", { name }));
}

export function chooseFiles(): void {
  askForFiles((files) => attempt(() => openFiles(files)));
}

export function chooseFolder(): void {
  askForFolder((files) => attempt(() => openFiles(withPaths(files))));
}

/** A share link, or the text of a program for this kind of device. */
export async function openText(text: string, device?: string): Promise<void> {
  const isSketch = /^\s*void\s+(setup|loop)\s*\(/m.test(text);
  const name = say("Pasted program") + (linkHashIn(text) ? ".txt" : isSketch ? ".ino" : ".ts");
  const open = async (): Promise<void> =>
    openOne({ ...(await readFile(new File([text], name))), device });
  await attempt(open, say("This can't be opened"));
}

/** A part of the page that takes a drop for itself calls `preventDefault` on it. */
export function acceptDropsAndPastes(takesPastes: () => boolean): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  window.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  window.addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    void attempt(async () => openFiles(await droppedFiles(event.dataTransfer!)));
  });
  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (text && takesPastes() && !document.querySelector("dialog[open]")) void openText(text);
  });
}
