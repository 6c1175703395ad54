// An environment's declarations, as the blocks look things up in them.
import type { Category, ClassDeclaration, Declaration } from "../../runtime/api/declaration";
import type { EnumMember, FunctionDeclaration, OpenEnum } from "../../runtime/api/declaration";
import type { Param, TypeText, ValueDeclaration } from "../../runtime/api/declaration";
import { inEnglish } from "../../speech/speaker";
import { PHRASE_END } from "./fit-wording";
import type { BlockState } from "./stored";

export type Callable = FunctionDeclaration<never>;

const prefixes = {
  function: "call",
  method: "method",
  constructor: "new",
  constant: "get",
  property: "property",
  enum: "enum",
  class: "class",
  alias: "alias",
} as const;

/** The type of a declaration's block, the same on every kind of device: `call:basic.pause`. */
export function blockTypeOf({ kind, name }: Pick<Declaration, "kind" | "name">): string {
  return `${prefixes[kind]}:${name}`;
}

export const setterTypeOf = (name: string): string => `set:${name}`;
export const changerTypeOf = (name: string): string => `change:${name}`;
export const openMemberTypeOf = (name: string): string => `member:${name}`;
export const entryTypeOf = (name: string): string => `entry:${name}`;

export const rootOf = (name: string): string => name.split(".")[0];
export const ownerOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));
export const lastPartOf = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

export function isCallable(declaration: Declaration): declaration is Callable {
  return ["function", "method", "constructor"].includes(declaration.kind);
}

export function isMember({ kind }: Declaration): boolean {
  return kind === "method" || kind === "property";
}

/** Whether blocks have this name for a part that is no argument. */
export function isOwnPart(name: string): boolean {
  const parts = /^(this|DO|MORE|FEWER|MORE_PARAMS|PARAM.*|FOLD|DRAWING|WHICH|CODE)$/;
  return parts.test(name) || name === PHRASE_END;
}

export interface Argument {
  /** The name of its input. A handler that is written in place has the body `DO` instead. */
  readonly input: string;
  readonly param: Param;
  readonly isBody: boolean;
}

const isRest = (param: Param): boolean => param.name.startsWith("...");

/** How many arguments a call's block can have, how many a fresh one has, and how many its text names. */
export function argumentCounts({ params = [], block }: Callable): {
  least: number;
  usual: number;
  worded: number;
  most?: number;
} {
  const text = block && inEnglish(block.text);
  const isWorded = (param: Param): boolean =>
    text !== undefined && (!!param.handler || text.includes(`{${param.name.replace("...", "")}}`));
  const least = params.findLastIndex((param) => !param.optional && !isRest(param)) + 1;
  const worded = params.findLastIndex(isWorded) + 1;
  const usual = Math.max(least, block?.usual ?? worded);
  return { least, usual, worded, most: params.some(isRest) ? undefined : params.length };
}

export function argumentsOf(callable: Callable, state: BlockState): Argument[] {
  const params = callable.params ?? [];
  const { least, usual, most = Infinity } = argumentCounts(callable);
  const length = Math.min(Math.max(least, state.count ?? usual), most);
  const mouth = state.passed ? -1 : params.findLastIndex(({ handler }) => handler !== undefined);
  return Array.from({ length }, (_, i): Argument => {
    const param = params[Math.min(i, params.length - 1)];
    if (!isRest(param)) return { input: param.name, param, isBody: i === mouth };
    const input = param.name.slice(3) + (i < params.length ? "" : i - params.length + 2);
    return { input, param: { ...param, type: param.type.replace(/\[\]$/, "") }, isBody: false };
  });
}

export class Api {
  private readonly byType: Map<string, Declaration> = new Map();
  private readonly categories: Map<string, Category> = new Map();
  /** The names that a program sees without a dot before them. */
  readonly globals: ReadonlySet<string>;
  /** By their names. */
  readonly openEnums: Map<string, OpenEnum> = new Map();

  constructor(readonly declarations: readonly Declaration[]) {
    for (const declaration of [...declarations].reverse()) {
      this.byType.set(blockTypeOf(declaration), declaration);
      for (const { openEnum } of isCallable(declaration) ? (declaration.params ?? []) : []) {
        if (openEnum) this.openEnums.set(openEnum.name, openEnum);
      }
      if ("block" in declaration && declaration.block) {
        this.categories.set(ownerOf(declaration.name), declaration.block.category);
      }
    }
    this.globals = new Set(declarations.map(({ name }) => rootOf(name)));
  }

  find<K extends Declaration["kind"]>(
    kind: K,
    name: string,
  ): (Declaration & { kind: K }) | undefined {
    return this.byType.get(blockTypeOf({ kind, name })) as (Declaration & { kind: K }) | undefined;
  }

  /** Whether one is the other, or a class below it. */
  isA(type: TypeText | undefined, wanted: TypeText): boolean {
    // Classes that are declared twice can make a ring.
    const seen = new Set<TypeText>();
    for (let at = type; at !== undefined && !seen.has(at); at = this.find("class", at)?.extends) {
      if (at === wanted) return true;
      seen.add(at);
    }
    return false;
  }

  /** The one that a fresh block shows. */
  firstMemberOf(type: TypeText): EnumMember | undefined {
    const members = this.find("enum", type)?.members.filter(({ refusal }) => !refusal);
    return members?.find(({ hidden }) => !hidden) ?? members?.at(0);
  }

  /** The constants that one dropdown offers. */
  instancesOf(family: string): ValueDeclaration<never>[] {
    return this.declarations.filter(
      (each): each is ValueDeclaration<never> =>
        each.control?.kind === "instance" && each.control.families.includes(family),
    );
  }

  /** The drawer of a declaration's neighbours, for one that has no wording of its own. */
  categoryNear(name: string): Category | undefined {
    return this.categories.get(ownerOf(name));
  }

  /** What a fresh block calls an object of this class. */
  variableFor({ name, variable }: Pick<ClassDeclaration, "name" | "variable">): string {
    const short = lastPartOf(name);
    return variable ?? (name === "Array" ? "list" : short[0].toLowerCase() + short.slice(1));
  }
}
