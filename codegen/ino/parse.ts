// Parses with tree-sitter, which doesn't know which names are types, and so has to guess at
// `(a) - b` and `a < b && c > (d)`. The text that it gets is written so as to leave no doubt.
import { Language, Parser, type Node, type Tree } from "web-tree-sitter";
import { limits } from "../../runtime/limits";
import { refuse } from "./refusals";
import { closers, counts, type Token } from "./tokens";
import { isBuiltInType } from "./types";

export interface ParserFiles {
  /** web-tree-sitter.wasm */
  readonly engine: Uint8Array;
  /** tree-sitter-cpp.wasm */
  readonly grammar: Uint8Array;
}

export async function loadParser({ engine, grammar }: ParserFiles): Promise<Parser> {
  await Parser.init({ wasmBinary: engine.slice().buffer, locateFile: (name: string) => name });
  return new Parser().setLanguage(await Language.load(grammar));
}

export interface Parsed {
  /** Its memory is the caller's to free. */
  readonly tree: Tree;
  /** Where a `<=` in the tree stands for the sketch's `<`. */
  readonly lessThans: ReadonlySet<number>;
}

const UNTRANSLATABLE = ["template", "goto", "new", "delete", "operator", "virtual", "try"];

/** These take a type in angle brackets. */
const GENERIC = /^(\w+_cast|(quotient|remainder|smaller|larger|absolute|square|List)Of)$/;

/** A level of the source is up to three in the tree. */
const TREE_DEPTH = limits.nesting * 3;

function typeNames(tokens: readonly Token[]): Set<string> {
  const names = new Set<string>();
  let typedefDepth: number | undefined;
  let depth = 0;
  tokens.forEach(({ kind, text }, i) => {
    depth += Number(text === "{") - Number(text === "}");
    if (kind === "name" && /^(enum|struct|class|union|using)$/.test(tokens[i - 1]?.text))
      names.add(text);
    if (text === "typedef") typedefDepth = depth;
    if (text === ";" && depth === typedefDepth) {
      names.add(tokens[i - 1].text);
      typedefDepth = undefined;
    }
  });
  return names;
}

/** The names of types that a variable has too, as in `enum mood {…}; byte mood;`. */
function alsoVariables(
  tokens: readonly Token[],
  namesType: (name: string) => boolean,
): Set<string> {
  const names = tokens.filter(
    ({ text }, i) =>
      namesType(text) &&
      !isBuiltInType(text) &&
      namesType(tokens[i - 1]?.text ?? "") &&
      tokens[i - 2]?.text !== "typedef" &&
      tokens[i - 3]?.text !== "typedef" &&
      /^[=;,[)]$/.test(tokens[i + 1]?.text),
  );
  return new Set(names.map(({ text }) => text));
}

/** Whether a bracket holds an assignment, and then a comma. */
function startsWithAssignment(
  tokens: readonly Token[],
  open: number,
  partners: Map<number, number>,
): boolean {
  let assigns = false;
  for (let i = open + 1; i < partners.get(open)!; i = (partners.get(i) ?? i) + 1) {
    if (tokens[i].text === ",") return assigns;
    assigns ||= /^([-+*/%&|^]|<<|>>)?=$/.test(tokens[i].text);
  }
  return false;
}

