// Warnings for keys that look as if they were meant to do something, and don't.
import { isRecord } from "../../blocks/catalogue/stored";
import { quotedList, words, type Words } from "../../runtime/words";
import { deviceSchema } from "./bench-schema";
import { CONDITION_KEYS, DEVICE_KEYS, FLOOR_KEYS, wouldFit } from "./check-floor";
import { packageKeysOf, sifted } from "./check-packages";
import { migrated } from "./migration";
import { programSchema, projectSchema } from "./project";
import type { StoredProject, Unused } from "./stored-bench";

/** In a shorter key, one other letter makes another word. */
const LONG_ENOUGH = 5;

/** What people write for keys that are too short for a slip to be told from another word. */
const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ["use", "uses"],
  ["using", "uses"],
  ["form", "from"],
]);

/** The same but for case, dashes and spaces, and one letter or two that have changed places. */
function isSlipFor(given: string, key: string): boolean {
  const [a, b] = [given, key].map((each) => each.toLowerCase().replace(/[\s_-]/g, ""));
  if (a === b || b.length < LONG_ENOUGH) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const isSameAfter = (inA: number, inB: number): boolean =>
    a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && isSameAfter(2, 2);
  return isSwap || isSameAfter(1, 1) || isSameAfter(1, 0) || isSameAfter(0, 1);
}

function misspelt(wholes: readonly object[], known: readonly string[]): Words[] {
  const odd = [...new Set(wholes.flatMap(Object.keys))].filter((key) => !known.includes(key));
  return odd.flatMap((key) => {
    const guess = known.find((each) => isSlipFor(key, each) || OTHER_WORDS.get(key) === each);
    return guess
      ? words("The key “{key}” has no effect. Did you mean “{guess}”?", { key, guess })
      : [];
  });
}

function tooNew(project: StoredProject): Words[] {
  const unused = (migrated(project).unused ?? []) as Unused[];
  const keys = [...new Set(unused.filter(wouldFit).map(({ key }) => key))];
  if (keys.length === 0) return [];
  return [
    words(
      "In a file of version 1, these have no effect on a board: {keys}. To use them, change the file's “version” to 2.",
      { keys: quotedList(keys) },
    ),
  ];
}

function packagesTooNew(project: StoredProject): Words[] {
  const keys = new Set<string>();
  sifted(project, ({ key, value }, rule) => {
    if (!rule(value)) keys.add(key);
    return false;
  });
  if (keys.size === 0) return [];
  return [
    words(
      "In a file of version 1, these have no effect: {keys}. To use them, change the file's “version” to 2.",
      { keys: quotedList([...keys]) },
    ),
  ];
}

export function idleKeysIn(project: StoredProject): Words[] {
  if (project.version === 1) return [...tooNew(project), ...packagesTooNew(project)];
  const known = (
    schema: { readonly shape: object },
    owner: Parameters<typeof packageKeysOf>[0],
  ): string[] => [...Object.keys(schema.shape), ...packageKeysOf(owner)];
  const packages = isRecord(project.packages) ? Object.values(project.packages) : [];
  return [
    ...misspelt([project], [...known(projectSchema, "project"), ...CONDITION_KEYS, "unused"]),
    ...misspelt(project.programs, known(programSchema, "program")),
    ...misspelt(packages.filter(isRecord), ["files", "from"]),
    ...misspelt(project.devices, [...known(deviceSchema, "device"), ...DEVICE_KEYS]),
    ...misspelt([project.floor].filter(isRecord), FLOOR_KEYS),
    ...misspelt([project.lesson].filter(isRecord), packageKeysOf("lesson")),
  ];
}
