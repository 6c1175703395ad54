// What extensions ask of the runtime that a hex is made from. We have one for each micro:bit, as
// MakeCode built it for a project with no extension, and nothing that compiles C++.
import * as z from "zod/mini";
import type { Problem } from "../../runtime/problem";
import { joined, quotedList, words, type Words } from "../../runtime/words";
import { configOf } from "../packages/config";
import { BUNDLED, wholeConfigIn, type Dependency } from "./dependencies";
import type { ExportedProgram } from "./project-files";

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

export function isCpp(fileName: string): boolean {
  return /\.(c|cc|cpp|s)$/i.test(fileName);
}

function hasCpp(one: Dependency): boolean {
  return one.named === BUNDLED
    ? BUNDLED_WITH_CPP.includes(one.key)
    : configOf(one).files.some(isCpp);
}

/** With the one that brought it along, since that is the one that the user knows. */
function nameOf(one: Dependency, all: readonly Dependency[]): Words {
  const userOf = ({ key }: Dependency): Dependency | undefined =>
    all.find((each) => configOf(each).dependencies.has(key));
  let user = one;
  for (let above = userOf(user); above && !user.isUsed; above = userOf(user)) user = above;
  if (user === one || one.named === BUNDLED) return quotedList([user.key]);
  return words("“{key}” (a part of “{user}”)", { key: one.key, user: user.key });
}

/** Absent if a hex can be made here. */
export function cppProblem({
  dependencies = [],
  files = {},
}: ExportedProgram): Problem | undefined {
  const names = [
    ...dependencies.filter(hasCpp).map((one) => nameOf(one, dependencies)),
    ...Object.keys(files)
      .filter(isCpp)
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

function onlyOnV2({ key }: Dependency): Words {
  return words("“{key}” works only on a micro:bit V2.", { key });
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
