// Tells a program that names an extension which one it lacks.
import { wellKnown } from "../../runtime/environment/well-known";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { followsFirmware } from "../../runtime/language/firmware/follows";
import { libraryIndex } from "../../runtime/library";
import type { MissingPackage, Problem } from "../../runtime/problem";
import { words, type Value } from "../../runtime/words";

function ownerOf(name: string): [title: Value, lacks: MissingPackage] | undefined {
  const entry = libraryIndex.find(({ names }) => names.includes(name));
  if (entry) return [entry.card?.title ?? entry.key, { key: entry.key }];
  const known = wellKnown.find(({ namespaces }) => namespaces.includes(name));
  return known && [known.name, { key: known.key, from: `github:${known.repository}` }];
}

/** `name` is unknown: one before a dot, as `OLED`, or one with its namespace, as `radio.sendMessage`. */
export function missingExtension(
  name: string,
  kind: DeviceKind,
  keys: readonly string[],
): Pick<Problem, "message" | "lacks"> | undefined {
  const [title, lacks] = (followsFirmware(kind) && ownerOf(name)) || [];
  if (!lacks || keys.includes(lacks.key)) return undefined;
  const message = words(
    "“{name}” comes from the extension “{title}”, which this program doesn't have yet.",
    { name, title: title! },
  );
  return { message, lacks };
}
