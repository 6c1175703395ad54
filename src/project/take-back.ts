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
const PLAIN_LISTS = ["wires", "switchedOff", "outOfRange", "deadLinks", "oneWayLinks"];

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
    if (merged.devices.length > limits.devices) return undefined;
    // A wire may come back to a device that has gone since, or stay behind one that goes.
    const mayDangle = merged.faults !== now.faults || merged.wires;
    return mayDangle ? withDevices(merged, merged.devices) : merged;
  } catch (error) {
    if (error instanceof Conflict || error instanceof UserError) return undefined;
    throw error;
  }
}

function merge(name: string, versions: Versions): unknown {
  const { before, after, now } = versions;
  if (isSameData(before, after) || isSameData(before, now)) return now;
  if (isSameData(after, now)) return before;
  // Blocks follow their source, whatever they were made for.
  if (name === "blocks" || name === "blocksFor") return now;
  if (name === "source") return mergeLines(versions as Versions<string>);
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

/** An item that comes back goes to the place in the list that it had. */
function mergeItems<T>(lists: Versions<readonly T[]>, keyOf: (item: T) => string): unknown[] {
  const byKey = each(lists, (list) => {
    const items = new Map(list.map((item) => [keyOf(item), item]));
    if (items.size < list.length) throw new Conflict();
    return items;
  });
  const keys = [...byKey.now.keys()];
  [...byKey.before.keys()].forEach(
    (key, index) => byKey.now.has(key) || keys.splice(index, 0, key),
  );
  const itemOf = (key: string): unknown =>
    merge(
      "",
      each(byKey, (items) => items.get(key)),
    );
  return keys.map(itemOf).filter((item) => item !== undefined);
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
