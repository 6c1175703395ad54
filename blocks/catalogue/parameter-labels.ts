// How a block labels a parameter that its wording leaves out, such as one behind the plus.
import { words, type Words } from "../../runtime/words";

const GERMAN: ReadonlyMap<string, string> = new Map([
  ["brightness", "Helligkeit"],
  ["end", "Ende"],
  ["flags", "Optionen"],
  ["from", "ab"],
  ["interval", "Dauer"],
  ["limit", "höchstens"],
  ["longest", "längstens"],
  ["mode", "Art"],
  ["print", "ausgeben"],
  ["radix", "Basis"],
  ["repeated", "wiederholt"],
  ["start", "Anfang"],
]);

export function parameterLabel(name: string): Words {
  const english = name.replace(/[A-Z]/g, (big) => ` ${big.toLowerCase()}`);
  return words(english, GERMAN.get(name) ?? english);
}
