// The form of a project's packages, of what its programs have beside their source, and of its
// devices' parts. What is wrong moves to `unused` with an error, and the rest opens.
import * as z from "zod/mini";
import { isRecord } from "../../blocks/catalogue/stored";
import type { Json } from "../../runtime/json";
import { limits } from "../../runtime/limits";
import { quotedList, words, type Words } from "../../runtime/words";
import { looseObject } from "./loose-object";
import { shortText } from "./short-text";
import {
  withEachBench,
  without,
  withUnused,
  type StoredProject,
  type Unused,
} from "./stored-bench";

const LONGEST_NAME = 200;
const MOST_PARTS = 64;

/** What a value would have to be, if it isn't that. */
type Rule = (value: unknown) => Words | undefined;
type Rules = Readonly<Record<string, Rule>>;
type Whole = Readonly<Record<string, unknown>>;

/** As a key of an object, `__proto__` is lost by any code that assigns to it. */
function isName(text: string): boolean {
  return text.length <= LONGEST_NAME && /^[^\p{Cc}/\\]+$/u.test(text) && text !== "__proto__";
}

export function isPackageKey(key: unknown): key is string {
  return typeof key === "string" && isName(key) && !/^\.+$/.test(key);
}

export function unfitKey(key: string): Words {
  return words(
    "{key} can't be the name of a package. A name has 1 to {most} letters, and no slash.",
    { key: shortText(key), most: LONGEST_NAME },
  );
}

/** One that can't lead out of its folder. */
export function isFilePath(path: string): boolean {
  return path.split("/").every((step) => isName(step) && step !== "..");
}

function areFiles(value: unknown): value is Record<string, string> {
  if (!isRecord(value)) return false;
  return Object.entries(value).every(
    ([path, text]) => isFilePath(path) && typeof text === "string",
  );
}

const keys: Rule = (value) =>
  Array.isArray(value) && value.every(isPackageKey)
    ? undefined
    : words('a list of packages, as in ["neopixel"]');

const ownFiles: Rule = (value) => {
  if (!areFiles(value))
    return words("texts by their files' names, as in {example}", { example: '{"rules.ts": "…"}' });
  if (Object.keys(value).length > limits.packageFiles)
    return words("at most {most} files", { most: limits.packageFiles });
  return ["main.ts", "pxt.json"].some((name) => Object.hasOwn(value, name))
    ? words("files other than main.ts and pxt.json")
    : undefined;
};

const onePackage: Rule = (value) =>
  isRecord(value) && areFiles(value.files) && ["string", "undefined"].includes(typeof value.from)
    ? undefined
    : words("a package's files and perhaps its address, as in {example}", {
        example: '{"files": {"pxt.json": "…", "main.ts": "…"}, "from": "github:owner/name"}',
      });

const aName = words("under a name of 1 to {most} letters, with no slash", { most: LONGEST_NAME });

const partsSchema = z
  .array(
    looseObject({
      kind: z.string(),
      pin: z.optional(z.string()),
      address: z.optional(z.int()),
      off: z.optional(z.boolean()),
    }),
  )
  .check(z.maxLength(MOST_PARTS));

const RULES = {
  project: {
    packages: (value): Words | undefined =>
      isRecord(value)
        ? undefined
        : words("packages by their names, as in {example}", {
            example: '{"rules": {"files": {…}}}',
          }),
  },
  program: { uses: keys, files: ownFiles },
  lesson: { hides: keys },
  device: {
    parts: (value): Words | undefined =>
      partsSchema.safeParse(value).success
        ? undefined
        : words("a list of at most {most} parts, as in {example}", {
            most: MOST_PARTS,
            example: '[{"kind": "servo", "pin": "P1"}]',
          }),
  },
} as const satisfies Record<string, Rules>;

/** By what they are keys of. */
export function packageKeysOf(owner: keyof typeof RULES): string[] {
  return Object.keys(RULES[owner]);
}

/** Says whether a value stays under its key. One that doesn't is kept in `unused`. */
export type Sieve = (given: Unused, rule: Rule) => boolean;

/** The project with only those of these keys that the sieve lets stay. */
export function sifted(project: StoredProject, stays: Sieve): StoredProject {
  const unused: Unused[] = [];
  const sift = <T extends object>(
    whole: T,
    rules: Rules,
    owner: Partial<Unused> = {},
    prefix: string = "",
  ): T => {
    const isLeftOut = (key: string): boolean => {
      const given = { ...owner, key: prefix + key, value: (whole as Whole)[key] };
      if (given.value === undefined || stays(given, rules[key])) return false;
      unused.push(given);
      return true;
    };
    return without(whole, Object.keys(rules).filter(isLeftOut));
  };
  const withParts = withEachBench(project, (bench) => {
    const devices = bench.devices.map((each) => sift(each, RULES.device, { device: each.id }));
    return withUnused({ ...bench, devices }, unused.splice(0));
  });
  const rest = sift(withParts, RULES.project);
  const held = rest.packages as Whole | undefined;
  const ruleFor = (key: string): Rule => (isPackageKey(key) ? onePackage : (): Words => aName);
  const eachPackage = Object.fromEntries(Object.keys(held ?? {}).map((key) => [key, ruleFor(key)]));
  const packages = held && sift(held, eachPackage, {}, "packages.");
  const programs = rest.programs.map((each) => sift(each, RULES.program, { program: each.id }));
  const lesson = rest.lesson && sift(rest.lesson, RULES.lesson, {}, "lesson.");
  const start = lesson?.start?.map((each) =>
    sift(each, RULES.program, { program: each.program }, "lesson.start."),
  );
  const changed = {
    ...rest,
    programs,
    ...(packages && { packages }),
    ...(lesson && { lesson: { ...lesson, ...(start && { start }) } }),
  };
  return withUnused(changed, unused) as StoredProject;
}

function subjectOf({ key, program, device }: Unused): Words {
  if (program !== undefined) return words("“{key}” of program “{id}”", { key, id: program });
  if (device !== undefined) return words("“{key}” of device “{id}”", { key, id: device });
  const [, name] = /^packages\.(.*)$/s.exec(key) ?? [];
  return name === undefined
    ? quotedList([key])
    : words("The package “{key}”", { key: name.slice(0, LONGEST_NAME) });
}

export function checkPackages(given: StoredProject): { project: StoredProject; errors: Words[] } {
  const errors: Words[] = [];
  const project = sifted(given, (entry, rule) => {
    const needed = rule(entry.value);
    if (!needed) return true;
    const values = { what: subjectOf(entry), value: shortText(entry.value as Json), needed };
    errors.push(words("{what} is left out. It is {value}, but must be {needed}.", values));
    return false;
  });
  return { project, errors };
}
