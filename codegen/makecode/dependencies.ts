// A program's extensions as a MakeCode project names them. MakeCode fetches one that has an address
// anew, and drops one that two of its users name differently. So a package keeps its address only
// if all that its pxt.json names is what the project has. Any other is sent whole.
import * as z from "zod/mini";
import type { Package } from "../../runtime/api/package";
import { libraryEntry } from "../../runtime/library";
import { originalEditor } from "../devices/editors";
import type { CheckedProgram } from "../frontend/check";
import { compiledPackages, filesOf, visiblePackages } from "../frontend/package-files";
import { addressOf, isNewer, isSameExtension } from "../packages/address";
import { BUNDLED, CONFIG, configOf } from "../packages/config";
import { isBundled, isPartOfABoard, type Resolved } from "../packages/dependencies";
import type { MakeCodeEditor } from "../targets/editor";
import { IN_A_FILE, NOTE, parsedOr, type Files, type Note } from "./sent-package";

export interface Dependency {
  /** In MakeCode. */
  readonly key: string;
  /** What `dependencies` say of it: `*`, an address, or the file that it is sent in. */
  readonly named: string;
  /** The program asks for it, and not only another package. */
  readonly isUsed: boolean;
  /** Its files are ours, and not those that its address leads to. */
  readonly isFromLibrary: boolean;
  readonly files: Files;
}

export interface Wanted {
  /** Dependencies first. */
  readonly order: readonly Resolved[];
  readonly uses: readonly string[];
  readonly builtIn: ReadonlyMap<string, readonly Package[]>;
}

const anyConfig = z.record(z.string(), z.unknown());

/** All of its keys, of which `configOf` gives only some. */
export function wholeConfigIn(files: Files): Record<string, unknown> {
  return parsedOr(anyConfig, files[CONFIG]) ?? {};
}

export function dependenciesFor(wanted: Wanted, editor: MakeCodeEditor): Dependency[] {
  const builtIn = builtInBelow(wanted);
  const all = [...builtIn, ...wanted.order];
  const done = new Map<string, Dependency>();
  for (const one of all) {
    const { files, isFromLibrary } = one;
    const isBuiltIn = builtIn.includes(one);
    const users = all.filter(({ needs }) => [...needs.values()].includes(one.key));
    const isUsed = isBuiltIn || users.length === 0 || wanted.uses.includes(one.key);
    const address = isBuiltIn ? undefined : addressFor(one, isUsed, users, editor);
    const key = address === BUNDLED ? one.key : keyFor(one.key, all);
    const needs = [...one.needs].map(([asked, met]) => [asked, done.get(met)!] as const);
    const below = wanted.builtIn.get(one.key) ?? [];
    const { dependencies } = configOf(one);
    const isMet = ([asked, met]: (typeof needs)[number]): boolean =>
      asked === met.key && meets(met, dependencies.get(asked)!);
    if (address === BUNDLED || (address && needs.every(isMet) && below.length === 0)) {
      done.set(one.key, { key, named: address, isUsed, isFromLibrary, files });
      continue;
    }
    const others = [...dependencies].filter(([asked]) => !one.needs.has(asked));
    const met = [...needs.map(([, each]) => each), ...below.map((each) => done.get(each.key)!)];
    const fitted = [...others, ...met.map((each) => [each.key, each.named] as const)];
    const own = isBuiltIn ? "builtIn" : isFromLibrary ? "library" : undefined;
    done.set(one.key, {
      key,
      named: `${IN_A_FILE}${key}.extension.json`,
      isUsed,
      isFromLibrary,
      files: filesToSend(one, Object.fromEntries(fitted), own),
    });
  }
  return [...done.values()];
}

/**
 * By an extension's key: the built-in packages that it names. MakeCode checks all of an extension,
 * so this is more than the program may reach.
 */
export function builtInNamedIn({
  packages,
  environment,
  file: main,
}: CheckedProgram): Wanted["builtIn"] {
  const namedBy = (one: Package): Package[] => {
    const named = new Set(filesOf(one).flatMap((file) => compiledPackages(file, environment)));
    return visiblePackages(main, environment).filter(
      (each) => each.role === "builtIn" && named.has(each),
    );
  };
  return new Map(
    packages.filter(({ role }) => role === "used").map((one) => [one.key, namedBy(one)]),
  );
}

/** A built-in package is a file of the project, unless an extension needs it to start earlier. */
function builtInBelow({ builtIn }: Wanted): Resolved[] {
  const all = [...new Set([...builtIn.values()].flat())];
  return all.map(({ key, files }, index) => ({
    key,
    files: Object.fromEntries(files.map(({ name, text }) => [name, text])),
    isFromLibrary: false,
    needs: new Map(all.slice(0, index).map((earlier) => [earlier.key, earlier.key])),
  }));
}

function addressFor(
  one: Resolved,
  isUsed: boolean,
  users: readonly Resolved[],
  editor: MakeCodeEditor,
): string | undefined {
  const asked = users
    .filter(({ from }) => addressOf(from))
    .map((user) => configOf(user).dependencies.get(one.key))
    .find((each) => addressOf(each));
  if (one.isFromLibrary) {
    const theirs = libraryEntry(one.key)?.inMakeCode;
    if (theirs === BUNDLED) return BUNDLED;
    // Those that ours stand for are made for the micro:bit.
    return asked ?? (editor === originalEditor ? theirs : undefined);
  }
  const address = addressOf(one.from);
  if (!address || keyFor(one.key, []) !== one.key) return undefined;
  return !isUsed && isSameExtension(addressOf(asked), address) ? asked : one.from;
}

/** One that the project names is loaded first, and then does for those who ask for no later one. */
function meets({ named, isUsed }: Dependency, asked: string): boolean {
  if (named === BUNDLED || named === asked) return true;
  const [held, wanted] = [addressOf(named), addressOf(asked)];
  if (!isUsed || !isSameExtension(held, wanted)) return false;
  return !wanted!.ref || wanted!.ref === held!.ref || isNewer(held!.ref, wanted!.ref);
}

/** Under some keys MakeCode would take a package of its own instead. */
function keyFor(key: string, all: readonly Resolved[]): string {
  if (!isBundled(key) && !isPartOfABoard(key) && !/^(this|hw)$|---/.test(key)) return key;
  let free = `my-${key.replace(/-+/g, "-")}`;
  while (all.some((each) => each.key === free)) free = `my-${free}`;
  return free;
}

function filesToSend(one: Resolved, dependencies: Files, own: Note["own"]): Files {
  const { key, files, from } = one;
  const { name = key, files: listed } = configOf(one);
  const given = wholeConfigIn(files);
  const present = listed.filter((each) => Object.hasOwn(files, each));
  const config = { ...given, name, dependencies, files: present };
  const isAsItWas = JSON.stringify(config) === JSON.stringify(given);
  const note: Note = { key, from, own, config: isAsItWas ? undefined : (files[CONFIG] ?? null) };
  return {
    ...files,
    [CONFIG]: isAsItWas ? files[CONFIG] : JSON.stringify(config, null, 4),
    [NOTE]: JSON.stringify(note),
  };
}
