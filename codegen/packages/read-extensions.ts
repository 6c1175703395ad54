// Reads all that one program has asked for, and each package that those depend on.
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import { hasErrors } from "../../runtime/problem";
import { UserError } from "../../runtime/words";
import { sourceHash } from "../source-hash";
import { resolvePackages } from "./dependencies";
import { withPackages, type Addition } from "./read-package";

export function readExtensions(request: ExtensionRequest): Extensions {
  const { device, files } = request;
  const { order, problems } = resolvePackages(request, () => undefined);
  const additions = order.map((source): Addition => ({ source, role: "used" }));
  if (files) additions.push({ source: { key: "", files }, role: "own" });
  const texts = additions.map(({ source }) => [source.key, source.files]);
  const id = sourceHash(JSON.stringify([device, texts, problems]));
  const plain = environmentOf({ device });
  try {
    const { packages } = withPackages(plain, additions);
    return { id, packages: packages.slice(plain.packages.length), problems };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const refusal = { severity: "error", message: error.words } as const;
    return { id, packages: [], problems: hasErrors(problems) ? problems : [refusal] };
  }
}
