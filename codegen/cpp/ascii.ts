const SPELLED_OUT: Readonly<Record<string, string>> = {
  ...{ ä: "ae", ö: "oe", ü: "ue", Ä: "Ae", Ö: "Oe", Ü: "Ue", ß: "ss" },
  $: "_",
};

/** Arduino takes only ASCII in names. A letter with no Latin form is written as its number. */
export function inAscii(name: string): string {
  return name
    .normalize("NFC")
    .replace(/\W/gu, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\w.-]/gu, (letter) => `u${letter.codePointAt(0)!.toString(16).toUpperCase()}`);
}
