// What the address's # part says to show.
import { sourceHash } from "../../codegen/source-hash";
import { UserError, words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { holdsWork } from "../../src/lessons/edits";
import { parseProject } from "../../src/project/project-file";
import { fromLinkHash, isLinkHash } from "../../src/project/share-link";
import { addPrecompiled, type Precompiled } from "../compiler/precompiled";
import { ProjectStore } from "../storage/project-store";
import { exampleCards, fetchAsset } from "../workbench/routes";

async function openExample(name: string): Promise<ProjectStore> {
  const card = (await exampleCards()).find((each) => each.name === name);
  if (!card) {
    throw new UserError(words("There is no example called “{name}”.", { name }));
  }
  const [file, compiled] = await Promise.all(
    ["glowbench", "compiled"].map((part) => fetchAsset(`examples/${name}.${part}.json`)),
  );
  const project = parseProject(await file.text());
  addPrecompiled((await compiled.json()) as Precompiled);
  const background = { howToPlay: card.howToPlay };
  return new ProjectStore({ ...project, name: say(card.title) }, background);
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
