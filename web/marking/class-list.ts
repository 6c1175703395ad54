// The pupils' work that waits in the marking table. It is kept apart from "my projects".
import { openDB, type IDBPDatabase } from "idb";
import { UserError, words, type Words } from "../../runtime/words";
import type { Check } from "../../src/project/project";
import type { HandIn } from "../../src/rooms/protocol";
import { Signal } from "../widgets/signal";

const MOST_PUPILS = 300;

export interface Work {
  readonly id: string;
  readonly name: string;
  readonly addedAt: number;
  readonly handedIn?: boolean;
  /** The project, packed as in a share link, unless there is a `fault`. */
  readonly link?: string;
  /** Why the pupil's file can't be opened. */
  readonly fault?: Words;
}

/** What the class is marked by. */
export interface Scheme {
  /** Of the project that the checks are from. */
  readonly name: string;
  readonly checks: readonly Check[];
  /** Each check runs with the seeds from 1 to this. */
  readonly seeds: number;
}

type Database = IDBPDatabase<{
  work: { key: string; value: Work };
  settings: { key: "scheme"; value: Scheme };
}>;

class ClassList {
  readonly changed: Signal = new Signal();
  /** False once the browser has refused to store something: a reload would lose that. */
  isSaved: boolean = true;
  scheme: Scheme | undefined;

  private readonly byId: Map<string, Work> = new Map();
  private readonly database: Promise<Database | undefined> = this.load();

  /** By name, as in a register. */
  get all(): Work[] {
    const order = new Intl.Collator(undefined, { numeric: true });
    return [...this.byId.values()].sort(
      (a, b) => order.compare(a.name, b.name) || a.addedAt - b.addedAt,
    );
  }

  /** Takes the place of any work with the same id. */
  async add(work: Work): Promise<void> {
    await this.database;
    if (this.byId.size >= MOST_PUPILS && !this.byId.has(work.id)) {
      throw new UserError(
        words(
          `The table is full: the limit is ${MOST_PUPILS} pupils.`,
          `Die Tabelle ist voll: Die Grenze sind ${MOST_PUPILS} Abgaben.`,
        ),
      );
    }
    this.byId.set(work.id, work);
    await this.save((database) => database.put("work", work));
  }

  /** The same scheme again changes nothing, so the marks stand. */
  async markBy({ name, checks, seeds }: Omit<Scheme, "seeds"> & Partial<Scheme>): Promise<void> {
    await this.database;
    const scheme = { name, checks, seeds: seeds ?? this.scheme?.seeds ?? 1 };
    if (JSON.stringify(scheme) === JSON.stringify(this.scheme)) return;
    this.scheme = scheme;
    await this.save((database) => database.put("settings", scheme, "scheme"));
  }

  async remove(works: readonly Work[]): Promise<void> {
    for (const { id } of works) this.byId.delete(id);
    await this.save((database) => Promise.all(works.map(({ id }) => database.delete("work", id))));
  }

  private async save(write: (database: Database) => Promise<unknown>): Promise<void> {
    const database = await this.database;
    if (database) await write(database).catch(() => (this.isSaved = false));
    this.changed.emit();
  }

  private async load(): Promise<Database | undefined> {
    try {
      const database: Database = await openDB("glowbench-class", 1, {
        upgrade: (opened): void => {
          opened.createObjectStore("work", { keyPath: "id" });
          opened.createObjectStore("settings");
        },
      });
      for (const work of await database.getAll("work")) this.byId.set(work.id, work);
      this.scheme = await database.get("settings", "scheme");
      return database;
    } catch {
      this.isSaved = false;
      return undefined;
    } finally {
      this.changed.emit();
    }
  }
}

export const classList: ClassList = new ClassList();

export function keepHandIn({ pupil, name, link }: HandIn): Promise<void> {
  return classList.add({ id: `hand-in ${pupil}`, name, link, addedAt: Date.now(), handedIn: true });
}
