// Finds the packages that a program needs and puts them in running order, by MakeCode's rules.
// None of this needs the parser.
import type { ExtensionRequest, PackageSource, StoredPackage } from "../../runtime/api/package";
import { wellKnown } from "../../runtime/environment/well-known";
import { limits } from "../../runtime/limits";
import type { MissingPackage, Problem } from "../../runtime/problem";
import { figure, quotedList, UserError, words, type Words } from "../../runtime/words";
import { addressOf, isNewer, isSameExtension, repositoryOf } from "./address";
import { BUNDLED, checkSizeOf, configOf } from "./config";

/** Gives the built-in package of a key. */
export type Library = (key: string) => StoredPackage | undefined;

export interface Resolved extends PackageSource, StoredPackage {
  readonly isFromLibrary: boolean;
  /** For each key in its `pxt.json` that a package meets: that package's key. */
  readonly needs: ReadonlyMap<string, string>;
}

export interface Resolution {
  /** Dependencies first. */
  readonly order: readonly Resolved[];
  /** Those that nothing can start without are also among the problems, as their `lacks`. */
  readonly missing: readonly MissingPackage[];
  /** What asks for a repository, and has got the library's package with the same calls. */
  readonly stoodInFor: readonly MissingPackage[];
  readonly problems: readonly Problem[];
}

/** MakeCode's names for what a board has anyway. One editor has its radio under a German name. */
const PART_OF_A_BOARD = ["core", "radio", "microphone", "funk"];

/** What MakeCode once called them, as some extensions still do. */
const OLD_NAMES = /^(microbit(-(radio|led|music|game|pins|serial))?|pxt-microbit-v2-extension)$/;

export function isPartOfABoard(key: string): boolean {
  return PART_OF_A_BOARD.includes(key) || OLD_NAMES.test(key);
}

/** The others that come with MakeCode's editor, and so can't be fetched from anywhere. */
const IN_THE_EDITOR = [
  ...["audio-recording", "audio-samples", "bitmap", "bluetooth", "color", "datalogger"],
  ...["devices", "flashlog", "fonts", "radio-broadcast", "servo", "settings"],
];

export function isBundled(key: string): boolean {
  return IN_THE_EDITOR.includes(key);
}

export function resolvePackages(
  { uses, packages }: Pick<ExtensionRequest, "uses" | "packages">,
  library: Library,
): Resolution {
  const resolver = new Resolver(packages, library);
  for (const key of [...uses].sort()) resolver.meet({ key });
  const { problems, stoodInFor, skipped } = resolver;
  const missing = [...problems.flatMap(({ lacks }) => lacks ?? []), ...skipped.values()];
  return { order: [...resolver.done.values()], missing, stoodInFor, problems };
}

type Found = Omit<Resolved, "needs">;

class Resolver {
  readonly done: Map<string, Resolved> = new Map();
  readonly problems: Problem[] = [];
  readonly stoodInFor: MissingPackage[] = [];
  readonly skipped: Map<string, MissingPackage> = new Map();
  /** All that were found, sound or not. */
  private readonly seen: Map<string, Found> = new Map();
  /** The keys on the way down to the package that is being read. */
  private readonly path: string[] = [];

  constructor(
    private readonly packages: ExtensionRequest["packages"],
    private readonly library: Library,
  ) {}

  /** Gives the key of the package that meets the wish. */
  meet(wish: MissingPackage, mayBeSkipped: boolean = false): string | undefined {
    if (isPartOfABoard(wish.key) && !Object.hasOwn(this.packages, wish.key)) return undefined;
    const held = this.inProject(wish);
    // One with no files is only a note of where it comes from.
    const isNote = held && Object.keys(held.files).length === 0;
    const wanted = isNote && held.from ? { ...wish, from: held.from } : wish;
    const found = held && !isNote ? held : this.inLibrary(wanted);
    if (!found) return this.lack(wanted, mayBeSkipped);
    this.compare(wish, found);
    // Under a second key, an extension would only clash with itself.
    const isTwin = ({ from }: Found): boolean =>
      isSameExtension(addressOf(from), addressOf(found.from));
    const { key } = this.seen.get(found.key) ?? [...this.seen.values()].find(isTwin) ?? found;
    if (this.path.includes(key)) this.refuse(circle(this.path.slice(this.path.indexOf(key))));
    else if (!this.seen.has(key)) this.add(found);
    return key;
  }

