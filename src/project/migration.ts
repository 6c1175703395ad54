// From version 1 to version 2. Version 1 kept any key that it didn't know, and gave a board's `at`
// no meaning. What would take on a meaning now moves to `unused`, so the bench runs as it did.
import { sourceHash } from "../../codegen/source-hash";
import { sifted } from "./check-packages";
import type { KindOf } from "./device-kinds";
import { FORMAT_VERSION, type Project } from "./project";
import {
  kindsOnBare,
  withEachBench,
  without,
  withUnused,
  type StoredBench,
  type StoredDevice,
  type StoredProject,
  type Unused,
} from "./stored-bench";
import { withPartsUnguessed } from "./unguessed-parts";

const NEW_KEYS = ["startSpread", "clockDrift", "collisions", "wires", "floor", "unused"];
const NEW_DEVICE_KEYS = ["heading", "wanders", "robot", "parts"];
const NEW_EXPECTATION_KEYS = ["part", "near", "within", "logged"];

function newKeysOf({ at, name }: StoredDevice, isTile: boolean): string[] {
  // Version 1 refused a place that is no number too, so that is left for `checkFloor` to report.
  const isIdlePlace = !isTile && Array.isArray(at) && at.every((each) => typeof each === "number");
  // A name that is a text has no bearing on a run.
  const isOddName = typeof name !== "string";
  return [...(isIdlePlace ? ["at"] : []), ...NEW_DEVICE_KEYS, ...(isOddName ? ["name"] : [])];
}

function migratedBench(bench: StoredBench, kindOf: KindOf): StoredBench {
  const unused: Unused[] = [];
  const take = <T extends StoredBench | StoredDevice>(
    from: T,
    keys: string[],
    device?: string,
  ): T => {
    for (const key of keys.filter((each) => from[each] !== undefined)) {
      unused.push({ ...(device && { device }), key, value: from[key] });
    }
    return without(from, keys);
  };
  const rest = take(bench, NEW_KEYS);
  const devices = bench.devices.map((device) =>
    take(device, newKeysOf(device, !!kindOf(device.id)?.tiled), device.id),
  );
  return withUnused({ ...rest, devices }, unused);
}

function migratedChecks(project: StoredProject): StoredProject {
  if (!project.checks) return project;
  const unused: Unused[] = [];
  const checks = project.checks.map((check) => {
    const expect = check.expect?.map((expectation) => {
      const moved = Object.entries(expectation).filter(([key]) =>
        NEW_EXPECTATION_KEYS.includes(key),
      );
      for (const [key, value] of moved) unused.push({ check: check.name, key, value });
      return without(expectation, NEW_EXPECTATION_KEYS);
    });
    return { ...check, ...(expect && { expect }) };
  });
  return withUnused({ ...project, checks }, unused) as StoredProject;
}

/** One of the present version is given back as it is. */
export function migrated<T extends StoredProject | Project>(project: T): T {
  if (project.version !== 1) return project;
  const changed = migratedChecks(sifted(withEachBench(project, migratedBench), () => false));
  return { ...withPartsUnguessed(changed), version: FORMAT_VERSION } as T;
}

/** For devices that version 1 stored apart from their project, such as a class is marked on. */
export function migratedBareBench<T extends object>(bench: T): T {
  const stored = bench as StoredBench;
  return without(migratedBench(stored, kindsOnBare(stored)), ["unused"]) as T;
}

/**
 * Tells one link's project from another's. Browsers hold those that version 1 worked out, so it is
 * taken before the migration, and the order of the schemas' keys must stay as it is.
 */
export function fingerprintOf(project: StoredProject): string {
  return sourceHash(JSON.stringify({ ...project, version: 1 }));
}
