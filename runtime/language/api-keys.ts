// How compiled code names the parts of a kind's API.
import type { Declaration } from "../api/declaration";
import type { DeviceKind } from "../kernel/device-kind";

export interface ApiKeys {
  /** `method Array.push`. Each further overload has one more prime. */
  readonly byKey: ReadonlyMap<string, Declaration>;
  readonly keyOf: ReadonlyMap<Declaration, string>;
  /** The methods and properties of all classes, by the names after their dots. */
  readonly membersNamed: ReadonlyMap<string, readonly Declaration[]>;
}

const known = new WeakMap<DeviceKind, ApiKeys>();

export function apiKeys(kind: DeviceKind): ApiKeys {
  if (known.has(kind)) return known.get(kind)!;
  const byKey = new Map<string, Declaration>();
  const keyOf = new Map<Declaration, string>();
  const membersNamed = new Map<string, Declaration[]>();
  for (const declaration of kind.api) {
    let key = `${declaration.kind} ${declaration.name}`;
    while (byKey.has(key)) key += "'";
    byKey.set(key, declaration);
    keyOf.set(declaration, key);
    if (declaration.kind !== "method" && declaration.kind !== "property") continue;
    const name = declaration.name.slice(declaration.name.lastIndexOf(".") + 1);
    membersNamed.set(name, [...(membersNamed.get(name) ?? []), declaration]);
  }
  known.set(kind, { byKey, keyOf, membersNamed });
  return known.get(kind)!;
}
