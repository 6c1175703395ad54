// The page's addresses, and how any part asks to go to another.
import { UserError, words } from "../../runtime/words";
import type { Project } from "../../src/project/project";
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
