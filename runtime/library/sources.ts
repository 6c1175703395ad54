// The built-in extensions' files. The page's main thread must not import this but with `import()`.
import type { StoredPackage } from "../api/package";
import { sources } from "../generated/library-sources";

/** By key. Their English is in the catalogues, as that of the built-in packages is. */
export const librarySources: Readonly<Record<string, StoredPackage>> = sources;
