import { deviceKind } from "../devices";
import { builtInPackages } from "../generated/packages";
import { environmentWith, type Environment } from "./environment";

const known = new Map<string, Environment>();

/** A program's kind of device, with the built-in packages that work on it. */
export function environmentOf({ device }: { readonly device: string }): Environment {
  if (!known.has(device)) {
    known.set(device, environmentWith(deviceKind(device), builtInPackages[device] ?? []));
  }
  return known.get(device)!;
}
