// Files and links become rows of the table. One that can't be opened is a row that says why.
import { openableEnding, titleOf } from "../../src/project/file-names";
import type { ReadProject } from "../../src/project/project-file";
import { isSameData } from "../../src/project/same-data";
import { fromLinkHash, linksIn, toLinkHash } from "../../src/project/share-link";
import { UserError, words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { opener } from "../files/board-question";
import { openUserLink } from "../files/files";
import { gather } from "../files/gathering";
import { newId } from "../storage/database";
import { classList } from "./class-list";
import { errorsIn, wordsFor } from "./marker";
import type { Work } from "./rows";

type Outcome = Pick<Work, "link" | "fault" | "isBareSource" | "notes">;

function packed({ project, problems }: ReadProject): Outcome {
  return { link: toLinkHash(project), notes: errorsIn(problems) };
}

/** The table may hold the same work from an earlier version of the format. */
function isSameWork(earlier: Work, link: string | undefined): boolean {
  if (earlier.link === link) return true;
  if (!earlier.link || !link || earlier.handedIn) return false;
  return isSameData(fromLinkHash(earlier.link), fromLinkHash(link));
}

function faulty(error: unknown): Outcome {
  return { fault: wordsFor(error) };
}

/** Thirty pupils may all have called their file the same, so only the same work counts as a repeat. */
function add(name: string, outcome: Outcome): Promise<void> {
  const { link, fault } = outcome;
  return classList.add(
    { id: newId(), name, addedAt: Date.now(), ...outcome },
    (work) =>
      work.name === name &&
      isSameWork(work, link) &&
      JSON.stringify(work.fault) === JSON.stringify(fault),
  );
}

/** A zip from a learning platform has a folder for each pupil, so the folder stays in the name. */
export async function addFiles(files: readonly File[]): Promise<void> {
  const open = opener(true);
  for await (const each of gather(files)) {
    const isBareSource = openableEnding(each.path) === ".ts";
    const outcome = await each
      .read()
      .then(open)
      .then((opened) => ({ ...packed(opened), isBareSource }), faulty);
    await add(titleOf(each.path), outcome);
  }
}

export async function addLinks(text: string): Promise<void> {
  const links = linksIn(text);
  if (links.length === 0) {
    throw new UserError(words("There is no Glowbench link in this text."));
  }
  for (const { label, hash } of links) {
    await openUserLink(hash).then(
      (read) => add(label || read.project.name, packed(read)),
      (error) => add(label || say("A link"), faulty(error)),
    );
  }
}
