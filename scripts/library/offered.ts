// The library's extensions as a program gets them, for the catalogues and the reference.
import { problemsOfPackage } from "../../codegen/frontend/check";
import { readExtensions } from "../../codegen/packages/read-extensions";
import type { Package } from "../../runtime/api/package";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import { libraryIndex } from "../../runtime/library";
import type { LibraryCard } from "../../runtime/library/entry";
import { hasErrors } from "../../runtime/problem";

export interface Offered {
  readonly key: string;
  readonly card: LibraryCard;
  /** That of the first kind of device that it works on. */
  readonly environment: Environment;
  /** Those that it depends on, and then itself. */
  readonly packages: readonly Package[];
}

function read(key: string, card: LibraryCard): Offered {
  for (const { id: device } of deviceKinds) {
    const extensions = readExtensions({ device, uses: [key], packages: {} });
    const { packages } = extensions;
    const environment = environmentOf({ device }, extensions);
    const problems = packages.flatMap((each) => problemsOfPackage(each, environment));
    if (!hasErrors([...extensions.problems, ...problems]))
      return { key, card, environment, packages };
  }
  throw new Error(`The library's extension ${key} works on no device.`);
}

let offered: readonly Offered[] | undefined;

/** Those that have a card. */
export function offeredExtensions(): readonly Offered[] {
  return (offered ??= libraryIndex.flatMap(({ key, card }) => (card ? read(key, card) : [])));
}
