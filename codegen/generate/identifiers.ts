// Gives each name in the blocks an identifier: itself wherever that works.
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import type { Binding, Names } from "../../blocks/catalogue/scopes";

const KEYWORDS = new Set(
  `arguments break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in Infinity instanceof interface let NaN
  new null package private protected public return static super switch this throw true try typeof
  undefined var void while with yield await`.split(/\s+/),
);
const TYPE_KEYWORDS = new Set(
  "any bigint boolean never number object string symbol unknown".split(" "),
);

// MakeCode's TypeScript takes no letters beyond the first 65,536.
const NOT_IN_A_NAME =
  /[^\p{L}\p{Nl}\p{Mn}\p{Mc}\p{Nd}\p{Pc}\p{Join_Control}$]|[\u{10000}-\u{10ffff}]/gu;
const FIRST_LETTER = /^[\p{L}\p{Nl}$_]/u;

export function isReserved(name: string): boolean {
  return KEYWORDS.has(name);
}

export function isWord(name: string): boolean {
  return FIRST_LETTER.test(name) && name.search(NOT_IN_A_NAME) < 0;
}

/** The nearest thing to a name that TypeScript can read: `my score` gives `my_score`. */
export function asWord(name: string): string {
  const word = name.replace(NOT_IN_A_NAME, " ").trim().replace(/ +/g, "_") || "item";
  return FIRST_LETTER.test(word) ? word : `_${word}`;
}

/** Hands out words that differ from each other and from those that are taken. */
class Words {
  private readonly lastNumbers: Map<string, number> = new Map();

  constructor(private readonly taken: Set<string>) {}

  like(name: string): string {
    const stem = asWord(name);
    let number = this.lastNumbers.get(stem) ?? 1;
    let word = stem;
    while (this.taken.has(word)) word = `${stem}${++number}`;
    this.lastNumbers.set(stem, number);
    this.taken.add(word);
    return word;
  }
}

export class Identifiers {
  /** The names that could not stay, with their identifiers. */
  readonly changed: Map<string, string> = new Map();
  private readonly renamed: Set<Binding>;
  private readonly members: Map<Binding, Map<string, string>> = new Map();
  private readonly counters: string[] = [];
  private readonly words: Words;

  constructor(names: Names, { api, kind }: Catalogue) {
    const entryPoints = Object.keys(kind.entryPoints ?? {});
    const bindings = names.bindings.filter(({ isUsed }) => isUsed);
    const mustChange = ({ name, role, origin, isGlobal, hides, declaredBy }: Binding): boolean =>
      origin !== "code" &&
      (hides ||
        !isWord(name) ||
        (KEYWORDS.has(name) && !declaredBy?.node.state.shadows?.includes(name)) ||
        (role === "enum" && TYPE_KEYWORDS.has(name)) ||
        (isGlobal && entryPoints.includes(name)));
    this.renamed = new Set(bindings.filter(mustChange));
    const named = bindings.filter((each) => each.origin !== "counter" || each.hides);
    const taken = [KEYWORDS, api.globals, entryPoints, names.textNames.keys(), TYPE_KEYWORDS];
    const valid = named.map(({ name }) => name).filter(isWord);
    this.words = new Words(new Set([...taken.flatMap((each) => [...each]), ...valid]));
    for (const { name } of this.renamed) {
      if (!this.changed.has(name)) this.changed.set(name, this.words.like(name));
    }
  }

  of(binding: Binding): string {
    return this.renamed.has(binding) ? this.changed.get(binding.name)! : binding.name;
  }

  /** For a name that nothing declares. The checker will say so. */
  ofUnknown(name: string): string {
    return this.changed.get(name) ?? (KEYWORDS.has(name) ? `${name}_` : asWord(name));
  }

  ofMember(owner: Binding | undefined, name: string): string {
    if (isWord(name) || !owner?.declaredBy) return asWord(name);
    if (!this.members.has(owner)) {
      const all = (owner.declaredBy.node.bodies.MEMBERS ?? []).flatMap((m) => m.fields.NAME ?? []);
      const words = new Words(new Set(all.filter(isWord)));
      const odd = all.filter((each) => !isWord(each));
      this.members.set(owner, new Map(odd.map((each) => [each, words.like(each)])));
    }
    return this.members.get(owner)!.get(name) ?? asWord(name);
  }

  /** For a `repeat` inside so many others. */
  ofCounter(depth: number): string {
    while (this.counters.length <= depth) this.counters.push(this.words.like("index"));
    return this.counters[depth];
  }
}
