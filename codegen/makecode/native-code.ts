// What extensions ask of the runtime that a hex is made from. We have one for each micro:bit, as
// MakeCode built it for a project with no extension, and nothing that compiles C++. So a hex can be
// made for as long as the program calls none.
import * as z from "zod/mini";
import { libraryEntry } from "../../runtime/library";
import type { Problem } from "../../runtime/problem";
import { joined, quotedList, words, type Value, type Words } from "../../runtime/words";
import { BUNDLED, configOf } from "../packages/config";
import { wholeConfigIn, type Dependency } from "./dependencies";
import { MAIN, type ExportedProgram } from "./project-files";
import type { Files } from "./sent-package";

/** Of the library's extensions, those that are C++ in MakeCode. */
const BUNDLED_WITH_CPP = ["flashlog"];

/** Our runtimes are built with this, as any is that has the radio. */
const RUNTIME_SETTINGS = '{"microbit-dal":{"bluetooth":{"enabled":0}}}';

const V1 = "mbdal";

const configSchema = z.object({
  yotta: z.catch(
    z.optional(z.object({ config: z.optional(z.record(z.string(), z.unknown())) })),
    undefined,
  ),
  disablesVariants: z.catch(z.array(z.string()), []),
});

const SHIM = /\bshim\s*=\s*["']?([\w:]+)/g;

export function isCpp(fileName: string): boolean {
  return /\.(c|cc|cpp|s)$/i.test(fileName);
}

/** C++ that no shim leads into must be there for what it does by itself. */
function isCalledOrRuns(files: Files, missingShims: readonly string[]): boolean {
  const shims = Object.entries(files)
    .filter(([name]) => name.endsWith(".ts"))
    .flatMap(([, text]) => [...text.matchAll(SHIM)].map(([, shim]) => shim))
    .filter((shim) => shim.includes("::"));
  return shims.length === 0 || shims.some((shim) => missingShims.includes(shim));
}

function needsCpp(one: Dependency, missingShims: readonly string[]): boolean {
  return one.named === BUNDLED
    ? BUNDLED_WITH_CPP.includes(one.key)
    : configOf(one).files.some(isCpp) && isCalledOrRuns(one.files, missingShims);
}

function titleOf({ key, isFromLibrary }: Dependency): Value {
  return (isFromLibrary && libraryEntry(key)?.card?.title) || key;
}

/** With the one that brought it along, since that is the one that the user knows. */
function nameOf(one: Dependency, all: readonly Dependency[]): Words {
  const userOf = ({ key }: Dependency): Dependency | undefined =>
    all.find((each) => configOf(each).dependencies.has(key));
  let user = one;
  for (let above = userOf(user); above && !user.isUsed; above = userOf(user)) user = above;
  if (user === one || one.named === BUNDLED) return words("“{name}”", { name: titleOf(user) });
  return words("“{key}” (a part of “{user}”)", { key: one.key, user: titleOf(user) });
}

/** Absent if no C++ is needed. Only a try at the hex shows which shims are called and missing. */
export function cppProblem(
  { dependencies = [], files = {}, source }: ExportedProgram,
  missingShims: readonly string[] = [],
): Problem | undefined {
  const names = [
    ...dependencies
      .filter((one) => needsCpp(one, missingShims))
      .map((one) => nameOf(one, dependencies)),
    ...Object.keys(files)
      .filter((name) => isCpp(name) && isCalledOrRuns({ ...files, [MAIN]: source }, missingShims))
      .map((name) => quotedList([name])),
  ];
  if (names.length === 0) return undefined;
  const message = words(
    "{names} {count, plural, one {needs} other {need}} C++, which only MakeCode can build. So you get a .mkcd file, and MakeCode makes the .hex from that.",
    { names: joined(names, ", "), count: names.length },
  );
  return {
    severity: "error",
    message: joined([
      message,
      ...dependencies.filter((one) => one.isUsed && isForV2Only(one)).map(onlyOnV2),
    ]),
  };
}

export function isForV2Only({ files }: Dependency): boolean {
  return configSchema.parse(wholeConfigIn(files)).disablesVariants.includes(V1);
}

function onlyOnV2(one: Dependency): Words {
  return words("“{key}” works only on a micro:bit V2.", { key: titleOf(one) });
}

export function runtimeWarnings({ dependencies = [] }: ExportedProgram): Problem[] {
  return dependencies
    .filter(({ named }) => named !== BUNDLED)
    .flatMap((one) => {
      const { key, files } = one;
      const settings = JSON.stringify(configSchema.parse(wholeConfigIn(files)).yotta?.config ?? {});
      return [
        isForV2Only(one) && onlyOnV2(one),
        !["{}", RUNTIME_SETTINGS].includes(settings) &&
          words(
            "“{key}” asks for settings of the board that only MakeCode can make. This file is made without them.",
            { key },
          ),
      ];
    })
    .filter((message) => message !== false)
    .map((message) => ({ severity: "warning", message }));
}
