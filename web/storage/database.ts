// What is kept in the browser. Every later release must be able to open it.
import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";
import type { StoredPackage } from "../../runtime/api/package";
import type { Film } from "../../src/project/film";
import { migrated } from "../../src/project/migration";
import type { Project } from "../../src/project/project";
import type { StoredWords } from "./stored-words";

/** Names one saved state: who saved it (a project opened in one tab), and which of their saves. */
export interface Revision {
  readonly writer: string;
  readonly count: number;
}

/** What this browser knows of a project, beyond what its file holds. */
export interface Background {
  /** From the example that it began as, if that was before projects had a `howToPlay`. */
  readonly howToPlay?: StoredWords;
  /** Names the link or the shipped lesson that it began as. */
  readonly origin?: string;
}

export interface Version {
  /** The project's id in this browser. */
  readonly id: string;
  readonly savedAt: number;
  readonly project: Project;
}

export interface SavedProject extends Version {
  readonly revision: Revision;
  readonly background: Background;
  /** The end of its latest run, for its card. */
  readonly film?: Film;
  /** Set while it is in the bin. */
  readonly binnedAt?: number;
}

/** A state as it is written. */
export type Slim<T extends Version> = T & {
  /** For each of its packages in turn: the id that its files are under, unless it holds them. */
  readonly packageIds?: readonly (string | null)[];
};

/**
 * For every record that is read. An upgrade of the database wouldn't do: a tab with an earlier
 * release may go on writing to the journal.
 */
export function upToDate<T extends Version>(record: T): T {
  return { ...record, project: migrated(record.project) };
}

export interface Schema extends DBSchema {
  projects: { key: string; value: Slim<SavedProject>; indexes: { packageIds: string } };
  history: {
    key: [id: string, savedAt: number];
    value: Slim<Version>;
    indexes: { packageIds: string };
  };
  packages: { key: string; value: StoredPackage };
}

export const STORES = ["projects", "history", "packages"] as const;

export type Database = IDBPDatabase<Schema>;

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], "versionchange">;

/** Step N takes the database from version N to N + 1. Add steps; never change one. */
const upgrades: readonly ((database: Database, transaction: Upgrading) => void)[] = [
  (database): void => {
    database.createObjectStore("projects", { keyPath: "id" });
    database.createObjectStore("history", { keyPath: ["id", "savedAt"] });
  },
  (database, transaction): void => {
    database.createObjectStore("packages");
    for (const name of ["projects", "history"] as const)
      transaction.objectStore(name).createIndex("packageIds", "packageIds", { multiEntry: true });
  },
];

let connection: Database | undefined;

/** Rejects if storage is forbidden, and tries again the next time. */
export async function database(): Promise<Database> {
  const forget = (): void => (connection = undefined);
  connection ??= await openDB<Schema>("glowbench", upgrades.length, {
    upgrade: (opened, from, _to, transaction) =>
      upgrades.slice(from).forEach((step) => step(opened, transaction)),
    // Make way for a newer release in another tab.
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  return connection;
}

export function historyRange(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

export function newId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36)).join("");
}
