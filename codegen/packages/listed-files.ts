import type { PackageSource, SourceText } from "../../runtime/api/package";
import { UserError, words } from "../../runtime/words";
import { configOf } from "./config";

/** A condition is names joined by `||` and `&&`, each perhaps after a `!`. */
function isMet(condition: string, has: (name: string) => boolean): boolean {
  const holds = (term: string): boolean => {
    const [, nots, name] = /^([!\s]*)(.*)$/s.exec(term)!;
    return has(name.trim()) === (nots.split("!").length % 2 === 1);
  };
  return !condition.trim() || condition.split("||").some((all) => all.split("&&").every(holds));
}

/**
 * A package's TypeScript, in the order in which it runs. `has` answers for the names in its
 * `fileDependencies`.
 */
export function listedFiles(source: PackageSource, has: (name: string) => boolean): SourceText[] {
  const { key, files } = source;
  const { files: listed, fileDependencies } = configOf(source);
  return listed
    .filter((name) => name.endsWith(".ts") && isMet(fileDependencies.get(name) ?? "", has))
    .map((name) => {
      if (Object.hasOwn(files, name)) return { name, text: files[name] };
      throw new UserError(words("The package “{key}” lacks its file {name}.", { key, name }));
    });
}
