/**
 * The words, numbers and signs of a text. Capitals, accents and a plural's "s" are left off, so that
 * "zufall" finds "zufällig" and "sounds" finds "sound".
 */
export function termsOf(text: string): string[] {
  const plain = text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, (mark) => (mark === "\u0338" ? "!" : ""))
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[−×÷]/g, (sign) => ({ "−": "-", "×": "*", "÷": "/" })[sign]!);
  const terms = plain.match(/[\p{L}\p{M}\p{N}]+|(?<!\p{L})[-+*/%<>=≤≥!]+/gu) ?? [];
  return terms.map((term) => term.replace(/(?<=\p{L}{2}[^s])s$/u, ""));
}

/** `showLeds` and `for_each` as words. */
export function spaced(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ");
}

/** Each way to type it with two neighbouring letters swapped. */
export function swapsOf(term: string): string[] {
  return Array.from(
    { length: term.length - 1 },
    (_, i) => term.slice(0, i) + term[i + 1] + term[i] + term.slice(i + 2),
  );
}
