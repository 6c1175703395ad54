// A bench as a file has it, before anything on its floor has been looked at.
import { deviceKinds } from "../../runtime/devices";
import { kindsIn, type KindOf } from "./device-kinds";

export interface StoredDevice {
  readonly id: string;
  readonly program: string;
  readonly [key: string]: unknown;
}

export interface StoredBench {
  readonly devices: readonly StoredDevice[];
  readonly [key: string]: unknown;
}

export interface StoredProject extends StoredBench {
  readonly version: number;
  readonly programs: readonly {
    readonly id: string;
    readonly device: string;
    readonly source?: string;
  }[];
  readonly lesson?: {
    readonly bench?: StoredBench;
    readonly start?: readonly { readonly program: string }[];
  };
  readonly checks?: readonly { readonly name: string; readonly expect?: readonly object[] }[];
}

/** A value that was taken out of its key. It has no effect, and is kept so that nothing is lost. */
export interface Unused {
  /** Whose key it was, unless it was the bench's own. */
  readonly device?: string;
  readonly program?: string;
  readonly check?: string;
  readonly key: string;
  readonly value: unknown;
}

export function without<T extends object>(whole: T, keys: readonly string[]): T {
  return Object.fromEntries(Object.entries(whole).filter(([key]) => !keys.includes(key))) as T;
}

export function withUnused(bench: StoredBench, more: readonly Unused[]): StoredBench {
  return more.length === 0 ? bench : { ...bench, unused: [bench.unused ?? [], more].flat() };
}

/** For a bench apart from its project, which may name a kind that there isn't. */
export function kindsOnBare({ devices }: StoredBench): KindOf {
  const kinds = new Map(devices.map(({ id, kind }) => [id, kind]));
  return (device) => deviceKinds.find(({ id }) => id === kinds.get(device));
}

type Change = (bench: StoredBench, kindOf: KindOf, isLessons: boolean) => StoredBench;

/** Changes the project's own bench, and the one that its lesson carries. */
export function withEachBench(project: StoredProject, change: Change): StoredProject {
  const changed = change(project, kindsIn(project), false) as StoredProject;
  const { lesson } = project;
  if (!lesson?.bench) return changed;
  const bench = change(lesson.bench, kindsOnBare(lesson.bench), true);
  return { ...changed, lesson: { ...lesson, bench } };
}