/** What to write in place of some of the tokens. */
function clarified(tokens: readonly Token[]): Map<Token, string> {
  const types = typeNames(tokens);
  const namesType = (name: string): boolean => types.has(name) || isBuiltInType(name);
  const doubtful = alsoVariables(tokens, namesType);
  const partners = closers(tokens);
  const changes = new Map<Token, string>();
  const castEnds = new Set<number>();
  for (const [open, close] of [...partners].sort(([a], [b]) => a - b)) {
    const [before, first, after] = [tokens[open - 1], tokens[open + 1], tokens[close + 1]];
    // `byte (*rows)[2]` and `void (*step)()` could also be read as calls.
    const isPointer = first.text === "*" && /^[[(]$/.test(after?.text) && namesType(before?.text);
    if (isPointer && tokens[open - 2]?.kind !== "name")
      changes.set(before, `volatile ${before.text}`);
    const startsValue =
      after !== undefined && (after.kind !== "sign" || "(!~".includes(after.text));
    const isCalled = /^(if|while|switch)$/.test(before?.text);
    const isType =
      !(doubtful.has(first.text) && (!startsValue || isCalled)) &&
      (namesType(first.text) || ["const", "volatile"].includes(first.text)) &&
      close - open < 8 &&
      tokens
        .slice(open + 1, close)
        .every(({ kind, text }) => kind === "name" || text === "*" || text === "&");
    if (before?.text === "sizeof" && !isType) changes.set(before, "__sizeof");
    const isOperand =
      castEnds.has(open - 1) ||
      before?.text === "return" ||
      (before?.kind === "sign" && !")]>".includes(before.text));
    // The grammar takes `(a = b, c)` for the start of a fold.
    const steps = isOperand && startsWithAssignment(tokens, open, partners) ? "0, " : "";
    if (steps) changes.set(tokens[open], `(${steps}`);
    const isParameters = before?.text === ")" && /^[;=,){]$/.test(after?.text);
    if (
      isType &&
      !isParameters &&
      (isOperand || [">", ")", "sizeof", "case", "else"].includes(before?.text))
    ) {
      changes.set(tokens[open], "(const ");
      castEnds.add(close);
    } else if (first.kind === "name" && /^([-+*&(]|&&)$/.test(after?.text)) {
      if (!isOperand && (before?.text !== ">" || GENERIC.test(tokens[open - 4]?.text))) continue;
      changes.set(tokens[open], `((${steps}`).set(tokens[close], "))");
    }
  }
  return changes;
}

export function parse(parser: Parser, all: readonly Token[]): Parsed {
  const tokens = all.filter(counts);
  let depth = 0;
  for (const token of tokens) {
    if (/^(asm|__asm|__asm__)$/.test(token.text)) refuse(token, "assembly");
    if (token.text === "ISR") refuse(token, "hardware");
    if (UNTRANSLATABLE.includes(token.text)) refuse(token, "construct");
    if (token.kind === "sign")
      depth += Number("([{".includes(token.text)) - Number(")]}".includes(token.text));
    if (depth > limits.nesting) refuse(token, "nesting");
  }
  const changes = clarified(tokens);
  const lessThans = new Set<number>();
  let text = "";
  let previous: Token | undefined;
  let touches = false;
  for (const token of all) {
    const isLess = token.text === "<" && !GENERIC.test(previous?.text ?? "");
    // What comes out of a macro must not grow together with its neighbours.
    if (touches && (token.from || previous?.from)) text += " ";
    if (isLess) lessThans.add(text.length);
    text += isLess ? "<= " : (changes.get(token) ?? token.text);
    touches = counts(token);
    if (touches) previous = token;
  }
  return { tree: parser.parse(text)!, lessThans };
}

/** Refuses a tree that has an error, or is too deep to be walked. */
export function checkTree(root: Node): void {
  let faulty = root;
  while (faulty.hasError && !faulty.isMissing) {
    const inner = faulty.children.find((child) => child.hasError || child.isMissing);
    if (!inner) refuse(faulty, "syntax");
    faulty = inner;
  }
  if (faulty.isMissing)
    refuse(
      faulty,
      faulty.isNamed ? "syntax" : "missing",
      faulty.isNamed ? faulty.parent!.text : faulty.type,
    );
  const cursor = root.walk();
  try {
    for (let depth = 0; depth >= 0;) {
      if (cursor.gotoFirstChild()) depth++;
      else for (; depth >= 0 && !cursor.gotoNextSibling(); depth--) cursor.gotoParent();
      if (depth > TREE_DEPTH) refuse(cursor.currentNode, "nesting");
    }
  } finally {
    cursor.delete();
  }
}

/** A node's children, without comments and punctuation. */
export function parts(node: Node | null): Node[] {
  return node?.namedChildren.filter((child) => child.type !== "comment") ?? [];
}

export function field(node: Node, name: string): Node {
  return node.childForFieldName(name) ?? refuse(node, "construct");
}

export function hasWord(node: Node, word: string): boolean {
  return node.children.some((child) => child.text === word);
}

export function unbracketed(node: Node): Node {
  return node.type === "parenthesized_expression" ? unbracketed(parts(node)[0]) : node;
}
