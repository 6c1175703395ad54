// What the browser remembers of rooms. It is small, because the page's first load asks it.
import type { ProjectDevice } from "../../src/project/project";
import type { Admission } from "../../src/rooms/room";

export interface Membership extends Admission {
  /** As it was given, password and all, which is why it lasts only as long as the tab. */
  readonly broker: string;
}

interface Saved {
  membership: Membership;
  /** With the name that was last handed in under it. */
  pupil: { readonly id: string; readonly name: string };
  /** The boards that one of "my projects" is without while it plays in the room. */
  setAside: { readonly project: string; readonly devices: readonly ProjectDevice[] };
  teacherKey: string;
  /** With no user name or password. */
  broker: string;
}

/** Where storage is forbidden or full, this is all there is. */
const untilReload: Partial<Saved> = {};

/** Tablets are shared, so who is in which room ends with the tab. */
function storageFor(key: keyof Saved): Storage {
  return key === "teacherKey" || key === "broker" ? localStorage : sessionStorage;
}

export function recall<K extends keyof Saved>(key: K): Saved[K] | undefined {
  if (key in untilReload) return untilReload[key];
  try {
    return (JSON.parse(storageFor(key).getItem(`glowbench-room-${key}`)!) ?? undefined) as Saved[K];
  } catch {
    return undefined;
  }
}

export function remember<K extends keyof Saved>(key: K, value: Saved[K] | undefined): void {
  untilReload[key] = value;
  try {
    storageFor(key).setItem(`glowbench-room-${key}`, JSON.stringify(value ?? null));
  } catch {
    // The room works all the same, until the page is loaded again.
  }
}
