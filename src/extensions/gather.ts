// Brings together all that a project needs for some extensions, before the project is changed.
import { addressOf, isSameExtension, type Address } from "../../codegen/packages/address";
import type { StoredPackage } from "../../runtime/api/package";
import { libraryEntry } from "../../runtime/library";
import { limits } from "../../runtime/limits";
import type { MissingPackage } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import type { Packages } from "../project/package-edits";
import type { Project } from "../project/project";
import { resolutionOf } from "../project/resolution";
import { isSameData } from "../project/same-data";

export interface Order {
  readonly keys: readonly string[];
  /** Those of them that are not the project's or the library's. One with no files is downloaded. */
  readonly given?: Packages;
  /** Looks among what came with them. */
  find?(wish: MissingPackage): Promise<StoredPackage | undefined>;
}

export interface Leave {
  /** Absent until the user has allowed it. */
  readonly download?: (address: Address, key: string) => Promise<StoredPackage>;
  /** A package may take the place of another with its key. */
  readonly replace?: boolean;
}

/** The user has to be asked first. */
export class NeedsDownload extends Error {
  constructor(
    readonly address: Address,
    readonly neededBy?: string,
  ) {
    super();
  }
}

export class KeyTaken extends UserError {
  constructor(key: string) {
    super(words("This project already has a different extension called “{key}”.", { key }));
  }
}

/** A project has to fit in a file that can be opened, with its programs. */
const MOST_LETTERS = limits.fileBytes / 2;

export function hasFiles(stored: StoredPackage | undefined): boolean {
  return Object.keys(stored?.files ?? {}).length > 0;
}

class Gathering {
  readonly added: Map<string, StoredPackage> = new Map();
  private readonly held: Map<string, StoredPackage>;
  /** The keys of the library's packages that programs rely on. */
  private readonly borrowed: Set<string>;
  private readonly tried: Set<string> = new Set();

  constructor(
    { packages = {}, programs }: Project,
    private readonly order: Order,
    private readonly leave: Leave,
  ) {
    this.held = new Map(Object.entries(packages));
    const inUse = programs.flatMap((program) => resolutionOf({ packages }, program).order);
    this.borrowed = new Set(inUse.filter((each) => each.isFromLibrary).map(({ key }) => key));
  }

  get all(): Packages {
    return Object.fromEntries([...this.held, ...this.added]);
  }

  take(key: string, stored: StoredPackage): void {
    const held = this.held.get(key);
    if (hasFiles(held) && isSameData(held?.files, stored.files)) return;
    const isVersion = isSameExtension(addressOf(held?.from), addressOf(stored.from));
    if (!hasFiles(stored) && (!stored.from || (held && isVersion))) return;
    const isTaken = hasFiles(held) ? !isVersion : this.borrowed.has(key);
    if (isTaken && !this.leave.replace) throw new KeyTaken(key);
    this.added.set(key, stored);
  }

  /** Gets one more package, and returns whether any was still wanted. */
  async advance(): Promise<boolean> {
    const { missing, stoodInFor, problems } = resolutionOf(
      { packages: this.all },
      { uses: this.order.keys },
    );
    const error = problems.find(({ severity, lacks }) => severity === "error" && !lacks);
    if (error) throw new UserError(error.message);
    const isNew = ({ key }: MissingPackage): boolean => !this.tried.has(key);
    const wish = missing.find(isNew) ?? stoodInFor.find(isNew);
    if (!wish) {
      const lack = problems.find(({ lacks }) => lacks);
      if (lack) throw new UserError(lack.message);
      return false;
    }
    this.tried.add(wish.key);
    const stored = await (missing.includes(wish) ? this.obtain(wish) : this.original(wish));
    if (stored) this.added.set(wish.key, stored);
    return true;
  }

  private async obtain(wish: MissingPackage): Promise<StoredPackage | undefined> {
    const [found, address] = [await this.order.find?.(wish), addressOf(wish.from)];
    if (found || !address) return found;
    if (!this.leave.download) throw new NeedsDownload(address, wish.neededBy);
    return this.leave.download(address, wish.key);
  }

  /**
   * A maker's own copy of a library's package may have more calls, so it is taken where it can be
   * had, unless a program would lose the library's to it.
   */
  private async original(wish: MissingPackage): Promise<StoredPackage | undefined> {
    const entry = libraryEntry(wish.key);
    const isOurs = isSameExtension(addressOf(entry?.inMakeCode), addressOf(wish.from));
    if (!entry?.card || isOurs || this.borrowed.has(wish.key)) return undefined;
    try {
      return await this.obtain(wish);
    } catch (error) {
      if (error instanceof UserError || error instanceof NeedsDownload) return undefined;
      throw error;
    }
  }
}

/** Gives the packages to add. Throws a `UserError` that names one, or `NeedsDownload`. */
export async function gather(project: Project, order: Order, leave: Leave): Promise<Packages> {
  const gathering = new Gathering(project, order, leave);
  for (const [key, stored] of Object.entries(order.given ?? {})) gathering.take(key, stored);
  while (await gathering.advance());
  if (gathering.added.size > 0 && JSON.stringify(gathering.all).length > MOST_LETTERS) {
    throw new UserError(
      words("There is no room for “{key}”: a project's extensions may come to {megabytes} MB.", {
        key: order.keys[0],
        megabytes: MOST_LETTERS / 2 ** 20,
      }),
    );
  }
  return Object.fromEntries([...gathering.added].filter(([, stored]) => hasFiles(stored)));
}
