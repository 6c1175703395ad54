// The names in a code block or a type, found without a parser so that the page needs none.
import jsTokens, { type Token as Piece } from "js-tokens";

const DECLARING = ["let", "const", "function", "class", "enum", "namespace"];

/** After these a brace opens an object, a pattern or a type. So it does at the very start. */
const BEFORE_OBJECT = /[=(,[:?|&<]$|^(\$\{|\.\.\.|return|throw|let|const|as|of|)$/;
const MODIFIER = /^(public|private|protected|readonly|static|abstract|get|set)$/;
const ENDS_VALUE = /[\p{ID_Continue}$)\]>"'`]$/u;

interface Token {
  readonly text: string;
  readonly index: number;
  readonly isName: boolean;
  readonly startsLine: boolean;
}

function* piecesOf(code: string): Generator<Piece> {
  try {
    // To JavaScript, the slash in `a! / b` would begin a regular expression. Programs have none.
    yield* jsTokens(code.replace(/!(?=\s*\/)/g, " "));
  } catch {
    // One text or comment of megabytes can overflow the engine's matcher. What follows it is not read.
  }
}

/** Without comments. A template is `${` and `}` round each of its values, and a last backtick. */
function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  let [index, startsLine] = [0, false];
  const add = (text: string, isName: boolean = false): void => {
    tokens.push({ text, index, isName, startsLine });
    startsLine = false;
  };
  for (const { type, value } of piecesOf(code)) {
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) startsLine ||= value.includes("\n");
    else if (type.includes("Template")) {
      if (value.startsWith("}")) add("}");
      add(type === "TemplateHead" || type === "TemplateMiddle" ? "${" : "`");
    } else if (type !== "IdentifierName") add(value);
    else if (/^\??\.$/.test(tokens.at(-1)?.text ?? "")) add(`.${value}`);
    else add(value, true);
    index += value.length;
  }
  return tokens;
}

/** What stands between two brackets. */
interface Level {
  /** `members` are those of a class, an interface or an enum. */
  readonly holds: "code" | "fields" | "members";
  /** The keyword whose brace or colon is still to come. */
  awaits?: "members" | "case";
  /** While a constructor is read: its parameters that are fields too. */
  readonly ownFields: Set<string>;
}

function isKey({ holds }: Level, before: Token, token: Token, after?: Token): boolean {
  const startsPart =
    /^[{},;]$/.test(before.text) ||
    MODIFIER.test(before.text) ||
    (token.startsLine && ENDS_VALUE.test(before.text));
  return (
    holds !== "code" && startsPart && (holds === "members" || /^[:?(]$/.test(after?.text ?? ""))
  );
}

interface Place {
  readonly name: string;
  readonly index: number;
  /** As in `{ x }`, where it is also the name of a field. */
  readonly isShorthand: boolean;
}

/** The names that may be variables: not those of fields, methods and members. */
function* placesOfNames(code: string): Generator<Place> {
  const tokens = tokensOf(code);
  const levels: Level[] = [{ holds: "code", ownFields: new Set() }];
  let before: Token = { text: "", index: 0, isName: false, startsLine: true };
  for (const [i, token] of tokens.entries()) {
    const { text, index } = token;
    const [level, outer, after] = [levels.at(-1)!, levels.at(-2), tokens.at(i + 1)];
    const endsCase = text === ":" && level.awaits === "case";
    if (/^(\$?\{|[([])$/.test(text)) {
      const isObject = text === "{" && BEFORE_OBJECT.test(before.text);
      const isBody = text === "{" && level.awaits === "members";
      if (isBody) level.awaits = undefined;
      levels.push({
        holds: isBody ? "members" : isObject ? "fields" : "code",
        ownFields: new Set(),
      });
    } else if (/^[)\]}]$/.test(text) && outer) {
      levels.pop();
      if (text === "}") outer.ownFields.clear();
    } else if (endsCase) level.awaits = undefined;
    else if (token.isName && !isKey(level, before, token, after)) {
      if (/^(class|interface|enum)$/.test(text)) level.awaits = "members";
      if (text === "case" || text === "default") level.awaits = "case";
      if (outer?.holds === "members" && MODIFIER.test(before.text)) outer.ownFields.add(text);
      const isAlone = /^[{,]$/.test(before.text) && /^[,}]$/.test(after?.text ?? "");
      if (!levels.some(({ ownFields }) => ownFields.has(text)))
        yield { name: text, index, isShorthand: level.holds === "fields" && isAlone };
    }
    before = endsCase ? { ...token, text: ";" } : token;
  }
}

export function namesIn(code: string): string[] {
  return Array.from(placesOfNames(code), ({ name }) => name);
}

export function replaceNames(code: string, replace: (name: string) => string): string {
  let [done, from] = ["", 0];
  for (const { name, index, isShorthand } of placesOfNames(code)) {
    const fresh = replace(name);
    done += code.slice(from, index) + (isShorthand && fresh !== name ? `${name}: ${fresh}` : fresh);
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
