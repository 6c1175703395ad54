// The pupils' work that waits in the marking table. It is kept apart from "my projects", and all
// tabs share it.
import { openDB, type IDBPDatabase } from "idb";
import { UserError, words } from "../../runtime/words";
import type { CheckedBench } from "../../src/checks/checked-bench";
import type { Loan } from "../../src/lessons/handed-out";
import { migratedBareBench } from "../../src/project/migration";
import { FORMAT_VERSION, type Check } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { HandIn } from "../../src/rooms/protocol";
import { Signal } from "../widgets/signal";
import { rowKey, rowsOf, type Row, type Work } from "./rows";

const MOST_PUPILS = 300;
const MOST_TRIES = 3000;

/** What the class is marked by. */
export interface Scheme {
  /** Of the project that the checks are from. */
  readonly name: string;
  /** That project's id, if it is one of "my projects". */
  readonly from?: string;
  readonly checks: readonly Check[];
  /** Without one, each pupil's programs run on her own. */
  readonly bench?: CheckedBench;
  /** The extensions that a bare source file gets. */
  readonly loan?: Loan;
  /** Each check runs with the seeds from 1 to this. */
  readonly seeds: number;
  /** Of the file format. Version 1 didn't say. */
  readonly version?: number;
}

function upToDate(scheme: Scheme | undefined): Scheme | undefined {
  if (!scheme || scheme.version) return scheme;
  const bench = scheme.bench && migratedBareBench(scheme.bench);
  return { ...scheme, bench, version: FORMAT_VERSION };
}

type Database = IDBPDatabase<{
  work: { key: string; value: Work };
  settings: { key: "scheme"; value: Scheme };
}>;

class ClassList {
  readonly changed: Signal = new Signal();
  rows: readonly Row[] = [];
  scheme: Scheme | undefined;
  /** Why the last work was turned away, until there is room again. */
  refusal: UserError | undefined;

  private readonly byId: Map<string, Work> = new Map();
  /** What the browser has refused to store. */
  private readonly unsaved: Set<Work | Scheme> = new Set();
  private readonly otherTabs: BroadcastChannel = new BroadcastChannel("glowbench-class");
  private lastTurn: Promise<unknown> = Promise.resolve();
  private database: Database | undefined;

  constructor() {
    this.otherTabs.onmessage = (): void => void this.catchUp();
    // A tablet puts a hidden tab to sleep, and it hears nothing then.
    document.addEventListener("visibilitychange", () => void this.catchUp());
    window.addEventListener("beforeunload", (event) => {
      if (!this.isSaved && this.byId.size > 0) event.preventDefault();
    });
  }

  /** If not, a reload would lose something. */
  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** Takes on what other tabs have stored. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {});
  }

  /** Never replaces anything. Work that is there already, by id or by `isRepeat`, is left out. */
  add(work: Work, isRepeat: (latest: Work) => boolean): Promise<void> {
    return this.inTurn(async () => {
      if (this.byId.has(work.id) || this.rows.some(({ latest }) => isRepeat(latest))) return;
      const isNewRow = !this.rows.some(({ latest }) => rowKey(latest) === rowKey(work));
      if (this.byId.size >= MOST_TRIES || (isNewRow && this.rows.length >= MOST_PUPILS)) {
        throw (this.refusal = tableIsFull());
      }
      this.byId.set(work.id, work);
      await this.save((database) => database.put("work", work), work);
    });
  }

  /** The same scheme again changes nothing, so the marks stand. */
  markBy(change: Omit<Scheme, "seeds"> | Pick<Scheme, "seeds">): Promise<void> {
    return this.inTurn(async () => {
      const scheme = { seeds: 1, version: FORMAT_VERSION, ...this.scheme, ...change } as Scheme;
      if (isSameData(scheme, this.scheme)) return;
      this.unsaved.delete(this.scheme!);
      this.scheme = scheme;
      await this.save((database) => database.put("settings", scheme, "scheme"), scheme);
    });
  }

  remove(works: readonly Work[]): Promise<void> {
    return this.inTurn(async () => {
      this.refusal = undefined;
      for (const work of works) {
        this.byId.delete(work.id);
        this.unsaved.delete(work);
      }
      await this.save((database) =>
        Promise.all(works.map(({ id }) => database.delete("work", id))),
      );
    });
  }

  /** One change at a time, each on the table as it is stored. */
  private inTurn(change: () => Promise<void>): Promise<void> {
    const turn = this.lastTurn.then(async () => {
      // Where storage is forbidden, this tab's table is all there is.
      await this.read().catch(() => (this.database = undefined));
      this.rows = rowsOf(this.byId.values());
      try {
        await change();
      } finally {
        this.rows = rowsOf(this.byId.values());
        this.changed.emit();
      }
    });
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  /** What hasn't changed stays the same object, which keeps its marks. */
  private async read(): Promise<void> {
    const database = (this.database ??= await openClassDatabase());
    const stored = new Set(await database.getAllKeys("work"));
    for (const [id, work] of this.byId) {
      if (!stored.has(id) && !this.unsaved.has(work)) this.byId.delete(id);
    }
    const fresh = [...stored].filter((id) => !this.byId.has(id));
    for (const work of await Promise.all(fresh.map((id) => database.get("work", id)))) {
      if (work) this.byId.set(work.id, work);
    }
    const scheme = upToDate(await database.get("settings", "scheme"));
    const isSame = isSameData(scheme, this.scheme);
    if (!isSame && !this.unsaved.has(this.scheme!)) this.scheme = scheme;
  }

  private async save(
    write: (database: Database) => Promise<unknown>,
    written?: Work | Scheme,
  ): Promise<void> {
    try {
      await write((this.database ??= await openClassDatabase()));
      this.otherTabs.postMessage("changed");
    } catch {
      if (written) this.unsaved.add(written);
    }
  }
}

function openClassDatabase(): Promise<Database> {
  return openDB("glowbench-class", 1, {
    upgrade: (opened): void => {
      opened.createObjectStore("work", { keyPath: "id" });
      opened.createObjectStore("settings");
    },
  });
}

function tableIsFull(): UserError {
  return new UserError(
    words(
      "The table is full, and takes nothing more until you remove some work. The limits are {mostPupils} pupils and {mostTries} hand-ins.",
      { mostPupils: MOST_PUPILS, mostTries: MOST_TRIES },
    ),
  );
}

export const classList: ClassList = new ClassList();

/** A hand-in is sent until it is answered, always with the same receipt, and is kept once. */
export function keepHandIn({ pupil, receipt, name, link }: HandIn): Promise<void> {
  const id = `hand-in ${pupil} ${receipt}`;
  return classList.add(
    { id, pupil, name, link, addedAt: Date.now(), handedIn: true },
    (latest) => latest.pupil === pupil && latest.link === link,
  );
}
