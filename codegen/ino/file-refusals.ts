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
  "öffne seinen ganzen Ordner, eine Zip-Datei davon oder alle seine Dateien zusammen.",
);

export function missingFile(name: string): Words {
  return words(
    `The file ${name} is missing, and the bench has no library of that name. If it belongs to the sketch, ${OPEN_WHOLE_FOLDER.en}`,
    `Die Datei ${name} fehlt, und die Werkbank hat keine Bibliothek mit diesem Namen. Wenn sie zum Sketch gehört, ${OPEN_WHOLE_FOLDER.de}`,
  );
}

export function outsideFolder(name: string): Words {
  return words(
    `${name} lies outside the sketch's folder, so it is not read. Copy it into the folder.`,
    `${name} liegt außerhalb des Sketch-Ordners und wird darum nicht gelesen. Kopiere die Datei in den Ordner.`,
  );
}

export const ENDLESS_INCLUDES = words(
  `Files include each other more than ${limits.nesting} deep. Begin each header with #pragma once.`,
  `Dateien binden einander mehr als ${limits.nesting} Ebenen tief ein. Beginne jede Header-Datei mit #pragma once.`,
);

export function unknownValue(name: string): Words {
  return words(
    `The board defines “${name}”, but Glowbench doesn't know it as a whole number, so it can't decide this #if.`,
    `Die Platine definiert „${name}“, aber Glowbench kennt es nicht als ganze Zahl und kann dieses #if darum nicht entscheiden.`,
  );
}

export const DIVIDED_BY_ZERO = words("This #if divides by 0.", "Dieses #if teilt durch 0.");
