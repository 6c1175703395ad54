// Reads all that one program has asked for, and each package that those depend on.
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { sourceHash } from "../source-hash";
import { dependenciesOf } from "./listed-files";
import { withPackage } from "./read-package";

export function readExtensions(request: ExtensionRequest): Extensions {
  const { device, uses, packages, files } = request;
  const plain = environmentOf({ device });
  let environment = plain;
  const seen = new Set<string>();
  const add = (key: string): void => {
    if (seen.has(key)) return;
    seen.add(key);
    if (!Object.hasOwn(packages, key))
      throw new UserError(words("This project lacks the extension “{key}”.", { key }));
    const source = { key, files: packages[key].files };
    dependenciesOf(source).forEach(add);
    environment = withPackage(environment, source);
  };
  const problems: Problem[] = [];
  try {
    uses.forEach(add);
    if (files) environment = withPackage(environment, { key: "", files }, "own");
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push({ severity: "error", message: error.words });
  }
  const id = sourceHash(JSON.stringify(request));
  return { id, packages: environment.packages.slice(plain.packages.length), problems };
}
