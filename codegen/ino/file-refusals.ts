// Why a sketch's files can't be put together.
import { limits } from "../../runtime/limits";
import { LineError } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";
import { lineOf, type Located } from "./refusals";

export function refuseWith(at: Located, reason: Words): never {
  throw new LineError(lineOf(at), reason);
}

export const OPEN_WHOLE_FOLDER = words(
  "open its whole folder, a zip of it, or all its files together.",
);

export function missingFile(name: string): Words {
  return words(
    "The file {name} is missing, and the bench has no library of that name. If it belongs to the sketch, {openWholeFolder}",
    { name, openWholeFolder: OPEN_WHOLE_FOLDER },
  );
}

export function outsideFolder(name: string): Words {
  return words(
    "{name} lies outside the sketch's folder, so it is not read. Copy it into the folder.",
    { name },
  );
}

export const ENDLESS_INCLUDES = words(
  "Files include each other more than {nesting} deep. Begin each header with #pragma once.",
  { nesting: limits.nesting },
);

export function unknownValue(name: string): Words {
  return words(
    "The board defines “{name}”, but Glowbench doesn't know it as a whole number, so it can't decide this #if.",
    { name },
  );
}

export const DIVIDED_BY_ZERO = words("This #if divides by 0.");
