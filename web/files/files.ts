// The page's way to open a user's file and to make a device's.
import type { Remote } from "comlink";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import type { Exported, ExportRequest } from "../../src/export/exporter";
import { isMakeCodeConfig, openableEnding } from "../../src/project/file-names";
import type { Opened, UserFile } from "../../src/files/open-file";
import { NeedsParser, readProject, type ReadProject } from "../../src/project/project-file";
import { readLink } from "../../src/project/share-link";
import { decodeText } from "../../src/project/text";
import { RestartingWorker } from "../compiler/restarting-worker";
import type { FileService } from "../workers/files.worker";

/** Long enough to download MakeCode's compiler over a school's slow line. */
const PATIENCE_MS = 180_000;

let worker: RestartingWorker<FileService> | undefined;

async function ask<T>(question: (service: Remote<FileService>) => Promise<T>): Promise<T> {
  worker ??= new RestartingWorker("workers/files.js", PATIENCE_MS);
  try {
    return await worker.call(question);
  } catch (error) {
    const { message } = error as Error;
    throw new UserError(
      words("That didn't work ({message}). Check the connection and try again.", { message }),
    );
  }
}

export async function readFile(file: File): Promise<UserFile> {
  if (file.size > limits.fileBytes) throw tooLarge();
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function openInWorker(file: UserFile): Promise<Opened> {
  const answer = await ask(async (service) => service.open(file));
  if ("refusal" in answer) throw new UserError(answer.refusal);
  return answer;
}

/** Nearly every project can be read without the worker, which is large. */
function openHereFirst(read: () => ReadProject, file: () => UserFile): Promise<Opened> {
  return Promise.resolve()
    .then(read)
    .catch((error: unknown) => {
      if (error instanceof NeedsParser) return openInWorker(file());
      throw error;
    });
}

export function openUserLink(hash: string): Promise<ReadProject> {
  return openHereFirst(
    () => readLink(hash),
    () => ({ name: "link.txt", bytes: new TextEncoder().encode(hash) }),
  );
}

/** Throws a `UserError` that says why, if the file can't be opened. */
export async function openUserFile(given: File | UserFile): Promise<Opened> {
  const file = given instanceof File ? await readFile(given) : given;
  if (openableEnding(file.name) !== ".json" || isMakeCodeConfig(file.name))
    return openInWorker(file);
  return openHereFirst(
    () => readProject(decodeText(file.bytes)),
    () => file,
  );
}

export function exportProgram(request: ExportRequest): Promise<Exported> {
  return ask((service) => service.export(request));
}
