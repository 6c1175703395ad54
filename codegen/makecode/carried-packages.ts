// The extensions of a MakeCode project: those whose files came with it, and those that it only names.
import * as z from "zod/mini";
import type { StoredPackage } from "../../runtime/api/package";
import { limits } from "../../runtime/limits";
import { libraryEntry, libraryIndex } from "../../runtime/library";
import { editors } from "../devices/editors";
import { addressOf, isSameExtension } from "../packages/address";
import { BUNDLED, CONFIG } from "../packages/config";
import {
  filesWhere,
  IN_A_FILE,
  MODULES,
  NOTE,
  noteIn,
  PACKAGED,
  parsedOr,
  type Files,
} from "./sent-package";

export interface Carried {
  readonly packages: Readonly<Record<string, StoredPackage>>;
  readonly uses: readonly string[];
  /** The keys of MakeCode's own packages that we have nothing for. */
  readonly leftOut: readonly string[];
}

/** The packages whose calls the bench has. */
const partsOfBoards: ReadonlySet<string> = new Set(
  editors.flatMap(({ packages, otherPackages, boards }) => [
    ...packages,
    ...otherPackages,
    ...Object.values(boards?.packages ?? {}),
  ]),
);

const filesSchema = z.record(z.string(), z.string());
const anyByName = z.record(z.string(), z.unknown());
const configSchema = z.object({ dependencies: anyByName });

export function carriedPackages(
  files: Files,
  dependencies: Readonly<Record<string, unknown>>,
): Carried {
  const gatherer = new Gatherer(files);
  const uses = Object.entries(dependencies).flatMap(
    ([key, named]) => gatherer.take(key, named, true) ?? [],
  );
  const { packages, leftOut } = gatherer;
  return { packages: Object.fromEntries(packages), uses: [...new Set(uses)], leftOut };
}

class Gatherer {
  readonly packages: Map<string, StoredPackage> = new Map();
  readonly leftOut: string[] = [];
  /** By the key in MakeCode: ours, unless a program needn't ask for it. */
  private readonly taken: Map<string, string | undefined> = new Map();
  private readonly packaged: ReadonlyMap<string, unknown>;

  constructor(private readonly files: Files) {
    this.packaged = new Map(Object.entries(parsedOr(anyByName, files[PACKAGED]) ?? {}));
  }

  take(key: string, given: unknown, isUsed: boolean, depth: number = 0): string | undefined {
    if (partsOfBoards.has(key) || depth > limits.packages) return undefined;
    if (this.taken.has(key)) return this.taken.get(key);
    const named = typeof given === "string" && given ? given : BUNDLED;
    const files = this.filesOf(key, named);
    if (!files) return isUsed ? this.onlyNamed(key, named) : undefined;
    const note = noteIn(files);
    const ours = note.own === "builtIn" ? undefined : (note.key ?? key);
    this.taken.set(key, ours);
    if (ours !== undefined && !note.own) {
      const from = note.from ?? (addressOf(named) && named);
      this.packages.set(ours, { files: asItWas(files, note.config), ...(from && { from }) });
    }
    const needs = parsedOr(configSchema, files[CONFIG])?.dependencies ?? {};
    for (const [other, how] of Object.entries(needs)) this.take(other, how, false, depth + 1);
    return ours;
  }

  private onlyNamed(key: string, named: string): string | undefined {
    const address = addressOf(named);
    const same = libraryIndex.find(({ inMakeCode }) =>
      isSameExtension(addressOf(inMakeCode), address),
    );
    if (same) return same.key;
    if (address) this.packages.set(key, { files: {}, from: named });
    if (named !== BUNDLED || libraryEntry(key)) return key;
    // The program runs without it for as long as it doesn't call it.
    this.leftOut.push(key);
    return undefined;
  }

  private filesOf(key: string, named: string): Files | undefined {
    const { files, packaged } = this;
    if (named.startsWith(IN_A_FILE)) {
      const name = named.slice(IN_A_FILE.length).replace(/^\.\//, "");
      return Object.hasOwn(files, name) ? parsedOr(filesSchema, files[name]) : undefined;
    }
    // MakeCode may have given it a later version than was asked for.
    const address = packaged.has(named)
      ? named
      : [...packaged.keys()].find((each) => isSameExtension(addressOf(each), addressOf(named)));
    if (address !== undefined) return filesSchema.safeParse(packaged.get(address)).data;
    const folder = `${MODULES}${key}/`;
    if (!Object.hasOwn(files, folder + CONFIG)) return undefined;
    const inside = Object.entries(filesWhere(files, (path) => path.startsWith(folder)));
    return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length), text]));
  }
}

function asItWas(files: Files, config: string | null | undefined): Files {
  const rest = filesWhere(files, (name) => name !== NOTE && (name !== CONFIG || config !== null));
  return typeof config === "string" ? { ...rest, [CONFIG]: config } : rest;
}
