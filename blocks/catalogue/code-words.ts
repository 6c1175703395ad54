// The names in a code block or a type, found without a parser so that the page needs none.
const NAME = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const SKIPPED = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const TOKEN = new RegExp(String.raw`${SKIPPED}|\.${NAME}|\d\w*|(${NAME})`, "gu");
const DECLARING = ["let", "const", "function", "class", "enum", "namespace"];

export function namesIn(code: string): string[] {
  return [...code.matchAll(TOKEN)].flatMap(([, name]) => name ?? []);
}

export function replaceNames(code: string, replace: (name: string) => string): string {
  return code.replace(TOKEN, (token, name?: string) => (name ? replace(name) : token));
}

/** What a code block declares: its first name, and those that its text was known to declare. */
export function namesDeclaredIn(code: string, known: readonly string[] = []): string[] {
  const names = namesIn(code);
  const first = DECLARING.includes(names[0]) ? names.slice(1, 2) : [];
  const present = new Set(names);
  return [...first, ...known.filter((name) => present.has(name))];
}
