// Files and links become rows of the table. One that can't be opened is a row that says why.
import { openableEnding, titleOf } from "../../src/project/file-names";
import { fromLinkHash, linksIn, toLinkHash } from "../../src/project/share-link";
import { UserError, words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { opener } from "../files/board-question";
import { gather } from "../files/gathering";
import { newId } from "../storage/database";
import { classList } from "./class-list";
import { wordsFor } from "./marker";
import type { Work } from "./rows";

type Outcome = Pick<Work, "link" | "fault" | "isBareSource">;

function faulty(error: unknown): Outcome {
  return { fault: wordsFor(error) };
}

/** Thirty pupils may all have called their file the same, so only the same work counts as a repeat. */
function add(name: string, { link, fault, isBareSource }: Outcome): Promise<void> {
  return classList.add(
    { id: newId(), name, addedAt: Date.now(), link, fault, isBareSource },
    (work) =>
      work.name === name &&
      work.link === link &&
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
      .then(({ project }) => ({ link: toLinkHash(project), isBareSource }), faulty);
    await add(titleOf(each.path), outcome);
  }
}

export async function addLinks(text: string): Promise<void> {
  const links = linksIn(text);
  if (links.length === 0) {
    throw new UserError(words("There is no Glowbench link in this text."));
  }
  for (const { label, hash } of links) {
    await Promise.resolve(hash)
      .then(fromLinkHash)
      .then(
        (project) => add(label || project.name, { link: toLinkHash(project) }),
        (error) => add(label || say("A link"), faulty(error)),
      );
  }
}
