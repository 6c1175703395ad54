// Makes one program of the files that C++ compiles apart. What a header repeats in each is kept
// once, and a name that is one file's own is changed if another file has it too.
import type { JoinedText } from "./joined-text";
import { declaredBy, membersOf, type Declares, type Outline, type Outlined } from "./outline";
import { blanked, type Token } from "./tokens";

export interface Unit {
  readonly file: string;
  readonly tokens: readonly Token[];
  readonly outline: Outline;
}

interface Linked extends Outlined, Declares {
  /** The names that other files can't see. */
  readonly own: readonly string[];
  /** The names that it defines for all files. */
  readonly shared: readonly string[];
  /** Each file has its own, even if they read the same. */
  readonly hasState: boolean;
  /** Its names that can mean something of the top level. */
  readonly mentions: ReadonlySet<Token>;
}

function isConstant(outer: readonly string[]): boolean {
  const head = outer.includes("=") ? outer.slice(0, outer.indexOf("=")) : outer;
  return head.includes("constexpr") || head.lastIndexOf("const") > head.lastIndexOf("*");
}

function declarationsOf({ file, outline }: Unit): Linked[] {
  const externs = new Set<string>();
  const members = new Map<string | undefined, ReadonlySet<string>>();
  const enums = new Set<string | undefined>();
  return outline.declarations.map((outlined) => {
    const { tokens, hasBody, isHidden } = outlined;
    const declares = declaredBy(outlined);
    const { outer, types, names, isCalled, owner, inside } = declares;
    const has = (...some: string[]): boolean => some.some((word) => outer.includes(word));
    if (has("extern")) for (const name of names) externs.add(name);
    const isStatic = has("static") || isHidden;
    const isFixed = !hasBody && isConstant(outer) && !(isCalled && !isStatic);
    const isOwnConstant = isFixed && !/\.c$/.test(file) && !names.some((name) => externs.has(name));
    const isOwn = !has("namespace") && (isStatic || isOwnConstant || has("typedef", "using"));
    const isDefinition = hasBody ? !has("namespace") : !isCalled && (!has("extern") || has("="));
    const keepsValue = hasBody
      ? tokens.some(({ text }, i) => text === "static" && tokens[i - 1]?.kind === "sign")
      : names.length > 0 && !isFixed && !has("typedef", "using");

    const inner = inside.length > 0 ? new Set(membersOf(declares)) : members.get(owner);
    if (inside.length > 0)
      for (const name of [owner, ...names]) if (name) members.set(name, inner!);
    if (has("enum") && types.length > 1) enums.add(owner);
    const mentions = tokens.filter(({ kind, text }, i) => {
      const [scope, before] = [tokens[i - 2], tokens[i - 1]?.text];
      if (kind !== "name" || before === "." || before === "->") return false;
      return before === "::" ? scope?.kind !== "name" || enums.has(scope.text) : !inner?.has(text);
    });
    return {
      ...outlined,
      ...declares,
      own: isOwn ? [...types, ...names] : types,
      shared: !isOwn && isDefinition ? names : [],
      hasState: isStatic && keepsValue,
      mentions: new Set(mentions),
    };
  });
}

/** What is the same in several files, and the names that it has in the program. */
interface Common {
  readonly copies: Map<Unit, Linked>;
  readonly names: ReadonlyMap<string, string>;
}

class Linker {
  /** What to write in place of a token: another name, or nothing. */
  readonly changes: Map<Token, string> = new Map();
  readonly common: Map<string, Common> = new Map();
  private readonly declarations: Map<Unit, Linked[]>;
  private readonly taken: Set<string>;
  private readonly written: Set<string>;

  constructor(
    units: readonly Unit[],
    private readonly joined: JoinedText,
  ) {
    this.declarations = new Map(units.map((unit) => [unit, declarationsOf(unit)]));
    this.taken = new Set([...this.declarations.values()].flat().flatMap(({ shared }) => shared));
    this.written = new Set(units.flatMap(({ tokens }) => tokens.map(({ text }) => text)));
  }

  add(unit: Unit, isReserved: (name: string) => boolean): void {
    const declarations = this.declarations.get(unit)!;
    const names = new Map<string, string>();
    for (const declaration of declarations) {
      const key = this.keyOf(declaration, names);
      const earlier = declaration.hasState ? undefined : this.common.get(key);
      for (const name of declaration.own.filter((each) => !names.has(each)))
        names.set(name, earlier?.names.get(name) ?? this.freeName(name, unit, isReserved));
      if (earlier && !earlier.copies.has(unit)) earlier.copies.set(unit, declaration);
      if (earlier || declaration.hasState) continue;
      this.common.set(key, { copies: new Map([[unit, declaration]]), names });
    }
    for (const { mentions } of declarations)
      for (const token of mentions)
        if (names.has(token.text)) this.changes.set(token, names.get(token.text)!);
  }

  /** What two files each define for all is a clash, unless it is one header's line. */
  private keyOf({ tokens, mentions, shared }: Linked, names: Map<string, string>): string {
    const texts = tokens.map((each) => (mentions.has(each) && names.get(each.text)) || each.text);
    return JSON.stringify([texts, shared.length > 0 && this.joined.originOf(tokens[0].line)]);
  }

  private freeName(wish: string, { file }: Unit, isReserved: (name: string) => boolean): string {
    let name = wish;
    if (this.taken.has(name) || isReserved(name)) {
      const stem = `${wish}_${file.replace(/^.*\/|\..*$/g, "").replace(/\W/g, "")}`;
      name = stem;
      for (let count = 2; this.taken.has(name) || this.written.has(name); count++)
        name = `${stem}${count}`;
    }
    this.taken.add(name);
    return name;
  }
}

/** The last unit is the sketch's own, which keeps its names before any other. */
export function linked(
  units: readonly Unit[],
  joined: JoinedText,
  isBuiltIn: (name: string) => boolean,
): Token[] {
  const linker = new Linker(units, joined);
  linker.add(units.at(-1)!, () => false);
  for (const unit of units.slice(0, -1)) linker.add(unit, isBuiltIn);
  const order = new Map(units.map((unit, i) => [unit, i]));
  const dropped = new Set(units.flatMap(({ outline }) => [...outline.wrapping]));
  for (const { copies } of linker.common.values()) {
    const [, ...repeats] = [...copies].sort(([a], [b]) => order.get(a)! - order.get(b)!);
    for (const [, { tokens }] of repeats) for (const token of tokens) dropped.add(token);
  }
  const firstRead = new Map<string, number>();
  const isRepeatedComment = ({ kind, line }: Token): boolean => {
    if (kind !== "comment") return false;
    const origin = JSON.stringify(joined.originOf(line));
    if (!firstRead.has(origin)) firstRead.set(origin, line);
    return firstRead.get(origin) !== line;
  };
  return units.flatMap(({ tokens }) =>
    tokens.map((token) =>
      dropped.has(token) || isRepeatedComment(token)
        ? blanked(token)
        : { ...token, text: linker.changes.get(token) ?? token.text },
    ),
  );
}
