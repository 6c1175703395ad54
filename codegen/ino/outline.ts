// The declarations at a file's top level and the names that they declare, from the tokens alone.
import { counts, type Token } from "./tokens";

export interface Outlined {
  readonly tokens: readonly Token[];
  readonly hasBody: boolean;
  /** It stands in a namespace with no name. */
  readonly isHidden: boolean;
}

function step({ kind, text }: Token): number {
  return kind === "sign" ? Number("([{".includes(text)) - Number(")]}".includes(text)) : 0;
}

/** Takes tokens one at a time. */
export class Outline {
  readonly declarations: Outlined[] = [];
  /** Of `extern "C"` and of a namespace with no name, which mean nothing once the files are one. */
  readonly wrapping: Set<Token> = new Set();
  private readonly wrappers: string[] = [];
  private current: Token[] = [];
  private depth: number = 0;
  private hasValue: boolean = false;
  private isBodyNext: boolean = false;
  private hasBody: boolean = false;

  get isBetweenDeclarations(): boolean {
    return this.current.length === 0;
  }

  add(token: Token): void {
    if (!counts(token) || this.unwrap(token)) return;
    const { text } = token;
    if (this.depth === 0) {
      const follows = /^([)}]|const|noexcept|override)$/.test(this.current.at(-1)?.text ?? "");
      this.hasValue ||= text === "=";
      this.isBodyNext ||= text === "->" || (text === "namespace" && this.isBetweenDeclarations);
      this.hasBody = text === "{" && !this.hasValue && (follows || this.isBodyNext);
    }
    this.current.push(token);
    this.depth += step(token);
    if (this.depth !== 0 || (text !== ";" && !this.hasBody)) return;
    const isHidden = this.wrappers.includes("namespace");
    this.declarations.push({ tokens: this.current, hasBody: this.hasBody, isHidden });
    this.reset();
  }

  private reset(): void {
    this.current = [];
    this.hasValue = this.isBodyNext = this.hasBody = false;
  }

  private unwrap(token: Token): boolean {
    if (this.current.length > 1) return false;
    const [first] = this.current;
    if (token.text === "{" && /^(extern|namespace)$/.test(first?.text)) {
      this.wrappers.push(first.text);
      this.wrapping.add(first);
      this.reset();
    } else if (token.text === "}" && !first && this.wrappers.length > 0) this.wrappers.pop();
    else if (token.kind !== "quoted" || first?.text !== "extern") return false;
    this.wrapping.add(token);
    return true;
  }
}

export function outlineOf(tokens: readonly Token[]): Outline {
  const outline = new Outline();
  for (const token of tokens) outline.add(token);
  return outline;
}

export interface Declares {
  /** Its tokens that stand outside all brackets, and those brackets. */
  readonly outer: readonly string[];
  /** The type that it defines, and the members of a plain enum. */
  readonly types: readonly string[];
  /** Its variables, its function, or the names of a `typedef`. */
  readonly names: readonly string[];
  /** Whether brackets follow its name: a function, or an object that a constructor makes. */
  readonly isCalled: boolean;
  /** The class that it defines, or whose member it defines. */
  readonly owner?: string;
  /** What stands between the braces of its type. */
  readonly inside: readonly Token[];
}

const RECORD = /^(struct|class|union|enum)$/;

export function declaredBy({ tokens, hasBody }: Outlined): Declares {
  let depth = 0;
  const places = [...tokens.keys()].filter((i) => {
    const before = depth;
    depth += step(tokens[i]);
    return before === 0 || depth === 0;
  });
  const outer = places.map((i) => tokens[i].text);
  const [keyword, brace] = [outer.findIndex((text) => RECORD.test(text)), outer.indexOf("{")];
  const isType =
    !hasBody && keyword >= 0 && brace > keyword && !outer.slice(0, brace).includes("=");
  const inside = isType ? tokens.slice(places[brace] + 1, places[brace + 1]) : [];
  const head = isType ? outer.slice(keyword, brace) : [];
  const tag = head.find((text) => !RECORD.test(text) && !/^(__attribute__|[()])$/.test(text));
  const types = tag && tag !== ":" ? [tag] : [];
  let owner = types.at(0);
  if (head[0] === "enum" && !RECORD.test(head[1])) types.push(...enumMembers(inside));

  const names: string[] = [];
  let isCalled = false;
  let isNamed = false;
  for (let at = isType ? brace + 2 : 1; at < places.length; at++) {
    const i = places[at];
    const [before, { kind, text }, after] = [tokens[i - 1].text, tokens[i], tokens[i + 1]?.text];
    if (text === "," && !hasBody) isNamed = false;
    if (isNamed || kind !== "name" || text === "__attribute__" || RECORD.test(before)) continue;
    if (!/^([([{=,;]|__attribute__)$/.test(after)) continue;
    isNamed = true;
    const bracketed = bracketedName(tokens, i + 1);
    if (before === "::" && !bracketed) owner = tokens[i - 2]?.text;
    else names.push(bracketed ?? text);
    isCalled ||= after === "(" && !bracketed;
  }
  const afterFirstWord = bracketedName(tokens, 1);
  if (afterFirstWord) names.push(afterFirstWord);
  return { outer, types, names, isCalled, owner, inside };
}

/** As in `void (*handler)()`, `void (Handler)()` or `byte (*rows)[2]`, where a type stands before the bracket. */
function bracketedName(tokens: readonly Token[], open: number): string | undefined {
  const text = tokens.slice(open, open + 6).map((token) => token.text);
  return /^\( (?:[*&] (?:const )?(?=\w)|(?=\w+ \) \())(\w+)/.exec(text.join(" "))?.[1];
}

function enumMembers(inside: readonly Token[]): string[] {
  let depth = 0;
  return inside.flatMap((token, i) => {
    depth += step(token);
    return depth === 0 && (i === 0 || inside[i - 1].text === ",") ? token.text : [];
  });
}

/** The names that mean something of their own inside a type. */
export function membersOf({ outer, inside }: Declares): string[] {
  if (outer.includes("enum")) return outer.some(isScoping) ? enumMembers(inside) : [];
  return outlineOf(inside)
    .declarations.map(declaredBy)
    .flatMap(({ types, names }) => [...types, ...names]);
}

function isScoping(word: string): boolean {
  return word === "class" || word === "struct";
}
