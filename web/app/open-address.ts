// What the address's # part says to show.
import { sourceHash } from "../../codegen/source-hash";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { holdsWork } from "../../src/lessons/edits";
import { fingerprintOf } from "../../src/project/migration";
import { NeedsParser, readStored, type ReadProject } from "../../src/project/project-file";
import { isLinkHash, storedInLink } from "../../src/project/share-link";
import { addPrecompiled, type Precompiled } from "../compiler/precompiled";
import { fetchShipped, shippedCards, shippedProject } from "../home/shipped";
import { ProjectStore } from "../storage/project-store";

export interface Addressed {
  readonly store: ProjectStore;
  readonly problems?: readonly Problem[];
}

async function openExample(name: string): Promise<ProjectStore> {
  const card = (await shippedCards("examples")).find((each) => each.name === name);
  if (!card) {
    throw new UserError(words("There is no example called “{name}”.", { name }));
  }
  const [project, compiled] = await Promise.all([
    shippedProject("examples", card),
    fetchShipped("examples", card, "compiled"),
  ]);
  addPrecompiled((await compiled.json()) as Precompiled);
  return new ProjectStore(project);
}

async function inLink(hash: string): Promise<ReadProject & { fingerprint: string }> {
  try {
    const stored = storedInLink(hash);
    return { ...readStored(stored), fingerprint: fingerprintOf(stored) };
  } catch (error) {
    if (!(error instanceof NeedsParser)) throw error;
    const read = await (await import("../files/files")).openUserLink(hash);
    return { ...read, fingerprint: sourceHash(hash) };
  }
}

async function openLink(hash: string): Promise<Addressed> {
  const { project, problems, fingerprint } = await inLink(hash);
  const store = new ProjectStore(project, { origin: `link ${fingerprint}` });
  store.isOnlyLookedAt = holdsWork(project);
  return { store, problems };
}

async function openSaved(id: string): Promise<ProjectStore> {
  const store = await ProjectStore.open(id).catch(() => undefined);
  if (store) return store;
  throw new UserError(
    words(
      "This project is not saved in this browser. To pass a project on, open it and choose Share.",
    ),
  );
}

/** Nothing means the home screen. Throws a `UserError` if what is named can't be opened. */
export async function openAddress(hash: string): Promise<Addressed | undefined> {
  if (isLinkHash(hash)) return openLink(hash);
  const store = await openNamed(new URLSearchParams(hash.slice(1)));
  return store && { store };
}

async function openNamed(named: URLSearchParams): Promise<ProjectStore | undefined> {
  if (named.has("example")) return openExample(named.get("example")!);
  if (named.has("lesson")) {
    return (await import("../lessons/shipped-lessons")).openLesson(named.get("lesson")!);
  }
  if (named.has("my")) return openSaved(named.get("my")!);
  return undefined;
}
