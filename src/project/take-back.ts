// Takes one change out of a project that has changed further since: a three-way merge.
import { diff3Merge } from "node-diff3";
import { isRecord } from "../../blocks/catalogue/stored";
import { limits } from "../../runtime/limits";
import { UserError } from "../../runtime/words";
import { checkBench } from "./check-bench";
import { withDevices } from "./edits";
import type { Project } from "./project";
import { isSameData } from "./same-data";

export interface Change {
  readonly before: Project;
  readonly after: Project;
}

/** One part of the project at three times. Where it doesn't exist, it is `undefined`. */
interface Versions<T = unknown> {
  readonly before: T;
  readonly after: T;
  readonly now: T;
}

type Fields = Readonly<Record<string, unknown>>;

class Conflict extends Error {}

/** Lists whose items are told apart by one key. */
const ITEM_KEYS: Readonly<Record<string, string>> = {
  programs: "id",
  devices: "id",
  checks: "name",
};
/** Lists whose items are told apart by all that they hold. */
const PLAIN_LISTS = ["uses", "wires", "switchedOff", "outOfRange", "deadLinks", "oneWayLinks"];

/** Gives nothing if a later change builds on this one, or has taken its place. */
export function withoutChange(now: Project, { before, after }: Change): Project | undefined {
  if (now === after) return before;
  try {
    const merged = mergeFields({
      before,
      after,
      now,
    } as Versions as Versions<Fields>) as unknown as Project;
    checkBench(merged);
    if (losesUsedPackage(now, merged)) return undefined;
    if (merged.devices.length > limits.devices) return undefined;
    // A wire may come back to a device that has gone since, or stay behind one that goes.
    const mayDangle = merged.faults !== now.faults || merged.wires;
    return mayDangle ? withDevices(merged, merged.devices) : merged;
  } catch (error) {
    if (error instanceof Conflict || error instanceof UserError) return undefined;
    throw error;
  }
}

function losesUsedPackage({ packages = {} }: Project, merged: Project): boolean {
  const isLost = (key: string): boolean =>
    Object.hasOwn(packages, key) && !Object.hasOwn(merged.packages ?? {}, key);
  return merged.programs.some(({ uses }) => uses?.some(isLost));
}

/** `mergeBoth` is asked only if the part has changed both times. */
function unlessOneSided(versions: Versions, mergeBoth: () => unknown): unknown {
  const { before, after, now } = versions;
  if (isSameData(before, after) || isSameData(before, now)) return now;
  return isSameData(after, now) ? before : mergeBoth();
}

function merge(name: string, versions: Versions): unknown {
  return unlessOneSided(versions, () => mergeChanged(name, versions));
}

function mergeChanged(name: string, versions: Versions): unknown {
  const { before, after, now } = versions;
  // Blocks follow their source, whatever they were made for.
  if (name === "blocks" || name === "blocksFor") return now;
  if (name === "source") return mergeLines(versions as Versions<string>);
  if (name === "packages") return mergeByKey(versions, (one) => mergeChanged("", one));
  if (name === "files") return mergeByKey(versions, mergeFile);
  if (name === "faults" || name === "floor")
    return mergeFields(each(versions, (part) => (part ?? {}) as Fields));
  if (Object.hasOwn(ITEM_KEYS, name) || PLAIN_LISTS.includes(name)) {
    const lists = each(versions, (list) => (list ?? []) as readonly Fields[]);
    return mergeItems(lists, (item) => JSON.stringify(item[ITEM_KEYS[name]] ?? item));
  }
  if ([before, after, now].every(isRecord)) return mergeFields(versions as Versions<Fields>);
  throw new Conflict();
}

function mergeFields(versions: Versions<Fields>): Fields {
  const names = Object.keys({ ...versions.now, ...versions.before });
  const valueOf = (name: string): unknown =>
    merge(
      name,
      each(versions, (fields) => fields[name]),
    );
  return Object.fromEntries(
    names.map((name) => [name, valueOf(name)] as const).filter(([, value]) => value !== undefined),
  );
}

/** For what users name, whose keys mean nothing here. Files run in the order of theirs. */
function mergeByKey(records: Versions, mergeBoth: (one: Versions) => unknown): Fields | undefined {
  const maps = each(records, (record) => new Map(Object.entries(record ?? {})));
  const entries = keysInOrder(maps)
    .map((key) => {
      const one = each(maps, (map): unknown => map.get(key));
      return [key, unlessOneSided(one, () => mergeBoth(one))] as const;
    })
    .filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function mergeFile(texts: Versions): string {
  if (Object.values(texts).includes(undefined)) throw new Conflict();
  return mergeLines(texts as Versions<string>);
}

/** One that comes back goes to the place that it had. */
function keysInOrder({ before, now }: Versions<ReadonlyMap<string, unknown>>): string[] {
  const keys = [...now.keys()];
  [...before.keys()].forEach((key, index) => now.has(key) || keys.splice(index, 0, key));
  return keys;
}

function mergeItems<T>(lists: Versions<readonly T[]>, keyOf: (item: T) => string): unknown[] {
  const byKey = each(lists, (list) => {
    const items = new Map(list.map((item) => [keyOf(item), item]));
    if (items.size < list.length) throw new Conflict();
    return items;
  });
  const itemOf = (key: string): unknown =>
    merge(
      "",
      each(byKey, (items) => items.get(key)),
    );
  return keysInOrder(byKey)
    .map(itemOf)
    .filter((item) => item !== undefined);
}

function mergeLines(texts: Versions<string>): string {
  const { before, after, now } = each(texts, (text) => text.split("\n"));
  const lines = diff3Merge(before, after, now).flatMap(({ ok, conflict }) => {
    if (ok) return ok;
    // Lines come back to a place where others have been added.
    if (conflict.o.length === 0) return [...conflict.a, ...conflict.b];
    throw new Conflict();
  });
  return lines.join("\n");
}

function each<T, U>({ before, after, now }: Versions<T>, part: (whole: T) => U): Versions<U> {
  return { before: part(before), after: part(after), now: part(now) };
}
