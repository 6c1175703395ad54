// A made-up language: the English in Hebrew letters, so written from the right, and 40% longer.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { po } from "gettext-parser";
import { blocklyPhrases } from "../../scripts/words/blockly-texts";
import { usedPhrases } from "../../scripts/words/phrases";
import { updatedPo } from "../../scripts/words/po-files";

/** Set aside for private use, so that neither Blockly nor the browser has any words in it. */
export const PSEUDO = "qaa";

const LETTERS = [..."אבגדהוזחטיכלמנסעפצקרשתםןףץ"];
const GROWTH = 1.4;

function lengthen(text: string) {
  let owed = 0;
  // After a quoted brace comes the name of a block's gap.
  return text.replace(/(?<!'\{'\w*)[a-z]+/gi, (word) => {
    const length = Math.round(word.length * GROWTH + owed);
    owed += word.length * GROWTH - length;
    const letter = (_, i) => LETTERS[parseInt(word[i % word.length], 36) - 10];
    return Array.from({ length }, letter).join("");
  });
}

function literalsIn(elements) {
  return elements.flatMap((element) =>
    element.type === TYPE.literal
      ? element.location
      : Object.values(element.options ?? {}).flatMap(({ value }) => literalsIn(value)),
  );
}

/** Placeholders and the keywords of plurals stay. */
function translate(message: string) {
  const literals = literalsIn(parse(message, { ignoreTag: true, captureLocation: true }));
  return literals.reduceRight(
    (text, { start: { offset: from }, end: { offset: to } }) =>
      text.slice(0, from) + lengthen(text.slice(from, to)) + text.slice(to),
    message,
  );
}

/** The file that `npm run words` begins, as a translator would hand it back. */
export function pseudoPo() {
  const file = po.parse(updatedPo("", PSEUDO, [...usedPhrases(), ...blocklyPhrases(PSEUDO)]));
  for (const entry of Object.values(file.translations).flatMap(Object.values)) {
    if (entry.msgid) entry.msgstr = [entry.msgid === "ltr" ? "rtl" : translate(entry.msgid)];
  }
  return po.compile(file);
}
