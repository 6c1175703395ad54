// The stored form of a program's blocks: Blockly's own JSON. docs/text-mode.md describes it.
import * as z from "zod/mini";

/** The most items, branches, arguments or parameters that one block holds. */
export const MOST_PARTS = 500;

const count = z.int().check(z.minimum(0), z.maximum(MOST_PARTS));
const flag = z.boolean();
const indices = z.array(count).check(z.maxLength(MOST_PARTS));
const texts = z.array(z.string()).check(z.maxLength(MOST_PARTS));

/** What decides a block's parts. */
const shapeKeys = {
  /** Of a list, an object, a text, an `if`, a call or a function: how many parts it has grown. */
  count,
  /** How many of its handler's parameters a call names. */
  params: count,
  /** A function's parameters that have a value of their own, and those that may be left out. */
  defaults: indices,
  optional: indices,
  /** What a call of the user's own function calls its arguments. */
  labels: texts,
  /** The block's optional part is there: an `else`, a type, a step, a value. */
  extra: flag,
  /** A declaration without a first value. */
  empty: flag,
  /** An event or a value that stands in a stack, as a statement. */
  statement: flag,
  /** The handler is a value that is passed in, in place of a body. */
  passed: flag,
  /** A case that runs on into the next. */
  fallsThrough: flag,
  editor: z.string(),
  range: z.readonly(z.tuple([z.number(), z.number()])),
};

/** What keeps the text as it was written. None of it shows on the block. */
const spellingKeys = {
  /** A stack's place in the program, or that of a statement in an “on start” that is `scattered`. */
  order: z.number(),
  /** An “on start” whose statements have other stacks between them in the text. */
  scattered: flag,
  /** Blank lines above. */
  gap: count,
  /** The comment with its marks, used for as long as its words are unchanged. */
  verbatim: z.string(),
  /** The comment stands at the end of the line. */
  trailing: flag,
  /** A note at the edge of a branch stands outside its braces, before the `else`. */
  outside: flag,
  /** Brackets that are not needed. */
  brackets: flag,
  /** Bodies written without braces, by input name. */
  unbraced: texts,
  /** A case or a group written with braces, and the last case without its `break`. */
  braced: flag,
  open: flag,
  /** `else` starts a line of its own. */
  ownLine: flag,
  /** The items that start a line, and whether a comma follows the last. */
  breaks: indices,
  comma: flag,
  /** Written on one line, or without spaces. */
  compact: flag,
  quote: z.enum(["'", "`"]),
  /** `===` for `==`. */
  strict: flag,
  /** `x++` or `++x` for `x += 1`, and `{ x }` for `{ x: x }`. */
  short: z.enum(["after", "before"]),
  /** Parts that are text already, and need no `""` before them. */
  joined: flag,
  arrow: z.enum(["bracketed", "bare"]),
  /** An arrow function with an expression for its body. */
  concise: flag,
  /** Type annotations that have no field: of parameters or a loop's variable, and of the result. */
  types: texts,
  returns: z.string(),
  /** Of a `set`: it was its variable's declaration. */
  keyword: z.enum(["let", "const"]),
  /** The name of a `repeat`'s counter. */
  counter: z.string(),
  /** Names that are also the API's or the language's, and that the text had so. */
  shadows: texts,
  /** The name of a parameter or a local, on a block that is away from the one that declares it. */
  stray: z.string(),
  /** The keys of an object that stand in quotes. */
  quoted: indices,
  /** Of a code block: the names that it declares, and how tightly the text with this hash binds. */
  declares: texts,
  binds: count,
  hash: z.string(),
};

const stateKeys = { ...shapeKeys, ...spellingKeys };
type StateKey = keyof typeof stateKeys;

export type BlockState = { readonly [K in StateKey]?: z.infer<(typeof stateKeys)[K]> };

export interface ConnectionJson {
  block?: BlockJson;
  shadow?: BlockJson;
}

export interface BlockJson {
  type: string;
  id?: string;
  x?: number;
  y?: number;
  collapsed?: boolean;
  enabled?: boolean;
  disabledReasons?: string[];
  extraState?: BlockState;
  icons?: { comment?: { text: string; [key: string]: unknown } };
  fields?: Record<string, string>;
  inputs?: Record<string, ConnectionJson>;
  next?: ConnectionJson;
}

const textStyle = z.object({
  indent: z.optional(z.string().check(z.regex(/^(\t| {1,8})$/))),
  semicolons: z.optional(flag),
});

export type TextStyle = z.infer<typeof textStyle>;

export function readStyle(workspace: unknown): TextStyle {
  return textStyle.safeParse(isRecord(workspace) && workspace.textStyle).data ?? {};
}

export function readMadeVariables(workspace: unknown): readonly string[] {
  return z.array(z.string()).safeParse(isRecord(workspace) && workspace.madeVariables).data ?? [];
}

export interface WorkspaceJson {
  textStyle?: TextStyle;
  /** The names from “Make a variable”, which no block declares and none need use. */
  madeVariables?: readonly string[];
  blocks?: { languageVersion: 0; blocks: BlockJson[] };
  [key: string]: unknown;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Keeps the keys that make sense, for a file may hold anything. */
export function readState(extraState: unknown): BlockState {
  if (!isRecord(extraState)) return {};
  const isSound = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(stateKeys, key) && stateKeys[key as StateKey].safeParse(value).success;
  return Object.fromEntries(Object.entries(extraState).filter(isSound));
}

/** Turned off by the user. Blocks that are grey only because they lie loose don't count. */
export function isTurnedOff({ enabled, disabledReasons }: BlockJson): boolean {
  return (
    enabled === false ||
    (Array.isArray(disabledReasons) && disabledReasons.includes("MANUALLY_DISABLED"))
  );
}

/** Joins statements into a stack, and gives its first block. */
export function chain(blocks: readonly BlockJson[]): BlockJson | undefined {
  blocks.slice(1).forEach((block, i) => (blocks[i].next = { block }));
  return blocks[0];
}

export function isBlock(value: unknown): value is BlockJson {
  return isRecord(value) && typeof value.type === "string";
}

export function workspaceOf(blocks: BlockJson[]): WorkspaceJson {
  return { blocks: { languageVersion: 0, blocks } };
}

/** Takes anything, as from a damaged file. */
export function storedStacks(workspace: unknown): BlockJson[] {
  const tops = isRecord(workspace) && isRecord(workspace.blocks) && workspace.blocks.blocks;
  return Array.isArray(tops) ? tops.filter(isBlock) : [];
}

export function stackIn(connection: ConnectionJson | undefined): BlockJson[] {
  const blocks: BlockJson[] = [];
  for (let at = connection?.block ?? connection?.shadow; isBlock(at); at = at.next?.block) {
    blocks.push(at);
  }
  return blocks;
}

/** Every block in these stacks, covered shadows included. */
export function allBlocks(tops: readonly BlockJson[]): BlockJson[] {
  const blocks = [...tops];
  for (const { inputs, next } of blocks) {
    for (const connection of [...Object.values(inputs ?? {}), next]) {
      blocks.push(...[connection?.block, connection?.shadow].filter(isBlock));
    }
  }
  return blocks;
}

/** Sorts stacks as the text has them. One that has no place there yet comes last. */
export function byTextOrder(a?: BlockState, b?: BlockState): number {
  return (a?.order ?? Number.MAX_VALUE) - (b?.order ?? Number.MAX_VALUE);
}
