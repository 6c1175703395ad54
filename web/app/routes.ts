// What the address's # part says to show.
import { sourceHash } from "../../codegen/source-hash";
import { UserError, words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { holdsWork } from "../../src/lessons/edits";
import type { ExampleCard } from "../../src/project/example";
import type { Project } from "../../src/project/project";
import { parseProject } from "../../src/project/project-file";
import { fromLinkHash, isLinkHash } from "../../src/project/share-link";
import { addPrecompiled, type Precompiled } from "../compiler/precompiled";
import type { Background } from "../storage/database";
import { ProjectStore } from "../storage/project-store";
import { Signal } from "../widgets/signal";
import type { Workbench } from "./workbench";

export interface OpenRequest {
  readonly store: ProjectStore;
  readonly opened: (workbench: Workbench) => void;
}

export const openRequested: Signal<OpenRequest> = new Signal();
export const homeRequested: Signal = new Signal();

/** With `?play` before the #, the page is only the bench, to embed in another. */
export const PLAY_ONLY_QUERY = "?play";
export const isPlayOnly: boolean = new URLSearchParams(location.search).has("play");

export function savedHash(id: string): string {
  return `#my=${encodeURIComponent(id)}`;
}

export function exampleHash(name: string): string {
  return `#example=${encodeURIComponent(name)}`;
}

/** Leaves what is open for this project. It becomes one of "my projects" when it is first saved. */
export function showProject(project: Project, background?: Background): Promise<Workbench> {
  const store = new ProjectStore(project, background);
  return new Promise((opened) => openRequested.emit({ store, opened }));
}

/** One of the files that the build puts beside the page. */
export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (response?.ok) return response;
  throw new UserError(
    words("Part of Glowbench could not be downloaded. Check the connection and try again."),
  );
}

export async function exampleCards(): Promise<ExampleCard[]> {
  return (await (await fetchAsset("examples/index.json")).json()) as ExampleCard[];
}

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
