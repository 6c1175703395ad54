// Between names in code and names that people read.

/** `rollDice` and `roll_dice` give "roll dice". */
export function spokenName(name: string): string {
  const parted = name.replace(/(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu, (next) => ` ${next.toLowerCase()}`);
  return parted.replace(/[_$]+/g, " ").trim() || name;
}

/** `has_ball` gives `HasBall`. */
export function capitalised(name: string): string {
  return name.replace(/(?:^_*|_+)(.)/gu, (_all, letter: string) => letter.toUpperCase());
}

/** In small letters and without accents. Other scripts leave none. */
export function asciiWords(name: string): string[] {
  const bare = spokenName(name).toLowerCase().replaceAll("ß", "ss").normalize("NFKD");
  return bare.replace(/\p{M}/gu, "").match(/[a-z][a-z\d]*/g) ?? [];
}

/** "Große Würfel" gives `grosseWurfel`. */
export function asciiName(name: string): string | undefined {
  const [first, ...others] = asciiWords(name);
  return first && first + others.map(capitalised).join("");
}
