// Brings each locales/*.po in line with the English in the source. A language that is named is begun.
import fs from "node:fs";
import { blocklyPhrases } from "./words/blockly-texts";
import { usedPhrases } from "./words/phrases";
import { poFile, readCatalogue, translatedLanguages, updatedPo } from "./words/po-files";

const ours = usedPhrases();
for (const language of new Set([
  ...translatedLanguages(),
  ...Intl.getCanonicalLocales(process.argv.slice(2)),
])) {
  const phrases = [...ours, ...blocklyPhrases()];
  const file = poFile(language);
  const before = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  fs.writeFileSync(file, updatedPo(before, language, phrases));
  const done = Object.keys(readCatalogue(file)).length;
  console.log(`${file}: ${done} of ${phrases.length} texts are translated`);
}
