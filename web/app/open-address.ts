// What the address's # part says to show.
import { sourceHash } from "../../codegen/source-hash";
import { UserError, words } from "../../runtime/words";
import { holdsWork } from "../../src/lessons/edits";
import { fromLinkHash, isLinkHash } from "../../src/project/share-link";
import { addPrecompiled, type Precompiled } from "../compiler/precompiled";
import { fetchShipped, shippedCards, shippedProject } from "../home/shipped";
import { ProjectStore } from "../storage/project-store";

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

function openLink(hash: string): ProjectStore {
  const project = fromLinkHash(hash);
  const store = new ProjectStore(project, {
    origin: `link ${sourceHash(JSON.stringify(project))}`,
  });
  store.isOnlyLookedAt = holdsWork(project);
  return store;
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
export async function storeFor(hash: string): Promise<ProjectStore | undefined> {
  if (isLinkHash(hash)) return openLink(hash);
  const named = new URLSearchParams(hash.slice(1));
  if (named.has("example")) return openExample(named.get("example")!);
  if (named.has("lesson")) {
    return (await import("../lessons/shipped-lessons")).openLesson(named.get("lesson")!);
  }
  if (named.has("my")) return openSaved(named.get("my")!);
  return undefined;
}
