// Packages are large and seldom change, so the database holds each once, and states only name them.
import type { IDBPTransaction } from "idb";
import type { StoredPackage } from "../../runtime/api/package";
import type { Project } from "../../src/project/project";
import { newId, type Schema, type Slim, type STORES, type Version } from "./database";

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** A package is a value that no edit alters, so the same object is the same package. */
const ids = new WeakMap<StoredPackage, string>();

function idOf(stored: StoredPackage): string {
  if (!ids.has(stored)) ids.set(stored, newId());
  return ids.get(stored)!;
}

export function packagesIn({ packages = {} }: Project): StoredPackage[] {
  return Object.values(packages);
}

function withEach(
  project: Project,
  change: (stored: StoredPackage, index: number, key: string) => StoredPackage,
): Project {
  const entries = Object.entries(project.packages!).map(
    ([key, stored], index) => [key, change(stored, index, key)] as const,
  );
  return { ...project, packages: Object.fromEntries(entries) };
}

/** Of each `filed` package there stays a note of where it came from. */
export function slim<T extends Version>(state: T, filed: readonly StoredPackage[]): Slim<T> {
  if (filed.length === 0) return state;
  const packageIds = packagesIn(state.project).map((it) => (filed.includes(it) ? idOf(it) : null));
  const project = withEach(state.project, (it, i) => (packageIds[i] ? { ...it, files: {} } : it));
  return { ...state, project, packageIds };
}

/** Makes states whole again. It reads each package once, and none that is `known`. */
export class PackageReader {
  private readonly found: Map<string, Promise<StoredPackage | undefined>>;

  constructor(
    private readonly transaction: Transaction<"readonly"> | Transaction<"readwrite">,
    known: readonly StoredPackage[] = [],
  ) {
    this.found = new Map(known.map((stored) => [idOf(stored), Promise.resolve(stored)]));
  }

  /** If a package is gone, the one that `fallback` has under its key stands in, or else its note. */
  async whole<T extends Version>(record: Slim<T>, fallback?: Project): Promise<T> {
    const { packageIds, ...state } = record;
    if (!packageIds) return record;
    const found = await Promise.all(packageIds.map(async (id) => (id ? this.read(id) : undefined)));
    const others = new Map(Object.entries(fallback?.packages ?? {}));
    const project = withEach(state.project, (stored, i, key) =>
      packageIds[i] ? (found[i] ?? others.get(key) ?? stored) : stored,
    );
    return { ...state, project } as T;
  }

  private read(id: string): Promise<StoredPackage | undefined> {
    const get = async (): Promise<StoredPackage | undefined> => {
      const stored = await this.transaction.objectStore("packages").get(id);
      if (stored) ids.set(stored, id);
      return stored;
    };
    if (!this.found.has(id)) this.found.set(id, get());
    return this.found.get(id)!;
  }
}

export async function filePackages(
  transaction: Transaction<"readwrite">,
  packages: readonly StoredPackage[],
): Promise<void> {
  const store = transaction.objectStore("packages");
  const file = async (stored: StoredPackage): Promise<unknown> =>
    (await store.getKey(idOf(stored))) ?? store.put(stored, idOf(stored));
  await Promise.all(packages.map(file));
}

/** Deletes the packages of states that are `gone`, unless another state names them. */
export async function releasePackages(
  transaction: Transaction<"readwrite">,
  gone: readonly (Slim<Version> | undefined)[],
): Promise<void> {
  const release = async (id: string): Promise<void> => {
    const namers = await Promise.all([
      transaction.objectStore("projects").index("packageIds").getKey(id),
      transaction.objectStore("history").index("packageIds").getKey(id),
    ]);
    if (!namers.some(Boolean)) await transaction.objectStore("packages").delete(id);
  };
  const named = gone.flatMap((state) => state?.packageIds ?? []).filter((id) => id !== null);
  await Promise.all([...new Set(named)].map(release));
}
