// How a block labels a parameter that its wording leaves out, such as one behind the plus.
import { verbatim, wordsAs, type Words } from "../../runtime/words";

const LABELS: ReadonlyMap<string, Words> = new Map([
  ["brightness", wordsAs("parameter", "brightness")],
  ["end", wordsAs("parameter", "end")],
  ["flags", wordsAs("parameter", "flags")],
  ["from", wordsAs("parameter", "from")],
  ["interval", wordsAs("parameter", "interval")],
  ["limit", wordsAs("parameter", "limit")],
  ["longest", wordsAs("parameter", "longest")],
  ["mode", wordsAs("parameter", "mode")],
  ["print", wordsAs("parameter", "print")],
  ["radix", wordsAs("parameter", "radix")],
  ["repeated", wordsAs("parameter", "repeated")],
  ["start", wordsAs("parameter", "start")],
]);

export function parameterLabel(name: string): Words {
  return LABELS.get(name) ?? verbatim(name.replace(/[A-Z]/g, (big) => ` ${big.toLowerCase()}`));
}