  private add(found: Found): void {
    const { key } = found;
    this.seen.set(key, found);
    if (this.seen.size > limits.packages) {
      if (this.seen.size === limits.packages + 1) this.refuse(tooMany(key));
      return;
    }
    this.path.push(key);
    try {
      checkSizeOf(found);
      const { dependencies } = configOf(found);
      const needs = new Map<string, string>();
      for (const wanted of [...dependencies.keys()].sort()) {
        const from = dependencies.get(wanted);
        const wish = { key: wanted, ...(addressOf(from) && { from }), neededBy: key };
        // MakeCode goes on without one that is said to be among its own, and is not.
        const met = this.meet(wish, !from || from === BUNDLED);
        if (met !== undefined) needs.set(wanted, met);
      }
      this.done.set(key, { ...found, needs });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.refuse(error.words);
    }
    this.path.pop();
  }

  /** By its key; else the same repository under another, or the same key in other letter case. */
  private inProject({ key: wanted, from }: MissingPackage): Found | undefined {
    const keys = Object.keys(this.packages);
    const address = addressOf(from);
    const key =
      keys.find((each) => each === wanted) ??
      keys.find((each) => isSameExtension(addressOf(this.packages[each].from), address)) ??
      keys.find((each) => each.toLowerCase() === wanted.toLowerCase());
    return key === undefined ? undefined : { ...this.packages[key], key, isFromLibrary: false };
  }

  private inLibrary(wish: MissingPackage): Found | undefined {
    const address = addressOf(wish.from);
    const known = wellKnown.find(({ key, repository }) =>
      address ? isSameExtension(address, addressOf(`github:${repository}`)) : key === wish.key,
    );
    const key = known?.builtIn ?? wish.key;
    const stored = this.library(key);
    if (!stored) return undefined;
    // The project's own package of that key hides the library's.
    const own = this.inProject({ key });
    if (own && Object.keys(own.files).length > 0) return own;
    if (address) this.stoodInFor.push(wish);
    return { files: stored.files, key, isFromLibrary: true };
  }

  private lack(wish: MissingPackage, mayBeSkipped: boolean): undefined {
    const { key, neededBy } = wish;
    if (!wish.from && isBundled(key)) return this.refuse(notSimulated(wish));
    if (!wish.from && mayBeSkipped) return this.skip(wish);
    if (this.problems.some(({ lacks }) => lacks?.key === key)) return undefined;
    const known = wellKnown.find((each) => each.key === key);
    const lacks = known ? { from: `github:${known.repository}`, ...wish } : wish;
    const message =
      neededBy === undefined
        ? words("This project lacks the extension “{key}”.", { key })
        : words("This project lacks the extension “{key}”, which “{neededBy}” needs.", {
            key,
            neededBy,
          });
    this.problems.push({ severity: "error", message, lacks });
    return undefined;
  }

  private skip(wish: MissingPackage): undefined {
    const { key, neededBy } = wish;
    if (this.skipped.has(key)) return undefined;
    this.skipped.set(key, wish);
    const message = words(
      "“{neededBy}” asks for the extension “{key}”, which this project lacks. It is tried without it, as in MakeCode.",
      { key, neededBy: neededBy! },
    );
    this.problems.push({ severity: "warning", message });
    return undefined;
  }

  private compare({ from, neededBy = "" }: MissingPackage, { key, from: origin }: Found): void {
    const [wanted, held] = [addressOf(from), addressOf(origin)];
    if (!wanted || !held) return;
    if (!isSameExtension(wanted, held)) {
      this.refuse(
        words(
          "Two different extensions are called “{key}”: this project has the one from {held}, but “{neededBy}” needs the one from {wanted}. A project can hold only one of them.",
          { key, neededBy, held: repositoryOf(held), wanted: repositoryOf(wanted) },
        ),
      );
    } else if (isNewer(wanted.ref, held.ref)) {
      const message = words(
        "“{neededBy}” asks for version {wanted} of “{key}”, but this project has the older {held}.",
        { key, neededBy, held: held.ref!, wanted: wanted.ref! },
      );
      this.problems.push({ severity: "warning", message });
    }
  }

  private refuse(message: Words): undefined {
    this.problems.push({ severity: "error", message });
    return undefined;
  }
}

function circle(keys: readonly string[]): Words {
  return keys.length === 1
    ? words("The package “{key}” needs itself, so it can't start.", { key: keys[0] })
    : words("These packages need each other in a circle, so none can start first: {keys}.", {
        keys: quotedList(keys),
      });
}

function tooMany(key: string): Words {
  return words("There is no room for the package “{key}”: a program can have {limit}.", {
    key,
    limit: figure(limits.packages),
  });
}

function notSimulated({ key, neededBy }: MissingPackage): Words {
  return neededBy === undefined
    ? words("“{key}” is a part of MakeCode that Glowbench doesn't have.", { key })
    : words("“{neededBy}” needs “{key}”, a part of MakeCode that Glowbench doesn't have.", {
        key,
        neededBy,
      });
}
