// Short ways to write declarations.
import type { Words } from "../words";
import type {
  AliasDeclaration,
  BlockWording,
  Category,
  ClassDeclaration,
  EnumDeclaration,
  EnumMember,
  FunctionDeclaration,
  Group,
  Param,
  TypeText,
  ValueDeclaration,
} from "./declaration";

type Details<T> = Omit<T, "kind" | "name">;
type DeclareFunction<D> = (
  name: string,
  details: Details<FunctionDeclaration<D>>,
) => FunctionDeclaration<D>;
type DeclareValue<D> = (name: string, details: Details<ValueDeclaration<D>>) => ValueDeclaration<D>;

export interface Declarers<D> {
  readonly fn: DeclareFunction<D>;
  readonly method: DeclareFunction<D>;
  readonly construct: DeclareFunction<D>;
  readonly constant: DeclareValue<D>;
  readonly property: DeclareValue<D>;
}

/** `const { fn } = declarersFor<Board>()` gives each `run` its device's type. All get `shared`. */
export function declarersFor<D>(shared?: { readonly isOperator: boolean }): Declarers<D> {
  return {
    fn: (name, details) => ({ kind: "function", name, ...shared, ...details }),
    method: (name, details) => ({ kind: "method", name, ...shared, ...details }),
    construct: (name, details) => ({ kind: "constructor", name, ...shared, ...details }),
    constant: (name, details) => ({ kind: "constant", name, ...shared, ...details }),
    property: (name, details) => ({ kind: "property", name, ...shared, ...details }),
  };
}

export function classType(name: string, details: Details<ClassDeclaration>): ClassDeclaration {
  return { kind: "class", name, ...details };
}

export function alias(name: string, type: TypeText, help: Words): AliasDeclaration {
  return { kind: "alias", name, type, help };
}

export function enumeration(
  name: string,
  help: Words,
  members: readonly EnumMember[],
): EnumDeclaration {
  return { kind: "enum", name, help, members };
}

export function member(name: string, value: number, label: Words): EnumMember {
  return { name, value, label };
}

export function param(name: string, type: TypeText, starter?: string): Param {
  return { name, type, starter };
}

export function num(name: string, starter: number = 0, range?: Param["range"]): Param {
  return { name, type: "number", starter: String(starter), range };
}

export function text(name: string, starter: string = ""): Param {
  return param(name, "string", JSON.stringify(starter));
}

export function bool(name: string, starter: boolean = true): Param {
  return param(name, "boolean", String(starter));
}

export function optional(required: Param): Param {
  return { ...required, optional: true };
}

export function handler(name: string, params: readonly Param[] = []): Param {
  const list = params.map((each) => `${each.name}: ${each.type}`).join(", ");
  return { name, type: `(${list}) => void`, handler: params };
}

/** `blocks` holds names with spaces between them. */
export function group(name: Words, blocks: string): Group {
  return { name, blocks: blocks.trim().split(/\s+/) };
}

export type DeclareBlock = (
  text: Words,
  options?: Omit<BlockWording, "text" | "category">,
) => BlockWording;

/**
 * `const block = blocksIn(radio)`, then `block(words("send {value}"))`. With a `listing`,
 * all its blocks are listed that way.
 */
export function blocksIn(category: Category, listing?: BlockWording["listing"]): DeclareBlock {
  return (text, options) => ({
    text,
    category,
    ...(listing && { listing }),
    ...options,
  });
}
