import type { Extensions } from "../api/package";
import { deviceKind } from "../devices";
import { builtInPackages } from "../generated/packages";
import { environmentWith, type Environment } from "./environment";

/** Each edit of a package makes another, and each holds its parsed files. */
const MOST_EXTENDED = 16;

const plain = new Map<string, Environment>();
/** By the extensions' id, the least recently used first. */
const extended = new Map<string, Environment>();

function plainEnvironment(device: string): Environment {
  if (!plain.has(device)) {
    plain.set(device, environmentWith(deviceKind(device), builtInPackages[device] ?? []));
  }
  return plain.get(device)!;
}

/** A program's kind of device, the built-in packages that work on it, and its extensions. */
export function environmentOf(
  { device }: { readonly device: string },
  extensions?: Extensions,
): Environment {
  const below = plainEnvironment(device);
  if (!extensions) return below;
  const builtIn = below.packages.filter(({ key }) => !extensions.replaces?.includes(key));
  const environment = extended.get(extensions.id) ?? {
    ...environmentWith(below.kind, [...builtIn, ...extensions.packages]),
    extensions,
  };
  extended.delete(extensions.id);
  extended.set(extensions.id, environment);
  if (extended.size > MOST_EXTENDED) extended.delete([...extended.keys()][0]);
  return environment;
}
