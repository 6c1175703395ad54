// The pupils' work, and how the marking table groups it.
import type { Words } from "../../runtime/words";
import type { StoredWords } from "../storage/stored-words";

/** It never changes once it is in the table. */
export interface Work {
  readonly id: string;
  readonly name: string;
  readonly addedAt: number;
  readonly handedIn?: boolean;
  /** Is the same for each try of one pupil. */
  readonly pupil?: string;
  /** The project, packed as in a share link, unless there is a `fault`. */
  readonly link?: string;
  /** It came as a `.ts` file, and so is for whichever kind of device the checks are. */
  readonly isBareSource?: boolean;
  /** What was left out of her file as it was opened. */
  readonly notes?: readonly Words[];
  /** Why the pupil's file can't be opened. */
  readonly fault?: StoredWords;
}

export interface Row {
  readonly latest: Work;
  /** Newest first. */
  readonly earlier: readonly Work[];
}

export function rowKey({ pupil, id }: Work): string {
  return pupil ?? id;
}

/** By name, as in a register. */
export function rowsOf(works: Iterable<Work>): Row[] {
  const tries = new Map<string, Work[]>();
  for (const work of [...works].sort((a, b) => b.addedAt - a.addedAt)) {
    tries.set(rowKey(work), [...(tries.get(rowKey(work)) ?? []), work]);
  }
  const order = new Intl.Collator(undefined, { numeric: true });
  return [...tries.values()]
    .map(([latest, ...earlier]) => ({ latest, earlier }))
    .sort(({ latest: a }, { latest: b }) => order.compare(a.name, b.name) || a.addedAt - b.addedAt);
}

export function triesIn({ latest, earlier }: Row): Work[] {
  return [latest, ...earlier];
}
