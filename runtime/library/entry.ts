import type { Words } from "../words";

/** How an extension is offered. */
export interface LibraryCard {
  readonly title: Words;
  /** One sentence. */
  readonly summary: Words;
  /** What people may type when they look for it, with commas between. */
  readonly searchWords: Words;
  /** A `data:` address for an `<img>`, 8 wide to 5 high, with a background of its own. */
  readonly picture: string;
}

/** What is known of a built-in extension without its code. */
export interface LibraryEntry {
  readonly key: string;
  /** Its value among a MakeCode project's `dependencies`. Absent if MakeCode has no such extension. */
  readonly inMakeCode?: string;
  /** The outermost names that it declares. Of a namespace that devices have, those inside it. */
  readonly names: readonly string[];
  /** The keys of the library's extensions that it depends on. */
  readonly dependencies: readonly string[];
  /** Absent for one that is only there for others to depend on. */
  readonly card?: LibraryCard;
}
