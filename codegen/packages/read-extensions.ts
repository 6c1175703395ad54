// Reads all that one program has asked for, and each package that those depend on.
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import { librarySources } from "../../runtime/library/sources";
import { UserError } from "../../runtime/words";
import { sourceHash } from "../source-hash";
import { resolvePackages } from "./dependencies";
import { withPackages, type Addition } from "./read-package";

export function readExtensions(request: ExtensionRequest): Extensions {
  const { device, files } = request;
  const { order, problems } = resolvePackages(request, (key) =>
    Object.hasOwn(librarySources, key) ? librarySources[key] : undefined,
  );
  const additions = order.map((source): Addition => ({
    source,
    role: "used",
    fromLibrary: source.isFromLibrary,
  }));
  if (files) additions.push({ source: { key: "", files }, role: "own" });
  const texts = additions.map(({ source, fromLibrary }) => [source.key, source.files, fromLibrary]);
  const id = sourceHash(JSON.stringify([device, texts, problems]));
  const plain = environmentOf({ device });
  try {
    const all = withPackages(plain, additions).packages;
    const packages = all.filter(({ role }) => role !== "builtIn");
    const replaces = plain.packages.filter((each) => !all.includes(each)).map(({ key }) => key);
    const extensions = { id, packages, replaces, problems };
    // A copy comes back with each program to compile, and will find these files parsed.
    environmentOf({ device }, extensions);
    return extensions;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      id,
      packages: [],
      problems: [...problems, { severity: "error", message: error.words }],
    };
  }
}
