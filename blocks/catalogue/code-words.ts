// The names in a code block or a type, found without a parser so that the page needs none.
const NAME = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const SKIPPED = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const TOKEN = new RegExp(String.raw`${SKIPPED}|\.\.\.|\.${NAME}|\d\w*|(${NAME})|[{}\x60]`, "gu");
/** The text of a template, up to its end or its next value. */
const TEMPLATE_TEXT = /(?:\\[^]|[^\\`$]|\$(?!\{))*(`|\$\{)?/y;
const DECLARING = ["let", "const", "function", "class", "enum", "namespace"];

function* placesOfNames(code: string): Generator<{ name: string; index: number }> {
  const token = new RegExp(TOKEN);
  /** For each open brace, whether it is a template's. */
  const braces: boolean[] = [];
  for (let match = token.exec(code); match; match = token.exec(code)) {
    const [text, name] = match;
    if (name) yield { name, index: match.index };
    else if (text === "{") braces.push(false);
    else if (text === "`" || (text === "}" && braces.pop())) {
      TEMPLATE_TEXT.lastIndex = token.lastIndex;
      if (TEMPLATE_TEXT.exec(code)![1] === "${") braces.push(true);
      token.lastIndex = TEMPLATE_TEXT.lastIndex;
    }
  }
}

export function namesIn(code: string): string[] {
  return Array.from(placesOfNames(code), ({ name }) => name);
}

export function replaceNames(code: string, replace: (name: string) => string): string {
  let [done, from] = ["", 0];
  for (const { name, index } of placesOfNames(code)) {
    done += code.slice(from, index) + replace(name);
    from = index + name.length;
  }
  return done + code.slice(from);
}

/** What a code block declares: its first name, and those that its text was known to declare. */
export function namesDeclaredIn(code: string, known: readonly string[] = []): string[] {
  const names = namesIn(code);
  const first = DECLARING.includes(names[0]) ? names.slice(1, 2) : [];
  const present = new Set(names);
  return [...first, ...known.filter((name) => present.has(name))];
}
