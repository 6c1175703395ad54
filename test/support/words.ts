import { poFile, readCatalogue } from "../../scripts/words/po-files";
import { english, Speaker } from "../../speech/speaker";

export const german = new Speaker("de", readCatalogue(poFile("de")));
export const inGerman = german.say;
export const speakers = { en: english, de: german };
