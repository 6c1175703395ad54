import { quotedList, words, type Words } from "./words";

/** A complaint that names each key of `given` which `known` lacks, if there is one. */
export function unknownKeys(given: object, known: object, where: Words): Words[] {
  const odd = Object.keys(given).filter((key) => !Object.hasOwn(known, key));
  if (odd.length === 0) return [];
  const list = Object.keys(known).join(", ");
  return [
    words("Unknown in {where}: {odd}. The keys are {list}.", { where, odd: quotedList(odd), list }),
  ];
}
